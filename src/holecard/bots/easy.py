"""A friendly first opponent."""

from holecard.bots.bot import Choice, HouseBot
from holecard.bots.feel import outs, place, strength
from holecard.bots.spot import Spot
from holecard.table.view import View


class Easy(HouseBot):
    """Plays too many hands, chases draws and bets small, but lets a poor hand go."""

    def play(self, view: View) -> Choice:
        spot = Spot(view)
        return self._after_flop(spot) if spot.deal.board else self._before_flop(spot)

    def _before_flop(self, spot: Spot) -> Choice:
        better = place(spot.deal)
        if better < 0.03 or (better < 0.12 and spot.level <= spot.blind):
            return spot.raise_to(2 * max(spot.level, spot.blind))
        blinds = max(spot.to_call / spot.blind, 1)
        return spot.stay() if better < 0.75 * spot.looseness / blinds**0.4 else spot.give_up()

    def _after_flop(self, spot: Spot) -> Choice:
        made, mood = strength(spot.deal), self.rng.random()
        if not spot.to_call:
            bets = (made > 0.6 - spot.thinness and mood < 0.6) or mood < 0.08
            return spot.raise_to(spot.pot_sized(0.4)) if bets else spot.stay()
        if made > 0.9 - spot.thinness and mood < 0.5:
            return spot.raise_to(spot.pot_sized(0.5))
        needed = 1.2 * spot.price * spot.caution
        hopeful = made > needed or made + 0.03 * outs(spot.deal) + 0.1 * mood > needed
        return spot.stay() if hopeful else spot.give_up()
