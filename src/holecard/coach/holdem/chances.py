"""Equity against hands that cannot be seen."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from holecard.holdem.variant import Cards
from holecard.holdem.view import Pot
from holecard.odds.holdem.equities import equity

SAMPLES = 20_000
ANY = "random"
STRONG = "77+, A9s+, KTs+, QTs+, JTs, ATo+, KQo"
_SEED = 1  # so that asking again gives the same answer
_Z95 = 1.96


class Share(NamedTuple):
    value: float
    margin: float  # of a 95% interval
    exact: bool


class Seen(NamedTuple):
    """The cards that one player knows."""

    variant: str
    hole: Cards
    board: Cards
    second_board: Cards = ()


@lru_cache(maxsize=256)
def share_against(seen: Seen, others: tuple[str, ...]) -> Share:
    """`others` has a range for each opponent. Each of two boards is worth half of the pot."""
    first, second = seen.board, seen.second_board
    runs = [(first, second), (second, first)] if second else [(first, ())]
    return _mean([(1, _on_board(seen, board, dead, others)) for board, dead in runs])


def _on_board(seen: Seen, board: Cards, dead: Cards, others: tuple[str, ...]) -> Share:
    # Against one hand of two cards, from the flop on, counting is quick.
    samples = None if board and len(others) == 1 and len(seen.hole) == 2 else SAMPLES
    found = equity(
        ["".join(seen.hole), *others],
        "".join(board),
        variant=seen.variant,
        dead="".join(dead),
        samples=samples,
        seed=_SEED,
        threads=1,
    )
    return Share(found.shares[0], _Z95 * found.standard_errors[0], found.exact)


def compile_kernels() -> None:
    """One question for each way of answering: by samples, by matchups and by a sweep."""
    hole, board = ("As", "Kd"), ("2c", "7s", "9s", "8h", "2d")
    share_against(Seen("texas", hole, ()), (ANY, STRONG))
    share_against(Seen("texas", hole, board[:3]), (STRONG,))
    share_against(Seen("texas", hole, board), (ANY,))


def opponents(count: int, *, strong: bool) -> tuple[str, ...]:
    return (STRONG if strong else ANY, *[ANY] * (count - 1))


def share_of_pots(seen: Seen, pots: Sequence[Pot], strong: int | None = None) -> Share:
    """Each pot weighs by its size, and is contested only by those who can win it.

    The seat `strong` has a strong start.
    """
    rivals = [opponents(len(pot.seats) - 1, strong=strong in pot.seats) for pot in pots]
    return share_of_each(seen, pots, rivals)


def share_of_each(seen: Seen, pots: Sequence[Pot], rivals: Sequence[tuple[str, ...]]) -> Share:
    """`rivals` has the opponents' ranges for each pot."""
    sides = zip(pots, rivals, strict=True)
    return _mean([(pot.amount, share_against(seen, others)) for pot, others in sides])


def _mean(weighed: Sequence[tuple[int, Share]]) -> Share:
    """The margins add, since samples from one seed may err together."""
    total = sum(weight for weight, _ in weighed)
    parts = [(weight / total, share) for weight, share in weighed]
    return Share(
        sum(weight * share.value for weight, share in parts),
        sum(weight * share.margin for weight, share in parts),
        all(share.exact for _, share in parts),
    )
