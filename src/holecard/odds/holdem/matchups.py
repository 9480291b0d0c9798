"""Exact equity, one matchup at a time. A matchup gives each player one holding.

Every board is first counted as if it allowed no flush, by its pattern. Those that a flush wins are
then moved to its holder. Of matchups that differ only in the suits' names, one is worked out.
"""

from math import comb, prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from holecard.odds.holdem.holdings import BITS, CARDS, RENAMED, bits_of
from holecard.odds.holdem.lanes import WIDTH, store
from holecard.odds.holdem.patterns import MAX_OFF_SUIT, Patterns, flush_values, patterns
from holecard.odds.holdem.ranges import FULL_WEIGHT
from holecard.odds.holdem.ranking import suits_of
from holecard.odds.holdem.showdown import Showdown, Tally
from holecard.odds.holdem.values import (
    ALL_RANKS,
    RANKS,
    four_rows,
    nobody,
    shown,
    unsuited_value,
)
from holecard.odds.job import Job
from holecard.odds.kernel import NO_HEAP, inner, kernel

# Seconds for a matchup and for each of its players, by the number of cards to come.
_COST = {0: (4e-7, 1e-7), 1: (1e-6, 2e-7), 2: (2.5e-6, 4e-7), 5: (1.3e-4, 3e-5)}
_COST_TO_SKIP = 3e-8
_CHUNK_SECONDS = 0.1
_TRIALS = 4096
_PACK = (1 << CARDS) - 1
_ONE_OF_EACH_SUIT = sum(1 << RANKS * suit for suit in range(4))
_CHOOSE = np.array([[comb(cards, taken) for taken in range(8)] for cards in range(5)], np.int32)


class _Scratch(NamedTuple):
    held: NDArray[np.int64]  # each player's holding
    cards: NDArray[np.int64]  # each player's holding and the board, as bits
    best: NDArray[np.int32]  # for each full pattern, the best value without flushes
    winners: NDArray[np.uint32]  # and who holds it
    ways: NDArray[np.int32]  # how many ways each pattern can come
    off_suit: NDArray[np.int32]  # the same, from three suits
    choices: NDArray[np.int32]  # the ways to draw each of `Patterns.tops`
    boards: NDArray[np.int64]  # the matchup's tally


def matchup_job(showdown: Showdown) -> Job:
    players = len(showdown.weights)
    sizes = np.count_nonzero(showdown.weights, axis=1).astype(np.int64)
    options = np.argsort(showdown.weights == 0, axis=1, kind="stable").astype(np.uint16)
    weights = showdown.weights / FULL_WEIGHT
    renamed = np.ascontiguousarray(RENAMED[showdown.symmetries()])
    board, dead = bits_of(showdown.board), bits_of(showdown.dead)

    def tally(start: int, stop: int) -> Tally:
        classes = patterns(showdown.to_come)
        counts = np.zeros(1 << players)
        scratch = _scratch(players, classes)
        question = (options, sizes, weights, renamed, board, dead)
        _count(*question, start, stop, classes, flush_values(), scratch, counts)
        return counts

    size = prod(sizes.tolist())
    each = _COST[showdown.to_come][0] + players * _COST[showdown.to_come][1]
    counting = size * each / len(renamed)
    if counting > 1:
        counting *= _fit(options, sizes)
    return Job(tally, size, int(_CHUNK_SECONDS / each), counting + size * players * _COST_TO_SKIP)


def _fit(options: NDArray[np.uint16], sizes: NDArray[np.int64]) -> float:
    """Roughly the fraction of matchups in which no two players share a card."""
    picks = np.random.default_rng(0).integers(sizes, size=(_TRIALS, len(sizes)))
    bits = BITS[options[np.arange(len(sizes)), picks]]
    apart = np.count_nonzero(bits.sum(axis=1) == np.bitwise_or.reduce(bits, axis=1))
    return (int(apart) + 1) / (_TRIALS + 1)


def _scratch(players: int, classes: Patterns) -> _Scratch:
    lanes = len(classes.layers) * WIDTH
    return _Scratch(
        held=np.empty(players, np.int64),
        cards=np.empty(players, np.int64),
        best=np.empty(lanes, np.int32),
        winners=np.empty(lanes, np.uint32),
        ways=np.empty(len(classes.parents), np.int32),
        off_suit=np.empty(len(classes.parents), np.int32),
        choices=np.empty(8 * RANKS, np.int32),
        boards=np.empty(1 << players, np.int64),
    )


@kernel(**NO_HEAP)
def _count(
    options: NDArray[np.uint16],
    sizes: NDArray[np.int64],
    weights: NDArray[np.float64],
    renamed: NDArray[np.uint16],
    board: int,
    dead: int,
    start: int,
    stop: int,
    classes: Patterns,
    flushes: NDArray[np.int32],
    scratch: Any,
    tally: Tally,
) -> None:
    for number in range(start, stop):
        used, weight, digits = board | dead, 1.0, number
        for player in range(len(sizes)):
            holding = options[player, digits % sizes[player]]
            digits //= sizes[player]
            weight *= 0.0 if used & BITS[holding] else weights[player, holding]
            used |= BITS[holding]
            scratch.held[player] = holding
            scratch.cards[player] = board | BITS[holding]
        if weight:
            weight *= _stands_for(scratch.held, renamed)
        if weight:
            _count_boards(_PACK ^ used, classes, flushes, scratch)
            for winners in range(len(tally)):
                tally[winners] += weight * scratch.boards[winners]


@inner(**NO_HEAP)
def _stands_for(held: NDArray[np.int64], renamed: NDArray[np.uint16]) -> int:
    """How many matchups are this one renamed, or 0 if it is not the least of them."""
    unchanged = 0
    for renaming in range(len(renamed)):
        step = 0
        for player in range(len(held)):
            step = step or renamed[renaming, held[player]] - held[player]
        if step < 0:
            return 0
        unchanged += step == 0
    return len(renamed) // unchanged


@inner(**NO_HEAP)
def _count_boards(live: int, classes: Patterns, flushes: NDArray[np.int32], scratch: Any) -> None:
    for row in range(len(classes.layers)):
        layers = four_rows(classes.layers, row)
        lead = nobody(0)
        for player in range(len(scratch.cards)):
            lead = shown(lead, unsuited_value(layers, suits_of(scratch.cards[player])), player)
        store(scratch.best, row, lead[0])
        store(scratch.winners, row, lead[1])
    for winners in range(len(scratch.boards)):
        scratch.boards[winners] = 0
    to_come = len(classes.starts) - 2
    _count_ways(live, to_come, classes, scratch.choices, scratch.ways)
    for suit in range(4):
        _move_flushes(live, RANKS * suit, classes, flushes, scratch)
    first = classes.starts[to_come]
    for pattern in range(first, classes.starts[to_come + 1]):
        scratch.boards[scratch.winners[np.uint32(pattern - first)]] += scratch.ways[pattern]


@inner(**NO_HEAP)
def _count_ways(live: int, size: int, classes: Patterns, choices: Any, ways: Any) -> None:
    """How many ways the live cards make each pattern up to this size."""
    for rank in range(RANKS):
        # The product adds the four suits' bits up in the last suit's place.
        cards = (live >> rank & _ONE_OF_EACH_SUIT) * _ONE_OF_EACH_SUIT >> 3 * RANKS & 7
        for taken in range(8):
            choices[8 * rank + taken] = _CHOOSE[cards, taken]
    ways[0] = 1
    for pattern in range(1, classes.starts[size + 1]):
        ways[pattern] = ways[classes.parents[pattern]] * choices[classes.tops[pattern]]


@inner(**NO_HEAP)
def _move_flushes(
    live: int, shift: int, classes: Patterns, flushes: NDArray[np.int32], scratch: Any
) -> None:
    """Take the boards that a flush in one suit wins from their patterns, and count them."""
    to_come = len(classes.starts) - 2
    most = to_come if to_come < MAX_OFF_SUIT else MAX_OFF_SUIT
    _count_ways(live & ~(ALL_RANKS << shift), most, classes, scratch.choices, scratch.off_suit)
    first = classes.starts[to_come]
    for entry in range(len(classes.suited)):
        ranks = classes.suited[entry, 0]
        if ranks & ~(live >> shift):
            continue
        best = winners = 0
        for player in range(len(scratch.cards)):
            value = flushes[scratch.cards[player] >> shift & ALL_RANKS | ranks]
            winners = 1 << player if value > best else winners | (value == best) << player
            best = value if value > best else best
        if best == 0:
            continue
        others, place, moved = classes.suited[entry, 1], classes.suited[entry, 2], 0
        for rest in range(classes.starts[others], classes.starts[others + 1]):
            pattern = classes.joined[np.uint32(place + rest - classes.starts[others])]
            ways = scratch.off_suit[rest] * (best > scratch.best[pattern])
            scratch.ways[np.uint32(first + pattern)] -= ways
            moved += ways
        scratch.boards[winners] += moved
