"""What the coach says, laid out as lines."""

from collections.abc import Iterator

from holecard.blackjack import Rules
from holecard.coach.blackjack.method import Method, resolve
from holecard.coach.report import Brief, Remark
from holecard.table.view import View
from holecard.terminal.drawing import draw_cards
from holecard.terminal.screen import Screen, Style, columns

# By the first letter of a chart's code.
_STYLES: dict[str, Style] = {"H": "dim", "S": "bold", "D": "good", "P": "asking", "R": "bad"}


def coach_says(screen: Screen, text: str, style: Style = "bold") -> str:
    return f"{screen.paint('[' + screen.tr('Coach') + ']', style)} {text}"


def remark_line(screen: Screen, remark: Remark) -> str:
    return coach_says(screen, remark.text, "good" if remark.right else "bad")


def brief_lines(screen: Screen, brief: Brief) -> Iterator[str]:
    yield coach_says(screen, brief.summary)
    yield from columns([(f"  {one.label}", one.text, one.note) for one in brief.figures], "<><")
    if brief.outs:
        rows = [(f"    {outs.label}", draw_cards(screen, outs.cards)) for outs in brief.outs]
        yield from columns(rows, "<<")
    yield from (screen.paint(f"  {note}", "dim") for note in brief.notes)


def chart_lines(screen: Screen, view: View, method: Method | None) -> Iterator[str]:
    from holecard.coach.blackjack.basics import chart_sheet  # it loads Numba

    def paint(code: str) -> str:
        return screen.paint(code, _STYLES[code[0]])

    rules = Rules(**view.rules)
    sheet = chart_sheet(rules, screen.tr, resolve(method, rules) if method else None)
    rows = []
    for section in sheet.sections:
        rows.append([screen.paint(section.title, "bold"), *sheet.columns])
        rows += [[label, *map(paint, codes)] for label, *codes in section.rows]
    yield from ("", *columns(rows, ">" + "<" * len(sheet.columns)), "")
    yield from columns([(paint(code), meaning) for code, meaning in sheet.legend.items()], "<<")
    yield from ("", coach_says(screen, sheet.summary))
    yield from (f"  {note}" for note in sheet.notes)
