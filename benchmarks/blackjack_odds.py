"""Blackjack odds, beside its peers: python benchmarks/blackjack_odds.py [LIBRE]

LIBRE is the path of Libre Blackjack's program, which plays basic strategy flat from six decks.

One core beside one core. The sides take turns and CPU time is compared, so that the ratio holds on
a busy machine; only the gain from two threads and the command's time need a quiet one. No result is
kept between runs. Gymnasium plays far less: hit and stand, from an endless shoe.
"""

import platform
import resource
import statistics
import subprocess
import sys
import time
import tracemalloc
from functools import partial

import llvmlite.binding
import numba
from gymnasium.envs.toy_text.blackjack import BlackjackEnv

from holecard import odds
from holecard.blackjack import Rules
from holecard.odds.blackjack.counter import Habits
from holecard.odds.blackjack.simulation import Simulator

LAPS = 5
RULES = Rules()
OUR_ROUNDS, THEIR_ROUNDS = 10_000_000, 5000
COUNTED_ROUNDS, LIBRE_ROUNDS = 50_000_000, 5_000_000
PLAYERS = {
    "flat": Habits(),
    "Hi-Lo, 18 indices": Habits("1-8", indices=18),
    "Hi-Lo, every index": Habits("1-8", indices=1000),
    "Hi-Lo, 18 indices, three others": Habits("1-8", indices=18, others=3),
}
RANKS = "A23456789T"


def seconds(work, clock=time.process_time):
    start = clock()
    work()
    return clock() - start


def median_seconds(work, clock=time.process_time):
    return statistics.median(seconds(work, clock) for _ in range(LAPS))


def gymnasium_rounds():
    env = BlackjackEnv()
    env.reset(seed=1)
    for _ in range(THEIR_ROUNDS):
        (total, _, _), _ = env.reset()
        over = False
        while not over:
            (total, _, _), _, over, _, _ = env.step(int(total < 17))


def simulation():
    ours = partial(odds.simulate, RULES, OUR_ROUNDS, 1, threads=1)
    laps = [
        (OUR_ROUNDS / seconds(ours), THEIR_ROUNDS / seconds(gymnasium_rounds)) for _ in range(LAPS)
    ]
    we, they = map(statistics.median, zip(*laps, strict=True))
    ratio = statistics.median(our / their for our, their in laps)
    print(f"Simulated rounds: {we / 1e6:.1f} M/s; Gymnasium {they / 1e6:.4f} M/s; {ratio:,.0f}x")


def children_time():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def counting(libre):
    """The rounds alone: finding the indices is timed with the commands."""
    theirs = partial(run, libre, "--internal", "--decks=6", f"--hands={LIBRE_ROUNDS}")
    for name, habits in PLAYERS.items():
        ours = partial(Simulator(RULES, habits, 1).run, COUNTED_ROUNDS, 1)
        laps = [
            (COUNTED_ROUNDS / seconds(ours), LIBRE_ROUNDS / seconds(theirs, children_time))
            for _ in range(LAPS)
        ]
        we, they = map(statistics.median, zip(*laps, strict=True))
        ratio = statistics.median(our / their for our, their in laps)
        print(f"{name}: {we / 1e6:.1f} M/s; Libre Blackjack {they / 1e6:.2f} M/s; {ratio:.1f}x")


def run(*command):
    subprocess.run(command, capture_output=True, check=True)


def exact():
    whole = median_seconds(partial(odds.round_ev, RULES, threads=1))
    print(f"Whole analysis, six decks, four hands: {whole * 1e3:.0f} ms")
    for name, hands in (("no pair", ["T6", "A7", "65", "23"]), ("a pair", [r + r for r in RANKS])):
        times = [seconds(partial(odds.action_evs, RULES, h, up)) for h in hands for up in RANKS]
        middle, worst = statistics.median(times) * 1e3, max(times) * 1e3
        print(f"Every move's value, {name}: median {middle:.2f} ms, worst {worst:.2f} ms")
    for line in ("edge", "count", "indices", "simulate --spread 25-300 --indices 18"):
        command = partial(run, sys.executable, "-m", "holecard", *line.split())
        print(f"holecard {line}, start to end: {median_seconds(command, time.perf_counter):.2f} s")


def two_threads():
    jobs = {
        "whole analysis": partial(odds.round_ev, RULES),
        "simulation": partial(odds.simulate, RULES, OUR_ROUNDS, 1),
    }
    for name, job in jobs.items():
        laps = [
            [seconds(partial(job, threads=threads), time.perf_counter) for threads in (1, 2)]
            for _ in range(LAPS)
        ]
        print(f"Gain from two threads, {name}: {statistics.median(a / b for a, b in laps):.2f}x")


def memory():
    for rounds in (10**7, 10**8):
        tracemalloc.start()
        odds.simulate(RULES, rounds, 1, threads=2)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"Peak memory for {rounds:,} rounds: {peak / 1e6:.1f} MB")


if __name__ == "__main__":
    processor = llvmlite.binding.get_host_cpu_name()
    print(f"{processor}, Python {platform.python_version()}, Numba {numba.__version__}")
    odds.simulate(RULES, 1)
    simulation()
    if sys.argv[1:]:
        counting(sys.argv[1])
    exact()
    two_threads()
    memory()
