"""A quiz on counting in a terminal: question after question, until the learner stops."""

import random
import time

from holecard.coach.practice.quiz import Question, Quiz, Tray
from holecard.coach.report import Remark
from holecard.errors import N_, InvalidInput
from holecard.terminal import briefs
from holecard.terminal.drawing import draw_cards
from holecard.terminal.kept_progress import KeptProgress
from holecard.terminal.keyboard import Keyboard, read_line
from holecard.terminal.questions import keyed, read_go_on
from holecard.terminal.screen import Screen
from holecard.terminal.sitting import Sitting

_KEYS = {"hit": "h", "stand": "s", "double": "d", "split": "p", "surrender": "r"}
_KEYS |= {"insure": "y", "decline": "n"}
_CARDS_A_LINE = 10
_TRAY_WIDTH = 64


class Quizzing(Sitting):
    def __init__(
        self, screen: Screen, keyboard: Keyboard, kept: KeptProgress, quiz: Quiz, rng: random.Random
    ) -> None:
        super().__init__(screen, keyboard, kept)
        self._quiz, self._rng = quiz, rng

    def _begin(self) -> None:
        self._say_softly([*self._quiz.crib(), self._tr("Type ? for help.")])

    def _words(self) -> dict[str, str]:
        return {"hint": N_("show what you need to know")}

    def _hear(self, word: str) -> None:
        self._say_softly(self._quiz.crib())

    def _play_round(self) -> None:
        question = self._quiz.ask(self._kept.progress, self._rng)
        self._screen.say("", question.lead, *self._pictures(question))
        began = self._turn_over(question.deck) if question.deck else time.monotonic()

        def mark(line: str) -> Remark:
            answer, progress = _choice(line, question), self._kept.progress
            seconds = time.monotonic() - began
            return self._quiz.mark(question.topic, question.seed, answer, seconds, progress)

        remark = self._ask(f"{question.text} {_menu(question)}".rstrip(), mark)
        self._kept.save()
        self._screen.say(briefs.remark_line(self._screen, remark))

    def _pictures(self, question: Question) -> list[str]:
        if question.tray:
            return [self._tr("Discards: {tray}", tray=_draw_tray(question.tray))]
        if not question.upcard:
            return []
        hand, upcard = (draw_cards(self._screen, one) for one in (question.hand, [question.upcard]))
        return [self._tr("You have {hand} against {upcard}.", hand=hand, upcard=upcard)]

    def _turn_over(self, deck: tuple[str, ...]) -> float:
        """When the clock started. It runs until the answer."""
        self._ask(self._tr("Enter starts the clock, and turns over more cards."), read_go_on)
        began = time.monotonic()
        for first in range(0, len(deck), _CARDS_A_LINE):
            while first and self._aside(keyed(read_line(self._screen, self._keyboard)), None):
                continue
            self._screen.say(draw_cards(self._screen, deck[first : first + _CARDS_A_LINE]))
        return began


def _draw_tray(tray: Tray) -> str:
    """It has no mark for each deck, which would leave nothing to judge."""
    return f"[{('#' * round(_TRAY_WIDTH * tray.discards / tray.size)).ljust(_TRAY_WIDTH)}]"


def _menu(question: Question) -> str:
    return ", ".join(
        f"[{_KEYS[answer]}] {name}" if answer in _KEYS else name
        for answer, name in question.choices.items()
    )


def _choice(line: str, question: Question) -> str:
    """The answer that a key or a name stands for."""
    if not question.choices:
        return line
    for answer, name in question.choices.items():
        if keyed(line) in (answer, keyed(name), _KEYS.get(answer)):
            return answer
    keys = ", ".join(_KEYS.get(answer, answer) for answer in question.choices)
    raise InvalidInput("bad_answer", "Answer with one of: {keys}.", keys=keys)
