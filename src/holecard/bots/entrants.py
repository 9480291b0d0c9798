"""Whatever is entered in a match, as something that can take any number of seats."""

import copy
import inspect
import os
import random
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

from holecard.bots.bot import Bot
from holecard.bots.faults import Fault, explain, one_line, print_fault
from holecard.bots.own import OwnBot, load_module
from holecard.bots.roster import check_can_play, make_bot
from holecard.errors import InvalidInput
from holecard.table.games import GAMES
from holecard.table.settings import Setup

_MOST_TOLD = 20  # different faults of one bot


class Entrant:
    def __init__(self, game: str, entry: object, name: str, strict: bool) -> None:
        self.name = name
        self._game = game
        self.faults = 0
        self._entry = entry
        self._strict = strict
        self._told: set[str] = set()

    def new_bot(self, rng: random.Random) -> Bot:
        """A player that shares no memory with the others made here."""
        if isinstance(self._entry, str):
            return make_bot(self._game, self._entry, rng)
        return OwnBot(self._new_player(), self.name, report=self._report, strict=self._strict)

    def _new_player(self) -> object:
        entry = self._entry
        if isinstance(entry, Path):
            return load_module(entry)
        try:
            return entry() if inspect.isclass(entry) else copy.deepcopy(entry)
        except Exception as error:
            raise InvalidInput(
                "bad_bot",
                "Cannot make a {name} for each seat: {reason}",
                name=self.name,
                reason=one_line(explain(error)[1]),
            ) from error

    def _report(self, fault: Fault) -> None:
        """A mistake may come up in every hand, so each is told once and then only counted."""
        self.faults += 1
        if fault.cause not in self._told and len(self._told) < _MOST_TOLD:
            self._told.add(fault.cause)
            print_fault(fault)


def enter(bots: Sequence[object], setup: Setup, *, strict: bool) -> list[Entrant]:
    """Entrants with different names: a second `easy` is `easy 2`."""
    entrants: list[Entrant] = []
    for entry in [_resolve(entry, setup.game) for entry in bots]:
        if isinstance(entry, str):
            check_can_play(setup, entry)
        name = plain = one_line(_name_of(entry))
        taken, number = {entrant.name for entrant in entrants}, 1
        while name in taken:
            number += 1
            name = f"{plain} {number}"
        entrants.append(Entrant(setup.game, entry, name, strict))
    return entrants


def _resolve(entry: object, game: str) -> object:
    """Text is a built-in bot's name or a file's. A module is loaded afresh from its file."""
    if isinstance(entry, ModuleType) and getattr(entry, "__file__", None):
        return Path(str(entry.__file__))
    if isinstance(entry, os.PathLike):
        return Path(entry)
    if not isinstance(entry, str):
        return entry
    if any(mark in entry for mark in "./\\"):
        return Path(entry)
    if entry.lower() not in GAMES[game].bots and os.path.isfile(f"{entry}.py"):  # noqa: PTH113
        return Path(f"{entry}.py")
    return entry.lower()


def _name_of(entry: object) -> str:
    if isinstance(entry, Path):
        return entry.stem
    return entry if isinstance(entry, str) else getattr(entry, "__name__", type(entry).__name__)
