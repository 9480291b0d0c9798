"""A quiz: one question after another, each made from a topic and a seed, so none is stored."""

import random
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from holecard.coach.blackjack.method import Scheme
from holecard.coach.practice.counting import marked, read_count
from holecard.coach.practice.progress import Progress
from holecard.coach.report import Remark, Translate
from holecard.errors import IllegalAction, InvalidInput

_LONGEST = 3600.0  # seconds that an answer is taken to have needed


class Tray(Struct, frozen=True):
    discards: int  # cards
    size: int  # of the shoe, which would fill it


class Question(Struct, frozen=True, kw_only=True):
    topic: str = ""
    seed: int = 0
    lead: str  # what is given
    text: str
    deck: tuple[str, ...] = ()  # to be turned over against the clock, before it is asked
    hand: tuple[str, ...] = ()
    upcard: str | None = None
    tray: Tray | None = None
    choices: dict[str, str] = {}  # each answer and its name; with none, the answer is a number
    step: float = 1  # of that number


class Posed(Struct, frozen=True):
    question: Question
    answer: str | float
    reason: str


class Quiz:
    def __init__(self, scheme: Scheme, tr: Translate) -> None:
        self._scheme, self._tr = scheme, tr
        self.topics = self._list_topics()

    def _list_topics(self) -> list[str]:
        """What can be missed, and come back. It refuses a method that leaves nothing to ask."""
        raise NotImplementedError

    def crib(self) -> Iterable[str]:
        """What the learner needs to know."""
        raise NotImplementedError

    def ask(self, progress: Progress, rng: random.Random) -> Question:
        """A miss that is due; or else a topic that is neither waiting nor just done."""
        topics = self.topics
        resting = {*progress.misses, *progress.lately[: len(topics) // 2]}
        fresh = [topic for topic in topics if topic not in resting]
        topic, seed = progress.due(topics) or rng.choice(fresh or topics), rng.getrandbits(48)
        return replace(self._pose(topic, random.Random(seed)).question, topic=topic, seed=seed)

    def mark(
        self, topic: str, seed: int, answer: str, seconds: float, progress: Progress
    ) -> Remark:
        """`seconds` matter only to a deck. An answer that makes no sense is refused, unmarked."""
        if topic not in self.topics:
            raise IllegalAction("no_quiz", "There is no quiz to answer now.")
        posed = self._pose(topic, random.Random(seed))
        right, reason = _read(answer, posed.question) == posed.answer, posed.reason
        if deck := posed.question.deck:
            pace = min(max(seconds * 52 / len(deck), 0.1), _LONGEST)
            progress.note(right, seconds=pace)
            reason += " " + self._tr("Your pace: {seconds} seconds a deck.", seconds=f"{pace:.1f}")
        else:
            progress.note(right, topic)
        return marked(right, reason, self._tr)

    def _pose(self, topic: str, rng: random.Random) -> Posed:
        raise NotImplementedError


def _read(answer: str, question: Question) -> str | float:
    if not question.choices:
        return read_count(answer, question.step)
    if answer not in question.choices:
        keys = ", ".join(question.choices)
        raise InvalidInput("bad_answer", "Answer with one of: {keys}.", keys=keys)
    return answer
