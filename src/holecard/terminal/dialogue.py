"""The one conversation with players, whether the table is in this process or far away."""

from collections.abc import Callable
from enum import Enum, auto

from holecard.errors import IllegalAction, InvalidInput
from holecard.table.commands import Move, PlayerCommand
from holecard.table.view import View
from holecard.terminal import asides, bets, coaching, narrator, questions
from holecard.terminal.coaching import Coach
from holecard.terminal.drawing import changed_tables, deal_ended, own_seat
from holecard.terminal.games import GuestCommand, face_of
from holecard.terminal.keyboard import Stop
from holecard.terminal.questions import Question
from holecard.terminal.screen import Screen

# Gives a command to the table, and returns the sender's new view.
Send = Callable[[GuestCommand], View]

_BETWEEN_DEALS = {
    "bet": bets.bet_question,
    "deal": questions.deal_question,
    "rebuy": questions.rebuy_question,
}


class Heard(Enum):
    ANSWER = auto()
    NO_COMMAND = auto()  # an answer, but with nothing in it for the table
    ASIDE = auto()
    NOTHING = auto()  # help, the coach's word, or a line that was refused


class Dialogue:
    """Unless someone `types`, it offers no words to type."""

    def __init__(
        self, screen: Screen, view: View, coach: Coach, *, remote: bool, types: bool = True
    ) -> None:
        self._screen = screen
        self._coach = coach
        self._remote = remote
        self._shown = view
        screen.say(*narrator.welcome(screen, view, remote=remote, types=types))
        if types:
            coach.greet(view)

    def watch(self, view: View, pace: float = 0) -> None:
        """Tell what is new, with `pace` seconds after each line that is not the last."""
        before, self._shown = self._shown, view
        for number, line in enumerate(narrator.news(self._screen, before, view)):
            if number and line:
                self._screen.pause(pace)
            self._screen.say(line)
        if deal_ended(before, view) and not changed_tables(before, view):
            self._coach.after_deal(view)

    def question(self, view: View) -> Question | None:
        """What the viewer has to decide now."""
        seat, tr = own_seat(view), self._screen.tr
        if _in_deal(view):
            return face_of(view.game).decision(self._screen, view)
        if seat and seat.sitting_out and "sit_in" in view.can and not questions.find(view, "rebuy"):
            return questions.return_question(tr, view)
        if not view.legal:
            return None
        option = view.legal[0]
        return _BETWEEN_DEALS[option.type](tr, view, option)

    def lead_in(self, view: View, question: Question) -> None:
        self._screen.say(*question.lead)
        if _in_deal(view):
            self._coach.before_decision(view)

    def pose(self, question: Question, note: str = "") -> None:
        self._screen.say(f"{self._screen.paint(question.text, 'asking')} {note}".rstrip())

    def hear(self, view: View, question: Question | None, text: str, send: Send) -> Heard:
        """Act on one line. Whatever is refused gets an error line, and changes nothing."""
        try:
            word = asides.aside_word(text, view)
            if word:
                return self._aside(word, text, view, question, send)
            if question is None:
                raise IllegalAction("not_your_turn", "It is not your turn. Type ? for help.")
            answer = question.read(text)
            if isinstance(answer, tuple):
                return self._bet(answer, send)
            return self._answer(view, answer, send)
        except (IllegalAction, InvalidInput) as error:  # a lost link is no refusal, and ends play
            self._screen.error(self._screen.tr.error(error, view.decimals))
            return Heard.NOTHING

    def _aside(
        self, word: str, text: str, view: View, question: Question | None, send: Send
    ) -> Heard:
        if word in asides.QUIT:
            raise Stop
        if word in asides.HELP:
            for_all = question and question.for_all
            commands = asides.STOPPING if for_all else asides.offered(view, remote=self._remote)
            known = self._coach.words(view) | commands
            self._screen.say(*asides.list_words(self._screen.tr, known, question))
            return Heard.NOTHING
        if word in coaching.WORDS:
            self._coach.hear(word, view)
            return Heard.NOTHING
        send(asides.read_aside(self._screen, word, text, view))
        return Heard.ASIDE

    def _answer(self, view: View, command: PlayerCommand | None, send: Send) -> Heard:
        if command is None:
            return Heard.NO_COMMAND
        if isinstance(command, Move) and _in_deal(view) and self._coach.objects_to(view, command):
            return Heard.NOTHING
        after = send(command)
        if _in_deal(view):
            self._coach.see(after)
        return Heard.ANSWER

    def _bet(self, moves: tuple[Move, ...], send: Send) -> Heard:
        after = send(moves[0])
        try:
            bets.place_rest(after, moves[1:], send)
        except IllegalAction as error:  # the turn has moved on, so the question is put afresh
            self._screen.error(self._screen.tr.error(error, after.decimals))
        return Heard.ANSWER


def _in_deal(view: View) -> bool:
    return bool(view.legal) and view.legal[0].type not in _BETWEEN_DEALS
