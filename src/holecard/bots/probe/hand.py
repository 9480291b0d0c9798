"""One hand of the probe against a bot, on the engine."""

from typing import NamedTuple

import numpy as np

from holecard.bots.bot import Choice
from holecard.bots.probe.ledger import Ledger
from holecard.bots.probe.readers import Reader
from holecard.bots.probe.showdowns import Showdowns, starting_edges
from holecard.bots.probe.worth import Edges, Question, Stakes, best_moves
from holecard.bots.spot import FOLD, Spot
from holecard.bots.terms import new_hand
from holecard.cards import Deck
from holecard.holdem import Deal
from holecard.holdem.actions import action_for
from holecard.odds.holdem.holdings import place_of
from holecard.table.settings import Setup
from holecard.table.view import View
from holecard.table.view_builder import bare_view

PROBE, BOT = 0, 1
_NAMES = ("probe", "bot")
_SIZES = (0.25, 0.5, 1, 2)  # shares of the pot; all-in is weighed as well
_FLOP_SAMPLES = 192


class Score(NamedTuple):
    """What the probe won, in units. The two have the same expectation."""

    plain: int
    adjusted: float


class Hand:
    """Until `cards` are on the board the probe checks or calls, though it may fold to an all-in."""

    def __init__(
        self,
        setup: Setup,
        reader: Reader,
        number: int,
        deck: Deck,
        cards: int,
        rng: np.random.Generator,
    ) -> None:
        self._setup, self._reader, self._number = setup, reader, number
        self._cards, self._rng = cards, rng
        self._deal = new_hand(setup, 2, number % 2, deck)
        self._ledger = Ledger(reader.scored(place_of(self._deal.view(BOT).hole or ()), rng), rng)
        self._foreseen: Question | None = None  # the answer to the move just made

    def play(self) -> Score:
        deal, ledger = self._deal, self._ledger
        while (seat := deal.to_act) is not None:
            view = self._view(deal, seat)
            stakes = Stakes.at(view)
            choice = self._respond(view, stakes) if seat == PROBE else self._listen(view, stakes)
            deal.apply(seat, action_for(choice.type, choice.amount))
            ledger.follow(deal, stakes.called)
        assert deal.result
        self._reader.bot.see(self._view(deal, BOT))
        return Score(deal.result.profits[PROBE], ledger.score(deal, PROBE, stakes.called))

    @property
    def _is_awake(self) -> bool:
        return len(self._ledger.board) >= self._cards

    def _view(self, deal: Deal, seat: int) -> View:
        return bare_view(self._setup, deal, seat, self._number, _NAMES)

    def _listen(self, view: View, stakes: Stakes) -> Choice:
        asked, self._foreseen = self._foreseen or self._ask(view), None
        played = self._reader.play(view, self._ledger.bot, asked.mix)
        self._ledger.bot_moved(played, stakes, 0 if self._is_awake else view.settings.stack or 0)
        return played.choice

    def _respond(self, view: View, stakes: Stakes) -> Choice:
        """A move is found for every holding, and only then does the probe look at its own."""
        spot = Spot(view)
        if not self._is_awake and spot.raising:
            return spot.stay()
        choices = [spot.stay(), FOLD, *_raises(spot)]
        asked = [self._imagine(choice) for choice in choices]
        moves = best_moves(self._ledger.believed, self._edges(), stakes, asked)
        taken = int(moves[place_of(spot.hole)])
        self._ledger.probe_moved(moves, taken, stakes, asked)
        self._foreseen = asked[taken]
        return choices[taken]

    def _imagine(self, choice: Choice) -> Question | None:
        """None where the move ends the street, so that no card to come is seen."""
        deal = self._deal.copy()
        deal.apply(PROBE, action_for(choice.type, choice.amount))
        goes_on = deal.to_act == BOT and deal.view().board == self._ledger.board
        return self._ask(self._view(deal, BOT)) if goes_on else None

    def _ask(self, view: View) -> Question:
        return Question(Stakes.at(view), self._reader.guess(view, self._ledger.believed))

    def _edges(self) -> Edges:
        """A sample that chose the moves would flatter them if it also scored them."""
        if len(self._ledger.board) == 3:
            return Showdowns(self._ledger.board, _FLOP_SAMPLES, self._rng).edges
        return self._ledger.showdowns.edges if self._ledger.board else starting_edges


def _raises(spot: Spot) -> list[Choice]:
    if not spot.raising:
        return []
    totals = [*map(spot.pot_sized, _SIZES), spot.depth]
    return list(dict.fromkeys(map(spot.raise_to, totals)))
