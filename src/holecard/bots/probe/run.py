"""The probe against one bot for many hands."""

import random
from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from holecard.bots.entrants import enter
from holecard.bots.interval import Mean
from holecard.bots.probe.hand import Hand, Score
from holecard.bots.probe.readers import Sampled, reader_for
from holecard.bots.seeds import MAX_HANDS, checked_seed, decks, seeded_globally
from holecard.bots.terms import big_blind_of, setup_for
from holecard.deal import check_whole
from holecard.holdem.view import STREETS, Street

_CARDS = {street: cards for cards, street in STREETS.items()}


class Finding(Struct, frozen=True, kw_only=True):
    bot: str
    bb_per_100: float  # won by the probe
    margin: float  # half of the 95% interval's width
    hands: int
    seed: int
    sampled: bool  # whether the bot's probabilities were guessed from its moves


def probe(bot: object, *, hands: int, seed: int | None, street: Street) -> Iterator[Finding]:
    """The figure so far, after each pair of hands from the second on. The seats alternate.

    `bot` is as in a match. Before `street` the probe checks or calls.
    """
    check_whole("hands", hands, 1, MAX_HANDS)
    seed, mean = checked_seed(seed), Mean()
    with seeded_globally(seed):
        duel = Duel(bot, seed, street)
        for pairs in range(1, max(-(-hands // 2), 2) + 1):
            mean.add((duel.play().adjusted + duel.play().adjusted) * 50 / duel.big_blind)
            if pairs > 1:
                yield Finding(
                    bot=duel.name,
                    bb_per_100=mean.value,
                    margin=mean.margin,
                    hands=2 * pairs,
                    seed=seed,
                    sampled=duel.is_sampled,
                )


class Duel:
    """Heads-up no-limit at 100 big blinds. The bot sees each hand end, and may learn from it."""

    def __init__(self, bot: object, seed: int, street: Street) -> None:
        self._setup = setup_for("holdem", "cash", {})
        (entrant,) = enter([bot], self._setup, strict=False)
        self._reader = reader_for(entrant.new_bot(random.Random(f"{seed} bot")))
        self._decks = enumerate(decks(self._setup, seed), 1)
        self._rng = np.random.default_rng(seed % 2**64)
        self._cards = _CARDS[street]
        self.name = entrant.name
        self.big_blind = big_blind_of(self._setup)
        self.is_sampled = isinstance(self._reader, Sampled)

    def play(self) -> Score:
        number, deck = next(self._decks)
        return Hand(self._setup, self._reader, number, deck, self._cards, self._rng).play()
