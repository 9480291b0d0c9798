"""What makes a long run of hands repeat."""

import random
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from holecard.bots.terms import pack_of
from holecard.cards import Deck
from holecard.deal import check_whole
from holecard.table.settings import Setup

MAX_HANDS = 10**9


def checked_seed(seed: int | None) -> int:
    """A new one where none is given."""
    seed = secrets.randbelow(10**9) if seed is None else seed
    check_whole("seed", seed, -(2**63), 2**64 - 1)
    return seed


def decks(setup: Setup, seed: int) -> Iterator[Deck]:
    rng = random.Random(f"{seed} cards")
    while True:
        deck = Deck(cards=pack_of(setup))
        deck.shuffle(rng)
        yield deck


@contextmanager
def seeded_globally(seed: int) -> Iterator[None]:
    """Users' bots call `random.random()`, and their matches should repeat all the same."""
    state = random.getstate()
    random.seed(f"{seed} users")
    try:
        yield
    finally:
        random.setstate(state)
