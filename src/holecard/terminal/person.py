"""A person's part at a live table."""

import math
import time
from itertools import chain
from queue import Empty

from holecard.table.commands import SitIn
from holecard.table.view import View
from holecard.terminal.asides import aside_word
from holecard.terminal.dialogue import Heard
from holecard.terminal.drawing import changed_tables
from holecard.terminal.keyboard import Keyboard, Stop, in_background
from holecard.terminal.questions import Question, ask_yes_or_no
from holecard.terminal.remote import RemoteGame

_WARNING = 10  # seconds


class Person:
    """Someone at the keyboard. A line only ever answers the question that was on the screen."""

    def __init__(self, game: RemoteGame, keyboard: Keyboard) -> None:
        self._game, self._screen = game, game.screen
        self._typed = in_background(keyboard)
        self._ahead: str | None = None  # from a pipe, before its question
        self._asked: tuple[View, Question] | None = None
        self._missed = False
        self._declined: tuple[int, str] | None = None
        self._warned = False
        game.agrees = self._agrees

    def take_part(self) -> None:
        view = self._game.view
        question = self._game.dialogue.question(view)
        if self._asked and not self._missed and not _same(self._asked, view, question):
            self._overtaken(view)
        # At a terminal, what was typed before a question is no answer to it.
        if self._screen.live and self._listen():
            return
        if self._asked is None and question and self._declined != (view.turn, question.text):
            self._game.dialogue.lead_in(view, question)
            self._asked, self._declined, self._warned = (view, question), None, False
            self._pose()
        self._warn()
        self._screen.prompt()
        if not self._screen.live:
            self._listen()

    def _agrees(self, question: str) -> bool:
        """For when there is no table to watch meanwhile."""
        ahead = [] if self._ahead is None else [self._ahead]
        self._asked, self._missed, self._ahead = None, False, None
        return ask_yes_or_no(self._screen, chain(ahead, iter(self._typed.get, None)), question)

    def _overtaken(self, view: View) -> None:
        """Whatever is half typed goes to a question that moves no chips."""
        assert self._asked
        self._missed = bool(self._asked[0].legal) and view.status != "paused"
        self._asked = None
        if self._missed:
            text = self._screen.tr("That question has passed. Press Enter to play on.")
            self._asked = view, Question(text, self._come_back)
            self._pose()

    def _come_back(self, _: str) -> SitIn | None:
        return SitIn() if "sit_in" in self._game.view.can else None

    def _pose(self) -> None:
        assert self._asked
        left = self._time_left()
        clock = "" if left is None else self._screen.paint(f"({self._seconds(left)})", "dim")
        self._game.dialogue.pose(self._asked[1], clock)

    def _time_left(self) -> int | None:
        view = self._game.view
        if self._asked is None or self._missed or not view.legal or view.time_left is None:
            return None
        return max(math.ceil(view.time_left - (time.monotonic() - self._game.came_at)), 0)

    def _seconds(self, left: int) -> str:
        return self._screen.tr.plural("{n} second left", "{n} seconds left", left)

    def _warn(self) -> None:
        left = self._time_left()
        late = left is not None and left <= min(_WARNING, self._game.view.settings.clock / 2)
        if left is not None and late and not self._warned:
            self._screen.say(self._screen.paint(self._seconds(left), "bad"))
        self._warned = late

    def _listen(self) -> bool:
        """Whether a line was dealt with."""
        try:
            line = self._typed.get_nowait() if self._ahead is None else self._ahead
        except Empty:
            return False
        if line is None:
            raise Stop
        self._screen.typed()
        is_aside = aside_word(line, self._game.view)
        waits = not (self._screen.live or self._asked or is_aside or self._declined)
        self._ahead = line if waits else None
        if not waits:
            self._hear(line)
        return not waits

    def _hear(self, line: str) -> None:
        game = self._game
        if self._asked is None and not line:
            self._declined = None
            return
        view, question = self._asked or (game.view, None)
        heard = game.dialogue.hear(view, question, line, game.send)
        if question is None:
            return
        if heard is Heard.NO_COMMAND and not self._missed:
            self._declined = view.turn, question.text
        if heard in (Heard.ANSWER, Heard.NO_COMMAND):
            self._asked, self._missed = None, False
            return
        game.catch_up()
        if self._missed or _same((view, question), game.view, game.dialogue.question(game.view)):
            self._pose()
        elif heard is Heard.ASIDE:
            self._asked = None


def _same(asked: tuple[View, Question], view: View, question: Question | None) -> bool:
    was, _ = asked
    kinds = [[option.type for option in one.legal] for one in (was, view)]
    same_turn = was.turn == view.turn and not changed_tables(was, view)
    return question is not None and same_turn and kinds[0] == kinds[1]
