"""A small question for each kernel that a player could wait for. `ahead.py` runs this."""

import os
import sys
import threading
from collections.abc import Callable

from holecard import blackjack, odds, solver
from holecard.cli.ahead import note_done


def _blackjack() -> None:
    """The coach, the charts, the drills and both bots."""
    odds.round_ev(blackjack.Rules(decks=1, max_hands=1), threads=1)


def _holdem() -> None:
    """The coach, an all-in's equity, and the bots."""
    from holecard.bots import match
    from holecard.coach.holdem.chances import compile_kernels
    from holecard.history.stats.luck import load_tables

    compile_kernels()
    load_tables("texas")
    match(["strong", "caller"], hands=4, seed=1)
    match(["expert", "caller"], hands=4, seed=1)


def _study() -> None:
    """The solver with both widths of number, and what the review adds to it."""
    spot = solver.Spot(board="KsQd7h4c", oop="AA,98s", ip="JJ", pot=10, stack=10, bets=["allin"])
    for accuracy in (5, 0.05):
        solver.solve(spot, accuracy=accuracy, threads=1, stop=lambda: True).node().hands("oop")
    solver.push_fold([2, 2, 2], threads=1)


REHEARSALS: dict[str, Callable[[], None]] = {
    "blackjack": _blackjack,
    "holdem": _holdem,
    "study": _study,
}


def _end_with_input() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def main() -> None:
    threading.Thread(target=_end_with_input, daemon=True).start()
    from holecard.odds.kernel import files_in_use

    for group in sys.argv[1:]:
        REHEARSALS[group]()
        note_done(group, files_in_use())


if __name__ == "__main__":
    main()
