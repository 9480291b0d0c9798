"""Whether the review tells good play from bad, and how long it takes: python benchmarks/review.py

It reviews a seeded sample of Pluribus's hands, and `steady` and `random` each at a table of five
`steady`: all six-handed, with 100 big blinds. It fails unless Pluribus loses less for each graded
decision than `steady`, and `steady` less than `random`. A few large pots make up most of a loss, so
the share of decisions that lose anything is given too. Margins are of 95% intervals.
"""

import argparse
import math
import platform
import random
import statistics
import sys
import tarfile
import time
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from holecard import history
from holecard.bots import match
from holecard.review import review_hand

ARCHIVE = Path(__file__).parents[2] / "shared" / "reference" / "holdem" / "phh" / "pluribus.tar.xz"
STREETS = ("preflop", "flop", "turn", "river")


def pluribus_hands(count, seed, folder):
    with tarfile.open(ARCHIVE) as archive:
        texts = [archive.extractfile(one).read() for one in archive if one.isfile()]
    chosen = random.Random(seed).sample(texts, count)
    path = folder / "pluribus.phhs"
    path.write_bytes(b"".join(b"[%d]\n%s\n" % pair for pair in enumerate(chosen, 1)))
    return [(hand, "Pluribus") for hand in history.read(path) if "Pluribus" in hand.players]


def bot_hands(kind, count, seed, folder):
    """A match deals each deck once to every seat, and only one of those deals is kept."""
    path, bots = folder / f"{kind}.phhs", [kind, *["steady"] * 5]
    name = match(bots, hands=count * len(bots), seed=seed, save=path).names[0]
    hands, draw = list(history.read(path)), random.Random(seed)
    return [
        (draw.choice(hands[at : at + len(bots)]), name) for at in range(0, len(hands), len(bots))
    ]


def timed_review(hand, name, seconds):
    """The CPU time of each decision that the solver graded is added to `seconds`, by street."""
    marks = [(0, time.process_time())]
    review = review_hand(
        hand, name, threads=1, progress=lambda share: marks.append((share, time.process_time()))
    )
    count = len(review.decisions)
    ends = [
        next(at for share, at in marks if share >= done / count) for done in range(1, count + 1)
    ]
    for decision, start, end in zip(review.decisions, [marks[0][1], *ends], ends, strict=False):
        if decision.basis == "solver":
            seconds[decision.street].append(end - start)
    return review


def mean_of(reviews, measure, streets=STREETS):
    """Over the graded decisions, with a 95% margin for which hands are the unit."""
    hands = [
        [measure(one.loss) for one in review.decisions if one.grade and one.street in streets]
        for review in reviews
    ]
    count = max(sum(map(len, hands)), 1)
    mean = sum(map(sum, hands)) / count
    return mean, 1.96 * math.hypot(*(sum(hand) - mean * len(hand) for hand in hands)) / count


def report(name, reviews):
    (loss, margin), (wrong, doubt) = mean_of(reviews, float), mean_of(reviews, bool)
    decisions = [one for review in reviews for one in review.decisions]
    counts = f"{len(reviews):6}{len(decisions):10}{sum(bool(one.grade) for one in decisions):8}"
    streets = "".join(f"{mean_of(reviews, float, [street])[0]:9.3f}" for street in STREETS)
    figures = f"{wrong:9.1%} ± {doubt:<5.1%}{loss:9.3f} ± {margin:<6.3f}"
    print(f"{name:10}{counts}{figures}{streets}", flush=True)
    return loss


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=700, help="of each player; a fifth for random")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if not ARCHIVE.is_file():
        sys.exit(f"The Pluribus hands are not at {ARCHIVE}.")
    with TemporaryDirectory() as folder:
        samples = {
            "Pluribus": pluribus_hands(args.hands, args.seed, Path(folder)),
            "steady": bot_hands("steady", args.hands, args.seed, Path(folder)),
            "random": bot_hands("random", args.hands // 5, args.seed, Path(folder)),
        }
    print(f"Python {platform.python_version()}, {platform.machine()}; big blinds lost a decision")
    streets = "".join(f"{street:>9}" for street in STREETS)
    print(f"{'':10} hands decisions  graded   losing{'':8}     loss{'':9}{streets}")
    seconds, losses = defaultdict(list), []
    for name, hands in samples.items():
        losses.append(report(name, [timed_review(*hand, seconds) for hand in hands]))
    print("\nCPU seconds for a decision, on one thread: the median, and the ninth decile")
    for street in STREETS[1:]:
        deciles = statistics.quantiles(seconds[street], n=10)
        print(f"{street:10}{len(seconds[street]):6}{deciles[4]:8.2f}{deciles[8]:8.2f}")
    sys.exit(losses != sorted(losses))


if __name__ == "__main__":
    main()
