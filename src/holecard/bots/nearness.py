"""How near a hand is to the nuts in any variant, judged by asking the engine's contests."""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb
from statistics import fmean

from holecard.holdem.variant import VARIANTS, Cards

# By contest, the high hand's first. A low is feared more, since players pick hands that make one.
_FEAR = (3, 3.5)
# What the nuts for one part of a pot is worth. A low is often shared.
_PART = (0.9, 0.8)
_OTHER_PARTS = 0.35
# The pairs of cards in one hand overlap, so they are worth fewer separate tries.
_OVERLAP = 0.8

Holding = tuple[int, str, str]  # a worth, and the kinds of the two cards that make it


def nearness(variant: str, hole: Cards, boards: tuple[Cards, ...]) -> float:
    """From 0 to 1 for the nuts, on the scale of `hand_strength.strength`."""
    parts = [
        (_ahead(variant, contest, hole, board) ** _FEAR[contest], _PART[contest])
        for board in boards
        for contest in range(len(VARIANTS[variant].contests))
        if _holdings(variant, contest, board)
    ]
    if len(parts) == 1:
        return parts[0][0]
    best, *others = sorted((made * worth for made, worth in parts), reverse=True)
    return min(best + _OTHER_PARTS * fmean(others), 1)


def unseen(variant: str, seen: Cards) -> list[str]:
    return [card for card in _pack(variant) if card not in seen]


@lru_cache
def _pack(variant: str) -> Cards:
    return tuple(map(str, VARIANTS[variant].pack))


@lru_cache(maxsize=256)
def _ahead(variant: str, contest: int, hole: Cards, board: Cards) -> float:
    """About how often one random hand would be behind, if no more cards came."""
    mine = VARIANTS[variant].contests[contest].worths({0: hole}, board)[0]
    if not mine:
        return 0.0
    cards = unseen(variant, hole + board)
    kinds, better = _by_kind(cards, board), 0.0
    for worth, first, second in _holdings(variant, contest, board):
        if worth < mine:
            break
        count = len(kinds[first])
        ways = comb(count, 2) if first == second else count * len(kinds[second])
        better += ways if worth > mine else ways / 2
    return float((1 - better / comb(len(cards), 2)) ** comb(len(hole), 2) ** _OVERLAP)


@lru_cache(maxsize=64)
def _holdings(variant: str, contest: int, board: Cards) -> list[Holding]:
    """Every kind of two cards that qualifies on this board, the best first."""
    kinds = _by_kind(unseen(variant, board), board)
    pairs = [(a, b) for a, b in combinations_with_replacement(kinds, 2) if a != b or kinds[a][1:]]
    holes = {place: (kinds[a][0], kinds[b][-1]) for place, (a, b) in enumerate(pairs)}
    worths = VARIANTS[variant].contests[contest].worths(holes, board)
    return sorted(((worth, *pairs[at]) for at, worth in worths.items() if worth), reverse=True)


def _by_kind(cards: list[str], board: Cards) -> dict[str, list[str]]:
    """Cards that do the same on this board: a suit matters only where it shows three times."""
    suits = [card[1] for card in board]
    flushing = max(suits, key=suits.count)
    matters = suits.count(flushing) >= 3
    kinds = defaultdict(list)
    for card in cards:
        kinds[card if matters and card[1] == flushing else card[0]].append(card)
    return kinds
