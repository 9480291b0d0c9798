"""One round of the compiled simulator."""

from typing import NamedTuple

import numpy as np

from holecard.odds.blackjack.playbook import (
    BASE,
    BUST,
    DRAWING,
    ENDS,
    LOWEST_STAND,
    NATURAL,
    ROW,
    SPLIT,
    SURRENDERED,
    House,
    Playbook,
)
from holecard.odds.blackjack.shuffles import INLINE, ONE, Shoe
from holecard.odds.kernel import inner

MOST_HANDS = 28  # seven boxes, each split to four
LONGEST_ROUND = 24 * (MOST_HANDS + 1)  # cards, even if all were aces, and blind steps
_NOWHERE = 1 << 30
_FIXED_BITS = 32
FIXED_ONE = 1 << _FIXED_BITS
# More than rounding `per_point` can take off a count, and less than any true fraction of one.
_NUDGE = FIXED_ONE >> 12
_ROW, _DIGIT, _SPOTS = np.uint64(ROW), np.uint64(BASE), np.uint64(BASE**3)
_BUST, _NATURAL, _SURRENDERED = (np.uint64(end * ROW) for end in (BUST, NATURAL, SURRENDERED))

Hand = tuple[np.uint64, np.uint64, np.uint64]  # the player, the state, and the dealer's hole card


class Seat(NamedTuple):
    """The counter, who sits last. A count is given as its place among those that are told apart."""

    per_point: np.ndarray  # [cards seen]: what 1 of the shoe's `running` adds, in FIXED_ONEs
    lowest: int  # the count at place 0, which takes in all below it
    last: int  # the last place, which takes in all above it
    insures: np.ndarray  # [place]: 1 or 0
    sits_out_to: int
    leaves_to: int
    boxes: int
    others: int
    side_pays: np.ndarray  # [side bet, first card, second card, upcard], by their faces


class Game(NamedTuple):
    house: House
    book: Playbook
    seat: Seat
    shoe: Shoe
    ends: np.ndarray  # MOST_HANDS states to work in


@inner(**INLINE)
def _count(seat: Seat, running: int, seen: np.uint64) -> int:
    count = np.int64(running * seat.per_point[seen] + _NUDGE >> _FIXED_BITS)
    return min(max(int(count) - seat.lowest, 0), seat.last)


@inner(**INLINE)
def read_count(game: Game, at: np.uint64) -> int:
    """Of the cards before `at`."""
    return _count(game.seat, game.shoe.running[at], at)


@inner(**INLINE)
def _answer(game: Game, state: np.uint64, at: np.uint64, hole: np.uint64) -> np.uint64:
    """Move on a hand that waits for the count of the cards before `at`, but for the hole card."""
    if ENDS * ROW <= state < DRAWING * ROW:
        count = _count(game.seat, game.shoe.running[at] - game.shoe.tags[hole], at - ONE)
        return np.uint64(game.book.answers[state // _ROW - np.uint64(ENDS), np.uint64(count)])
    return state


@inner(**INLINE)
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


@inner(**INLINE)
def _finish(game: Game, hand: Hand, at: np.uint64) -> tuple[np.uint64, np.uint64]:
    """Returns the hand's end, and the next card's place."""
    player, state, hole = hand
    while True:
        state = _answer(game, state, at, hole)
        state, at = _draw(game.book.steps[player], state, game.shoe.cards, at)
        if state < ENDS * ROW:
            return state, at


@inner(**INLINE)
def _opening(game: Game, player: np.uint64, spot: np.uint64, dealer: np.uint64) -> np.uint64:
    """A hand that the peek ends is paid as a bust is."""
    state = np.uint64(game.book.openings[player, spot])
    return _BUST if (dealer == game.house.ends_the_round) & (state != _NATURAL) else state


@inner(**INLINE)
def _pay(house: House, end: np.uint64, dealer: np.uint64) -> int:
    return int(np.int64(house.pays[end + dealer // _ROW - np.uint64(LOWEST_STAND)]))


@inner(**INLINE)
def _insurance(game: Game, hole_at: np.uint64, dealt: np.uint64) -> int:
    """What it wins for one box. `dealt` is two digits: the upcard and the hole card."""
    insures = game.seat.insures[np.uint64(read_count(game, hole_at))]
    return int(np.int64(insures * game.house.insurance[dealt]))


@inner(**INLINE)
def play_alone(game: Game, start: np.uint64) -> tuple[int, int]:
    """A quicker `play_round` for a lone box with no early surrender.

    It gives up on a split, by ending past any shoe.
    """
    house, cards, hole_at, counter = game.house, game.shoe.cards, start + np.uint64(3), np.uint64(0)
    upcard, hole = cards[start + ONE] * _DIGIT, np.uint64(cards[hole_at])
    dealer = np.uint64(house.dealers[upcard + hole])
    spot = (upcard + cards[start]) * _DIGIT + cards[start + np.uint64(2)]
    state, won = _opening(game, counter, spot, dealer), _insurance(game, hole_at, upcard + hole)
    if dealer == house.ends_the_round:
        return int(np.int64(hole_at + ONE)), won + _pay(house, state, dealer)
    end, at = _finish(game, (counter, state, hole), hole_at + ONE)
    if end == SPLIT * ROW:
        return _NOWHERE, 0
    dealer, after = _draw(game.book.steps[0], dealer, cards, at)
    return int(np.int64(after if house.contested[end] else at)), won + _pay(house, end, dealer)


@inner(**INLINE)
def _play_box(
    game: Game, hand: Hand, spot: np.uint64, at: np.uint64, hands: np.uint64
) -> tuple[np.uint64, np.uint64]:
    """Add each hand's end to the game's `hands`. Returns `at` and `hands` as they now are.

    `spot` lacks the second card.
    """
    player, state, hole = hand
    waiting, added = 0, np.uint64(0)
    while True:
        end, at = _finish(game, (player, state, hole), at)
        if end == SPLIT * ROW:
            spot, waiting = spot + _SPOTS, waiting + 1
        else:
            game.ends[hands] = end + added
            hands += ONE
            if not waiting:
                return at, hands
            waiting, added = waiting - 1, np.uint64(ENDS * ROW)
        state = np.uint64(game.book.openings[player, spot + game.shoe.cards[at]])
        at += ONE


@inner(**INLINE)
def play_round(game: Game, start: np.uint64, plays: bool) -> tuple[int, int]:
    """Play the round that begins at `start`. Returns the next card's place, and the boxes' gain."""
    house, book, seat, cards = game.house, game.book, game.seat, game.shoe.cards
    # Someone must use up the cards while the counter sits out.
    others = np.uint64(seat.others if plays else max(seat.others, 1))
    places = others + np.uint64(seat.boxes * plays)
    hole_at = start + places + places + ONE
    upcard, hole = cards[start + places] * _DIGIT, np.uint64(cards[hole_at])
    dealer, at = np.uint64(house.dealers[upcard + hole]), hole_at + ONE
    place = hands = theirs = np.uint64(0)
    won, insurance = 0, _insurance(game, hole_at, upcard + hole)
    while place < places:
        player, spot = np.uint64(place < others), (upcard + cards[start + place]) * _DIGIT
        dealt = spot + cards[start + place + places + ONE]
        early = np.uint64(book.early[player, dealt] if house.asks_early else 0)
        state = _SURRENDERED
        if not _answer(game, early, hole_at + ONE, hole):
            state, won = _opening(game, player, dealt, dealer), won + insurance * (not player)
        at, hands = _play_box(game, (player, state, hole), spot, at, hands)
        place, theirs = place + ONE, hands if player else theirs
    dealer, after = _draw(book.steps[0], dealer, cards, at)
    contested = False
    while hands:
        hands -= ONE
        contested |= house.contested[game.ends[hands]]
        won += _pay(house, game.ends[hands], dealer) if hands >= theirs else 0
    # With nothing to contest, the dealer's draws changed no result, and go back in the shoe.
    return int(np.int64(after if contested else at)), won
