"""A blackjack match: each bot plays every round alone, from the same place in the same shoe."""

import itertools
import random
from collections.abc import Iterator, Sequence
from typing import cast

from msgspec.structs import asdict, replace

from holecard import blackjack
from holecard.blackjack.actions import ACTIONS
from holecard.blackjack.hand import tally
from holecard.blackjack.rules import cut_card
from holecard.blackjack.view import Reshuffled, face_up
from holecard.blackjack.view import View as RoundView
from holecard.bots.bot import Bot
from holecard.bots.entrants import Entrant
from holecard.cards import Card, Deck
from holecard.deal import MAX_AMOUNT, Option
from holecard.table.settings import Setup
from holecard.table.view import SeatView, ShoeView, View
from holecard.table.view_builder import bare_view

_CREDIT = 10  # bets, which is more than any round can stake


def play_rounds(setup: Setup, entrants: Sequence[Entrant], seed: int) -> Iterator[list[int]]:
    """Each round's profits, for ever.

    The shoe then moves on by the most cards that any bot used, and all of them count as seen.
    So the bots stay on the same cards, however differently they play.
    """
    shoe = _Shoe(cast(blackjack.Rules, setup.rules), random.Random(f"{seed} cards"))
    players = [
        _Player(setup, entrant.new_bot(random.Random(f"{seed} bot {place}")), entrant.name)
        for place, entrant in enumerate(entrants)
    ]
    for number in itertools.count(1):
        endings = [player.play(number, shoe) for player in players]
        shoe.discard(endings)
        yield [ending.result.profits[0] for ending in endings if ending.result]


class _Shoe:
    def __init__(self, rules: blackjack.Rules, rng: random.Random) -> None:
        self._rules, self._rng, self._size = rules, rng, 52 * rules.decks
        self._shuffle()

    def _shuffle(self) -> None:
        self.deck = Deck(self._rules.decks)
        self.deck.shuffle(self._rng)
        self.reserve: list[Card] = []
        self._seen = [0] * 10

    def discard(self, endings: Sequence[RoundView]) -> None:
        used = max(map(face_up, endings), key=len)
        is_void = any(ending.result and ending.result.void for ending in endings)
        if is_void or len(self.reserve) + len(used) >= cut_card(self._rules):
            self._shuffle()
            return
        self._seen = tally(used, self._seen)
        for _ in used:  # each goes anywhere among the discards, which so stay shuffled
            self.reserve.insert(self._rng.randint(0, len(self.reserve)), self.deck.draw())

    def view(self, deal: RoundView | None = None) -> ShoeView:
        if deal is None:
            return ShoeView(tuple(self._seen), len(self.deck), self._size, not self.reserve)
        shown = face_up(deal)
        out = len(shown) + deal.dealer.cards.count("??")
        is_last = len(self.reserve) + out >= cut_card(self._rules)
        if Reshuffled() in deal.events:
            return ShoeView(tuple(tally(shown)), self._size - out, self._size, is_last)
        return ShoeView(tuple(tally(shown, self._seen)), len(self.deck) - out, self._size, is_last)


class _Player:
    """It has one box, and a fresh stack for each round."""

    def __init__(self, setup: Setup, bot: Bot, name: str) -> None:
        self._setup, self._bot, self._name = setup, bot, name
        self._waiting = _before_the_first_bet(setup, name)

    def play(self, number: int, shoe: _Shoe) -> RoundView:
        rules = cast(blackjack.Rules, self._setup.rules)
        bet = self._bot.act(replace(self._waiting, shoe=shoe.view())).amount or 0
        stack = self._setup.settings.stack or _CREDIT * bet
        deal = blackjack.Deal(
            rules, bets=[bet], stacks=[stack], deck=shoe.deck.copy(), reserve=shoe.reserve
        )
        while (view := self._view(deal, number, shoe)).legal:
            deal.apply(0, ACTIONS[self._bot.act(view).type])
        self._bot.see(view)
        self._waiting = replace(self._waiting, deal=view.deal, deal_number=number, names=view.names)
        return cast(RoundView, view.deal)

    def _view(self, deal: blackjack.Deal, number: int, shoe: _Shoe) -> View:
        view = bare_view(self._setup, deal, 0, number, [self._name])
        return replace(view, shoe=shoe.view(cast(RoundView, view.deal)))


def _before_the_first_bet(setup: Setup, name: str) -> View:
    settings, chip = setup.settings, setup.settings.chip
    most = min(settings.max_bet or MAX_AMOUNT, (settings.stack or MAX_AMOUNT) // chip * chip)
    return View(
        seq=0,
        turn=0,
        you=0,
        decimals=settings.decimals,
        seats=(SeatView(name, settings.stack or 0),),
        legal=(Option("bet", settings.min_bet, most, chip),),
        game=setup.game,
        status="waiting",
        rules=asdict(setup.rules),
        settings=settings,
        deal=None,
        deal_number=0,
        names=(),
    )
