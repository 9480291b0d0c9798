"""A local game in which a user's bot has the person's seat, and the person only watches."""

from holecard.bots.bot import Bot
from holecard.table.commands import Move
from holecard.terminal.coaching import Coach
from holecard.terminal.dialogue import Heard
from holecard.terminal.house import House
from holecard.terminal.local import BETWEEN_DEALS, BOT_THINKS, LocalGame
from holecard.terminal.questions import Question
from holecard.terminal.screen import Screen


class WatchedGame(LocalGame):
    _types = False

    def __init__(self, screen: Screen, house: House, coach: Coach, bot: Bot) -> None:
        super().__init__(screen, iter(()), house, coach)
        self._bot = bot

    def _ask(self, guest: str | None, question: Question) -> Heard:
        view = self._view()
        if not view.legal:
            return Heard.NO_COMMAND
        if view.status == "playing":
            self._coach.before_decision(view)
        choice = self._bot.act(view)
        self._screen.pause(BOT_THINKS)
        after = self._house.apply(guest, Move(choice.type, view.turn, choice.amount))
        if view.status == "playing":
            self._coach.see(after)
        self._watch()
        return Heard.ANSWER

    def _end_deal(self, is_last: bool) -> None:
        self._bot.see(self._view())
        self._screen.pause(0 if is_last else BETWEEN_DEALS)
