"""Train the tables again: python -m holecard.solver.trained"""

import argparse
import sys
from pathlib import Path

from holecard.odds.kernel import run_chunks
from holecard.odds.notice import compile_notice
from holecard.solver.trained import tables
from holecard.solver.trained.starting import sketch_by_sampling
from holecard.solver.trained.training import train

_FLOPS = 2000


def main() -> None:
    parser = argparse.ArgumentParser("python -m holecard.solver.trained", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="for the flops that are sampled")
    parser.add_argument("--out", type=Path, default=tables.FILE, help="default: the package's own")
    args = parser.parse_args()
    print(f"Sampling {_FLOPS:,} flops", file=sys.stderr)
    sketch, trained = sketch_by_sampling(_FLOPS, args.seed), {}
    results = run_chunks(lambda kind: train(kind, sketch), tables.KINDS)
    for kind, table in zip(tables.KINDS, results, strict=True):
        trained[kind] = table
        print(f"{len(trained)} of {len(tables.KINDS)} tables", file=sys.stderr)
    tables.write(args.out, sketch, trained)


if __name__ == "__main__":
    with compile_notice():
        main()
