"""The file of trained tables. Chips are hundredths of a big blind."""

from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from holecard.odds.holdem.holdings import COUNT
from holecard.solver.floats import Array
from holecard.solver.preflop.starts import START_OF
from holecard.solver.quick.options import CALL, CHECK, FOLD, Move
from holecard.solver.quick.sketch import Sketch

FILE = Path(__file__).with_name("tables.npz")
BLIND = 100
FULL = 9  # players; a smaller table is a full one whose first players have folded
DEPTHS = (10, 14, 20, 28, 40, 55, 75, 100, 140, 200)  # big blinds
NO_NODE = -1
PARTS = 50

_PLAIN = (FOLD, CHECK, CALL)  # stored as 0, 1 and 2, and a raise as its total
# Amounts are kept in a byte each: in steps of under a chip near 0, and of 6% far from it.
_UNIT, _STEPS = 10, 16


class Kind(NamedTuple):
    players: int  # 2 or `FULL`
    depth: int
    antes: int  # all together, in big blinds

    @property
    def name(self) -> str:
        return f"{self.players}-{self.depth}-{self.antes}"


KINDS = [Kind(*kind) for kind in product((2, FULL), DEPTHS, (0, 1))]


class Table(NamedTuple):
    # By decision. Its moves are from its first up to the next one's.
    firsts: Array
    players: Array  # from the button's left
    pots: Array
    prices: Array
    owed: Array
    best: Array  # the best move's value, for each starting hand
    # By move.
    codes: Array
    children: Array
    strategy: Array  # in `PARTS`
    losses: Array  # beside the best move

    def rows(self, node: int) -> slice:
        return slice(self.firsts[node], self.firsts[node + 1])

    def moves(self, node: int) -> list[Move]:
        codes = self.codes[self.rows(node)].tolist()
        return [_PLAIN[code] if code < len(_PLAIN) else Move("raise_to", code) for code in codes]

    def values(self, node: int) -> Array:
        values = _amounts(self.best[node]) - _amounts(self.losses[self.rows(node)])
        if self.owed[node]:
            values[0] = 0
        return values


def code_of(move: Move) -> int:
    return move.total or _PLAIN.index(move)


def as_bytes(amounts: Array) -> Array:
    return np.array(np.round(_STEPS * np.arcsinh(np.maximum(amounts, 0) / _UNIT)), np.uint8)


def _amounts(stored: Array) -> Array:
    amounts: Array = _UNIT * np.sinh(stored / _STEPS)
    return amounts


def sketch_from(sight: Array, onward: Array, bonuses: Array) -> Sketch:
    return Sketch(START_OF, np.ones(COUNT, bool), sight, onward, 3, bonuses)


@cache
def sketch() -> Sketch:
    with np.load(FILE) as stored:
        return sketch_from(stored["sight"], stored["onward"], stored["bonuses"])


@lru_cache(len(DEPTHS))
def table_of(kind: Kind) -> Table:
    with np.load(FILE) as stored:
        return Table(*(stored[f"{kind.name}/{field}"] for field in Table._fields))


def write(path: Path, cards: Sketch, tables: dict[Kind, Table]) -> None:
    arrays = {"sight": cards.sight, "onward": cards.onward, "bonuses": cards.bonuses}
    for kind, table in tables.items():
        arrays |= {f"{kind.name}/{field}": array for field, array in table._asdict().items()}
    with path.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)
