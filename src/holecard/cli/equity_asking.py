"""Which breakdowns `holecard equity` is asked for, and whether the cards allow them."""

from dataclasses import dataclass

from holecard.cli import equity_hands, equity_parts
from holecard.cli.equity_hands import Section, known_holes
from holecard.cli.progress import progress_bar
from holecard.errors import InvalidInput
from holecard.odds.holdem import equities
from holecard.odds.job import Job
from holecard.odds.kernel import seed_or_new
from holecard.odds.variants import breakdown
from holecard.odds.variants.spot import Spot


@dataclass(frozen=True)
class Asking:
    spot: Spot
    outs: bool
    by_card: bool
    by_hand: bool
    made: bool

    def __post_init__(self) -> None:
        spot, holes = self.spot, known_holes(self.spot)
        has_next, is_omaha = len(spot.board) in (3, 4), spot.hole_cards > 2
        needs = [
            (self.outs and not has_next, "--outs needs a --board of 3 or 4 cards."),
            (self.by_card and not has_next, "--by-card needs a --board of 3 or 4 cards."),
            (self.made and not spot.board, "--made needs a --board."),
            (self.outs and not any(holes), "--outs needs a known hand. For ranges, try --by-card."),
            (self.by_hand and is_omaha, "--by-hand is for ranges, which Omaha does not take."),
            (self.by_hand and all(holes), "--by-hand needs a range of several hands."),
            (self.made and is_omaha and not any(holes), "In Omaha, --made needs a known hand."),
        ]
        for is_unmet, message in needs:
            if is_unmet:
                raise InvalidInput("bad_flags", message)

    def job(self, samples: int | None, exact: bool, seed: int | None) -> Job | None:
        """The pass over the deals, if one is needed. One that is too long is refused now."""

        def sampled(count: int) -> Job:
            return breakdown.sampled_job(self.spot, count, seed_or_new(seed))

        if not (self.by_card or self.by_hand):
            return None
        if samples is not None:
            return sampled(samples)
        job = breakdown.exact_job(self.spot)
        job = job if exact else equities.in_moments(job, sampled)
        equities.check_size(job)
        return job

    def sections(self, labels: list[str], job: Job | None, threads: int | None) -> list[Section]:
        spot, sections = self.spot, []
        if any(known_holes(spot)) and (self.made or not spot.to_come):
            sections.append(equity_hands.best_hands(spot, labels))
        if self.made:
            sections.append(equity_hands.made_hands(spot, labels))
        if self.outs:
            sections.append(equity_hands.outs(spot, labels))
        if job:
            with progress_bar("Breaking down", job.size) as progress:
                tally = equities.total_of(job, threads, progress)
            parts = breakdown.Breakdown(spot, tally, job.exact)
            sections += [equity_parts.by_card(parts, labels)] if self.by_card else []
            sections += [equity_parts.by_hand(parts, labels)] if self.by_hand else []
        return sections
