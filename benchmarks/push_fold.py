"""How long push-fold and ICM take, and how push-fold's values compare with real deals.

    python -m benchmarks.push_fold [--engine 100000] [--deals 10000000]

Each table's strategies are played by the engine, which checks each seat's result. Far more deals,
from one deck each and ranked in bulk, check each starting hand's value of going in.
"""

import argparse
import time

import numpy as np

from holecard import odds, solver
from holecard.odds.holdem.holdings import INDEX
from holecard.solver.preflop.game import Game, seats_in
from holecard.solver.preflop.starts import START_OF, STARTS
from tests.solver.preflop.dealt import played

TABLES = [
    ([10, 10], 0, None),
    ([10, 10, 10], 0, None),
    ([25, 12, 5, 18], 0.1, [50, 30, 20]),
    ([8, 15, 3, 12, 6, 10], 0.125, None),
    ([10] * 9, 0.125, None),
]
AT_ONCE = 100_000
ENOUGH = 30  # deals of one start at one decision


def timed(work, *args, **options):
    started = time.process_time()
    return work(*args, **options), time.process_time() - started


def dealt(seats, rng):
    """Each seat's start, and its hand's value."""
    cards = rng.permuted(np.tile(np.arange(52, dtype=np.uint8), (AT_ONCE, 1)), axis=1)
    holes = [cards[:, 5 + 2 * seat :][:, :2] for seat in range(seats)]
    values = [odds.rank_many(np.hstack([cards[:, :5], hole]), threads=1) for hole in holes]
    return [START_OF[INDEX[*hole.T]] for hole in holes], np.array(values)


def errors_of_hands(result, deals):
    """For each seat, the root mean square error of its values, beyond these deals' noise."""
    seats, rng = len(result.stacks), np.random.default_rng(1)
    game = Game(np.array(result.stacks), result.ante, result.payouts and np.array(result.payouts))
    order = np.array([[*end.seats, *[-1] * (seats - len(end.seats))] for end in game.endings]).T
    firsts = np.cumsum([0, *(len(end.payoffs) for end in game.endings)])
    payoffs = np.concatenate([end.payoffs for end in game.endings])
    lines = [(seat, line) for seat in range(seats) for line in range(1 << seat)]
    decisions = [result.decision(seat, seats_in(line, seat)) for seat, line in lines]
    # A decision's children are at twice its place and one or two more.
    strategy = np.array([list(one.strategy.values()) for one in decisions])
    all_in = np.array([list(one.all_in.values()) for one in decisions])
    sums = np.zeros((3, all_in.size))
    for _ in range(deals // AT_ONCE):
        (starts, values), luck = dealt(seats, rng), rng.random((seats, AT_ONCE))
        at = np.zeros(AT_ONCE, int)
        for seat in range(seats):
            end = 2 * at + 2
            for later in range(seat + 1, seats):
                end = 2 * end + 1 + (luck[later] < strategy[end, starts[later]])
            end -= len(decisions)
            won = payoffs[firsts[end] + outcomes(order[:, end], values), seat]
            missed, cell = won - all_in[at, starts[seat]], at * STARTS + starts[seat]
            sums += [np.bincount(cell, missed**power, all_in.size) for power in range(3)]
            at = 2 * at + 1 + (luck[seat] < strategy[at, starts[seat]])
    seat_of = np.repeat([seat for seat, _ in lines], STARTS)
    return [
        beyond_noise(*sums[:, (seat_of == seat) & (sums[0] >= ENOUGH)]) for seat in range(seats)
    ]


def outcomes(order, values):
    shown = np.take_along_axis(values, order, axis=0)
    outcome, best = 0, shown[0]
    for seat, value in zip(order[1:], shown[1:], strict=True):
        outcome = np.where(seat < 0, outcome, 3 * outcome + (value >= best) + (value > best))
        best = np.maximum(best, value)
    return outcome


def beyond_noise(counts, totals, squares):
    means = totals / counts
    noise = (squares / counts - means**2) / (counts - 1)
    return max(np.average(means**2 - noise, weights=counts), 0) ** 0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", type=int, default=100_000)
    parser.add_argument("--deals", type=int, default=10_000_000)
    options = parser.parse_args()
    solver.icm([1, 2], [1])
    print(
        f"ICM, 100 players all paid: {timed(solver.icm, range(1, 101), range(100, 0, -1))[1]:.3f} s"
    )
    print(f"The first solve, with its tables: {timed(solver.push_fold, [2, 2])[1]:.1f} s")
    solver.push_fold([1, 1, 1])
    for stacks, ante, payouts in TABLES:
        result, seconds = timed(solver.push_fold, stacks, ante=ante, payouts=payouts, threads=1)
        print(f"\n{stacks}, ante {ante}, payouts {payouts}")
        print(f"  {seconds:.1f} s of CPU, exploitability {result.exploitability:.1e}")
        means, errors = played(result, options.engine)
        print("  engine less solver:", *(f"{miss:+.3f}" for miss in means - result.ev))
        print("  standard errors:   ", *(f"{error:6.3f}" for error in errors))
        missed = errors_of_hands(result, options.deals)
        print("  error of a hand:   ", *(f"{error:6.3f}" for error in missed), flush=True)


if __name__ == "__main__":
    main()
