"""Who shows, who mucks, and who wins each pot."""

from collections.abc import Mapping, Sequence
from itertools import chain

from msgspec.structs import replace

from holecard.holdem.contests import Contest
from holecard.holdem.pots import shares
from holecard.holdem.ranking import UNKNOWN
from holecard.holdem.variant import Cards, Variant
from holecard.holdem.view import Half, Pot, Won

Standing = tuple[Contest, dict[int, int]]  # with each seat's worth in it
Judged = list[list[Standing]]  # for each board, each contest's

_HALVES: tuple[Half, ...] = ("high", "low")


def judge(variant: Variant, hands: Mapping[int, Cards], *boards: Cards) -> Judged:
    """With a board that is not wholly known, no hand has a worth."""
    known = {} if UNKNOWN in sum(boards, ()) else hands
    return [
        [(contest, contest.worths(known, cards)) for contest in variant.contests]
        for cards in boards
        if cards
    ]


def known_hands(
    order: Sequence[int], holes: Sequence[Cards], told: Mapping[int, Cards | None]
) -> dict[int, Cards]:
    """The live hands in turn: those `told` first, with no cards if mucked, then the rest in order.

    A hand that nobody knows has no turn.
    """
    hands = {seat: cards or () for seat, cards in told.items() if seat in order} if told else {}
    for seat in order:
        if seat not in told and UNKNOWN not in holes[seat]:
            hands[seat] = holes[seat]
    return hands


def beaten(judged: Judged) -> set[int]:
    """Who, at their turn, is behind in every contest, and so need not show."""
    seats = set(judged[0][0][1])
    for _, worths in chain(*judged):
        best = 1
        for seat, worth in worths.items():
            if worth >= best:
                best = worth
                seats.discard(seat)
    return seats


def award(pots: Sequence[Pot], mucked: list[int], judged: Judged) -> list[Won] | None:
    """The winners of each pot, the last side pot first, or None if unknown cards would decide."""
    won: list[Won] = []
    for number, pot in enumerate(pots):
        rivals = _rivals(pot, mucked) if mucked else pot.seats
        if len(pot.seats) > 1 and judged[0][0][1].keys() >= set(rivals):
            won[:0] = _cut(number, pot.amount, rivals, judged)
        elif len(rivals) == 1:
            won.insert(0, Won(rivals[0], number, pot.amount))
        else:
            return None
    return won


def _rivals(pot: Pot, mucked: list[int]) -> Sequence[int]:
    """The last hand left in a pot has won it, even if it is mucked afterwards."""
    return [seat for seat in pot.seats if seat not in mucked] or [max(pot.seats, key=mucked.index)]


def _cut(number: int, amount: int, rivals: Sequence[int], judged: Judged) -> list[Won]:
    """Evenly between the boards, then between the contests for which somebody qualifies.

    An odd chip goes to the first board, and to the high hand: TDA rule 20.
    """
    if len(judged) == len(judged[0]) == 1:
        return _share(number, amount, rivals, judged[0][0])
    won = []
    for board, stake in enumerate(shares(amount, len(judged))):
        claimed = [one for one in judged[board] if any(one[1][seat] for seat in rivals)]
        for half, one, part in zip(_HALVES, claimed, shares(stake, len(claimed)), strict=False):
            on, of = board if len(judged) > 1 else None, half if len(claimed) > 1 else None
            won += [replace(w, board=on, half=of) for w in _share(number, part, rivals, one)]
    return [win for win in won if win.amount]


def _share(number: int, amount: int, rivals: Sequence[int], standing: Standing) -> list[Won]:
    contest, worths = standing
    # The sort is stable, so winners who tie stay in order from the button's left.
    ranked = sorted(rivals, key=worths.__getitem__, reverse=True)
    best, winners, kicker = worths[ranked[0]], [], None
    for seat in ranked:
        if worths[seat] < best:
            # Only hands that were shown count here, or the kicker would betray a mucked one.
            kicker = contest.kicker(best, worths[seat])
            break
        winners.append(seat)
    if len(winners) == 1:
        return [Won(winners[0], number, amount, kicker)]
    paid = zip(winners, shares(amount, len(winners)), strict=True)
    return [Won(seat, number, share, kicker) for seat, share in paid if share]
