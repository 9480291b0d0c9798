"""Each hand's equity at an all-in, as the cards come. It uses public cards alone."""

from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from holecard.cards.card import indexes_of
from holecard.holdem.ranking import UNKNOWN
from holecard.holdem.steps import Position, steps_in
from holecard.holdem.variant import BOARD_CARDS, Cards
from holecard.holdem.view import BoardDealt, Shown, View, Voided, shown_in


class Stage(Struct, frozen=True):
    events: int  # how many of the deal's have happened
    # Of the main pot, for each player: None if folded, and the mean over two boards.
    shares: tuple[float | None, ...]
    exact: bool = True  # for readers of the route: every board is counted


class AllIn(NamedTuple):
    """All that the stages depend on. Every viewer of a deal finds the same."""

    variant: str
    holes: tuple[Cards | None, ...]
    boards: tuple[tuple[int, tuple[Cards, ...]], ...]  # after so many events


def equities(deal: View) -> list[Stage]:
    """One stage once all live hands are shown with cards to come, and one for each later street."""
    all_in = find_all_in(deal)
    return list(stages_of(all_in)) if all_in else []


def find_all_in(deal: View) -> AllIn | None:
    """This is quick, and loads no arithmetic."""
    live = [seat for seat, player in enumerate(deal.players) if not player.folded]
    shown = shown_in(deal.events)
    if len(live) < 2 or any(UNKNOWN in shown.get(seat, (UNKNOWN,)) for seat in live):
        return None
    steps = list(enumerate(steps_in(deal), 1))
    start = max(n for n, step in steps if isinstance(step.event, Shown) and step.event.seat in live)
    shared = steps[start - 1][1].after.board
    if len(shared) == BOARD_CARDS or any(isinstance(event, Voided) for event in deal.events):
        return None

    def boards(now: Position) -> tuple[Cards, ...]:
        # A second run begins with the cards that were out when the hands were shown.
        return (now.board, now.second_board or shared) if deal.second_board else (now.board,)

    later = [(n, step) for n, step in steps[start:] if isinstance(step.event, BoardDealt)]
    return AllIn(
        deal.variant,
        tuple(shown[seat] if seat in live else None for seat in range(len(deal.players))),
        tuple((n, boards(step.after)) for n, step in [steps[start - 1], *later]),
    )


def stages_of(all_in: AllIn) -> tuple[Stage, ...]:
    """With every hand known, counting all the boards takes milliseconds, so none is sampled."""
    holes, stages = tuple(filter(None, all_in.holes)), []
    for events, boards in all_in.boards:
        out = frozenset(card for board in boards for card in board)
        each = [_shares(all_in.variant, holes, board, out.difference(board)) for board in boards]
        means = map(fmean, zip(*each, strict=True))
        shares = tuple(next(means) if hole else None for hole in all_in.holes)
        stages.append(Stage(events, shares))
    return tuple(stages)


@lru_cache(maxsize=64)
def _shares(
    variant: str, holes: tuple[Cards, ...], board: Cards, dead: frozenset[str]
) -> list[float]:
    from holecard.odds.variants.counting import known_shares

    return known_shares(variant, list(map(indexes_of, holes)), indexes_of(board), indexes_of(dead))
