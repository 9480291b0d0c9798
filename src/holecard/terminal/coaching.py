"""The coach in a terminal. It loads nothing until it is wanted, and warms up in the background."""

import threading

from msgspec.structs import replace

from holecard.blackjack import Rules
from holecard.coach.blackjack.method import Method, resolve
from holecard.coach.report import Report, Standard
from holecard.coach.tutor import Tutor, check_may_ask, new_tutor
from holecard.errors import N_, IllegalAction
from holecard.odds.notice import wait_for
from holecard.table.commands import Move
from holecard.table.view import View
from holecard.terminal import briefs
from holecard.terminal.kept_method import learners_method
from holecard.terminal.screen import Screen, harmless

_ANY_GAME = {"hint": N_("ask the coach about this hand")}
# Only a game with a shoe has a chart to grade against.
_GRADING = {
    "chart": N_("show the basic chart and the house edge"),
    "account": N_("show your mistakes and your luck"),
    "warn": N_("turn warnings before a wrong move on or off"),
    "exact": N_("grade against exact play, or the chart again"),
}
_COUNTING = {"mycount": N_("grade moves and bets against your own count, or the chart again")}
WORDS = (*_ANY_GAME, *_GRADING, *_COUNTING)


class Coach:
    """Unless it starts `awake`, it is silent until asked. At a `shared` keyboard it coaches all."""

    def __init__(self, screen: Screen, *, awake: bool = False, shared: bool = False) -> None:
        self.against: Standard = "chart"
        self.tutors: dict[str, Tutor] = {}  # by player's name
        self._screen, self._tr = screen, screen.tr
        self._awake, self._shared, self._warns = awake, shared, False
        self._method: Method | None = None  # while it is the standard, in place of `against`
        self._warming: threading.Thread | None = None
        self._warmed_for: tuple[Method, Rules] | None = None
        self._backlog: list[View] = []
        self._latest: dict[str, View] = {}
        self._graded: dict[str, tuple[int, int]] = {}  # the deal, and how many of its moves
        self._bets_graded: dict[str, int] = {}  # the deal
        self._warned: Move | None = None

    def words(self, view: View) -> dict[str, str]:
        """What may be typed to it, and what that does."""
        if not view.settings.coach:
            return {}
        if not view.shoe:
            return _ANY_GAME
        # A drill takes no commands, and has no bets to grade.
        return _ANY_GAME | _GRADING | (_COUNTING if view.can else {})

    def greet(self, view: View) -> None:
        if self._awake and view.settings.coach:
            self._warm_up(view)
            self._screen.say(self._dim(self._tr("The coach is here. Type hint for advice.")), "")

    def before_decision(self, view: View) -> None:
        report = self.see(view)
        # Where moves are not graded, speaking first gives no answer away.
        if report and report.advice and not report.account:
            self._screen.say(briefs.coach_says(self._screen, report.advice.summary))

    def objects_to(self, view: View, move: Move) -> bool:
        """Warn of a wrong move, once."""
        report = self.see(view) if self._warns and move != self._warned else None
        if report is None or move.kind not in report.warnings:
            return False
        self._warned = move
        warning = briefs.coach_says(self._screen, report.warnings[move.kind], "bad")
        self._screen.say(warning, self._dim(self._tr("Answer the same again to do it anyway.")))
        return True

    def see(self, view: View) -> Report | None:
        """Grade what has been played. While the coach warms up, nobody is kept waiting for it."""
        if not (self._awake and view.settings.coach and view.deal and view.deal.seat is not None):
            return None
        self._backlog.append(view)
        if self._warm_up(view).is_alive() and self._screen.live:
            return None
        return self._catch_up()

    def after_deal(self, view: View) -> None:
        if not self._shared or view.deal is None:
            self.see(view)
            return
        for place in range(len(view.names)):
            self.see(replace(view, legal=(), deal=replace(view.deal, seat=place)))

    def after_game(self) -> None:
        self._catch_up()
        self._show_accounts()

    def hear(self, word: str, view: View) -> None:
        """Act on one of `WORDS`."""
        check_may_ask(view)
        if word not in self.words(view):
            only = N_("The coach grades only blackjack. Type hint.")
            at_a_table = N_("Only blackjack at a table is graded against a count.")
            raise IllegalAction("not_graded", at_a_table if word in _COUNTING else only)
        switches = word in ("warn", "exact", *_COUNTING)
        if switches:
            self._screen.say(briefs.coach_says(self._screen, self._switch(word)))
        self._awake, warming = True, self._warm_up(view)
        if switches:
            return
        if warming.is_alive() and self._screen.live:
            self._screen.say(self._dim(self._tr("The coach is still getting ready…")))
            if view.time_left is not None:
                return  # a clock is running
        self._catch_up()
        if word == "chart":
            self._screen.say(*briefs.chart_lines(self._screen, view, self._method))
        elif word == "hint":
            self._show_hint(view)
        elif not self._show_accounts():
            self._screen.say(self._tr("The account starts when a round ends."))

    def _switch(self, word: str) -> str:
        tr = self._tr
        if word == "warn":
            self._warns = not self._warns
            return tr("Warnings are on.") if self._warns else tr("Warnings are off.")
        self.against = "exact" if word == "exact" and self.against == "chart" else "chart"
        counts = word in _COUNTING and not self._method
        self._method = learners_method(self._screen) if counts else None
        if self._method:
            return tr(
                "Moves and bets are graded against your count, {count}, with the spread {spread}. "
                "To change them, see holecard practice --help.",
                count=harmless(self._method.count),
                spread=harmless(self._method.spread),
            )
        if self.against == "exact":
            return tr("Moves are graded against exact play.")
        return tr("Moves are graded against the basic chart.")

    def _show_hint(self, view: View) -> None:
        report = self.see(view)
        if report is None and self._method and not self._backlog:
            report = new_tutor(view.game).report(view, self._method, self._tr)  # of a first bet
        if report is None or report.advice is None:
            raise IllegalAction("no_advice", "Ask when you have a hand to play.")
        self._screen.say(*briefs.brief_lines(self._screen, report.advice))

    def _show_accounts(self) -> bool:
        shown = False
        for name, view in self._latest.items():
            account = self._report(name, view).account
            if account and any(figure.value for figure in account.figures):
                title = "## " + self._tr("The account of {name}", name=harmless(name))
                lines = briefs.brief_lines(self._screen, account)
                self._screen.say("", self._screen.paint(title, "bold"), *lines, "")
                shown = True
        return shown

    def _warm_up(self, view: View) -> threading.Thread:
        counting = (self._method, Rules(**view.rules)) if self._method else self._warmed_for
        if self._warming is None or counting != self._warmed_for:
            self._warmed_for = counting
            self._warming = threading.Thread(
                target=_get_ready, args=(view, counting), name="coach", daemon=True
            )
            self._warming.start()
        return self._warming

    def _catch_up(self) -> Report | None:
        """The report on the last of the views that were waiting."""
        if self._warming:
            wait_for(self._warming)
        views, self._backlog = self._backlog, []
        reports = [self._take_in(view) for view in views]
        return reports[-1] if reports else None

    def _take_in(self, view: View) -> Report:
        assert view.deal and view.deal.seat is not None
        name = view.names[view.deal.seat]
        if name not in self.tutors:
            self.tutors[name] = new_tutor(view.game)
        report = self._report(name, view)
        if report.bets and view.deal_number > self._bets_graded.get(name, 0):
            self._bets_graded[name] = view.deal_number
            self._screen.say(*(briefs.remark_line(self._screen, one) for one in report.bets))
        for number, grade in enumerate(report.grades, 1):
            if (view.deal_number, number) > self._graded.get(name, (0, 0)):
                self._graded[name] = view.deal_number, number
                self._screen.say(briefs.remark_line(self._screen, grade))
        self._latest[name] = view
        return report

    def _report(self, name: str, view: View) -> Report:
        return self.tutors[name].report(view, self._method or self.against, self._tr)

    def _dim(self, text: str) -> str:
        return self._screen.paint(text, "dim")


def _get_ready(view: View, counting: tuple[Method, Rules] | None) -> None:
    new_tutor(view.game).warm_up(view)
    if counting:
        resolve(*counting).indices.ranked()  # the first look at them takes seconds
