"""The strong player's choice of move."""

import random
from collections import defaultdict

from holecard.bots.bot import Choice, HouseBot
from holecard.bots.spot import FOLD, Spot, blind_of
from holecard.bots.starting import place_of
from holecard.bots.steady import Steady
from holecard.bots.strong.decisions import RAISES, Betting
from holecard.bots.strong.habits import OPENING, SHORT_STACK, Habits, usual
from holecard.bots.strong.prospects import plain_suits, prospects
from holecard.bots.strong.ranges import BOARD_CARDS, Range, narrow
from holecard.bots.strong.standing import possible, standing_of
from holecard.bots.strong.weighing import Rival, Scales
from holecard.holdem.view import View as HoldemView
from holecard.table.view import View

_HEADS_UP_OPENING = 0.82  # wider than the small blind's at a full table, since it has position
_OPEN_TO = 2.5  # blinds
_BETS = (0.35, 0.7, 1.1)  # shares of the pot
_RAISES = (0.6, 1.0)
_OVERBET = 1.75
_COMMITTED = 0.45  # a raise for this much of the stack may as well be for all of it
_CAUTION = 0.06  # of a raise's cost: the more that rides on a reading, the surer it must be
_PUSH_MARGIN = 0.2  # blinds that going all-in with a short stack must gain
_FAR_BEHIND = 0.1  # of the pot: when one raise is, the larger ones are not weighed
_WHIM = 0.025  # of the pot: moves this close in value are mixed, so as not to be read


class Strong(HouseBot):
    """Opens by position, and from there on weighs each move against its opponents' ranges.

    It knows only no-limit Texas hold'em, and leaves any other hand to `Steady`.
    """

    def __init__(self, rng: random.Random) -> None:
        super().__init__(rng)
        self._habits: defaultdict[str, Habits] = defaultdict(Habits)
        self._stand_in = Steady(rng)

    def play(self, view: View) -> Choice:
        spot = Spot(view)
        if not is_its_game(spot.deal):
            return self._stand_in.play(view)
        betting = Betting(spot.deal, spot.blind)
        habits = {seat: self._habits[view.names[seat]] for seat in spot.rivals}
        return _by_the_chart(spot, betting, habits) or self._weigh(spot, betting, habits)

    def see(self, view: View) -> None:
        deal = view.deal
        if not isinstance(deal, HoldemView) or deal.result is None or deal.result.void:
            return
        if not is_its_game(deal):
            return
        decisions = Betting(deal, blind_of(view)).decisions
        for decision in decisions:
            if decision.seat != deal.seat:
                self._habits[view.names[decision.seat]].note(decision)
        # Only the last raiser always shows. Others muck their losers, and would seem too honest.
        last = next((decision for decision in reversed(decisions) if decision.did >= RAISES), None)
        if last and last.seat != deal.seat and (cards := deal.players[last.seat].cards):
            standing = standing_of(cards, deal.board[: BOARD_CARDS[last.situation.street]])
            self._habits[view.names[last.seat]].note_shown(last, standing)

    def _weigh(self, spot: Spot, betting: Betting, habits: dict[int, Habits]) -> Choice:
        rivals = _read_rivals(spot, betting, habits)
        scales = Scales(betting, spot.seat, rivals, all(map(spot.acts_after, spot.rivals)))
        if spot.raising and _is_first_in(spot, betting) and _is_short(spot):
            pushes = scales.worth(spot.depth / spot.blind) > _PUSH_MARGIN
            return spot.raise_to(spot.depth) if pushes else FOLD
        whim = _WHIM * betting.pot
        best, choice = scales.worth(spot.level / spot.blind), spot.stay()
        if best < 0 and spot.to_call:
            best, choice = 0, FOLD
        for total in _raise_totals(spot, betting, habits):
            blinds = total / spot.blind
            worth = scales.worth(blinds) - _CAUTION * blinds + self.rng.gauss(0, whim)
            if worth > best:
                best, choice = worth, Choice("raise_to", total)
            elif worth < best - _FAR_BEHIND * betting.pot:
                break
        return choice


def is_its_game(deal: HoldemView) -> bool:
    return (deal.variant, deal.limit) == ("texas", "no") and not deal.bomb_pot


def _is_first_in(spot: Spot, betting: Betting) -> bool:
    return not betting.street and betting.waiting == betting.live and spot.to_call > 0


def _is_short(spot: Spot) -> bool:
    return spot.depth <= SHORT_STACK * spot.blind


def _by_the_chart(spot: Spot, betting: Betting, habits: dict[int, Habits]) -> Choice | None:
    """First into the pot, with chips to play and ordinary players behind: raise or fold."""
    if not _is_first_in(spot, betting) or _is_short(spot):
        return None
    after = betting.after(spot.seat, _OPEN_TO)
    steals = unraised = 1.0
    for seat, theirs in habits.items():
        facing = after.situation(seat)
        if not facing.to_call:
            return None  # a blind is all-in, so there is nothing to steal
        folds, _, raises, overbets = theirs.chances(facing)
        steals *= folds / usual(facing)[0]
        unraised *= 1 - raises - overbets
    if steals < 0.25 or unraised < 0.5:
        return None
    heads_up = len(spot.deal.players) == 2
    share = _HEADS_UP_OPENING if heads_up else OPENING[len(spot.rivals)]
    if place_of(spot.hole) > share * min(max(steals**0.7, 0.8), 2):
        return FOLD
    return spot.raise_to(_OPEN_TO * spot.blind)


def _read_rivals(spot: Spot, betting: Betting, habits: dict[int, Habits]) -> list[Rival]:
    board = spot.deal.board
    hole = spot.hole if board else plain_suits(spot.hole)
    outlook, anything = prospects(hole, board), possible(hole + board)
    rivals = []
    for seat, theirs in habits.items():
        decisions = [decision for decision in betting.decisions if decision.seat == seat]
        weights = narrow(decisions, theirs, anything, board)
        rivals.append(Rival(seat, theirs, Range(weights, board, outlook)))
    return rivals


def _raise_totals(spot: Spot, betting: Betting, habits: dict[int, Habits]) -> list[int]:
    """The raises worth weighing."""
    if spot.raising is None or spot.raising.min is None:
        return []
    least, depth = spot.raising.min, spot.depth
    shares: tuple[float, ...] = _RAISES if spot.to_call else _BETS
    if not betting.street:
        shares = (0.9 if all(map(spot.acts_after, spot.rivals)) else 1.2,)
    overbet = spot.pot_sized(_OVERBET)
    after = betting.after(spot.seat, min(overbet, depth) / spot.blind)
    if any(theirs.chances(after.situation(seat))[0] < 0.25 for seat, theirs in habits.items()):
        shares = (*shares, _OVERBET)
    totals = [spot.pot_sized(share) for share in shares]
    if not betting.street and _is_short(spot):
        totals = [depth]
    elif not betting.street and spot.raises and depth <= 2 * SHORT_STACK * spot.blind:
        totals.append(depth)
    return sorted({max(depth if total > _COMMITTED * depth else total, least) for total in totals})
