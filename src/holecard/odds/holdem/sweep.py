"""Exact equity of two wide ranges, one board at a time.

The holdings are ranked once on each board and swept from the weakest up. Running sums of each
player's weight, in all and on each card, tell what a holding beats that shares no card with it.
"""

from math import comb
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from holecard.odds.holdem.holdings import BITS, CARDS, HOLDINGS, RENAMINGS, SUITS, bits_of, in_rows
from holecard.odds.holdem.lanes import WIDTH, store
from holecard.odds.holdem.ranges import FULL_WEIGHT
from holecard.odds.holdem.ranking import suits_of
from holecard.odds.holdem.showdown import Showdown, Tally
from holecard.odds.holdem.values import ALL_RANKS, RANKS, four_rows, value_of, with_suits
from holecard.odds.job import Job
from holecard.odds.kernel import NO_HEAP, inner, kernel

# Seconds for a board, for each holding on it, and to pass over a board.
_COST, _COST_EACH, _COST_TO_SKIP = 1.5e-6, 2.5e-8, 3e-8
_CHUNK_SECONDS = 0.05
_FIRST_WINS, _SECOND_WINS, _TIE = 1, 2, 3
# A group is the holdings of one value: that value, above the place in `_Field` of one of them.
_PLACE_BITS = 16
_PLACE = (1 << _PLACE_BITS) - 1
# One board gives the holdings under 200 different values.
_SLOTS = 512


class _Field(NamedTuple):
    """The holdings that either player may have."""

    suits: NDArray[np.uint16]
    bits: NDArray[np.int64]
    cards: NDArray[np.uint8]
    weights: NDArray[np.float64]  # whole numbers, so that their sums and differences are exact


class _Groups(NamedTuple):
    values: NDArray[np.int32]  # of each holding
    order: NDArray[np.int64]  # the groups, from the weakest
    links: NDArray[np.uint16]  # the next holding in a group, round in a ring
    slots: NDArray[np.int64]  # a hash table of the groups


def sweep_job(showdown: Showdown) -> Job:
    held = np.flatnonzero(showdown.weights.any(axis=0))
    units = np.gcd.reduce(showdown.weights, axis=1)
    weights = np.ascontiguousarray(showdown.weights.T[held] / units)
    field = _Field(in_rows(SUITS[held]), BITS[held], HOLDINGS[held], weights)
    renamings = RENAMINGS[showdown.symmetries()]
    board, dead = bits_of(showdown.board), bits_of(showdown.dead)

    def tally(start: int, stop: int) -> Tally:
        counts, on_card = np.zeros(4), np.empty((CARDS, 2))
        coming = _nth_set(start, showdown.to_come)
        groups = _Groups(
            values=np.empty(len(held) + WIDTH, np.int32),
            order=np.empty(len(held), np.int64),
            links=np.empty(len(held), np.uint16),
            slots=np.empty(_SLOTS, np.int64),
        )
        _count(field, renamings, board, dead, coming, stop - start, groups, on_card, counts)
        counts *= np.prod(units / FULL_WEIGHT)
        return counts

    size = comb(CARDS, showdown.to_come)
    each = _COST + _COST_EACH * len(held)
    seconds = size * (each / len(renamings) + _COST_TO_SKIP)
    return Job(tally, size, int(_CHUNK_SECONDS / each), seconds)


def _nth_set(number: int, size: int) -> int:
    """Counting up from 0, this one among the integers that have `size` bits set."""
    bits = 0
    for bit in reversed(range(CARDS)):
        if size and number >= comb(bit, size):
            bits, number, size = bits | 1 << bit, number - comb(bit, size), size - 1
    return bits


@kernel(**NO_HEAP)
def _count(
    field: _Field,
    renamings: NDArray[np.int64],
    board: int,
    dead: int,
    coming: int,
    boards: int,
    groups: _Groups,
    on_card: NDArray[np.float64],
    tally: Tally,
) -> None:
    for _ in range(boards):
        copies = 0 if coming & (board | dead) else _stands_for(coming, renamings)
        if copies:
            for row in range(len(field.suits)):
                suits = with_suits(four_rows(field.suits, row), suits_of(board | coming))
                store(groups.values, row, value_of(suits, 7))
            _sweep(field, groups, _group(field.bits, coming, groups), copies, on_card, tally)
        if coming:
            # The next integer with as many bits set.
            lowest = coming & -coming
            coming = (coming + lowest) | ((coming + lowest) ^ coming) // lowest >> 2


@inner(**NO_HEAP)
def _stands_for(cards: int, renamings: NDArray[np.int64]) -> int:
    """How many sets of cards are this one renamed, or 0 if it is not the least of them."""
    unchanged = 0
    for renaming in range(len(renamings)):
        image = 0
        for suit in range(4):
            image |= (cards >> RANKS * suit & ALL_RANKS) << RANKS * renamings[renaming, suit]
        if image < cards:
            return 0
        unchanged += image == cards
    return len(renamings) // unchanged


@inner(**NO_HEAP)
def _group(bits: NDArray[np.int64], gone: int, groups: _Groups) -> int:
    """Gather the holdings that avoid `gone` by value, and return the number of groups."""
    values, order, links, slots = groups
    for slot in range(_SLOTS):
        slots[slot] = 0
    count = 0
    for place in range(len(bits)):
        if bits[place] & gone:
            continue
        slot = values[place] * 0x9E3779B1 >> 23 & _SLOTS - 1
        while slots[slot] and slots[slot] >> _PLACE_BITS != values[place]:
            slot = slot + 1 & _SLOTS - 1
        if slots[slot]:
            head = slots[slot] & _PLACE
            links[place], links[head] = links[head], place
            continue
        slots[slot] = group = values[place] << _PLACE_BITS | place
        links[place], spot = place, count
        while spot and order[spot - 1] > group:
            order[spot] = order[spot - 1]
            spot -= 1
        order[spot] = group
        count += 1
    return count


@inner(**NO_HEAP)
def _sweep(
    field: _Field, groups: _Groups, count: int, copies: int, on_card: Any, tally: Tally
) -> None:
    for card in range(CARDS):
        on_card[card, 0] = on_card[card, 1] = 0
    firsts = seconds = wins = losses = ties = 0.0
    for group in range(count):
        head = groups.order[group] & _PLACE
        place = np.uint16(head)
        decided = met = 0.0
        while True:
            won, lost = _meetings(field.weights, field.cards, place, firsts, seconds, on_card)
            wins += won
            losses += lost
            decided += won + lost
            place = groups.links[place]
            if place == head:
                break
        # Joining one by one, they also meet each other, and those meetings are the ties.
        while True:
            won, lost = _meetings(field.weights, field.cards, place, firsts, seconds, on_card)
            met += won + lost
            first, second = field.weights[place, 0], field.weights[place, 1]
            firsts, seconds = firsts + first, seconds + second
            for card in (field.cards[place, 0], field.cards[place, 1]):
                on_card[card, 0] += first
                on_card[card, 1] += second
            place = groups.links[place]
            if place == head:
                break
        ties += met - decided
    tally[_FIRST_WINS] += copies * wins
    tally[_SECOND_WINS] += copies * losses
    tally[_TIE] += copies * ties


@inner(**NO_HEAP)
def _meetings(
    weights: Any, cards: Any, place: Any, firsts: float, seconds: float, on_card: Any
) -> tuple[float, float]:
    """The weight of a holding's deals against those swept, as the first player and the second."""
    high, low = cards[place, 0], cards[place, 1]
    return (
        weights[place, 0] * (seconds - on_card[high, 1] - on_card[low, 1]),
        weights[place, 1] * (firsts - on_card[high, 0] - on_card[low, 0]),
    )
