"""What the board gave each player in a match's hand, beyond what they could expect of it."""

from holecard.cards.card import indexes_of
from holecard.history.stats.luck import luck_in
from holecard.holdem.record import HandRecord
from holecard.holdem.variant import Cards
from holecard.holdem.view import Acted, BoardDealt
from holecard.odds.variants.counting import known_shares


def board_luck(record: HandRecord) -> list[float]:
    """In units, by seat. It averages zero however the players play, and sums to zero.

    An all-in is worth its equity. Each street before that is worth the pot, times the change that
    it made to a player's equity.
    """
    all_in = luck_in(record)
    luck = [all_in.get(seat, 0.0) for seat in range(len(record.holes))]
    steps = record.steps()
    last = max((n for n, step in enumerate(steps) if type(step.event) is Acted), default=0)
    for step in steps[:last]:
        if type(step.event) is BoardDealt:
            live, pot = step.after.live, step.after.pot
            before, after = (_shares(record, live, at.board) for at in (step.before, step.after))
            for seat, was, now in zip(live, before, after, strict=True):
                luck[seat] += pot * (now - was)
    return luck


def _shares(record: HandRecord, live: tuple[int, ...], board: Cards) -> list[float]:
    holes = [indexes_of(hole) for hole in record.holes]
    hands = [holes[seat] for seat in live]
    dead = [card for seat, hole in enumerate(holes) if seat not in live for card in hole]
    return known_shares(record.terms.variant, hands, indexes_of(board), dead)
