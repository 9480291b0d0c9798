"""A hand that is known only by its total, such as "16" or "soft 18"."""

import re

from holecard.blackjack.rules import Rules
from holecard.cards.card import plain
from holecard.errors import InvalidInput
from holecard.odds.blackjack.chart import Line, total_line
from holecard.odds.blackjack.exact import action_evs
from holecard.odds.blackjack.shoe import ACE, RANKS, TEN, Counts, without
from holecard.odds.blackjack.upcard import TWO_CARDS, asked_before_the_peek, ways_to_hold

# 22 and above are two cards, as they always were.
_TOTAL = re.compile(r"(?:(hard|h|soft|s) ?)?([4-9]|1[0-9]|2[01])")

Chances = dict[str, float]  # by two ranks, such as "T 6"


def read_total(text: str) -> Line | None:
    found = _TOTAL.fullmatch(plain(text).strip().lower())
    if found is None:
        return None
    return "soft" if found[1] in ("soft", "s") else "hard", int(found[2])


def hands_making(rules: Rules, line: Line, upcard: int, shoe: Counts) -> Chances:
    """How likely each two cards are when they are first asked. A pair only if nothing else is."""
    left = without(shoe, [upcard])
    hole = {ACE: TEN, TEN: ACE}.get(upcard) if rules.dealer_peeks else None

    def ways(hand: tuple[int, ...]) -> float:
        naturals = 0
        if hole is not None and not asked_before_the_peek(rules, hand, upcard):
            naturals = left[hole] - hand.count(hole)
        return ways_to_hold(left, *hand) * (sum(left) - 2 - naturals)

    hands = [hand for hand in TWO_CARDS if total_line(hand) == line and ways(hand) > 0]
    hands = [hand for hand in hands if hand[0] != hand[1]] or hands
    if not hands:
        raise InvalidInput(
            "bad_hand",
            "No two cards here make {kind} {total}. Give the cards, such as T 4 7.",
            kind=line[0],
            total=line[1],
        )
    every = sum(map(ways, hands))
    return {" ".join(RANKS[rank] for rank in hand): ways(hand) / every for hand in hands}


def average_evs(rules: Rules, hands: Chances, upcard: str, shoe: Counts) -> dict[str, float]:
    """The value of each move but a split, which a total alone does not offer."""
    evs = {hand: action_evs(rules, hand, upcard, shoe) for hand in hands}
    moves = [move for move in next(iter(evs.values())) if move != "split"]
    return {move: sum(hands[hand] * evs[hand][move] for hand in hands) for move in moves}
