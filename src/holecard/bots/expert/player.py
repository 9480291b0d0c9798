"""The expert's choice of move."""

import random

import numpy as np

from holecard.bots.bot import Choice, HouseBot
from holecard.bots.expert.reading import options_in, warm_up
from holecard.bots.mix import Mix
from holecard.bots.spot import Spot
from holecard.bots.strong.player import Strong, is_its_game
from holecard.odds.holdem.holdings import place_of
from holecard.solver.quick.options import Move
from holecard.table.view import View

_NOISE = 0.03  # a rarer move is a slip of the solve, or was not yet unlearned


class Expert(HouseBot):
    """Aims to be hard to exploit, and so takes no notes on the opponents that it solves against.

    What it cannot look up or solve, it leaves to `Strong`.
    """

    def __init__(self, rng: random.Random) -> None:
        super().__init__(rng)
        self._stand_in = Strong(rng)
        warm_up()

    def play(self, view: View) -> Choice:
        spot = Spot(view)
        if not (mix := _mix_at(spot, view)):
            return self._stand_in.play(view)
        return self.rng.choices(mix.moves, mix.chances[:, place_of(spot.hole)].tolist())[0]

    def mix(self, view: View) -> Mix:
        mix = _mix_at(Spot(view), view)
        assert mix, "Only a hand of two players, with blinds, is always solved."
        return mix

    def see(self, view: View) -> None:
        self._stand_in.see(view)


def _mix_at(spot: Spot, view: View) -> Mix | None:
    big_blind = view.rules["big_blind"]
    options = options_in(spot.deal, big_blind) if big_blind and is_its_game(spot.deal) else None
    if options is None:
        return None
    choices = [_legal(spot, move) for move in options.moves]
    kept = np.where(options.strategy < _NOISE, 0, options.strategy.astype(float))
    moves = tuple(dict.fromkeys(choices))
    chances = np.array([kept[[move == other for other in choices]].sum(axis=0) for move in moves])
    return Mix(moves, chances / chances.sum(axis=0))


def _legal(spot: Spot, move: Move) -> Choice:
    if move.action == "raise_to":
        return spot.raise_to(move.total)
    return spot.give_up() if move.action == "fold" else spot.stay()
