"""The solver, beside postflop-solver: python benchmarks/solver.py [--peer PROGRAM] [SPOT.toml...]

Each solve has a new process, which first solves a tiny spot, and is then timed from the ranges'
text to the value. The sides take turns. Beside the peer, one thread's CPU time is compared. With no
peer, one thread is compared with two by the clock, so the machine must be quiet. Linux only.

PROGRAM is built around the peer, outside this repository. It takes the arguments of `measure`
below and prints the same JSON.
"""

import argparse
import json
import re
import subprocess
import sys
import time
from operator import truediv
from pathlib import Path
from statistics import median

from holecard import solver

ACCURACY = 0.5
FOLDER = Path(__file__).parents[2] / "shared" / "reference" / "solver"
NAMES = "river-wide", "turn-wide", "flop-three-bet", "flop-monotone"
USUAL = [FOLDER / f"{name}.toml" for name in NAMES]
OURS = [sys.executable, __file__, "measure"]

Run = dict[str, float]


def resident(key: str) -> int:
    return 1024 * int(re.findall(rf"{key}:\s*(\d+)", Path("/proc/self/status").read_text())[0])


def measure(*arguments: str) -> None:
    board, oop, ip, pot, stack, bets, raises, accuracy, threads = arguments
    tiny = solver.Spot(board="KsQd7h4c", oop="AA,98s", ip="JJ", pot=9, stack=9, bets=["allin"])
    solver.solve(tiny, float(accuracy), int(threads))
    before, start, cpu = resident("VmRSS"), time.perf_counter(), time.process_time()
    sizes = {"bets": re.findall("[^,]+", bets), "raises": re.findall("[^,]+", raises)}
    spot = solver.Spot(board=board, oop=oop, ip=ip, pot=int(pot), stack=int(stack), **sizes)
    solution = solver.solve(spot, float(accuracy), int(threads))
    times = {"seconds": time.perf_counter() - start, "cpu": time.process_time() - cpu}
    peak = resident("VmHWM")
    figures = {"ev": solution.ev[0], "exploitability": solution.exploitability}
    print(json.dumps({**times, "grown": peak - before, "peak": peak, **figures}))


def run(program: list[str], spot: solver.Spot, threads: int) -> Run:
    sizes = ",".join(spot.bets), ",".join(spot.raises)
    arguments = spot.board, spot.oop, spot.ip, spot.pot, spot.stack, *sizes, ACCURACY, threads
    return json.loads(subprocess.check_output([*program, *map(str, arguments)]))


def ratio(slow: list[Run], quick: list[Run], timer: str) -> str:
    each = [*map(truediv, *([one[timer] for one in side] for side in (slow, quick)))]
    return f"{median(each):.2f}× ({min(each):.2f} to {max(each):.2f})"


def compare(path: Path, peer: str | None, rounds: int) -> None:
    spot = solver.read_spot(path)
    if peer:
        sides, timer = {"the peer": ([peer], 1), "holecard": (OURS, 1)}, "cpu"
    else:
        sides, timer = {"one thread": (OURS, 1), "two threads": (OURS, 2)}, "seconds"
    runs: dict[str, list[Run]] = {name: [] for name in sides}
    for _ in range(rounds):
        for name, (program, threads) in sides.items():
            runs[name].append(run(program, spot, threads))
    print(path.stem)
    for name, some in runs.items():
        usual = {key: median(one[key] for one in some) for key in some[0]}
        print(
            f"  {name}: {usual[timer]:.4f} s, value {usual['ev']:.3f}, "
            f"exploitability {usual['exploitability']:.3f}%, "
            f"{usual['grown'] / 1e6:.1f} MB more, {usual['peak'] / 1e6:.0f} MB in all"
        )
    print(f"  the second against the first: {ratio(*runs.values(), timer)}")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("spots", nargs="*", type=Path, default=USUAL)
    parser.add_argument("--peer")
    parser.add_argument("--rounds", type=int, default=5)
    asked = parser.parse_args()
    run(OURS, solver.read_spot(asked.spots[0]), 1)  # it compiles, the first time
    for path in asked.spots:
        compare(path, asked.peer, asked.rounds)


if __name__ == "__main__":
    measure(*sys.argv[2:]) if sys.argv[1:2] == ["measure"] else main()
