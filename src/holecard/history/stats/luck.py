"""What the cards after an all-in gave each player, beyond their exact equity."""

from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from holecard.cards.card import indexes_of
from holecard.holdem.ranking import UNKNOWN
from holecard.holdem.record import HandRecord
from holecard.holdem.variant import BOARD_CARDS, Cards
from holecard.holdem.view import Acted, BoardDealt, Won

_Indexes = tuple[int, ...]


class AllIn(NamedTuple):
    """How a hand stood when its betting ended."""

    holes: dict[int, Cards]  # the live ones, by seat
    boards: list[Cards]  # those dealt side by side; a second run has the first one's equity


def all_in_of(record: HandRecord) -> AllIn | None:
    """None unless cards were to come and every live hand is known. It loads no arithmetic."""
    boards: list[Cards] = [()] * record.terms.boards
    known, folded = boards[:], set()
    for event in record.events:
        if type(event) is Acted:
            known = boards[:]
            if event.action == "fold":
                folded.add(event.seat)
        elif type(event) is BoardDealt and event.board < len(boards):
            boards[event.board] += event.cards
    if len(known[0]) == BOARD_CARDS or len(folded) + 2 > len(record.holes):
        return None
    holes = {seat: hole for seat, hole in enumerate(record.holes) if seat not in folded}
    if any(UNKNOWN in cards for cards in (*holes.values(), *known)):
        return None
    return AllIn(holes, known)


def luck_in(record: HandRecord) -> dict[int, float]:
    """In units, for the players of an all-in. Each pot is shared as it was paid, after rake."""
    all_in = all_in_of(record)
    if not all_in:
        return {}
    pots = record.steps()[-1].after.closed().pots
    luck, paid = dict.fromkeys(all_in.holes, 0.0), [0] * len(pots)
    for won in record.events:
        if type(won) is Won:
            luck[won.seat] += won.amount
            paid[won.pot] += won.amount
    for pot, amount in zip(pots, paid, strict=True):
        shares = _shares(record.terms.variant, all_in, pot.seats)
        for seat, share in zip(pot.seats, shares, strict=True):
            luck[seat] -= share * amount
    # Whoever cashed out was paid the same whatever came.
    sold = record.from_site
    return {seat: gain for seat, gain in luck.items() if not (sold and sold[seat])}


def load_tables(variant: str) -> None:
    """Counting one all-in before the flop makes all that any other needs."""
    _count(variant, ((50, 51), (48, 49), (), ()))


def _shares(variant: str, all_in: AllIn, seats: tuple[int, ...]) -> list[float]:
    if len(seats) == 1:
        return [1.0]
    holes = [all_in.holes[seat] for seat in seats]
    out = {card for cards in (*all_in.holes.values(), *all_in.boards) for card in cards}
    each = [
        _count(variant, _with_suits_in_order([*holes, board, (*out.difference(board, *holes),)]))
        for board in all_in.boards
    ]
    return [fmean(shares) for shares in zip(*each, strict=True)]


def _with_suits_in_order(groups: list[Cards]) -> tuple[_Indexes, ...]:
    """Suits are renamed as they are met, so that a matchup is counted once for all its likes."""
    suits: dict[int, int] = {}
    indexes = [sorted(indexes_of(cards)) for cards in groups]
    return tuple(
        tuple([card & ~3 | suits.setdefault(card & 3, len(suits)) for card in cards])
        for cards in indexes
    )


@lru_cache(maxsize=1024)
def _count(variant: str, groups: tuple[_Indexes, ...]) -> list[float]:
    from holecard.odds.variants.counting import known_shares

    *holes, board, dead = groups
    return known_shares(variant, holes, board, dead)
