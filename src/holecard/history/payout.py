"""What a site says that it paid, held against what the cards and the betting give."""

from collections.abc import Collection, Sequence
from operator import add, sub

from msgspec import Struct
from msgspec.structs import replace

from holecard.errors import InvalidInput
from holecard.history.amounts import as_chips
from holecard.holdem.record import HandRecord
from holecard.holdem.showdown import award, judge
from holecard.holdem.variant import Cards
from holecard.holdem.view import STREETS, BoardDealt, Event, Mucked, Pot, Result, Won, shown_in


class Payout(Struct, kw_only=True, gc=False):
    """Each list has a value for every seat, or is empty."""

    collected: list[int]
    rake: int
    from_site: Sequence[int] = ()  # for a cash-out
    forfeits: Collection[int] = ()  # the seats whose winnings the site kept in return
    bounties: Sequence[int] = ()
    third_board: Cards = ()


def as_paid(
    record: HandRecord, behind: Sequence[int], pots: Sequence[Pot], payout: Payout
) -> HandRecord:
    """The engine's record, with the site's amounts for its own. `behind` is each stack, unpaid.

    Only the rake and odd chips may differ.
    """
    extras = payout.rake or payout.from_site or payout.bounties or payout.third_board
    stacks = tuple(map(add, behind, payout.collected))
    if record.result and record.result.stacks == stacks and not extras:
        return record
    before, due, after = _due(record, pots, payout)
    owed = [0] * len(behind)
    for won in due:
        owed[won.seat] += won.amount
    paid, from_site = _with_forfeits(owed, payout)
    if paid != owed:
        _check_each(record, paid, owed, payout.rake, len(due))
        due = _trimmed(due, [*map(sub, owed, paid)])
    if sum(paid) + payout.rake != sum([pot.amount for pot in pots]) or sum(payout.bounties) != 0:
        raise InvalidInput("bad_pot", "What is paid does not add up to what is won.")
    bounties = tuple(payout.bounties or (record.result.bounties if record.result else ()))
    stacks = tuple(map(add, behind, paid))
    for more in (from_site, bounties):
        stacks = tuple(map(add, stacks, more)) if more else stacks
    result = Result(stacks, tuple(map(sub, stacks, record.terms.stacks)), False, bounties)
    events = (*before, *due, *after)
    return replace(record, events=events, result=result, rake=payout.rake, from_site=from_site)


def _due(
    record: HandRecord, pots: Sequence[Pot], payout: Payout
) -> tuple[Sequence[Event], list[Won], Sequence[Event]]:
    """The winnings by the rules, between the events before and after them."""
    events, kinds = record.events, [*map(type, record.events)]
    first = kinds.index(Won) if Won in kinds else len(events)
    due = [event for event in events[first:] if type(event) is Won]
    before, after = events[:first], events[first + len(due) :]
    if payout.third_board:
        before += _third_run(record, payout.third_board)
        view, mucked = record.view(), [event.seat for event in before if type(event) is Mucked]
        boards = view.board, view.second_board, payout.third_board
        due = award(pots, mucked, judge(record.variant, shown_in(before), *boards)) or []
    return before, due or _on_trust(pots, payout.collected[:]), after


def _third_run(record: HandRecord, board: Cards) -> tuple[BoardDealt, ...]:
    again = [event for event in record.events if type(event) is BoardDealt and event.board]
    ends = [size for size, street in STREETS.items() for one in again if one.street == street]
    return tuple(
        BoardDealt(one.street, board[end - len(one.cards) : end], 2)
        for one, end in zip(again, ends, strict=True)
    )


def _on_trust(pots: Sequence[Pot], claims: list[int]) -> list[Won]:
    """Where a winner's cards are not known, all that can be checked is who could win each pot."""
    due = []
    for number, pot in reversed(list(enumerate(pots))):
        left = pot.amount
        for seat in pot.seats:
            if part := min(left, max(claims[seat], 0)):
                due.append(Won(seat, number, part))
                left, claims[seat] = left - part, claims[seat] - part
    return due


def _with_forfeits(owed: list[int], payout: Payout) -> tuple[list[int], tuple[int, ...]]:
    """What the site kept is counted as won, and then handed over."""
    if not payout.forfeits:
        return payout.collected, tuple(payout.from_site)
    paid, from_site = payout.collected[:], list(payout.from_site)
    kept = sum(owed) - payout.rake - sum(paid)
    winners = [seat for seat in payout.forfeits if owed[seat]] or list(payout.forfeits)
    for seat in winners:
        part = kept if seat == winners[-1] else min(kept, owed[seat] - paid[seat])
        paid[seat], from_site[seat], kept = paid[seat] + part, from_site[seat] - part, kept - part
    return paid, tuple(from_site)


def _trimmed(due: list[Won], excess: list[int]) -> list[Won]:
    """Each seat's winnings lose their excess in proportion."""
    left, paid = [0] * len(excess), []
    for won in due:
        left[won.seat] += won.amount
    for won in due:
        cut = excess[won.seat] * won.amount // left[won.seat]
        excess[won.seat] -= cut
        left[won.seat] -= won.amount
        paid.append(replace(won, amount=won.amount - cut))
    return [won for won in paid if won.amount]


def _check_each(record: HandRecord, paid: list[int], owed: list[int], rake: int, odd: int) -> None:
    for name, got, due in zip(record.names, paid, owed, strict=True):
        if got != due and not max(due - rake - odd, 0) <= got <= (due and due + odd):
            raise InvalidInput(
                "bad_payout",
                "By the file {player} gets {paid} from the pot, "
                "but the cards and the betting give {owed}.",
                player=name,
                paid=as_chips(got, record.decimals),
                owed=as_chips(due, record.decimals),
            )
