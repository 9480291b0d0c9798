"""One seat's coach, whatever the game. It is given that seat's views and nothing else."""

from pkgutil import resolve_name
from typing import Protocol, cast

from holecard.coach.blackjack.method import Method
from holecard.coach.report import Report, Standard, Translate
from holecard.errors import IllegalAction
from holecard.table.games import GAMES
from holecard.table.view import View


class Tutor(Protocol):
    def warm_up(self, view: View) -> None:
        """Compile and work out ahead whatever advice at this table will need."""

    def report(self, view: View, against: Standard | Method, tr: Translate) -> Report:
        """Take in the seat's next view. A move is graded if its decision was among them."""


def new_tutor(game: str) -> Tutor:
    """This loads Numba."""
    return cast(Tutor, resolve_name(GAMES[game].tutor or "")())


def check_may_ask(view: View) -> None:
    if not (view.settings.coach and GAMES[view.game].tutor):
        raise IllegalAction("coach_off", "The coach is off at this table.")
    if view.you is None:
        raise IllegalAction("not_seated", "Take a seat first.")
