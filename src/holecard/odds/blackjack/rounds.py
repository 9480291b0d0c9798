"""The compiled simulator: a table playing through shoe after shoe."""

from typing import NamedTuple

import numpy as np

from holecard.odds.blackjack.playbook import (
    BUST,
    DRAWING,
    ENDS,
    NATURAL,
    ROW,
    SPLIT,
    SURRENDERED,
    House,
    Playbook,
)
from holecard.odds.blackjack.shoe import ACE, TEN
from holecard.odds.kernel import NO_HEAP, inner, kernel

MOST_HANDS = 28  # seven boxes, each split to four
LONGEST_ROUND = 24 * (MOST_HANDS + 1)  # cards, even if all were aces, and blind steps
_ONE = np.uint64(1)  # unsigned places spare Numba its check for negative indexes
_ROW = np.uint64(ROW)
_INLINE = {"forceinline": True, **NO_HEAP}


class Shoe(NamedTuple):
    """Each array has room for the shoe, its reserve and LONGEST_ROUND more."""

    cards: np.ndarray  # as ranks
    faces: np.ndarray  # the same as places in a pack, or none where no side bet needs them
    running: np.ndarray  # twice the running count before each card; the first must be given
    size: int
    cut: int


class Seat(NamedTuple):
    """The counter, who sits last. A count is given as its place among those that are told apart."""

    tags: np.ndarray  # doubled, which makes them whole
    unseen: np.ndarray  # [cards seen]: the cards that the running count is divided by
    lowest: float  # the count at place 0, which takes in all below it
    last: float  # the last place, which takes in all above it
    insures_from: int
    insures_below: int
    sits_out_to: int
    leaves_to: int
    boxes: int
    others: int
    side_pays: np.ndarray  # [side bet, first card, second card, upcard], by their faces


@inner(**_INLINE)
def _count(seat: Seat, running: int, seen: np.uint64) -> np.uint64:
    """Being positive, the place is rounded down by the cast."""
    place = running * 26.0 / seat.unseen[seen] - seat.lowest
    return np.uint64(int(min(max(place, 0.0), seat.last)))


@inner(**_INLINE)
def _answer(
    book: Playbook, seat: Seat, shoe: Shoe, state: np.uint64, at: np.uint64, hole: np.uint64
) -> np.uint64:
    """Move on a hand that waits for the count of the cards before `at`, but for the hole card."""
    if ENDS * ROW <= state < DRAWING * ROW:
        count = _count(seat, shoe.running[at] - seat.tags[hole], at - _ONE)
        return np.uint64(book.answers[state // _ROW - np.uint64(ENDS), count])
    return state


@inner(**_INLINE)
def _draw(
    steps: np.ndarray, state: np.uint64, cards: np.ndarray, at: np.uint64
) -> tuple[np.uint64, np.uint64]:
    """Take a hand on until it ends or waits. Returns its state, and the next card's place."""
    while True:
        # Three blind steps end nearly every hand, so the loop's branch is easy to guess.
        first = at
        for ahead in range(3):
            at += np.uint64(state >= DRAWING * ROW)
            state = np.uint64(steps[state + cards[first + np.uint64(ahead)]])
        if state < DRAWING * ROW:
            return state, at


@inner(**_INLINE)
def _play_box(
    book: Playbook,
    seat: Seat,
    shoe: Shoe,
    dealt: tuple[np.uint64, np.uint64, np.uint64, np.uint64],
    at: np.uint64,
    ends: np.ndarray,
    hands: np.uint64,
) -> tuple[np.uint64, np.uint64]:
    """Add each hand's end to the `hands` in `ends`. Returns `at` and `hands` as they now are."""
    first, second, upcard, hole = dealt
    splits, waiting, added = np.uint64(0), 0, np.uint64(0)
    while True:
        state = np.uint64(book.openings[splits, upcard, first, second])
        state = _answer(book, seat, shoe, state, at, hole)
        if state == SPLIT * ROW:
            splits += _ONE
            waiting += 1
        else:
            state, at = _draw(book.steps, state, shoe.cards, at)
            while state >= ENDS * ROW:
                state = _answer(book, seat, shoe, state, at, hole)
                state, at = _draw(book.steps, state, shoe.cards, at)
            ends[hands] = state // _ROW + added
            hands += _ONE
            if not waiting:
                return at, hands
            waiting, added = waiting - 1, np.uint64(ENDS)
        second = np.uint64(shoe.cards[at])
        at += _ONE


@inner(**_INLINE)
def _play_round(
    house: House,
    books: tuple[Playbook, Playbook],
    seat: Seat,
    shoe: Shoe,
    start: np.uint64,
    others: np.uint64,
    boxes: np.uint64,
    ends: np.ndarray,
) -> tuple[np.uint64, int]:
    """Play the round that begins at `start`. Returns the next card's place, and the boxes' gain."""
    cards, places = shoe.cards, others + boxes
    dealt = at = start + places + places + _ONE + _ONE
    upcard, hole = np.uint64(cards[start + places]), np.uint64(cards[dealt - _ONE])
    dealer = np.uint64(house.dealers[upcard, hole])
    hands = theirs = np.uint64(0)
    insured = 0
    for place in range(places):
        book = books[0] if place < others else books[1]
        first = np.uint64(cards[start + np.uint64(place)])
        second = np.uint64(cards[start + np.uint64(place) + places + _ONE])
        state = np.uint64(0)
        if house.asks_early:
            state = np.uint64(book.early[upcard, first, second])
            state = _answer(book, seat, shoe, state, dealt, hole)
        insured += (place >= others) & (state == 0)
        if state:
            ends[hands] = SURRENDERED
            hands += _ONE
        elif house.peeks & (dealer == NATURAL * ROW):
            ends[hands] = NATURAL if house.dealers[first, second] == dealer else BUST
            hands += _ONE
        else:
            at, hands = _play_box(book, seat, shoe, (first, second, upcard, hole), at, ends, hands)
        theirs = hands if place < others else theirs
    dealer, after = _draw(books[1].steps, dealer, cards, at)
    won, contested = 0, False
    for hand in range(hands):
        contested |= house.contested[ends[hand] % np.uint8(ENDS)]
        won += house.pays[ends[hand], dealer // _ROW] * (hand >= theirs)
    count = np.int64(_count(seat, shoe.running[dealt - _ONE], dealt - _ONE))
    insures = (upcard == ACE) & (seat.insures_from <= count) & (count < seat.insures_below)
    won += insures * insured * (house.bet if hole == TEN else -house.bet // 2)
    # With nothing to contest, the dealer's draws changed no result, and go back in the shoe.
    return at + (after - at) * np.uint64(contested), won


@inner(**NO_HEAP)
def _shuffle(
    shoe: Shoe, tags: np.ndarray, first: int, last: int, end: int, seed: np.uint64
) -> np.uint64:
    """Draw cards[first:last] at random from cards[first:end], and keep the count before each.

    This is Fisher–Yates, on the numbers of SplitMix64. Returns the seed to go on from.
    """
    cards, faces, count = shoe.cards, shoe.faces, shoe.running[first]
    for place in range(first, last):
        seed += np.uint64(0x9E3779B97F4A7C15)
        bits = (seed ^ seed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
        bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
        at = np.uint64(place)
        pick = at + ((bits >> np.uint64(16)) * np.uint64(end - place) >> np.uint64(48))
        card = cards[pick]
        cards[pick] = cards[at]
        cards[at] = card
        if len(faces):
            faces[pick], faces[at] = faces[at], faces[pick]
        count += tags[card]
        shoe.running[at + _ONE] = count
    return seed


@inner(**NO_HEAP)
def _add_reserve(shoe: Shoe, discards: int) -> None:
    for discard in range(discards):
        shoe.cards[shoe.size + discard] = shoe.cards[discard]
        if len(shoe.faces):
            shoe.faces[shoe.size + discard] = shoe.faces[discard]


@inner(**_INLINE)
def _pay_side_bets(seat: Seat, faces: np.ndarray, placed: np.bool, record: np.ndarray) -> None:
    places = seat.others + seat.boxes
    cards = faces[seat.others], faces[seat.others + places + 1], faces[places]
    for bet in range(len(seat.side_pays)):
        record[2 + bet] = seat.side_pays[bet][cards] * placed


@inner(**_INLINE)
def _play_shoe(
    house: House,
    books: tuple[Playbook, Playbook],
    seat: Seat,
    shoe: Shoe,
    seed: np.uint64,
    ends: np.ndarray,
    records: np.ndarray,
) -> tuple[np.uint64, int]:
    """Returns the seed to go on from, and the rounds played.

    Only the cards that are dealt need shuffling, so a round that runs past the shuffled ones is
    played again once more are.
    """
    size, ahead = shoe.size, 4 * (seat.others + seat.boxes) + 3
    played, start, ready, wanted, end = 0, 0, 0, min(shoe.cut + ahead, size), size
    while played < len(records) and (start < shoe.cut or not played):
        if wanted > ready:
            seed = _shuffle(shoe, seat.tags, ready, wanted, end, seed)
            ready = wanted
        first = np.uint64(start)
        count = np.int64(_count(seat, shoe.running[first], first))
        if count <= seat.leaves_to and played:
            break
        others, boxes = np.uint64(seat.others), np.uint64(seat.boxes)
        if count <= seat.sits_out_to:
            others, boxes = max(others, _ONE), np.uint64(0)  # someone must use up the cards
        after, won = _play_round(house, books, seat, shoe, first, others, boxes, ends)
        if after > ready and ready < size + start:
            if ready == size:
                _add_reserve(shoe, start)
                end = size + start
            wanted = min(ready + ahead, end)
            continue
        finished = after <= ready  # a round that runs out of cards is void
        records[played, 0], records[played, 1] = count, won * finished
        if len(shoe.faces):
            _pay_side_bets(seat, shoe.faces[first:], finished & (boxes > 0), records[played])
        played, start = played + 1, int(np.int64(after))
    return seed, played


@kernel(**NO_HEAP)
def play_shoes(
    house: House,
    books: tuple[Playbook, Playbook],
    seat: Seat,
    shoe: Shoe,
    seed: np.uint64,
    shoes: int,
    ends: np.ndarray,
    records: np.ndarray,
) -> int:
    """Fill `records`, a round each, from at most `shoes` shuffles. Returns the rounds played.

    `books` are the other players' and the counter's, and `ends` is MOST_HANDS bytes to work in. A
    record is the count's place, what the boxes won for a bet of `house.bet` on each, and what 1 on
    each side bet won in the first box. Afterwards `shoe` is the last, in the order it was dealt.
    """
    played = 0
    while shoes and played < len(records):
        seed, more = _play_shoe(house, books, seat, shoe, seed, ends, records[played:])
        shoes, played = shoes - 1, played + more
    return played


@kernel(**NO_HEAP)
def add_up(records: np.ndarray, sums: np.ndarray) -> None:
    """At each count: the rounds, and then each amount's sum and its sum of squares.

    Whole numbers add up alike in any order, and leave the size of the bet to the caller.
    """
    for record in range(len(records)):
        place = np.uint64(records[record, 0])
        sums[place, 0] += 1
        for amount in range(1, records.shape[1]):
            won = np.int64(records[record, amount])
            sums[place, 2 * amount - 1] += won
            sums[place, 2 * amount] += won * won
