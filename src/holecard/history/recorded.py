"""A recorded hand, played again through the same `Deal` as a live one."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from holecard.errors import HolecardError, IllegalAction
from holecard.history.amounts import Number, as_chips, as_units
from holecard.history.formats.phh_actions import Line, blame, read_lines, script_of
from holecard.history.formats.phh_fields import read_fields
from holecard.holdem import Call, Check, Deal, Fold, RaiseTo, RunTwice
from holecard.holdem.actions import Action
from holecard.holdem.deal import deal_on
from holecard.holdem.view import Acted, BoardDealt, Event, Won


class RecordedHand:
    """One hand of a file, whose actions are known to be legal. Seat 0 is its `p1`.

    Its deals count in units of 10^-`decimals` chips. `fields` is all that the file says, and
    `name` is the hand's heading in a file of many.
    """

    def __init__(self, fields: Mapping[str, Any], file: Path, name: str | None = None) -> None:
        checked = read_fields(fields)
        lines = read_lines(checked)
        self.file, self.name, self.fields = file, name, fields
        self.players = checked.players
        self.recorded_stacks = checked.finishing_stacks
        self.decimals = checked.decimals([line.amount for line in lines])
        self._start = deal_on(checked.terms(self.decimals), script_of(lines, checked))
        replay = _Replay(self._start.copy(), self.decimals)
        replay.run(_without_opening_checks(lines) if checked.bomb_pot else lines)
        self.actions: tuple[tuple[int, Action], ...] = tuple(replay.actions)
        self._end = replay.deal
        self._tells_showdown = any(line.verb in ("show", "muck") for line in lines)

    def start(self) -> Deal:
        """The hand at its first decision. Applying `actions` to it plays it as recorded."""
        return self._start.copy()

    def end(self) -> Deal:
        """The hand after its last action. If the record stops early, it has no result."""
        return self._end.copy()

    def __iter__(self) -> Iterator[Deal]:
        """The hand at its start and after each action, each an independent copy."""
        deal = self.start()
        yield deal.copy()
        for seat, action in self.actions:
            deal.apply(seat, action)
            yield deal.copy()

    @property
    def stacks(self) -> tuple[Number | None, ...]:
        """The stacks where the record ends, computed, in chips. None is an unknown stack."""
        return tuple(as_chips(player.stack, self.decimals) for player in self._end.view().players)

    @property
    def differs(self) -> bool:
        """Whether the file records other stacks than those computed."""
        if self.recorded_stacks in (None, self.stacks):
            return False
        view = self._end.view()
        if self._tells_showdown or not any(player.cards for player in view.players):
            return True
        # The record stops short of a showdown, which its known cards have let us finish.
        unpaid = [player.stack for player in view.players]
        for event in view.events:
            if type(event) is Won:
                unpaid[event.seat] -= event.amount
        return self.recorded_stacks != tuple(as_chips(units, self.decimals) for units in unpaid)

    def __repr__(self) -> str:
        return f"<RecordedHand {place(self.file, self.name)}>"


def place(file: Path, name: str | None) -> str:
    return str(file) if name is None else f"{file}, hand {name}"


def _without_opening_checks(lines: Sequence[Line]) -> list[Line]:
    flop = next((line.number for line in lines if line.verb == "board"), 0)
    return [line for line in lines if line.verb != "call" or line.number > flop]


class _Replay:
    """The deal runs ahead to each decision by itself; this holds the file's lines to its order."""

    def __init__(self, deal: Deal, decimals: int) -> None:
        self.deal = deal
        self.actions: list[tuple[int, Action]] = []
        self._decimals = decimals
        self._dealing = True  # nothing but hole cards yet
        self._board_due = 0  # the cards that the deal has turned and the file has not
        self._idle_check = True  # whether a check with nobody left to bet against may come
        self._note(deal.view().events)
        self._agree()

    def run(self, lines: Sequence[Line]) -> None:
        for line in lines:
            try:
                self._take(line)
            except HolecardError as error:
                raise blame(line.number, line.text, error) from None

    def _take(self, line: Line) -> None:
        if line.verb == "hole":
            if not self._dealing:
                raise IllegalAction("illegal_move", "Hole cards are dealt before all else.")
            return
        self._dealing = False
        if line.verb in ("fold", "call", "raise"):
            self._bet(line)
            return
        self._idle_check = False
        if line.verb == "board":
            self._board_due -= len(line.cards)
            if self._board_due < 0:
                raise self._out_of_turn()
        elif self.deal.to_act is not None:
            raise self._out_of_turn()

    def _bet(self, line: Line) -> None:
        if line.seat != self.deal.to_act:
            if not self._is_idle_check(line):
                raise self._out_of_turn()
            self._idle_check = False
            return
        if self._board_due:
            raise IllegalAction("illegal_move", "The board's next cards have not been dealt.")
        self._make(line.seat, self._action(line))
        self._agree()
        self._idle_check = True

    def _make(self, seat: int, action: Action) -> None:
        self._note(self.deal.apply(seat, action))
        self.actions.append((seat, action))

    def _agree(self) -> None:
        """The deal asks only where the file says that it was run twice."""
        while (seat := self.deal.to_act) is not None:
            if self.deal.legal(seat)[-1].type != "run_twice":
                return
            self._make(seat, RunTwice())

    def _action(self, line: Line) -> Action:
        options = self.deal.legal(line.seat)
        if line.verb == "fold":
            return Fold()
        if line.verb == "call":
            return Check() if options[0].type == "check" else Call()
        total, least, most = as_units(line.amount, self._decimals), options[-1].min, options[-1].max
        if least is None or most is None:
            raise IllegalAction("illegal_move", "That player may only call or fold.")
        if not least <= total <= most:
            # The deal would say the same in units, which the file does not use.
            raise IllegalAction(
                "bad_amount",
                "The amount must be from {least} to {most}.",
                least=as_chips(least, self._decimals),
                most=as_chips(most, self._decimals) or "inf",
            )
        return RaiseTo(total)

    def _is_idle_check(self, line: Line) -> bool:
        """Some recorders give a turn to a player whose rivals are all-in and already matched."""
        if line.verb != "call" or self.deal.to_act is not None or not self._idle_check:
            return False
        view = self.deal.view()
        moves = [event for event in view.events if type(event) is Acted]
        live = [player for player in view.players if not player.folded]
        player = view.players[line.seat]
        just_moved = bool(moves) and moves[-1].seat == line.seat
        rivals_all_in = len(live) > 1 and sum(not other.all_in for other in live) == 1
        return rivals_all_in and not (player.folded or player.all_in or just_moved)

    def _note(self, events: Sequence[Event]) -> None:
        dealt = [event for event in events if type(event) is BoardDealt and not event.board]
        self._board_due += sum([len(event.cards) for event in dealt])

    def _out_of_turn(self) -> IllegalAction:
        if self.deal.to_act is None:
            return IllegalAction("deal_over", "The betting is over.")
        return IllegalAction(
            "not_your_turn", "It is {player} who is to act.", player=f"p{self.deal.to_act + 1}"
        )
