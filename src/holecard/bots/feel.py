"""What `easy` and `steady` make of their cards, on the same scales in every game."""

from statistics import fmean

from holecard.bots import hand_strength
from holecard.bots.draws import clean_outs
from holecard.bots.nearness import nearness
from holecard.bots.starting import place_of
from holecard.bots.starting_points import place_in
from holecard.holdem.variant import Cards
from holecard.holdem.view import View


def place(deal: View) -> float:
    """The share of starting hands that are better."""
    assert deal.hole
    return place_of(deal.hole) if deal.variant == "texas" else place_in(deal.variant, deal.hole)


def strength(deal: View) -> float:
    """How good the made hand is: about 0.7 for one worth betting, and 1 for the nuts."""
    assert deal.hole
    if _has_rules_of_thumb(deal):
        return hand_strength.strength(deal)
    return nearness(deal.variant, deal.hole, _boards(deal))


def outs(deal: View) -> float:
    """About how many cards would make it a winner."""
    assert deal.hole
    if _has_rules_of_thumb(deal):
        return hand_strength.outs(deal)
    return fmean(clean_outs(deal.variant, deal.hole, board) for board in _boards(deal))


def _has_rules_of_thumb(deal: View) -> bool:
    return deal.variant == "texas" and not deal.second_board


def _boards(deal: View) -> tuple[Cards, ...]:
    return (deal.board, deal.second_board) if deal.second_board else (deal.board,)
