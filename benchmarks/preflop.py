"""The trained tables beside Pluribus's play: python benchmarks/preflop.py

It takes Pluribus's first decision in each of its 10,000 published hands, and counts those that the
tables make at least a tenth of the time with the same cards. A raise of any size is a raise. A
decision that the tables lack counts against them. It fails under 90%.
"""

import sys
import tarfile
from collections import Counter
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from holecard import history
from holecard.holdem.deal import record_of
from holecard.holdem.view import Acted
from holecard.odds.holdem.holdings import place_of
from holecard.solver.quick.tree import after
from holecard.solver.trained.charts import chart_at
from holecard.solver.trained.lookup import move_of, opening

ARCHIVE = Path(__file__).parents[2] / "shared" / "reference" / "holdem" / "phh" / "pluribus.tar.xz"


def first_decision(record):
    """What Pluribus did, and how often the tables do it. None if it never had to act."""
    seat = record.names.index("Pluribus")
    moves = [(event.seat, move_of(event)) for event in record.events if type(event) is Acted]
    before = list(takewhile(lambda made: made[0] != seat, moves))
    if len(before) == len(moves):
        return None
    betting, action = opening(record.terms).betting, moves[len(before)][1].action
    for _, move in before:
        betting = after(betting, move)
    if not (chart := chart_at(betting, before)):
        return action, None
    hand = place_of(record.holes[seat])
    chances = zip(chart.options.moves, chart.options.strategy[:, hand], strict=True)
    return action, sum(chance for move, chance in chances if move.action == action)


def first_decisions(archive):
    with TemporaryDirectory() as folder, tarfile.open(archive) as files:
        path = Path(folder) / "pluribus.phhs"
        texts = (files.extractfile(one).read() for one in files if one.isfile())
        path.write_bytes(b"".join(b"[%d]\n%s\n" % pair for pair in enumerate(texts, 1)))
        records = (record_of(hand.end(), hand.players, 0) for hand in history.read(path))
        return [made for record in records if (made := first_decision(record))]


def main():
    if not ARCHIVE.is_file():
        sys.exit(f"The Pluribus hands are not at {ARCHIVE}.")
    decisions = first_decisions(ARCHIVE)
    made = Counter(action for action, _ in decisions)
    agreed = Counter(action for action, chance in decisions if (chance or 0) >= 0.1)
    for action, count in made.most_common():
        print(f"{action:10}{count:6}{agreed[action] / count:8.1%}")
    share = agreed.total() / made.total()
    print(f"{'all':10}{made.total():6}{share:8.1%}")
    print(f"Not in the tables: {sum(chance is None for _, chance in decisions)}")
    sys.exit(share < 0.9)


if __name__ == "__main__":
    main()
