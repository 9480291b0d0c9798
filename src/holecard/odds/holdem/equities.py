"""The share of the pot that each hand or range wins at a showdown."""

from collections.abc import Callable, Iterable
from functools import cache

import msgspec
import numpy as np
from numpy.typing import NDArray

from holecard.cards.card import Cards
from holecard.deal import check_whole
from holecard.errors import InvalidInput
from holecard.odds.holdem.matchups import matchup_job
from holecard.odds.holdem.sampling import sampling_job
from holecard.odds.holdem.showdown import Showdown, Tally
from holecard.odds.holdem.spots import read_spot
from holecard.odds.holdem.sweep import sweep_job
from holecard.odds.job import Job
from holecard.odds.kernel import run_chunks, seed_or_new, thread_count
from holecard.odds.variants import sampling
from holecard.odds.variants.counting import counting_job
from holecard.odds.variants.pots import CUTS
from holecard.odds.variants.spot import Spot

MAX_SAMPLES = 10**13
MAX_EXACT_SECONDS = 600
QUICK_SECONDS = 3
_QUICK_SAMPLES = (10**7, 10**6, 10**5, 10**4, 10**3)

# Texas has compiled kernels of its own, which are quicker with wide ranges.
Question = Showdown | Spot


class Equity(msgspec.Struct, frozen=True, kw_only=True):
    """Each tuple has an entry for each hand, in the order given.

    `shares` are of the pot, a tie of k giving 1/k. `wins` counts the deals won alone and `ties`
    those shared, out of `deals`: in hi-lo, the scoops and the deals that give any smaller part.
    An exact count multiplies a deal by its holdings' weights, so only weights make it fractional.
    `standard_errors` are the shares', and 0 when `exact`.
    """

    shares: tuple[float, ...]
    standard_errors: tuple[float, ...]
    wins: tuple[float, ...]
    ties: tuple[float, ...]
    deals: float
    exact: bool


def equity(
    hands: Iterable[Cards],
    board: Cards = "",
    *,
    variant: str = "texas",
    dead: Cards = "",
    samples: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
) -> Equity:
    """The equity of two to nine hands or ranges, such as "AsKs", "QQ+,AKo:0.5" or "random".

    It is exact unless `samples` is given, and an exact count that would take a core over ten
    minutes is refused. The same `seed` gives the same result on any number of `threads`.
    In Omaha, a hand is its cards or "random".
    """
    showdown = read_question(hands, board, dead, variant)
    job = exact_job(showdown) if samples is None else sampled_job(showdown, samples, seed)
    return run(job, threads)


def read_question(hands: Iterable[Cards], board: Cards, dead: Cards, variant: str) -> Question:
    if variant == "texas":
        return Showdown.read(hands, board, dead)
    return read_spot(hands, board, dead, variant)


def exact_job(showdown: Question) -> Job:
    """The quicker of the ways to count every deal."""
    if isinstance(showdown, Spot):
        return counting_job(showdown)
    job = matchup_job(showdown)
    if len(showdown.weights) == 2 and job.size > 1:
        return min(job, sweep_job(showdown), key=lambda way: way.seconds)
    return job


def sampled_job(showdown: Question, samples: int, seed: int | None) -> Job:
    check_whole("samples", samples, 1, MAX_SAMPLES)
    if isinstance(showdown, Spot):
        return sampling.sampling_job(showdown, samples, seed_or_new(seed))
    return sampling_job(showdown, samples, seed_or_new(seed))


def quick_job(showdown: Question, seed: int | None) -> Job:
    """Exact where that takes moments, and otherwise as many samples as fit in that time."""
    return in_moments(exact_job(showdown), lambda samples: sampled_job(showdown, samples, seed))


def in_moments(job: Job, sampled: Callable[[int], Job]) -> Job:
    for samples in _QUICK_SAMPLES:
        if job.seconds <= QUICK_SECONDS:
            break
        job = sampled(samples)
    return job


def run(job: Job, threads: int | None, progress: Callable[[int], None] | None = None) -> Equity:
    return _summary(total_of(job, threads, progress), job.exact)


def check_size(job: Job) -> None:
    if job.exact and job.seconds > MAX_EXACT_SECONDS:
        raise InvalidInput(
            "too_large",
            "There are too many deals to count exactly. Sample instead: samples=N or --samples N.",
        )


def total_of(job: Job, threads: int | None, progress: Callable[[int], None] | None) -> Tally:
    """Do the work, now and then telling `progress` how much of `job.size` is done."""
    threads = thread_count(threads)
    check_size(job)

    def work(start: int) -> Tally:
        return job.tally(start, min(start + job.chunk, job.size))

    starts = range(0, job.size, job.chunk)
    # Counting nothing compiles the kernel on this thread, which hears Ctrl-C.
    total = job.tally(0, 0)
    for start, tally in zip(
        starts, run_chunks(work, starts, min(threads, len(starts))), strict=True
    ):
        total += tally
        if progress:
            progress(start)
    return total


def _summary(tally: Tally, exact: bool) -> Equity:
    # Texas counts deals by their winners, and the others have a row for each player.
    deals, cuts = (tally.sum(), _cuts(len(tally))) if tally.ndim == 1 else (tally[0].sum(), CUTS)
    if not deals:
        raise InvalidInput(
            "impossible_ranges", "These hands and ranges cannot all be dealt at once."
        )
    shares = (cuts * tally).sum(axis=1) / deals
    squares = ((cuts - shares[:, None]) ** 2 * tally).sum(axis=1)
    # One sample says nothing of the spread, so it gets the largest that a share can have.
    variances = squares / (deals - 1) if deals > 1 else np.full(len(shares), 0.25)
    return Equity(
        shares=tuple(shares.tolist()),
        standard_errors=tuple((np.sqrt(variances / deals) * (not exact)).tolist()),
        wins=tuple(map(_count, ((cuts == 1) * tally).sum(axis=1))),
        ties=tuple(map(_count, ((cuts % 1 > 0) * tally).sum(axis=1))),
        deals=_count(deals),
        exact=exact,
    )


@cache
def _cuts(outcomes: int) -> NDArray[np.float64]:
    """Each player's cut of the pot for each set of winners."""
    won = np.arange(outcomes) >> np.arange(outcomes.bit_length() - 1)[:, None] & 1
    cuts: NDArray[np.float64] = won / np.maximum(won.sum(axis=0), 1)
    return cuts


def _count(deals: float) -> float:
    return int(deals) if deals.is_integer() else float(deals)
