"""Deal after deal at a table in this process, until the players stop."""

from functools import partial

from holecard.errors import IllegalAction
from holecard.table.commands import Move
from holecard.table.view import View
from holecard.terminal.coaching import Coach
from holecard.terminal.dialogue import Dialogue, Heard
from holecard.terminal.drawing import gain, own_seat
from holecard.terminal.games import GuestCommand, face_of
from holecard.terminal.house import House
from holecard.terminal.keyboard import Keyboard, Stop, read_line
from holecard.terminal.questions import Question, find, read_go_on
from holecard.terminal.screen import Screen, columns, harmless

# Seconds, on a terminal only.
_BETWEEN_LINES = 0.12
BOT_THINKS = 0.35
BETWEEN_DEALS = 1.5


class LocalGame:
    _types = True

    def __init__(self, screen: Screen, keyboard: Keyboard, house: House, coach: Coach) -> None:
        self._screen, self._keyboard, self._house, self._coach = screen, keyboard, house, coach
        self._dialogue = Dialogue(screen, self._view(), coach, remote=False, types=self._types)

    def play(self, deals: int | None = None) -> None:
        try:
            while self._view().deal_number != deals and self._begin_deal():
                self._play_deal()
                self._end_deal(is_last=self._view().deal_number == deals)
        except (Stop, KeyboardInterrupt):
            self._screen.drop_prompt()
        self._sum_up()

    def _view(self) -> View:
        """The view that is drawn. Where people share a keyboard, all of theirs show the same."""
        return self._house.view(self._house.people[0])

    def _watch(self) -> None:
        self._dialogue.watch(self._view(), _BETWEEN_LINES)

    def _players(self) -> list[str]:
        """The people who are still in the game."""
        views = {guest: self._house.view(guest) for guest in self._house.people}
        return [guest for guest, view in views.items() if _is_in_the_game(view)]

    def _begin_deal(self) -> bool:
        """Whether there is one: not once everybody has left, gone out or declined."""
        number = self._view().deal_number
        while self._view().deal_number == number:
            # First who is in at all, or the others' bets would bring the cards without them.
            willing = [guest for guest in self._players() if self._come_in(guest)]
            if not willing:
                return False
            for guest in willing:
                self._place_bet(guest, number)
            while self._view().deal_number == number and self._run_on():
                self._watch()
        return True

    def _come_in(self, guest: str) -> bool:
        while _is_out(view := self._house.view(guest)):
            question = self._dialogue.question(view)
            if question is None or self._ask(guest, question) is Heard.NO_COMMAND:
                return False
        return True

    def _place_bet(self, guest: str, number: int) -> None:
        while (view := self._house.view(guest)).deal_number == number and not _is_out(view):
            question = self._dialogue.question(view)
            if question is None:
                return
            if find(view, "deal"):
                self._house.apply(guest, Move("deal", view.turn))
                self._watch()
            else:
                self._ask(guest, question)

    def _run_on(self) -> bool:
        return self._house.move_a_bot() or self._house.skip_the_wait()

    def _play_deal(self) -> None:
        while self._view().status == "playing":
            if self._house.move_a_bot():
                self._screen.pause(BOT_THINKS)
                self._watch()
                continue
            views = {guest: self._house.view(guest) for guest in self._house.people}
            guest = next(g for g, view in views.items() if view.legal and not find(view, "rebuy"))
            question = self._dialogue.question(views[guest])
            assert question is not None
            self._ask(guest, question)

    def _end_deal(self, is_last: bool) -> None:
        players = self._players()
        if is_last or not players:
            return
        if not face_of(self._view().game).shares_keyboard:
            self._linger(players[0])
            return
        asked = players[0] if len(players) == 1 else None
        question = Question(self._screen.tr("Play again? (y/n)"), read_go_on, for_all=not asked)
        self._screen.say("")
        while self._players() and self._ask(asked, question) is Heard.ASIDE:
            continue
        self._screen.say("")

    def _linger(self, guest: str) -> None:
        """Time to read how the deal ended, which a question about it also gives."""
        face = face_of(self._view().game)
        while question := face.after_deal(self._screen, self._house.view(guest)):
            if self._ask(guest, question) is Heard.NO_COMMAND:
                return
        self._screen.pause(BETWEEN_DEALS)

    def _ask(self, guest: str | None, question: Question) -> Heard:
        """Ask until a line is understood. `guest` is None for a question to everyone."""
        view, heard = self._house.view(guest or self._players()[0]), Heard.NOTHING
        send = _refuse if guest is None else partial(self._house.apply, guest)
        self._dialogue.lead_in(view, question)
        while heard is Heard.NOTHING:
            self._dialogue.pose(question)
            line = read_line(self._screen, self._keyboard)
            heard = self._dialogue.hear(view, question, line, send)
        self._watch()
        return heard

    def _sum_up(self) -> None:
        screen = self._screen
        self._house.call_off()
        self._dialogue.watch(self._view())
        view = self._view()
        profits = self._house.profits()
        if view.deal_number > 1 and any(profits.values()):
            rows = [(harmless(name), gain(screen, view, won)) for name, won in profits.items()]
            title = screen.paint("## " + screen.tr("The whole game"), "bold")
            screen.say("", title, *columns(rows, "<>"))
        self._coach.after_game()
        screen.say("", screen.tr("Thanks for playing."))


def _is_in_the_game(view: View) -> bool:
    seat = own_seat(view)
    return seat is not None and all(place.name != seat.name for place in view.places)


def _is_out(view: View) -> bool:
    """Broke, sitting out or gone."""
    seat = own_seat(view)
    if seat is None or seat.sitting_out:
        return True
    return find(view, "rebuy") is not None


def _refuse(_: GuestCommand) -> View:
    raise IllegalAction("not_now", "Type that when you are asked for your bet.")
