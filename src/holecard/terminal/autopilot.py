"""A bot's part at a live table."""

from holecard.bots.bot import Bot, pass_turn
from holecard.errors import IllegalAction
from holecard.table.commands import Move, SitIn
from holecard.table.view import View
from holecard.terminal.remote import RemoteGame

# The table moved on while the bot was thinking.
_OVERTAKEN = ("stale", "paused", "not_your_turn", "not_now", "not_seated", "closed")


class Autopilot:
    def __init__(self, game: RemoteGame, bot: Bot) -> None:
        self._game, self._bot = game, bot
        game.on_deal_end = self._see

    def take_part(self) -> None:
        view = self._game.view
        try:
            if view.legal:
                # A bot is written to have cards, and the host's link shows none of this deal's.
                choice = pass_turn(view.legal) if view.blind else self._bot.act(view)
                self._game.send(Move(choice.type, view.turn, choice.amount))
            elif "sit_in" in view.can:
                self._game.send(SitIn())  # it missed a clock
        except IllegalAction as error:
            if error.code not in _OVERTAKEN:
                raise

    def _see(self, view: View) -> None:
        if view.deal and view.deal.seat is not None and not view.blind:
            self._bot.see(view)
