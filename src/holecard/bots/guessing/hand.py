"""A hand of hold'em from a view: its cards are made up, and its moves are played again."""

import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product

from msgspec.structs import replace

from holecard import holdem
from holecard.bots.guessing.mismatch import mismatch
from holecard.cards import Card, Deck
from holecard.cards.card import as_cards
from holecard.cards.deck import with_on_top
from holecard.deal import check_whole
from holecard.errors import IllegalAction, InvalidInput, quoted
from holecard.holdem import view as seen
from holecard.holdem.actions import action_for
from holecard.holdem.deal import deal_on
from holecard.holdem.steps import steps_in
from holecard.holdem.terms import Terms, as_bomb_pot, from_buttons_left, terms_under
from holecard.holdem.variant import VARIANTS
from holecard.table.games.schedule import rules_for
from holecard.table.view import View

Holes = Mapping[int, Sequence[Card]]


def guess_hand(
    view: View, hand: seen.View, rng: random.Random, given: Holes, coming: Sequence[Card]
) -> holdem.Deal:
    rules = rules_for(holdem.Rules(**view.rules), f"{hand.variant}/{hand.limit}")
    order = _pack_in_order(hand, _known_holes(hand, given), coming, rng)
    for terms in _possible_terms(view, hand, rules):
        deal = _replayed(hand, deal_on(terms, Deck(cards=order)))
        if deal and _agrees(deal, view, hand):
            return deal
    raise mismatch()


def _known_holes(hand: seen.View, given: Holes) -> Holes:
    known = {seat: as_cards(one.cards) for seat, one in enumerate(hand.players) if one.cards}
    if hand.hole and hand.seat is not None:
        known[hand.seat] = as_cards(hand.hole)
    for seat, cards in given.items():
        check_whole("seat", seat, 0, len(hand.players) - 1)
        if len(cards) != VARIANTS[hand.variant].hole_cards:
            text = quoted("".join(map(str, cards)))
            raise InvalidInput("bad_hand", "{cards} is the wrong number of cards.", cards=text)
        if set(known.setdefault(seat, list(cards))) != set(cards):
            raise InvalidInput("bad_hand", "The view shows other cards at that seat.")
    return known


def _pack_in_order(
    hand: seen.View, holes: Holes, coming: Sequence[Card], rng: random.Random
) -> list[Card]:
    variant = VARIANTS[hand.variant]
    dealt = [card for e in hand.events if type(e) is seen.BoardDealt for card in e.cards]
    boards = [*as_cards(dealt), *coming]
    known = [*boards, *(card for hole in holes.values() for card in hole)]
    unseen = with_on_top(known, variant.pack)[len(known) :]
    rng.shuffle(unseen)
    seats = from_buttons_left(hand.button, len(hand.players))
    if len(unseen) < variant.hole_cards * (len(seats) - len(holes)):
        raise InvalidInput("bad_hand", "The cards given leave too few for the other hands.")
    rounds = product(range(variant.hole_cards), seats)
    held = [holes[seat][place] if seat in holes else unseen.pop() for place, seat in rounds]
    return held + boards + unseen


def _possible_terms(view: View, hand: seen.View, rules: holdem.Rules) -> Iterator[Terms]:
    """The likeliest first. A view shows what was paid, and nothing of a blind that was not."""
    stacks, min_bet = _first_stacks(hand), max(rules.big_blind, view.settings.min_bet)
    if hand.bomb_pot:
        terms = terms_under(rules, stacks, hand.button, min_bet)
        yield as_bomb_pot(terms, view.settings.bomb_ante * min_bet, view.settings.bomb_boards)
        return
    paid = [event for event in hand.events if type(event) is seen.Posted]
    posts = [event.seat for event in paid if event.kind == "post"]
    # Whoever had no chips left may have owed a post too, which a pot limit counts.
    drained = [event.seat for event in paid if event.all_in and event.seat not in posts]
    owing = (seats for count in range(len(drained) + 1) for seats in combinations(drained, count))
    for unpaid, is_dead in product(owing, (False, True) if len(stacks) > 2 else (False,)):
        yield terms_under(
            rules,
            stacks,
            hand.button,
            min_bet,
            dead_small_blind=is_dead,
            posts=[*posts, *unpaid],
            missed=[event.seat for event in paid if event.missed],
            straddlers=[event.seat for event in paid if event.kind == "straddle"],
        )


def _first_stacks(hand: seen.View) -> Sequence[int]:
    steps = steps_in(hand)
    return steps[0].before.stacks if steps else [player.stack for player in hand.players]


def _replayed(hand: seen.View, deal: holdem.Deal) -> holdem.Deal | None:
    try:
        for event in hand.events:
            if type(event) is seen.Acted:
                deal.apply(event.seat, action_for(event.action, event.total))
        for seat in hand.agreed:
            deal.apply(seat, holdem.RunTwice())
    except IllegalAction:
        return None
    return deal


def _agrees(deal: holdem.Deal, view: View, hand: seen.View) -> bool:
    public = replace(hand, seat=None, hole=None, hand=None, other_hands=())
    is_asked = view.legal and hand.to_act == hand.seat
    return deal.view(None) == public and not (is_asked and deal.legal(hand.seat) != view.legal)
