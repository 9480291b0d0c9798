"""The coach, as it lives in a worker's process.

The server imports this to name the work, so whatever loads Numba is imported inside a function.
"""

import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVarTuple

from msgspec import Struct
from msgspec.structs import replace

from holecard.blackjack import Rules
from holecard.coach.blackjack.method import Method, resolve
from holecard.coach.keeping import KeepsAccount
from holecard.coach.report import ChartSheet, Report, Standard
from holecard.coach.tutor import Tutor, new_tutor
from holecard.locales.translator import translator
from holecard.odds.blackjack.indexfile import write_indices
from holecard.table.view import View

Args = TypeVarTuple("Args")

# A seat that is forgotten goes on from its stored account.
_SEATS_REMEMBERED = 10_000


class Sitting(Struct, frozen=True):
    """What the server knows of one seat."""

    seat: str
    views: Sequence[View]  # the last is the one to report on
    account: str | None  # as it was stored
    profit: int  # by the ledger


@lru_cache(_SEATS_REMEMBERED)
def _tutor(seat: str, game: str) -> Tutor:
    return new_tutor(game)


def timed(work: Callable[[*Args], object], *args: *Args) -> tuple[object, float]:
    """The answer, and the seconds of CPU that it took."""
    began = time.process_time()
    return work(*args), time.process_time() - began


def warm_up_tutor(view: View) -> None:
    new_tutor(view.game).warm_up(view)


def consult(
    sitting: Sitting, against: Standard | Method, language: str
) -> tuple[Report, str | None]:
    """The report, and the account to be stored."""
    tutor = _tutor(sitting.seat, sitting.views[0].game)
    tutor.warm_up(sitting.views[-1])
    keeper = tutor if isinstance(tutor, KeepsAccount) else None
    if keeper:
        keeper.resume(sitting.account, sitting.profit)
    reports = [tutor.report(view, against, translator(language)) for view in sitting.views]
    return reports[-1], keeper.save() if keeper else None


def spell_out(method: Method, rules: Rules) -> Method:
    """The same with its indices written out, so that whoever is given it need not find them."""
    return replace(method, indices=write_indices(resolve(method, rules).indices))


def draw_chart(rules: Rules, language: str, method: Method | None = None) -> ChartSheet:
    from holecard.coach.blackjack.basics import chart_sheet

    return chart_sheet(rules, translator(language), resolve(method, rules) if method else None)
