"""Who shows, who mucks, and who wins each pot."""

from collections.abc import Mapping, Sequence

from holecard.holdem.pots import shares
from holecard.holdem.ranking import BITS, UNKNOWN, bits_of, deciding_kicker, strength
from holecard.holdem.view import Mucked, Pot, Shown, Won

Cards = tuple[str, ...]


def table_hands(
    order: Sequence[int],
    holes: Sequence[Cards],
    told: Mapping[int, Cards | None],
    board: Cards | None,
) -> list[Shown | Mucked]:
    """Each live hand's turn: those `told` first, then the rest in `order`.

    Given a `board`, a hand that is already beaten mucks. A hand that nobody knows has no turn.
    """
    turns: list[Shown | Mucked] = [
        Shown(seat, cards) if cards else Mucked(seat)
        for seat, cards in told.items()
        if seat in order
    ]
    rest = [seat for seat in order if seat not in told and UNKNOWN not in holes[seat]]
    if board is None:
        return turns + [Shown(seat, holes[seat]) for seat in rest]
    common = bits_of(board)
    best = max([strength(common + bits_of(t.cards)) for t in turns if type(t) is Shown], default=0)
    for seat in rest:
        worth = strength(common + bits_of(holes[seat]))
        turns.append(Mucked(seat) if worth < best else Shown(seat, holes[seat]))
        best = max(best, worth)
    return turns


def award(pots: Sequence[Pot], turns: Sequence[Shown | Mucked], board: Cards) -> list[Won] | None:
    """The winners of each pot, the last side pot first, or None if unknown cards would decide."""
    common = bits_of(board)
    worths, mucked = {}, []
    for turn in turns:
        if isinstance(turn, Mucked):
            mucked.append(turn.seat)
        elif UNKNOWN not in board:
            worths[turn.seat] = strength(common + BITS[turn.cards[0]] + BITS[turn.cards[1]])
    won: list[Won] = []
    for number, pot in enumerate(pots):
        rivals = _rivals(pot, mucked) if mucked else pot.seats
        if len(rivals) == 1:
            won.insert(0, Won(rivals[0], number, pot.amount))
        elif worths.keys() >= set(rivals):
            won[:0] = _split(number, pot.amount, rivals, worths)
        else:
            return None
    return won


def _rivals(pot: Pot, mucked: list[int]) -> Sequence[int]:
    """The last hand left in a pot has won it, even if it is mucked afterwards."""
    return [seat for seat in pot.seats if seat not in mucked] or [max(pot.seats, key=mucked.index)]


def _split(number: int, amount: int, rivals: Sequence[int], worths: dict[int, int]) -> list[Won]:
    # The sort is stable, so winners who tie stay in order from the button's left.
    ranked = sorted(rivals, key=worths.__getitem__, reverse=True)
    best, winners, kicker = worths[ranked[0]], [], None
    for seat in ranked:
        if worths[seat] < best:
            # Only hands that were shown count here, or the kicker would betray a mucked one.
            kicker = deciding_kicker(best, worths[seat])
            break
        winners.append(seat)
    if len(winners) == 1:
        return [Won(winners[0], number, amount, kicker)]
    paid = zip(winners, shares(amount, len(winners)), strict=True)
    return [Won(seat, number, share, kicker) for seat, share in paid if share]
