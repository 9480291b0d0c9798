"""A hold'em bot in ten lines.

holecard match examples/small_bot.py caller
holecard join LINK --bot examples/small_bot.py
"""


def act(view):
    deal, moves = view.deal, {entry.type: entry for entry in view.legal}
    if "run_twice" in moves:
        return "run_twice"
    ranks = {card[0] for card in deal.hole}
    hit = ranks & {card[0] for card in deal.board} if deal.board else ranks <= set("TJQKA")
    good = hit or len(ranks) < len(deal.hole)
    if good and "check" in moves and (bet := moves.get("raise_to")):
        return "raise_to", min(max(deal.pot, bet.min), bet.max)
    return "check" if "check" in moves else "call" if good else "fold"
