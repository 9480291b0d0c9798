"""The probe's way of scoring, lent to a heads-up match in which one bot gives its probabilities."""

from collections.abc import Callable, Sequence

import numpy as np

from holecard.bots.bot import Bot
from holecard.bots.mix import Mixing
from holecard.bots.probe.ledger import Ledger
from holecard.bots.probe.readers import reader_for
from holecard.bots.probe.worth import Stakes
from holecard.bots.yardsticks import Random
from holecard.holdem import Deal, Rules
from holecard.holdem.actions import action_for
from holecard.odds.holdem.holdings import COUNT, place_of
from holecard.table.settings import Setup
from holecard.table.view import View


class Audit:
    """Scores a hand over the whole range of the bot in `seat`, against the other's real cards."""

    def __init__(self, bots: Sequence[Bot], seat: int, seed: int) -> None:
        self._seat, self._reader, self._rival = seat, reader_for(bots[seat]), bots[1 - seat]
        self._rng = np.random.default_rng([seed % 2**64, seat])

    def play(self, deal: Deal, view_of: Callable[[int], View]) -> tuple[float, float]:
        """Play the hand out. The profits, by seat, have the expectation of the real ones."""
        ledger, rival = Ledger(np.ones(COUNT), self._rng), 1 - self._seat
        ledger.probe = 1.0 * (np.arange(COUNT) == place_of(deal.view(rival).hole or ()))
        while (seat := deal.to_act) is not None:
            view = view_of(seat)
            stakes = Stakes.at(view)
            if seat == rival:
                choice = self._rival.act(view)
            else:
                played = self._reader.play(view, ledger.bot, self._reader.guess(view, ledger.bot))
                ledger.bot_moved(played, stakes, 0)
                choice = played.choice
            deal.apply(seat, action_for(choice.type, choice.amount))
            ledger.follow(deal, stakes.called)
        won = ledger.score(deal, rival, stakes.called)
        return (-won, won) if rival else (won, -won)


def audit_for(setup: Setup, bots: Sequence[Bot], seed: int) -> Audit | None:
    """Only for no-limit Texas hold'em with two plain blinds, where both stake alike."""
    rules = setup.rules
    assert isinstance(rules, Rules)
    is_plain = rules == Rules(small_blind=rules.small_blind, big_blind=rules.big_blind)
    if len(bots) > 2 or not is_plain or not 0 < rules.big_blind < (setup.settings.stack or 0):
        return None
    # `Random` has a move for every amount, and a match's stacks have no bound.
    seats = [n for n, bot in enumerate(bots) if type(bot) is not Random and isinstance(bot, Mixing)]
    return Audit(bots, seats[0], seed) if seats else None
