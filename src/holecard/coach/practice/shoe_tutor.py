"""The coach of an honest shoe, whose bet is flat: only the plays are held against a count."""

from msgspec.structs import replace

from holecard.coach.blackjack.method import Method
from holecard.coach.blackjack.tutor import Tutor
from holecard.coach.report import Report, Standard, Translate
from holecard.table.view import View


class ShoeTutor(Tutor):
    method: Method | None = None  # while it is the standard, in place of the one asked for

    def report(self, view: View, against: Standard | Method, tr: Translate) -> Report:
        report = super().report(view, self.method or against, tr)
        assert report.account
        figures = tuple(one for one in report.account.figures if one.key != "right_bets")
        advice = report.advice if view.status == "playing" else None
        return replace(
            report, advice=advice, bets=(), account=replace(report.account, figures=figures)
        )
