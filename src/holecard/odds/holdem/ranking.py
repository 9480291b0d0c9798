"""Ranking in bulk: rows of cards, or many holdings on one board."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import add, or_
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from holecard.cards.card import PACK, Cards, as_cards
from holecard.errors import InvalidInput
from holecard.odds.holdem.holdings import BITS, CARDS, COUNT, SUITS, bits_of, in_rows
from holecard.odds.holdem.lanes import (
    INTS,
    SHORTS,
    WIDTH,
    Lanes,
    lanewise,
    rows_for,
    shorts,
    store,
)
from holecard.odds.holdem.values import ALL_RANKS, RANKS, Suits, four_rows, value_of, with_suits
from holecard.odds.kernel import inner, kernel, run_chunks, thread_count

CARD_NAMES = {card.index: str(card) for card in PACK}
_CHUNK = 1 << 20
_EVERY_HOLDING = in_rows(SUITS)


def rank_many(
    cards: ArrayLike | Iterable[Cards], *, threads: int | None = None
) -> NDArray[np.int32]:
    """Rank each row of five to seven cards. The higher value wins, and equal values tie.

    A card is 4 * (0 for a two .. 12 for an ace) + its suit's place in "cdhs", best as uint8.
    Rows of `Card`s or of text are read too, far more slowly.
    Only the values' order means anything. It holds across rows of different lengths.
    """
    hands = _checked(cards)
    values = np.empty(rows_for(len(hands)) * WIDTH, np.int32)

    def rank(start: int) -> None:
        _rank_chunk(hands[start : start + _CHUNK], values[start:], start)

    starts = range(0, len(hands), _CHUNK)
    threads = max(1, min(thread_count(threads), len(starts)))
    if threads > 1:
        # This compiles the kernel on the thread that hears Ctrl-C.
        _rank_chunk(hands[:1], values, 0)
    for _ in run_chunks(rank, starts, threads):
        pass
    return values[: len(hands)]


def rank_holdings(board: Sequence[int]) -> NDArray[np.int32]:
    """The value of each of `HOLDINGS` on three to five cards, or -1 where it shares one."""
    values = np.empty(len(_EVERY_HOLDING) * WIDTH, np.int32)
    bits = bits_of(board)
    rank_onto(_EVERY_HOLDING, bits, len(board) + 2, values)
    values[:COUNT][BITS & bits != 0] = -1
    return values[:COUNT]


def rank_on_boards(boards: NDArray[np.int64], size: int) -> NDArray[np.int32]:
    """Likewise on many boards of that size, as bits. One that shares a card has no true value."""
    values = np.empty((len(boards), len(_EVERY_HOLDING) * WIDTH), np.int32)
    for bits, row in zip(boards.tolist(), values, strict=True):
        rank_onto(_EVERY_HOLDING, bits, size + 2, row)
    return values


@inner(inline="always")
def suits_of(bits: int) -> tuple[int, int, int, int]:
    return (
        bits & ALL_RANKS,
        bits >> RANKS & ALL_RANKS,
        bits >> 2 * RANKS & ALL_RANKS,
        bits >> 3 * RANKS,
    )


@kernel
def rank_onto(hands: NDArray[np.uint16], board: int, size: int, values: NDArray[np.int32]) -> None:
    """Rank hands from `in_rows`, each joined to the board to make `size` cards."""
    shared = suits_of(board)
    for row in range(len(hands)):
        store(values, row, value_of(with_suits(four_rows(hands, row), shared), size))


def _checked(cards: Any) -> NDArray[np.integer[Any]]:
    hands = _as_array(cards)
    if hands.dtype.kind in "OU" and isinstance(cards, Iterable) and not isinstance(cards, str):
        hands = _as_array([[card.index for card in as_cards(row)] for row in cards])
    if hands.ndim != 2 or not 5 <= hands.shape[1] <= 7 or hands.dtype.kind not in "iu":
        raise InvalidInput(
            "bad_hands",
            "Hands to rank are an array of whole numbers or cards, with 5 to 7 in each row.",
        )
    return hands


def _as_array(cards: Any) -> NDArray[Any]:
    try:
        return np.asarray(cards)
    except ValueError:
        return np.empty(0)


def _rank_chunk(hands: NDArray[np.integer[Any]], values: NDArray[np.int32], first: int) -> None:
    count, size = hands.shape
    if hands.dtype != np.uint8 and (hands.min() < 0 or hands.max() >= CARDS):
        raise _fault(hands, first)
    packed = np.ascontiguousarray(hands, np.uint8)
    # Reads run a few bytes past a hand, so the last ones come from a copy with room to spare.
    rows = max(count - 2, 0) // WIDTH
    tail = packed.take(np.arange(rows * WIDTH, (rows + 3) * WIDTH), axis=0, mode="clip")
    faults = np.empty((2, WIDTH), np.uint16)
    # Numba would compile once for arrays that can be written and again for those that cannot.
    packed = packed.view()
    packed.flags.writeable = tail.flags.writeable = False
    columns = tuple(range(size))
    _rank_rows(packed, rows, columns, values, faults[0])
    _rank_rows(tail, rows_for(count) - rows, columns, values[rows * WIDTH :], faults[1])
    if faults.any():
        raise _fault(hands, first)


def _fault(hands: NDArray[np.integer[Any]], first: int) -> InvalidInput:
    rows, columns = np.nonzero((hands < 0) | (hands >= CARDS))
    if len(rows):
        return InvalidInput(
            "bad_card",
            "Row {row} holds {number}, but cards are numbered from 0 to 51.",
            row=first + int(rows[0]),
            number=int(hands[rows[0], columns[0]]),
        )
    ordered = np.sort(hands, axis=1)
    rows, columns = np.nonzero(ordered[:, 1:] == ordered[:, :-1])
    return InvalidInput(
        "repeated_card",
        "Row {row} holds {card} twice.",
        row=first + int(rows[0]),
        card=CARD_NAMES[ordered[rows[0], columns[0]]],
    )


@kernel
def _rank_rows(
    cards: NDArray[np.uint8],
    rows: int,
    columns: tuple[int, ...],
    values: NDArray[np.int32],
    faults: NDArray[np.uint16],
) -> None:
    """A tuple's length is part of its type, so each number of columns gets code of its own."""
    wrong = shorts(0)
    for row in range(rows):
        value, wrong = _rank_row(cards, row * WIDTH * len(columns), columns, wrong)
        store(values, row, value)
    store(faults, 0, wrong)


@lanewise(INTS, SHORTS)
def _rank_row(cards: Any, start: Any, columns: Any, wrong: Lanes) -> tuple[Lanes, Lanes]:
    """The values of 32 hands, and `wrong` with bits set if one holds a bad or repeated card."""
    size = len(columns)
    # Each block of 16 bytes starts with two hands. `_transposed` undoes this order.
    blocks = [cards.bytes_at(start, hand * size) for hand in range(0, WIDTH, 2)]
    parts = [a.then(b).then(c.then(d)) for a, b, c, d in (blocks[part::4] for part in range(4))]
    suits = _transposed([_card_sets(part, size) for part in parts])
    distinct = reduce(add, [mask.bit_count() for mask in suits])
    highest = reduce(Lanes.max, parts, parts[0].all(CARDS - 1))
    wrong |= (highest ^ CARDS - 1).viewed(16) | distinct ^ size
    return value_of(suits, start.all(size)), wrong


def _card_sets(blocks: Lanes, size: int) -> Lanes:
    """From two hands in each 16 bytes to four suits of 16 bits for each hand."""
    pairs = blocks.viewed(16)
    places = (pairs >> 2 & 0x0F0F | pairs << 4 & 0x3030).viewed(8)
    bits = []
    for column in range(size):
        picks = [
            len(places) + n if n % 8 else n // 16 * 16 + n // 8 % 2 * size + column
            for n in range(len(places))
        ]
        place = places.picked(picks, places.all(0)).viewed(64)
        bits.append(place.all(1) << place)
    return reduce(or_, bits).viewed(16)


def _transposed(sets: list[Lanes]) -> Suits:
    """From four vectors of hands to a vector for each suit, within blocks of 16 bytes."""
    for _ in range(3):
        a, b, c, d = sets
        sets = [_zipped(a, c, 0), _zipped(a, c, 4), _zipped(b, d, 0), _zipped(b, d, 4)]
    return tuple(sets)


def _zipped(left: Lanes, right: Lanes, half: int) -> Lanes:
    count = len(left)
    return left.picked(
        (n // 8 * 8 + half + n % 8 // 2 + n % 2 * count for n in range(count)), right
    )
