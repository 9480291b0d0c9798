"""How long commands take to start, beside a Python that does nothing.

    python benchmarks/start_up.py

A game gets an empty input, so it ends at its first prompt. Each figure is a median of fresh
processes, taken in turns, after one run that fills the bytecode and Numba caches.
"""

import os
import statistics
import subprocess
import sys
import time

LAPS = 5
# The arguments, and the seconds that they should stay under.
COMMANDS = {
    "--help": 0.2,
    "play blackjack --lang en": 0.5,
    "play blackjack --lang ko": 0.5,
    "play holdem --lang en": 0.5,
    "play holdem --lang ko": 0.5,
    "edge": 2.0,
}
ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONUTF8": "1"}


def cpu_of_children() -> float:
    """Windows does not count it, and always gives 0."""
    times = os.times()
    return times.children_user + times.children_system


def measure(args: list[str]) -> tuple[float, float]:
    """Seconds of CPU, and by the clock."""
    cpu, clock = cpu_of_children(), time.perf_counter()
    subprocess.run(
        [sys.executable, *args], input=b"", capture_output=True, env=ENVIRONMENT, check=True
    )
    return cpu_of_children() - cpu, time.perf_counter() - clock


def main() -> None:
    runs = {"python -c pass": (["-c", "pass"], None)} | {
        f"holecard {args}": (["-m", "holecard", *args.split()], limit)
        for args, limit in COMMANDS.items()
    }
    _, *laps = [[measure(args) for args, _ in runs.values()] for _ in range(LAPS + 1)]
    print(f"{'seconds':<36}{'CPU':>6}{'clock':>7}{'aim':>6}")
    for (name, (_, limit)), times in zip(runs.items(), zip(*laps, strict=True), strict=True):
        cpu, clock = map(statistics.median, zip(*times, strict=True))
        print(f"{name:<36}{cpu:>6.2f}{clock:>7.2f}{limit or '':>6}")


if __name__ == "__main__":
    main()
