import random

import numpy as np
import pytest

from holecard import holdem
from holecard.solver.preflop.game import Game
from holecard.solver.preflop.icm import prizes_for
from tests.solver.preflop.dealt import BLIND, play, worth


def outcome_of(seats, deal):
    view = deal.view(None)
    if len(seats) == 1:
        return 0
    hands = [holdem.rank([*deal.view(seat).hole, *view.board]) for seat in seats]
    outcome = 0
    for place in range(1, len(seats)):
        best = max(hands[:place])
        outcome = 3 * outcome + (hands[place] >= best) + (hands[place] > best)
    return outcome


@pytest.mark.parametrize("seed", range(60))
def test_the_engine_asks_the_same_seats_and_pays_the_same(seed):
    rng = random.Random(seed)
    seats = 9 if seed < 2 else rng.randint(2, 6)
    stacks = [rng.choice([0.05, 0.1, 0.3, 0.6, 0.8, 1, 1.1, 1.5, 4, 4, 12.5]) for _ in range(seats)]
    ante, payouts = rng.choice([0, 0.1, 0.25]), [None, [9, 5, 4, 2][: rng.randint(1, 4)]][seed % 2]
    game = Game(np.array(stacks, float), ante, payouts and prizes_for(seats, payouts))
    for _ in range(8):
        deal, asked, ins = play(stacks, ante, rng, lambda *_: rng.random() < 0.6)
        line = sum(1 << seats - 1 - seat for seat in ins)
        assert asked == [
            seat for seat in range(seats) if not game.forced[seat][line >> seats - seat]
        ]
        ending = game.endings[line]
        paid = worth(stacks, [chips / BLIND for chips in deal.result.stacks], payouts)
        assert ending.payoffs[outcome_of(ending.seats, deal)] == pytest.approx(paid, abs=1e-9)
