"""A round's earlier decisions, found again from a later view of it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from holecard import blackjack
from holecard.blackjack import view as seen
from holecard.blackjack.actions import ACTIONS
from holecard.blackjack.boxes import boxes_of, wagers
from holecard.blackjack.hand import tally
from holecard.cards import Card, Deck
from holecard.table.view import View

_ANY_HOLE = "2c"  # in a round that is still open, where it can have decided nothing


def seen_before(view: View) -> list[int] | None:
    """The cards gone before the view's round. Once its shoe is spent, a view no longer tells."""
    deal, shoe = view.deal, view.shoe
    assert isinstance(deal, seen.View) and shoe
    if (deal.result and shoe.shuffle_next) or ran_out(deal):
        return None
    return [now - new for now, new in zip(shoe.seen, tally(seen.face_up(deal)), strict=True)]


def ran_out(deal: seen.View) -> bool:
    return any(type(event) is seen.Reshuffled for event in deal.events)


def decisions_in(view: View, before: Sequence[int]) -> Iterator[tuple[int, View]]:
    """The viewer's view before each move of theirs, with that move's place in the events."""
    deal, shoe = view.deal, view.shoe
    assert isinstance(deal, seen.View) and shoe
    again = _deal_again(deal, blackjack.Rules(**view.rules))
    for place, event in enumerate(deal.events):
        if not isinstance(event, seen.Acted):
            continue
        then, legal = again.view(deal.seat), again.legal(event.seat)
        # It goes otherwise after a reshuffle, or if the host has changed the rules since.
        if then.events != deal.events[:place] or event.action not in (one.type for one in legal):
            return
        if event.seat == deal.seat:
            counts = tuple(tally(seen.face_up(then), before))
            yield place, replace(view, deal=then, legal=legal, shoe=replace(shoe, seen=counts))
        again.apply(event.seat, ACTIONS[event.action])


def _deal_again(deal: seen.View, rules: blackjack.Rules) -> blackjack.Deal:
    drawn = [
        event.card
        for event in deal.events
        if isinstance(event, seen.Dealt)
        or (isinstance(event, seen.DealerCard) and event.kind != "hole")
    ]
    hole = deal.dealer.cards[1]
    drawn.insert(seen.hole_card_at(deal), _ANY_HOLE if hole == "??" else hole)
    return blackjack.Deal(
        rules,
        **wagers([boxes_of(player) for player in deal.players]),
        stacks=[stack_before(deal, seat) for seat in range(len(deal.players))],
        deck=Deck(cards=map(Card.parse, drawn)),
    )


def stack_before(deal: seen.View, seat: int) -> int:
    """What a player had before they bet."""
    if result := deal.result:
        return result.stacks[seat] - result.profits[seat]
    player = deal.players[seat]
    beside = sum(side.bet for box in player.boxes for side in box.side_bets)
    return player.stack + player.insurance + beside + sum(hand.bet for hand in player.hands)
