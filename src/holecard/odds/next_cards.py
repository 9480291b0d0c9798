"""The cards that would make a better kind of hand, or win more of the pot from known ones."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import factorial

from msgspec.structs import replace

from holecard.cards.card import Cards as Given
from holecard.deal import check_kind
from holecard.errors import InvalidInput
from holecard.holdem.ranking import UNKNOWN
from holecard.holdem.script import Script
from holecard.holdem.showdown import award, judge
from holecard.holdem.variant import VARIANTS, Cards, Variant
from holecard.holdem.view import LOW, Pot

_DRAWN = ("straight", "flush", "straight_flush")


def outs(
    hole: Given, board: Given, *, against: Sequence[Given] = (), variant: str = "texas"
) -> dict[str, tuple[str, ...]]:
    """A hand's outs on a flop or turn, by the kind of hand that they make.

    `against` known hands, an out takes more of the pot than now. With none, it makes a better
    kind of hand, and may still lose. In hi-lo, those that win only a low are under "low".
    """
    check_kind("against", against, (list, tuple), "list")
    known = Script([hole, *against], board, variant=variant)
    game, holes = VARIANTS[variant], known.holes
    shown = tuple(card for card in known.board if card != UNKNOWN)
    if len(shown) not in (3, 4) or UNKNOWN in sum(holes, ()):
        raise InvalidInput("bad_hand", "Outs need known hands, and a board of 3 or 4 cards.")
    if not against:
        return find_outs(game, holes[0], shown)
    gains = gaining_cards(game, holes, shown, _unseen(game, sum(holes, shown)))[0]
    found: dict[str, Cards] = {}
    for (makes, _), cards in gains.items():
        found[makes] = (*found.get(makes, ()), *cards)
    return found


def _unseen(variant: Variant, seen: Cards) -> Cards:
    pack = map(str, sorted(variant.pack, key=lambda card: -card.index))
    return tuple(card for card in pack if card not in seen)


def find_outs(variant: Variant, hole: Cards, board: Cards) -> dict[str, Cards]:
    """By the category that they make, the best first, and then those that make a first low."""
    unseen = _unseen(variant, hole + board)
    makes = {card: _makes(variant, hole, board, card) for card in unseen}
    outs = {
        category: tuple(card for card in unseen if makes[card] == category)
        for category in reversed(variant.ladder)
    }
    for low in variant.contests[1:]:
        if not low.made_hand(hole, board):
            outs[LOW] = tuple(card for card in unseen if low.made_hand(hole, (*board, card)))
    return {category: cards for category, cards in outs.items() if cards}


def gaining_cards(
    variant: Variant, holes: Sequence[Cards], board: Cards, left: Cards
) -> list[dict[tuple[str, Fraction], list[str]]]:
    """For each hand, the next cards that raise its share: by what they make, and the new share."""
    found: list[dict[tuple[str, Fraction], list[str]]] = [defaultdict(list) for _ in holes]
    high_only, order = replace(variant, contests=variant.contests[:1]), (LOW, *variant.ladder)
    now, high_now = shares_on(variant, holes, board), shares_on(high_only, holes, board)
    for card in left:
        then, high = (shares_on(game, holes, (*board, card)) for game in (variant, high_only))
        for seat, hole in enumerate(holes):
            if then[seat] > now[seat] and (hand := variant.made_hand(hole, (*board, card))):
                makes = hand.category if high[seat] > high_now[seat] else LOW
                found[seat][makes, then[seat]].append(card)
    return [
        {key: one[key] for key in sorted(one, key=lambda key: (-key[1], -order.index(key[0])))}
        for one in found
    ]


def shares_on(variant: Variant, holes: Sequence[Cards], board: Cards) -> list[Fraction]:
    """Of a pot that is awarded with no more cards."""
    pot = Pot(2 * factorial(len(holes)), tuple(range(len(holes))))  # it leaves no odd chip
    won = award([pot], [], judge(variant, dict(enumerate(holes)), board)) or ()
    return [Fraction(sum(w.amount for w in won if w.seat == n), pot.amount) for n in pot.seats]


def _makes(variant: Variant, hole: Cards, board: Cards, card: str) -> str | None:
    """The better category that the card brings. A card that helps everyone alike brings none."""
    now, made = variant.made_hand(hole, board), variant.made_hand(hole, (*board, card))
    assert now and made
    step = variant.ladder.index
    to_beat = filter(None, (now, variant.made_hand((), (*board, card))))
    if any(step(made.category) <= step(hand.category) for hand in to_beat):
        return None
    # Pairing the board is everyone's gain, unless it fills up the hand's own three of a kind.
    # In Omaha, though, no full house is everyone's.
    ranks = [held[0] for held in hole]
    fills = variant.hole_cards > 2 or (now.category == "three_of_a_kind" and now.ranks[0] in ranks)
    own = card[0] in ranks or made.category in _DRAWN or (fills and made.category == "full_house")
    return made.category if own else None
