"""Ranges as weights and as text, and how a move narrows one."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from holecard.cards.card import indexes_of
from holecard.odds.holdem.holdings import BITS, COUNT, HOLDINGS, bits_of
from holecard.odds.holdem.ranking import CARD_NAMES
from holecard.solver.floats import Array
from holecard.solver.preflop.starts import NAMES, START_OF, STARTS, range_text
from holecard.solver.quick.options import Options

ANY_TWO = np.ones(COUNT)
RARE = 0.03  # a move that less of a range makes says little about the hands that make it

_PLACES = 2


class Held(NamedTuple):
    """A seat's range on some board."""

    weights: Array
    text: str
    given: bool = False


def without(cards: Iterable[str]) -> Array:
    """Whether each holding is free of these cards."""
    free: Array = BITS & bits_of(indexes_of(cards)) == 0
    return free


def assumed(weights: Array, board: Iterable[str], hole: Iterable[str] = ()) -> Held:
    """Rounded as it is shown, so that its text is all that a review rests on.

    A range that these cards leave nothing of was wrong, and any two cards take its place.
    """
    free, possible = without(board), without(hole)
    weights = weights * free
    weights = (weights / (weights.max() or 1)).round(_PLACES)
    if not weights[possible].any():
        weights = ANY_TWO * free
    return Held(weights, _text(weights, free))


def grid_of(weights: Array, board: Iterable[str]) -> dict[str, float]:
    possible = np.bincount(START_OF, without(board), STARTS)
    means = (np.bincount(START_OF, weights, STARTS) / possible.clip(1)).round(_PLACES)
    return {name: mean for name, mean in zip(NAMES, means.tolist(), strict=True) if mean}


def narrowed(weights: Array, options: Options, played: int, blur: float = 0) -> tuple[Array, bool]:
    """A range after a move, and whether the solution hardly ever makes that move.

    Such a bet is put down to the hands that bet any size. If those are few too, or it is no bet,
    the move is taken to say nothing. `blur` of the other sizes always count as the one bet.
    """
    bets = [move.action == "raise_to" for move in options.moves]
    stand_ins = [options.strategy[bets].sum(axis=0)] if bets[played] else []
    own = options.strategy[played]
    after = weights * (own + blur * (stand_ins[0] - own) if stand_ins else own)
    wanted = RARE * weights.sum()
    rare = bool(after.sum() < wanted)
    for chances in (*stand_ins, ANY_TWO):
        more, lacking = weights * chances, wanted - after.sum()
        if lacking > 0:
            after = after + more * lacking / max(more.sum(), lacking)
    return after, rare


def _text(weights: Array, free: Array) -> str:
    """Starting hands where the suits make no difference, and then the others one by one."""
    least, most = np.ones(STARTS), np.zeros(STARTS)
    np.minimum.at(least, START_OF[free], weights[free])
    np.maximum.at(most, START_OF[free], weights[free])
    even = least >= most
    whole = range_text(dict(zip(NAMES, np.where(even, most, 0).tolist(), strict=True)))
    apart = sorted(np.flatnonzero(weights * ~even[START_OF]), key=START_OF.__getitem__)
    return ",".join(filter(None, [whole, *(_term(hand, weights[hand]) for hand in apart)]))


def _term(hand: int, weight: float) -> str:
    cards = "".join(CARD_NAMES[card] for card in HOLDINGS[hand])
    return cards if weight == 1 else f"{cards}:{weight:g}"
