"""Showdowns of three or more, sampled: one seat holds every start at once against the same deal."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holecard.odds.holdem.holdings import BITS, BOARD, CARD_BITS, CARDS
from holecard.odds.holdem.values import ALL_RANKS, RANKS
from holecard.odds.kernel import NO_HEAP, inner, kernel
from holecard.solver.preflop.game import Ending
from holecard.solver.preflop.icm import Floats
from holecard.solver.preflop.starts import MEMBERS, STARTS
from holecard.solver.preflop.strengths import Strengths, strengths

# Ranges may not fit together at all, as three of aces alone do not. After so many clashes the hands
# that fit are kept, and after twice as many the rest are any two cards.
_PATIENCE = 16
_MEMBER_BITS = BITS[MEMBERS]
_START_BITS = _MEMBER_BITS[:, 0].copy()


class Tally(NamedTuple):
    """The first two are by place in the ending and start."""

    totals: Floats
    counts: Floats
    outcomes: Floats  # how often each came, with every hand drawn from its range


class _Scratch(NamedTuple):
    starts: NDArray[np.int64]  # each place's
    holes: NDArray[np.int64]  # each place's cards, as bits
    # The rest are by the start that the hero holds.
    values: NDArray[np.int32]
    best: NDArray[np.int32]
    outcome: NDArray[np.int32]
    won: Floats


def sample(
    ending: Ending, ranges: Floats, plenty: Floats, deals: NDArray[np.int64], seed: list[int]
) -> Tally:
    """So many `deals` for each place. `plenty` is how likely each rank is to be in the deck."""
    places, rng = len(ending.seats), np.random.default_rng(seed)
    totals, counts = np.zeros((2, places, STARTS))
    tally = Tally(totals, counts, np.zeros(len(ending.payoffs)))
    starts, holes = np.zeros((2, places), np.int64)
    values, best, outcome = np.zeros((3, STARTS), np.int32)
    scratch = _Scratch(starts, holes, values, best, outcome, np.zeros(STARTS))
    sums = ranges.cumsum(axis=1)
    payoffs = np.ascontiguousarray(ending.payoffs.T[list(ending.seats)])
    _sample(
        rng, sums / sums[:, -1:], plenty / plenty.max(), deals, payoffs, strengths(), scratch, tally
    )
    return tally


@kernel(**NO_HEAP)
def _sample(
    rng: np.random.Generator,
    ranges: Floats,
    plenty: Floats,
    deals: NDArray[np.int64],
    payoffs: Floats,
    tables: Strengths,
    scratch: _Scratch,
    tally: Tally,
) -> None:
    """`ranges` are running sums."""
    outcome, won = scratch.outcome, scratch.won
    totals, counts, outcomes = tally
    for hero in range(len(ranges)):
        for _ in range(deals[hero]):
            used = _deal_hands(rng, ranges, hero, scratch)
            board, digits = _deal_board(rng, plenty, used)
            _show_down(tables, board, tables.pattern[digits], hero, scratch)
            used |= board
            # With this look-up apart, the next loop runs in vectors.
            for start in range(STARTS):
                won[start] = payoffs[hero, np.uint32(outcome[start])]
            for start in range(STARTS):
                fits = 1.0 if _START_BITS[start] & used == 0 else 0.0
                totals[hero, start] += fits * won[start]
                counts[hero, start] += fits
            drawn = _draw(rng, ranges, hero)
            outcomes[outcome[drawn]] += _START_BITS[drawn] & used == 0


@inner(**NO_HEAP)
def _draw(rng: np.random.Generator, ranges: Floats, place: int) -> int:
    mark, start = rng.random(), 0
    for each in range(STARTS):
        start += ranges[place, each] <= mark
    return start


@inner(**NO_HEAP)
def _deal_hands(rng: np.random.Generator, ranges: Floats, hero: int, scratch: _Scratch) -> int:
    """A clash begins the deal again, or the first hands would be likelier than they are."""
    place = used = clashes = 0
    while place < len(ranges):
        if place == hero:
            place += 1
            continue
        start = _draw(rng, ranges, place) if clashes < 2 * _PATIENCE else int(rng.random() * STARTS)
        hole = _MEMBER_BITS[start, int(rng.random() * 12)]
        if hole & used == 0:
            scratch.starts[place], scratch.holes[place] = start, hole
            place, used = place + 1, used | hole
            continue
        clashes += 1
        if clashes < _PATIENCE:
            place = used = 0
    return used


@inner(**NO_HEAP)
def _deal_board(rng: np.random.Generator, plenty: Floats, used: int) -> tuple[int, int]:
    board = digits = dealt = 0
    while dealt < BOARD:
        mark = rng.random() * CARDS
        card = int(mark)
        if CARD_BITS[card] & (used | board) == 0 and mark - card < plenty[card // 4]:
            board, digits, dealt = board | CARD_BITS[card], digits * RANKS + card // 4, dealt + 1
    return board, digits


@inner(**NO_HEAP)
def _show_down(tables: Strengths, board: int, pattern: int, hero: int, scratch: _Scratch) -> None:
    """The outcome, as `Ending` numbers them, for each start that the hero may hold."""
    starts, holes, values, best, outcome, _ = scratch
    shift = _flush_shift(board)
    for start in range(STARTS):
        values[start], best[start], outcome[start] = tables.plain[pattern, start], 0, 0
    for start in range(STARTS if shift < CARDS else 0):
        flush = tables.flushes[(board | _START_BITS[start]) >> shift & ALL_RANKS]
        values[start] = flush if flush > values[start] else values[start]
    for place in range(len(starts)):
        plain = tables.plain[pattern, starts[place]]
        flush = tables.flushes[(board | holes[place]) >> shift & ALL_RANKS]
        shown = flush if flush > plain else plain
        for start in range(STARTS):
            value, lead = values[start] if place == hero else shown, best[start]
            outcome[start] = (3 * outcome[start] + (value >= lead) + (value > lead)) * (place > 0)
            best[start] = value if value > lead else lead


@inner(**NO_HEAP)
def _flush_shift(board: int) -> int:
    """Where the suit begins that has three cards or more, or else the end of the pack."""
    for shift in range(0, CARDS, RANKS):
        suit = board >> shift & ALL_RANKS
        suit &= suit - 1
        if suit & suit - 1:
            return shift
    return CARDS
