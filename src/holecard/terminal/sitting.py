"""What every drill in a terminal does: ask until it is answered, and show and keep progress."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from holecard.errors import N_, HolecardError
from holecard.terminal import asides
from holecard.terminal.graph import graph_lines
from holecard.terminal.kept_progress import KeptProgress
from holecard.terminal.keyboard import Keyboard, Stop, read_line
from holecard.terminal.questions import Question, keyed
from holecard.terminal.screen import Screen

Answer = TypeVar("Answer")

_WORDS = {"progress": N_("show how you have done at this drill")}


class Sitting:
    def __init__(self, screen: Screen, keyboard: Keyboard, kept: KeptProgress) -> None:
        self._screen, self._tr, self._keyboard, self._kept = screen, screen.tr, keyboard, kept

    def run(self) -> None:
        self._begin()
        try:
            while True:
                self._play_round()
        except (Stop, KeyboardInterrupt):
            self._screen.drop_prompt()
        self._end()
        if self._kept.progress.asked:
            self._show_progress()
        self._screen.say("", self._tr("Thanks for playing."))

    def _begin(self) -> None:
        raise NotImplementedError

    def _play_round(self) -> None:
        raise NotImplementedError

    def _end(self) -> None:
        """Called once the learner has stopped."""

    def _words(self) -> dict[str, str]:
        """What else may be typed at any question, and what that does."""
        raise NotImplementedError

    def _hear(self, word: str) -> None:
        """Act on one of those."""
        raise NotImplementedError

    def _say_softly(self, lines: Iterable[str]) -> None:
        self._screen.say(*(self._screen.paint(line, "dim") for line in lines))

    def _show_progress(self) -> None:
        self._screen.say("", *graph_lines(self._screen, self._kept.progress.graph(self._tr)), "")

    def _ask(
        self, question: str, read: Callable[[str], Answer], moves: Question | None = None
    ) -> Answer:
        while True:
            self._screen.say(self._screen.paint(question, "asking"))
            line = read_line(self._screen, self._keyboard)
            try:
                if not self._aside(keyed(line).removeprefix("/"), moves):
                    return read(line)
            except HolecardError as error:
                self._screen.error(self._tr.error(error))

    def _aside(self, word: str, moves: Question | None) -> bool:
        if word in asides.QUIT:
            raise Stop
        if word in asides.HELP:
            known = self._words() | _WORDS | asides.STOPPING
            self._screen.say(*asides.list_words(self._tr, known, moves))
        elif word in _WORDS:
            self._show_progress()
        elif word in self._words():
            self._hear(word)
        else:
            return False
        return True
