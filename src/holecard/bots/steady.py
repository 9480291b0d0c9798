"""A sound player who keeps to the book."""

from holecard.bots.bot import Choice, HouseBot
from holecard.bots.feel import outs, place, strength
from holecard.bots.spot import Spot
from holecard.table.view import View


class Steady(HouseBot):
    """Picks its hands, bets the good ones and draws at the right price. It never adapts."""

    def play(self, view: View) -> Choice:
        spot = Spot(view)
        if not spot.deal.board:
            return self._open(spot) if spot.level <= spot.blind else self._face_raise(spot)
        return self._face_bet(spot) if spot.to_call else self._lead(spot)

    def _open(self, spot: Spot) -> Choice:
        better = place(spot.deal)
        playable = 0.7 / len(spot.rivals) ** 0.75
        if better < (playable if spot.to_call else 0.6 * playable):
            return spot.raise_to(max(spot.pot_sized(0.75), 2.5 * spot.blind))
        # Where all have paid an ante and only the button a blind, calling is cheap for everyone.
        is_cheap = spot.to_call < spot.blind or spot.button_blind
        cheap = is_cheap and better < 1.3 * playable * spot.looseness
        return spot.stay() if cheap else spot.give_up()

    def _face_raise(self, spot: Spot) -> Choice:
        better = place(spot.deal)
        # The larger the raise and the fuller the table, the better the hand that made it.
        playable = 0.7 * (spot.blind / spot.to_call) ** 0.45 / (len(spot.deal.players) - 1) ** 0.6
        if better < max(playable / 5, 0.015):
            return spot.raise_to(3 * spot.level)
        calls = better < playable * spot.looseness or spot.price < 0.2
        return spot.stay() if calls else spot.give_up()

    def _lead(self, spot: Spot) -> Choice:
        rivals = len(spot.rivals)
        if strength(spot.deal) > min(0.46 + 0.06 * rivals, 0.68) - spot.thinness:
            return spot.raise_to(spot.pot_sized(0.7))
        bluffs = 0.5 if outs(spot.deal) >= 8 else 0.15
        if rivals <= 2 and self.rng.random() < bluffs / rivals:
            return spot.raise_to(spot.pot_sized(0.55))
        return spot.stay()

    def _face_bet(self, spot: Spot) -> Choice:
        made, raises = strength(spot.deal), spot.raises
        if made > min(0.8 + 0.05 * raises, 0.95) - spot.thinness:
            return spot.raise_to(spot.pot_sized(0.8))
        later = 0.03 * (len(spot.deal.board) - 3)
        needed = 0.12 + spot.price + later + 0.14 * (raises - 1) + 0.04 * (len(spot.rivals) - 1)
        needed = min(needed, 0.85) * spot.caution
        if spot.deal.limit == "fixed":  # a pot that many have raised is too large to give up
            needed = min(needed, 0.15 + 3 * spot.price)
        calls = made > needed or 0.03 * outs(spot.deal) > spot.price
        return spot.stay() if calls else spot.give_up()
