"""A round of blackjack from a view: its shoe is made up, and its moves are played again."""

import random
from collections.abc import Sequence
from itertools import takewhile

from holecard import blackjack
from holecard.blackjack import view as seen
from holecard.blackjack.actions import ACTIONS
from holecard.blackjack.boxes import boxes_of, wagers
from holecard.blackjack.hand import is_natural, points, tally
from holecard.bots.guessing.mismatch import mismatch
from holecard.cards import Card, Deck
from holecard.cards.deck import with_on_top
from holecard.errors import IllegalAction, InvalidInput
from holecard.table.view import View


def guess_round(
    view: View, played: seen.View, rng: random.Random, coming: Sequence[Card]
) -> blackjack.Deal:
    rules, shown = blackjack.Rules(**view.rules), seen.face_up(played)
    rest = with_on_top([*shown, *coming], Deck(rules.decks))[len(shown) + len(coming) :]
    # A view counts the earlier rounds' cards, and does not say which tens or suits they were.
    counted = view.shoe.seen if view.shoe else tally(shown)
    gone = [whole - now for whole, now in zip(counted, tally(shown), strict=True)]
    discards, unseen = _parted(rest, gone, rng)
    hole, *later = _with_hole_card_first(played, coming, unseen, rng)
    place = seen.hole_card_at(played)
    shoe = [*shown[:place], hole, *shown[place:], *later]
    end = _ran_out_after(played) if seen.Reshuffled() in played.events else len(shoe)
    deal = blackjack.Deal(
        rules,
        **wagers([boxes_of(player) for player in played.players]),
        stacks=[_first_stack(player) for player in played.players],
        deck=Deck(cards=shoe[:end]),
        reserve=shoe[end:] + discards,
    )
    _replay(played, deal)
    return deal


def _parted(
    cards: list[Card], gone: list[int], rng: random.Random
) -> tuple[list[Card], list[Card]]:
    """The discards, with so many of each value, and the rest."""
    rng.shuffle(cards)
    discards: list[Card] = []
    rest: list[Card] = []
    for card in cards:
        value = points(card) - 1
        (discards if gone[value] > 0 else rest).append(card)
        gone[value] -= 1
    if max(gone) > 0:
        raise InvalidInput("bad_hand", "The shoe has too few of the cards given.")
    rng.shuffle(discards)  # those of a value with few gone would otherwise all come early
    return discards, rest


def _with_hole_card_first(
    played: seen.View, coming: Sequence[Card], unseen: list[Card], rng: random.Random
) -> list[Card]:
    """The hole card makes no natural once the dealer has peeked. The rest are shuffled."""
    upcard, has_peeked = Card.parse(played.dealer.cards[0]), seen.Peeked(False) in played.events
    choices = [
        card for card in coming[:1] or unseen if not (has_peeked and is_natural((upcard, card)))
    ]
    if not choices:
        raise InvalidInput("bad_hand", "The dealer has peeked, and has no natural.")
    if not coming:
        coming = [rng.choice(choices)]
        unseen.remove(coming[0])
    rng.shuffle(unseen)
    return [*coming, *unseen]


def _ran_out_after(played: seen.View) -> int:
    """How many cards the shoe gave before the discards came in."""
    earlier = list(takewhile(lambda event: type(event) is not seen.Reshuffled, played.events))
    shown = sum(isinstance(event, seen.Dealt | seen.DealerCard) for event in earlier)
    return shown + any(type(event) is seen.Acted for event in earlier)  # and so the hole card


def _first_stack(player: seen.PlayerView) -> int:
    sides = sum(side.bet for box in player.boxes for side in box.side_bets)
    return player.stack + player.insurance + sides + sum(hand.bet for hand in player.hands)


def _replay(played: seen.View, deal: blackjack.Deal) -> None:
    try:
        for event in played.events:
            if type(event) is seen.Acted:
                deal.apply(event.seat, ACTIONS[event.action])
    except (IllegalAction, KeyError):
        raise mismatch() from None
    if deal.view(played.seat) != played:
        raise mismatch()
