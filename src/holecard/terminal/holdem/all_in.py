"""Each hand's equity at an all-in, as the cards come."""

from holecard.coach.holdem.all_in import Stage, equities
from holecard.holdem import view as seen
from holecard.table.view import View
from holecard.terminal.drawing import dealt_name
from holecard.terminal.screen import Screen


def equity_lines(screen: Screen, view: View, deal: seen.View) -> dict[int, str]:
    """By the count of events that each follows. After the last card, the winners say it better."""
    stages = equities(deal)[: -1 if deal.result else None]
    return {stage.events: "  " + _line(screen, view, stage) for stage in stages}


def _line(screen: Screen, view: View, stage: Stage) -> str:
    shares = ", ".join(
        f"{dealt_name(view, seat)} {share:.1%}"
        for seat, share in enumerate(stage.shares)
        if share is not None
    )
    return screen.tr("Equity (exact): {shares}", shares=shares)
