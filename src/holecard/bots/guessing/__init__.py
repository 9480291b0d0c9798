"""A deal that agrees with a view, with the unseen cards made up, for a bot to search in."""

import random
from collections.abc import Mapping
from typing import Any

import msgspec

from holecard import blackjack, holdem
from holecard.blackjack.view import View as RoundView
from holecard.bots.guessing.hand import guess_hand
from holecard.bots.guessing.round import guess_round
from holecard.cards.card import Cards, as_cards
from holecard.deal import check_kind
from holecard.errors import InvalidInput
from holecard.table.view import View


def deal_from(
    view: View | Mapping[str, Any],
    rng: random.Random | int | None = None,
    *,
    holes: Mapping[int, Cards] | None = None,
    cards: Cards = "",
) -> blackjack.Deal | holdem.Deal:
    """The view's open deal, as a `Deal` of its game in which every unseen card is made up.

    They are drawn evenly from those that the view leaves possible, by `rng` or from a seed; by
    default, by the system's source. `holes` gives other players' cards in hold'em, by their place
    in the deal. `cards` are those to come first: in blackjack, the dealer's hole card leads.
    """
    seen = _typed(view)
    if seen.deal is None or seen.deal.result:
        raise InvalidInput("deal_over", "This view has no open deal.")
    source = _source(rng)
    check_kind("holes", holes or {}, Mapping, "dict")
    if not isinstance(seen.deal, RoundView):
        given = {seat: as_cards(hole) for seat, hole in (holes or {}).items()}
        return guess_hand(seen, seen.deal, source, given, as_cards(cards))
    if holes:
        raise InvalidInput("bad_hand", "In blackjack, the hole card is the first of cards=.")
    return guess_round(seen, seen.deal, source, as_cards(cards))


def _typed(view: object) -> View:
    """A bot's own view is a dict that only passes for a `View`."""
    if type(view) is View:
        return view
    try:
        return msgspec.convert(view, View)
    except msgspec.ValidationError as error:
        raise InvalidInput(
            "bad_view", "That is not a table's whole view: {reason}.", reason=str(error)
        ) from None


def _source(rng: random.Random | int | None) -> random.Random:
    if rng is None:
        return random.SystemRandom()
    if isinstance(rng, int):
        return random.Random(rng)
    if not hasattr(rng, "shuffle"):  # the module `random` will do too
        check_kind("rng", rng, random.Random, "a random.Random or a seed")
    return rng
