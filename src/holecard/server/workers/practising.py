"""The drills, as they live in a worker's process.

The server imports this to name the work, so whatever loads Numba is imported inside a function.
"""

import random
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from holecard.blackjack import Rules
from holecard.coach.blackjack.method import Method, resolve
from holecard.coach.practice.progress import Progress, read_progress
from holecard.coach.report import AnyStandard, Remark, Report, Translate
from holecard.errors import InvalidInput
from holecard.locales.translator import Translator, translator
from holecard.server.workers.coaching import draw_chart
from holecard.table.view import View

if TYPE_CHECKING:
    from holecard.coach.practice.drill import Drill

_LEARNERS_REMEMBERED = 2_000  # a drill that is forgotten starts again, and says so


class Practise(Struct, frozen=True, forbid_unknown_fields=True):
    """With neither `move` nor `counts`, it only looks. Other rules or method start it afresh."""

    drill: Literal["hands", "shoe"]
    rules: dict[str, Any] = {}
    against: AnyStandard = "chart"
    restart: bool = False
    turn: int = 0  # the view's; with an old one, nothing is done
    move: str | None = None
    counts: tuple[float, int | None] | None = None  # the answer to a quiz: running, then true
    method: Method = Method()
    progress: str | None = None  # as an answer last gave it; with none, the room's own goes on


class Quizzed(Struct, frozen=True, forbid_unknown_fields=True):
    """The room keeps nothing of a quiz. An `answer` comes with its question's topic and seed."""

    drill: Literal["deck", "tray", "true-count", "indices", "bet"]
    rules: dict[str, Any] = {}
    method: Method = Method()
    progress: str = ""
    answer: str | None = None
    topic: str = ""
    seed: int = 0
    seconds: float = 0


class _Practice(Struct):
    terms: tuple[Rules, Method]
    drill: "Drill"
    after_loss: bool  # it stands in for one that the learner was in the middle of


@lru_cache(_LEARNERS_REMEMBERED)
def _drills(guest: str) -> dict[str, _Practice]:
    return {}


def warm_up_study() -> None:
    from holecard.coach.practice.drill import ShoeDrill

    draw_chart(Rules(decks=1), "en")
    ShoeDrill(Rules(decks=1), "Player", random.Random(0)).play("deal", "chart")


def practise(guest: str, rules: Rules, asked: Practise, language: str) -> dict[str, object]:
    from holecard.coach.practice.drill import open_drill

    tr, drills = translator(language), _drills(guest)
    known = asked.drill in drills
    fresh = asked.restart or not known or drills[asked.drill].terms != (rules, asked.method)
    if fresh:
        dealt = open_drill(asked.drill, rules, tr("Player"), random.Random(), asked.method)
        lost = asked.turn > 0 and not (known or asked.restart)
        drills[asked.drill] = _Practice((rules, asked.method), dealt, lost)
    practice = drills[asked.drill]
    drill = practice.drill
    drill.grade_by_count(asked.against == "count")
    against = "chart" if asked.against == "count" else asked.against
    damage = None
    if asked.progress is not None:
        drill.progress, damage = _progress(asked.progress, tr)
    marks: tuple[Remark, ...] = ()
    if not fresh and asked.turn == drill.view.turn:
        if asked.counts:
            marks = drill.answer(*asked.counts, tr)
        if asked.move:
            drill.play(asked.move, against)
    report = drill.report(against, tr)
    return {
        "view": drill.view,
        "report": _owning_up(report, drill.view, tr) if practice.after_loss else report,
        "count": drill.count,
        "quiz": drill.quiz_is_due,
        "marks": marks,
        "crib": drill.crib(tr),
        "progress": _to_keep(drill.progress, damage, tr),
    }


def quiz(rules: Rules, asked: Quizzed, language: str) -> dict[str, object]:
    """The mark for an answer, if there is one, and the next question."""
    from holecard.coach.practice.quizzes import QUIZZES

    tr, mark = translator(language), None
    master = QUIZZES[asked.drill](resolve(asked.method, rules), tr)
    progress, damage = _progress(asked.progress, tr)
    if asked.answer is not None:
        mark = master.mark(asked.topic, asked.seed, asked.answer, asked.seconds, progress)
    return {
        "mark": mark,
        "question": master.ask(progress, random.Random()),
        "crib": tuple(master.crib()),
        "progress": _to_keep(progress, damage, tr),
    }


def _progress(text: str, tr: Translator) -> tuple[Progress, str | None]:
    """Damage stops no drill, and is told."""
    try:
        return read_progress(text), None
    except InvalidInput as error:
        return Progress([]), tr.error(error)


def _to_keep(progress: Progress, damage: str | None, tr: Translate) -> dict[str, object]:
    return {"text": progress.text(), "graph": progress.graph(tr), "damage": damage}


def _owning_up(report: Report, view: View, tr: Translate) -> Report:
    """Until the first deal it is also a grade, which a face shows without being asked."""
    assert report.account
    news = tr("The room no longer has your drill, so the shoe and the account start afresh.")
    account = replace(report.account, notes=(news, *report.account.notes))
    grades = report.grades if view.deal else (Remark(False, news),)
    return replace(report, account=account, grades=grades)
