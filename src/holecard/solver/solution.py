"""A solved spot, and its file."""

import os
import zipfile
from pathlib import Path
from typing import IO, Literal

import msgspec
import numpy as np
from msgspec import Struct

from holecard.errors import InvalidInput
from holecard.solver.floats import WIDTH, Array
from holecard.solver.game import Game
from holecard.solver.layout import Layout
from holecard.solver.node import Node
from holecard.solver.spot import PLAYERS, Spot
from holecard.textfile import as_path, unreadable

_HEADER = "solution.json"
_MAX_HEADER = 10_000_000
_WIDTHS: dict[int, type] = {16: np.uint16, 32: np.float32}


class _Header(Struct, frozen=True):
    version: Literal[1]
    spot: Spot
    bits: Literal[16, 32]
    ev: float
    exploitability: float
    iterations: int


class Solution:
    """`ev` is in chips, out of position first. `exploitability` is a percentage of the pot."""

    def __init__(self, game: Game, ev: float, exploitability: float, iterations: int) -> None:
        self._game = game
        self.spot: Spot = game.layout.spot
        self.ev: tuple[float, float] = ev, self.spot.pot - ev
        self.exploitability: float = exploitability
        self.iterations: int = iterations

    def node(self, *line: str) -> Node:
        """Where these moves and cards lead, as in `node("check", "bet 66", "call", "Qh")`."""
        return Node(self._game, self._game.layout.tree.follow(line))

    def save(self, path: str | os.PathLike[str]) -> None:
        bits = 8 * self._game.arrays.average.itemsize
        figures = self.ev[0], self.exploitability, self.iterations
        header = _Header(1, self.spot, bits, *figures)  # type: ignore[arg-type]
        with zipfile.ZipFile(as_path(path), "w") as archive:
            archive.writestr(_HEADER, msgspec.json.encode(header))
            for name, block in _blocks(self._game).items():
                with archive.open(name, "w", force_zip64=True) as member:
                    for board in block:
                        member.write(board.tobytes())

    def __repr__(self) -> str:
        return f"<Solution on {self.spot.board}, exploitable by {self.exploitability:.3g}%>"


def load(path: str | os.PathLike[str]) -> Solution:
    """What `Solution.save` wrote."""
    file = as_path(path)
    try:
        with zipfile.ZipFile(file) as archive:
            return _read(archive, file)
    except OSError as error:
        raise unreadable(repr(str(file)), error.strerror or error) from None
    except (zipfile.BadZipFile, KeyError, ValueError, EOFError, RuntimeError) as error:
        raise InvalidInput(
            "bad_file",
            "{file} is damaged, or is no solution that this version reads: {reason}.",
            file=repr(str(file)),
            reason=str(error).strip('".')[:200],
        ) from None


def _read(archive: zipfile.ZipFile, file: Path) -> Solution:
    with archive.open(_HEADER) as member:
        header = msgspec.json.decode(member.read(_MAX_HEADER), type=_Header)
    layout = Layout(header.spot)
    # Nothing is packed, so a small file cannot ask for much memory.
    if layout.size // WIDTH > file.stat().st_size:
        raise ValueError("it is too short for its spot")
    game = Game(layout, _WIDTHS[header.bits])
    game.drop_regrets()
    for name, block in _blocks(game).items():
        with archive.open(name) as member:
            _fill(block, member)
    return Solution(game, header.ev, header.exploitability, header.iterations)


def _fill(block: Array, member: IO[bytes]) -> None:
    for board in block:
        board[:] = np.frombuffer(member.read(board.nbytes), board.dtype).reshape(board.shape)
    if member.read(1):
        raise ValueError("it is too long for its spot")


def _blocks(game: Game) -> dict[str, Array]:
    streets = game.layout.tree.streets
    return {
        f"{streets[depth]}-{PLAYERS[player]}": block
        for (depth, player), block in game.averages().items()
    }
