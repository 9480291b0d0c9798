"""A hold'em bot that passes `mypy --strict`, and calls when its equity beats the price.

holecard match examples/typed_bot.py raiser --hands 200
"""

from holecard import odds
from holecard.client import HoldemView, View


def act(view: View) -> str:
    deal, moves = view.deal, {entry.type: entry for entry in view.legal}
    assert isinstance(deal, HoldemView) and deal.hole
    if "run_twice" in moves:
        return "run_twice"
    if "check" in moves:
        return "check"
    cost = moves["call"].cost or 0
    hands = [deal.hole, "random"]
    equity = odds.equity(hands, deal.board, variant=deal.variant, samples=2000, seed=1, threads=1)
    return "call" if equity.shares[0] > cost / (deal.pot + cost) else "fold"
