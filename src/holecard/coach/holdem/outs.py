"""The cards that would make a better kind of hand."""

from collections.abc import Sequence

from holecard.cards.card import PACK
from holecard.holdem.ranking import CATEGORIES, bits_of, strength

_DRAWN = ("straight", "flush", "straight_flush")
_HIGHEST_FIRST = [str(card) for card in sorted(PACK, key=lambda card: -card.index)]


def find_outs(hole: Sequence[str], board: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """By the category that they make, the best first. A card that helps everyone alike is none."""
    now = _category([*hole, *board])
    outs: dict[int, tuple[str, ...]] = {}
    for card in _HIGHEST_FIRST:
        if card in hole or card in board:
            continue
        made = _category([*hole, *board, card])
        # Pairing the board is everyone's gain, unless it fills up three of a kind.
        own = card[0] in (hole[0][0], hole[1][0]) or CATEGORIES[now] == "three_of_a_kind"
        if made > max(now, _category([*board, card])) and (own or CATEGORIES[made] in _DRAWN):
            outs[made] = (*outs.get(made, ()), card)
    return {CATEGORIES[made]: outs[made] for made in sorted(outs, reverse=True)}


def _category(cards: Sequence[str]) -> int:
    return strength(bits_of(cards)) >> 26
