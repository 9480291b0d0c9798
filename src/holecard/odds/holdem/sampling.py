"""Sampled equity: independent deals, 32 at a time.

Holdings are drawn from the ranges by weight, and all are drawn again if two share a card. Drawing
only the later one again would favour the earlier player. Hands that may be anything, and the rest
of the board, then come from the cards that are left.
"""

import hashlib
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from holecard.odds.holdem.holdings import BITS, BOARD, CARDS, COUNT, HOLDINGS, bits_of
from holecard.odds.holdem.lanes import SHORTS, WIDTH, Lanes, lanewise, load, shorts, store
from holecard.odds.holdem.showdown import Showdown, Tally
from holecard.odds.holdem.values import (
    FOUR_SHORTS,
    Suits,
    four_rows,
    nobody,
    shown,
    value_of,
    with_card,
)
from holecard.odds.job import Job, no_fit
from holecard.odds.kernel import NO_HEAP, inner, kernel

# Ranges that fit together less often than once in this many draws are refused.
MAX_DRAWS = 200_000
_CHUNK_DRAWS = 1 << 18
_NO_LIMIT = 1 << 62
# Seconds for each player in a deal, and in a draw from the ranges.
_COST, _COST_TO_DRAW = 5e-9, 1e-8
# How many of the 65,536 random numbers to refuse, so that each of n cards is as likely.
_SURPLUS = np.array([65536 % max(cards, 1) for cards in range(CARDS + 1)], np.int64)


class _Layout(NamedTuple):
    """The order of a deal's cards: those known, those from ranges, then those from the pack."""

    known: NDArray[np.int64]
    seats: NDArray[np.int64]  # where each player's two cards are
    board: NDArray[np.int64]  # where the board's are
    cards: int


class _Ranges(NamedTuple):
    """Alias tables: a slot is drawn evenly, and gives its first holding with the chance `keep`."""

    slots: NDArray[np.int64]
    keep: NDArray[np.float64]
    holdings: NDArray[np.uint16]


def sampling_job(showdown: Showdown, samples: int, seed: int) -> Job:
    known = [*showdown.board, *showdown.dead]
    seats = np.zeros(len(showdown.weights), np.int64)
    sizes = np.count_nonzero(showdown.weights, axis=1)
    for player in np.flatnonzero(sizes == 1):
        seats[player] = len(known)
        known += HOLDINGS[showdown.weights[player].argmax()].tolist()
    if len(set(known)) < len(known):
        raise no_fit()
    possible = showdown.weights[:, BITS & bits_of(known) == 0]
    free = (sizes > 1) & (np.ptp(possible, axis=1) == 0) & possible.any(axis=1)
    ranged = (sizes > 1) & ~free
    later = [*np.flatnonzero(ranged), *np.flatnonzero(free)]
    seats[later] = len(known) + 2 * np.arange(len(later))
    layout = _layout(known, len(showdown.board), seats, len(later))
    ranges = _alias_tables(showdown.weights[ranged], bits_of(known))
    # A trial that ignores the seed sizes the chunks, so that even a poor fit answers Ctrl-C.
    draws = max(1, _sample(layout, ranges, WIDTH, "trial", WIDTH * MAX_DRAWS)[1] // WIDTH)

    def tally(start: int, stop: int) -> Tally:
        return _sample(layout, ranges, stop - start, f"{seed:x} {start}", _NO_LIMIT)[0]

    seconds = samples * (len(seats) * _COST + draws * len(ranges.slots) * _COST_TO_DRAW)
    return Job(tally, samples, max(WIDTH, _CHUNK_DRAWS // draws), seconds, exact=False)


def _layout(known: list[int], board: int, seats: NDArray[np.int64], unknown: int) -> _Layout:
    held = len(known) + 2 * unknown
    cards = held + BOARD - board
    rows = np.array([*range(board), *range(held, cards)], np.int64)
    return _Layout(np.array(known, np.int64), seats, rows, cards)


def _alias_tables(weights: Any, gone: int) -> _Ranges:
    rows = np.array(weights, np.float64, order="C").reshape(-1, COUNT)
    count = len(rows)
    ranges = _Ranges(
        np.empty(count, np.int64), np.empty((count, COUNT)), np.empty((count, COUNT, 2), np.uint16)
    )
    _fill_aliases(rows, gone, ranges, np.empty(COUNT, np.uint16))
    if not ranges.slots.all():
        raise no_fit()
    return ranges


def _sample(
    layout: _Layout, ranges: _Ranges, samples: int, stream: str, patience: int
) -> tuple[Tally, int]:
    """The tally of these many deals, and the draws from the ranges that they took."""
    noise = np.frombuffer(hashlib.shake_128(stream.encode()).digest(8 * WIDTH + 8), np.uint16)
    cards, places = np.empty((2, CARDS, WIDTH), np.uint16)
    tally = np.zeros(1 << len(layout.seats), np.int64)
    state, winners = noise[-4:].view(np.uint64).copy(), np.empty(WIDTH, np.uint32)
    draws = _deal(layout, ranges, samples, patience, noise, state, cards, places, winners, tally)
    if draws > patience:
        raise no_fit()
    tally[0] = 0
    return tally.astype(np.float64), draws


@kernel(**NO_HEAP)
def _fill_aliases(weights: Any, gone: int, ranges: _Ranges, waiting: Any) -> None:
    """Vose's method. Light slots wait at the front of `waiting`, and heavy ones at its back."""
    keep, holdings = ranges.keep, ranges.holdings
    for player in range(len(weights)):
        slots, total = 0, 0.0
        for holding in range(COUNT):
            if weights[player, holding] > 0 and not BITS[holding] & gone:
                keep[player, slots] = weights[player, holding]
                holdings[player, slots, 0] = holdings[player, slots, 1] = holding
                total += weights[player, holding]
                slots += 1
        ranges.slots[player] = slots
        light, heavy = 0, slots
        for slot in range(slots):
            keep[player, slot] *= slots / total
            waiting[light] = waiting[heavy - 1] = slot
            light += keep[player, slot] < 1
            heavy -= keep[player, slot] >= 1
        filled = 0
        while filled < heavy < slots:
            slot, donor = waiting[filled], waiting[heavy]
            holdings[player, slot, 1] = holdings[player, donor, 0]
            keep[player, donor] -= 1 - keep[player, slot]
            heavy += keep[player, donor] < 1
            filled += 1


@kernel(**NO_HEAP)
def _deal(
    layout: _Layout,
    ranges: _Ranges,
    samples: int,
    patience: int,
    noise: Any,
    state: Any,
    cards: Any,
    places: Any,
    winners: Any,
    tally: Any,
) -> int:
    for row in range(len(layout.known)):
        store(cards, row, shorts(layout.known[row]))
    given = len(layout.known) + 2 * len(ranges.slots)
    generator = four_rows(noise, 0)
    draws = 0
    while samples:
        if len(ranges.slots):
            draws += _draw_holdings(ranges, len(layout.known), patience - draws, state, cards)
        if draws > patience:
            break
        generator, unfair = _draw_cards(given, layout.cards, generator, cards, places)
        _store_fair(winners, 0, _winners(layout, cards), unfair)
        for lane in range(WIDTH if samples > WIDTH else samples):
            tally[winners[lane]] += 1
            samples -= winners[lane] != 0
    return draws


@inner(inline="always")
def _draw_cards(
    given: int, count: int, generator: Any, cards: Any, places: Any
) -> tuple[Any, Lanes]:
    """Fill the rows of `cards` after those given, and mark the lanes that must be thrown away.

    A card's place is its number among the cards that the earlier rows left in the pack.
    """
    for row in range(given):
        card = place = load(cards, row)
        for earlier in range(row):
            place = _closed_up(place, card, load(cards, earlier))
        store(places, row, place)
    unfair = shorts(0)
    for row in range(given, count):
        card, unfair = _below(_output(generator), CARDS - row, _SURPLUS[CARDS - row], unfair)
        generator = _advanced(generator)
        store(places, row, card)
        for earlier in range(row):
            card = _opened_up(card, load(places, row - 1 - earlier))
        store(cards, row, card)
    return generator, unfair


@inner(inline="always")
def _winners(layout: _Layout, cards: Any) -> Lanes:
    board: Suits = (shorts(0), shorts(0), shorts(0), shorts(0))
    for place in range(BOARD):
        board = with_card(board, load(cards, layout.board[place]))
    lead = nobody(0)
    for player in range(len(layout.seats)):
        suits = with_card(board, load(cards, layout.seats[player]))
        suits = with_card(suits, load(cards, layout.seats[player] + 1))
        lead = shown(lead, value_of(suits, 7), player)
    return lead[1]


@inner(**NO_HEAP)
def _draw_holdings(ranges: _Ranges, row: int, patience: int, state: Any, cards: Any) -> int:
    """Give every range a holding in each lane, and return the draws that it took."""
    counter = state[0]
    lane = draws = 0
    while lane < WIDTH and draws <= patience:
        draws += 1
        used = 0
        for player in range(len(ranges.slots)):
            # SplitMix64. Its top 53 bits choose the slot, and what they leave tosses the coin.
            counter += np.uint64(0x9E3779B97F4A7C15)
            mixed = (counter ^ counter >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
            mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
            chance = np.int64((mixed ^ mixed >> np.uint64(31)) >> np.uint64(11)) * 2.0**-53
            spot = chance * ranges.slots[player]
            slot = np.uint32(spot)
            side = np.uint32(spot - slot >= ranges.keep[player, slot])
            holding = ranges.holdings[player, slot, side]
            if used & BITS[holding]:
                break
            used |= BITS[holding]
            cards[row + 2 * player, lane] = HOLDINGS[holding, 0]
            cards[row + 2 * player + 1, lane] = HOLDINGS[holding, 1]
        else:
            lane += 1
    state[0] = counter
    return draws


@lanewise(*FOUR_SHORTS)
def _advanced(generator: tuple[Lanes, ...]) -> tuple[Lanes, ...]:
    """One step of eight xoshiro256++ generators."""
    a, b, c, d = (word.viewed(64) for word in generator)
    c, d = c ^ a, d ^ b
    return tuple(word.viewed(16) for word in (a ^ d, b ^ c, c ^ b << 17, _rotated(d, 45)))


@lanewise(SHORTS)
def _output(generator: tuple[Lanes, ...]) -> Lanes:
    a, _, _, d = (word.viewed(64) for word in generator)
    return (_rotated(a + d, 23) + a).viewed(16)


def _rotated(word: Lanes, bits: int) -> Lanes:
    return word << bits | word >> 64 - bits


@lanewise(SHORTS, SHORTS)
def _below(random: Lanes, bound: Any, surplus: Any, unfair: Lanes) -> tuple[Lanes, Lanes]:
    """Lemire's method: a number below the bound, and a mark on lanes that must be thrown away."""
    short = bound.sized(16)
    number = (random.sized(32) * short.sized(32) >> 16).sized(16)
    return number, (random * short).below_unsigned(surplus.sized(16)).choose(unfair.all(-1), unfair)


@lanewise(SHORTS)
def _closed_up(place: Lanes, card: Lanes, gone: Lanes) -> Lanes:
    return place - (card > gone).sized(16)


@lanewise(SHORTS)
def _opened_up(place: Lanes, gone: Lanes) -> Lanes:
    """From a place in the pack after a card was drawn to the place before."""
    return place + (place + 1 > gone).sized(16)


@lanewise()
def _store_fair(array: Any, row: Any, winners: Lanes, unfair: Lanes) -> None:
    array.store(row, unfair.equals(0).choose(winners, 0))
