"""A file's lines, played through the same `Deal` as a live hand."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from holecard.errors import HolecardError, IllegalAction
from holecard.history.amounts import Number, as_chips
from holecard.holdem import Call, Check, Deal, Fold, RaiseTo, RunTwice
from holecard.holdem.actions import Action
from holecard.holdem.deal import chips_of, events_of, owed_in
from holecard.holdem.variant import Cards
from holecard.holdem.view import Acted, BoardDealt, Event

# "stay" is a check or a call, where a format does not say which.
Verb = Literal["fold", "check", "call", "stay", "raise", "hole", "board", "show", "muck", "note"]
Moves = tuple[tuple[int, Action], ...]

_FOLD, _CHECK, _CALL = Fold(), Check(), Call()
_PLAIN: dict[Verb, Action] = {"fold": _FOLD, "check": _CHECK, "call": _CALL}
_BETS = frozenset((*_PLAIN, "stay", "raise"))


class Line(Struct, frozen=True, gc=False):
    verb: Verb
    seat: int = 0
    amount: Number = 0  # a raise's total for the street, in units once it is multiplied by `scale`
    cards: Cards = ()  # none in a show of the cards dealt


class BadLine(Exception):
    """Whoever made the lines knows what to call this one."""

    def __init__(self, index: int, error: HolecardError) -> None:
        self.index, self.error = index, error


class Replay:
    """The deal runs ahead to each decision by itself; this holds the file's lines to its order.

    With `early_folds`, a player who has left may fold before their turn, or when all-in.
    """

    def __init__(
        self, deal: Deal, names: Sequence[str], decimals: int, scale: int, early_folds: bool = False
    ) -> None:
        self._deal, self._names, self._decimals, self._scale = deal, names, decimals, scale
        self._gone: set[int] | None = set() if early_folds else None
        self._moves: list[tuple[int, Action]] = []
        self._board_due = 0  # the cards that the deal has turned and the file has not
        self._idle_check = True  # whether a check with nobody left to bet against may come
        self._catch_up(events_of(deal))
        self._dealing = True  # nothing but hole cards yet

    def run(self, lines: Sequence[Line]) -> Moves:
        deal, index = self._deal, 0
        try:
            for index, line in enumerate(lines):  # noqa: B007 - it is for the error
                if line.verb not in _BETS:
                    self._follow(line)
                elif line.seat == deal.to_act and not self._board_due:
                    self._make(line.seat, _PLAIN.get(line.verb) or self._action(line))
                else:
                    self._allow_out_of_turn(line)
        except HolecardError as error:
            raise BadLine(index, self._in_files_terms(error, lines[index])) from None
        return tuple(self._moves)

    def _follow(self, line: Line) -> None:
        if line.verb == "hole" and not self._dealing:
            raise IllegalAction("illegal_move", "Hole cards are dealt before all else.")
        if line.verb in ("hole", "note"):
            return
        self._dealing = self._idle_check = False
        if line.verb == "board":
            self._board_due -= len(line.cards)
            if self._board_due < 0:
                raise self._out_of_turn()
        elif self._deal.to_act is not None:
            raise self._out_of_turn()

    def _action(self, line: Line) -> Action:
        if line.verb == "stay":
            return _CALL if owed_in(self._deal) else _CHECK
        return RaiseTo(int(line.amount * self._scale))

    def _in_files_terms(self, error: HolecardError, line: Line) -> HolecardError:
        """The deal refuses a raise in units, which the file does not use."""
        if line.verb != "raise" or self._board_due or not (options := self._deal.legal(line.seat)):
            return error
        least, most = options[-1].min, options[-1].max
        if least is None or most is None:
            return IllegalAction("illegal_move", "That player may only call or fold.")
        return IllegalAction(
            "bad_amount",
            "The amount must be from {least} to {most}.",
            least=as_chips(least, self._decimals),
            most=as_chips(most, self._decimals) or "inf",
        )

    def _make(self, seat: int, action: Action) -> None:
        events = self._deal.apply(seat, action)
        self._moves.append((seat, action))
        self._dealing, self._idle_check = False, True
        if len(events) != 1 or self._gone:
            self._catch_up(events)

    def _catch_up(self, events: Sequence[Event]) -> None:
        for event in events:
            if type(event) is BoardDealt and not event.board:
                self._board_due += len(event.cards)
        if (seat := self._deal.to_act) is None:
            return
        _, pots = chips_of(self._deal)
        if pots:  # the betting is over, and the deal asks only of a hand that was run twice
            self._make(seat, RunTwice())
        elif self._gone and seat in self._gone:
            self._make(seat, _FOLD)

    def _allow_out_of_turn(self, line: Line) -> None:
        if line.verb == "fold" and self._gone is not None and line.seat != self._deal.to_act:
            self._gone.add(line.seat)
        elif line.seat == self._deal.to_act:
            raise IllegalAction("illegal_move", "The board's next cards have not been dealt.")
        elif self._is_idle_check(line):
            self._idle_check = self._dealing = False
        else:
            raise self._out_of_turn()

    def _is_idle_check(self, line: Line) -> bool:
        """Some recorders give a turn to a player whose rivals are all-in and already matched."""
        if line.verb not in ("check", "stay") or self._deal.to_act is not None:
            return False
        view = self._deal.view()
        moves = [event for event in view.events if type(event) is Acted]
        live = [player for player in view.players if not player.folded]
        player = view.players[line.seat]
        just_moved = bool(moves) and moves[-1].seat == line.seat
        rivals_all_in = len(live) > 1 and sum(not other.all_in for other in live) == 1
        idle = rivals_all_in and not (player.folded or player.all_in or just_moved)
        return idle and self._idle_check

    def _out_of_turn(self) -> IllegalAction:
        if (seat := self._deal.to_act) is None:
            return IllegalAction("deal_over", "The betting is over.")
        return IllegalAction(
            "not_your_turn", "It is {player} who is to act.", player=self._names[seat]
        )
