"""How the probe learns what a bot would do with each holding."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, Protocol

import numpy as np
from msgspec.structs import replace

from holecard.bots.bot import Bot, Choice
from holecard.bots.mix import Mix, Mixing
from holecard.bots.own import OwnBot
from holecard.bots.probe.showdowns import Weights
from holecard.bots.spot import Spot
from holecard.bots.strong.standing import best_first
from holecard.errors import HolecardError
from holecard.holdem.record import as_seat
from holecard.holdem.variant import VARIANTS
from holecard.odds.holdem.holdings import COUNT, HOLDINGS, place_of
from holecard.odds.holdem.ranking import CARD_NAMES
from holecard.table.view import View

_HOLES = [(CARD_NAMES[high], CARD_NAMES[low]) for high, low in HOLDINGS.tolist()]
_SHADOWS = 48  # the holdings over which a sampled bot's hand is scored
# How far down its range, from the best, a sampled bot is asked. Large bets turn on the top.
_DEPTHS = ((np.arange(24) + 0.5) / 24) ** 1.5
_OTHER_SIZE, _SURPRISE = 0.2, 0.02  # the credit for a raise of another size, and for any move


class Played(NamedTuple):
    choice: Choice
    mix: Mix  # true of every holding that is scored, and with `choice` among its moves
    likelihood: Weights  # of `choice`, as the probe believes it


class Reader(Protocol):
    bot: Bot

    def scored(self, own: int, rng: np.random.Generator) -> Weights:
        """1 for each holding over which a hand is scored. Nothing marks out the bot's `own`."""

    def guess(self, view: View, believed: Weights) -> Mix:
        """What the probe expects of the holdings that it believes in."""

    def play(self, view: View, scored: Weights, guess: Mix) -> Played:
        """The bot makes its own move."""


def reader_for(bot: Bot) -> Reader:
    if isinstance(bot, Mixing):
        return Told(bot, lambda view, _: bot.mix(view))
    if isinstance(bot, OwnBot) and bot.gives_chances:
        return Told(bot, lambda view, weights: _ask_each(bot.chances, view, weights))
    return Sampled(bot)


class Told:
    """A bot that gives its probabilities: what the probe believes is true."""

    def __init__(self, bot: Bot, ask: Callable[[View, Weights], Mix]) -> None:
        self.bot = bot
        self._ask = ask

    def scored(self, own: int, rng: np.random.Generator) -> Weights:
        return np.ones(COUNT)

    def guess(self, view: View, believed: Weights) -> Mix:
        mix = self._ask(view, believed)
        return Mix(mix.moves, np.where(believed > 0, mix.chances, 0.0))

    def play(self, view: View, scored: Weights, guess: Mix) -> Played:
        choice, hole = self.bot.act(view), Spot(view).hole
        if choice in guess.moves:
            likelihood = guess.chances[guess.moves.index(choice)].astype(np.float64)
            if likelihood[place_of(hole)] > 0:
                return Played(choice, guess, likelihood)
        raise HolecardError(
            "bot_fault",
            "The bot failed: {fault}",
            fault=f"in deal {view.deal_number} it played {_words(choice)} with {' '.join(hole)}, "
            "a move to which it gave no chance.",
        )


class Sampled:
    """Any other bot is asked what it would do with a few holdings.

    The probe's beliefs come from one set of answers and the score from another, so that the probe
    never learns the bot's dice. Rough beliefs make it weaker, and leave its score unbiased.
    """

    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    def scored(self, own: int, rng: np.random.Generator) -> Weights:
        others = rng.choice(np.delete(np.arange(COUNT), own), _SHADOWS - 1, replace=False)
        weights = np.zeros(COUNT)
        weights[[own, *others]] = 1
        return weights

    def guess(self, view: View, believed: Weights) -> Mix:
        """A holding is taken to play like its neighbours in strength."""
        order = best_first(Spot(view).deal.board)
        reached = np.cumsum(believed[order]) / believed.sum()
        places = np.unique(np.searchsorted(reached, _DEPTHS))
        asked = _gather(order[places].tolist(), view, self._one_draw)
        chances = np.empty_like(asked.chances)
        for guessed, known in zip(chances, asked.chances, strict=True):
            guessed[order] = np.interp(reached, reached[places], known[order[places]])
        return Mix(asked.moves, chances)

    def play(self, view: View, scored: Weights, guess: Mix) -> Played:
        mix = _ask_each(self._one_draw, view, scored)
        choice = mix.moves[mix.chances[:, place_of(Spot(view).hole)].argmax()]
        credit = [1 if m == choice else _OTHER_SIZE * (m.type == choice.type) for m in guess.moves]
        return Played(choice, mix, _SURPRISE + np.einsum("m,mh->h", credit, guess.chances))

    def _one_draw(self, view: View) -> dict[Choice, float]:
        return {self.bot.act(view): 1.0}


def _ask_each(ask: Callable[[View], dict[Choice, float]], view: View, weights: Weights) -> Mix:
    return _gather(np.flatnonzero(weights).tolist(), view, ask)


def _gather(rows: list[int], view: View, ask: Callable[[View], dict[Choice, float]]) -> Mix:
    chances: dict[Choice, Weights] = {}
    for row, imagined in zip(rows, _holding(rows, view), strict=True):
        for move, chance in ask(imagined).items():
            if move not in chances:
                chances[move] = np.zeros(COUNT)
            chances[move][row] = chance
    return Mix(tuple(chances), np.array(list(chances.values())))


def _holding(rows: Iterable[int], view: View) -> Iterator[View]:
    """The view as it would be with each of those holdings."""
    spot = Spot(view)
    for row in rows:
        yield replace(view, deal=as_seat(VARIANTS["texas"], spot.deal, spot.seat, _HOLES[row]))


def _words(choice: Choice) -> str:
    return choice.type if choice.amount is None else f"{choice.type} {choice.amount}"
