"""Users' own bots. They run in the user's process: the server never loads one."""

import inspect
import itertools
import sys
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any

from holecard.bots.answers import read_answer, read_chances
from holecard.bots.bot import Choice, carry_on, is_between_deals, pass_turn
from holecard.bots.faults import Fault, Report, explain, one_line, print_fault
from holecard.bots.fields import as_fields
from holecard.errors import HolecardError, IllegalAction, InvalidInput
from holecard.table.view import View
from holecard.textfile import read_text

MAX_FILE = 10_000_000

_FAILED = object()
_module_numbers = itertools.count(1)


class OwnBot:
    """A user's `act`, and optional `see` and `chances`. A mistake in a move costs only that turn.

    `player` is a module or an object with those functions, or `act` itself.
    """

    def __init__(
        self, player: object, name: str, *, report: Report = print_fault, strict: bool = False
    ) -> None:
        self._act = _function(getattr(player, "act", player), "act", name)
        see = getattr(player, "see", None)
        self._see = None if see is None else _function(see, "see", name)
        self._player = player
        self._name = name
        self._report = report
        self._strict = strict

    def act(self, view: View) -> Choice:
        """Always a legal move. Between deals, only a bet is put to the user's code."""
        between = is_between_deals(view)
        if between and view.legal[0].type != "bet":
            return carry_on(view)
        answer = self._call(self._act, view)
        if answer is not _FAILED:
            try:
                return read_answer(answer, view.legal)
            except IllegalAction as error:
                self._blame(view, error.template, str(error), error)
        return carry_on(view) if between else pass_turn(view.legal)

    def see(self, view: View) -> None:
        if self._see:
            self._call(self._see, view)

    @property
    def gives_chances(self) -> bool:
        return callable(getattr(self._player, "chances", None))

    def chances(self, view: View) -> dict[Choice, float]:
        """How likely `act` is to make each move. Nothing can stand in for these if they fail."""
        function, fields = self._chances, as_fields(view)
        try:
            answer = function(fields)
        except (Exception, SystemExit) as error:
            raise _failure(Fault(self._name, view.deal_number, *explain(error))) from error
        try:
            return read_chances(answer, view.legal)
        except IllegalAction as error:
            fault = Fault(self._name, view.deal_number, error.template, f"chances: {error}")
            raise _failure(fault) from error

    @cached_property
    def _chances(self) -> Callable[[Any], object]:
        return _function(getattr(self._player, "chances", None), "chances", self._name)

    def _call(self, function: Callable[[Any], object], view: View) -> object:
        fields = as_fields(view)
        try:
            return function(fields)
        except (Exception, SystemExit) as error:
            self._blame(view, *explain(error), error)
            return _FAILED

    def _blame(self, view: View, cause: str, message: str, error: BaseException) -> None:
        fault = Fault(self._name, view.deal_number, cause, message)
        if self._strict:
            raise _failure(fault) from error
        self._report(fault)


def _failure(fault: Fault) -> HolecardError:
    return HolecardError("bot_fault", "The bot failed: {fault}", fault=str(fault))


def load_bot(path: Path, *, report: Report = print_fault, strict: bool = False) -> OwnBot:
    """The bot in a Python file, with state of its own however often the file is loaded."""
    return OwnBot(load_module(path), path.stem, report=report, strict=strict)


def load_module(path: Path) -> ModuleType:
    source = read_text(path, MAX_FILE)
    module = ModuleType(f"holecard_bot_{next(_module_numbers)}")
    module.__file__ = str(path.resolve())
    # Dataclasses and pickle look a module up by its name.
    sys.modules[module.__name__] = module
    # As a script does, it may import the files beside it.
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    try:
        exec(compile(source, module.__file__, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise InvalidInput(
            "bad_bot",
            "Cannot load {file}: {reason}",
            file=repr(str(path)),
            reason=one_line(explain(error)[1]),
        ) from error
    return module


def _function(found: object, role: str, bot: str) -> Callable[[Any], object]:
    if not callable(found) or inspect.iscoroutinefunction(found) or not _takes_a_view(found):
        raise InvalidInput(
            "bad_bot",
            "The bot {name} needs a plain function {role}(view).",
            name=one_line(bot),
            role=role,
        )
    return found


def _takes_a_view(function: Callable[..., object]) -> bool:
    try:
        inspect.signature(function).bind(None)
    except TypeError:
        return False
    except ValueError:
        return True  # compiled code may have no signature to check
    return True
