"""Who beats whom, and how long a decision takes: python benchmarks/bots.py [--hands N] [--seed S]

`strong` meets each of the other bots, and `steady` meets `easy`: heads-up, and alone against five.
At full length it takes about half an hour of CPU. Name pairings, such as strong:easy:6, to run
only those. It fails unless every interval is clear of zero.

With --games, `easy` and `steady` instead meet each yardstick heads-up in every variant and limit,
or in those named, such as omaha/pot. A match starts at 500 hands, and is doubled up to --hands
until the win is half as large again as the margin: more than the interval asks, to allow for
looking several times.
"""

import argparse
import platform
import statistics
import sys
import time
from pkgutil import resolve_name
from unittest.mock import patch

from holecard import holdem
from holecard.bots import match
from holecard.holdem.limit import LIMITS
from holecard.holdem.variant import VARIANTS
from holecard.table.games.holdem import HOLDEM

YARDSTICKS = ("random", "caller", "raiser")
PAIRS = [("strong", rival) for rival in ("steady", "easy", *YARDSTICKS)]
PAIRINGS = [f"{a}:{b}:{players}" for players in (2, 6) for a, b in [*PAIRS, ("steady", "easy")]]
GAMES = [f"{variant}/{limit}" for variant in VARIANTS for limit in LIMITS]
SHORT_DECK_BETS = {"small_blind": 0, "ante": 10, "button_blind": True}
FIRST_LOOK, SURE = 500, 1.5
HEADING = f"{'':38}{'hands':>8}{'bb/100':>10}{'':9}  mean ms   p99 ms  most ms   CPU s"


def timed_match(bots, **how):
    """The result, and the milliseconds that each of the first bot's decisions took."""
    kind = resolve_name(HOLDEM.bots[bots[0]])
    times, play = [], kind.play

    def timed(self, view):
        start = time.process_time()
        choice = play(self, view)
        times.append(1000 * (time.process_time() - start))
        return choice

    with patch.object(kind, "play", timed):
        return match(bots, **how), times


def report(name, result, times, start):
    won, margin = result.bb_per_100[0], result.margin[0]
    slow = statistics.quantiles(times, n=100)[-1]
    print(
        f"{name:38}{result.hands:8,}{won:+10.1f} ± {margin:<6.1f}"
        f"{statistics.fmean(times):9.2f}{slow:9.2f}{max(times):9.0f}"
        f"{time.process_time() - start:8.0f}",
        flush=True,
    )
    return won > margin


def run_pairing(pairing, hands, seed):
    bot, rival, players = pairing.split(":")
    start, bots = time.process_time(), [bot, *[rival] * (int(players) - 1)]
    return report(pairing, *timed_match(bots, hands=hands, seed=seed), start)


def run_game(game, bots, most, seed):
    variant, limit = game.split("/")
    forced = SHORT_DECK_BETS if variant == "short_deck" else {}
    rules = holdem.Rules(variant=variant, limit=limit, **forced)
    start, hands = time.process_time(), min(FIRST_LOOK, most)
    while True:
        result, times = timed_match(bots, hands=hands, seed=seed, rules=rules)
        if result.bb_per_100[0] > SURE * result.margin[0] or hands == most:
            return report(f"{game} {':'.join(bots)}", result, times, start)
        hands = min(2 * hands, most)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="pairings, or with --games, games")
    parser.add_argument("--games", action="store_true")
    parser.add_argument("--hands", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=7001)
    args = parser.parse_args()
    known = GAMES if args.games else PAIRINGS
    if unknown := set(args.names) - set(known):
        parser.error(f"no such pairing or game: {', '.join(unknown)}")
    print(f"Python {platform.python_version()} on {platform.machine()}, seed {args.seed}")
    print(HEADING)
    names, how = args.names or known, (args.hands, args.seed)
    if args.games:
        pairs = [[bot, rival] for bot in ("easy", "steady") for rival in YARDSTICKS]
        wins = [run_game(game, bots, *how) for game in names for bots in pairs]
    else:
        match(["strong", "caller"], hands=20, seed=0)  # compiling is not a decision's time
        wins = [run_pairing(pairing, *how) for pairing in names]
    sys.exit(0 if all(wins) else "Some interval is not clear of zero.")


if __name__ == "__main__":
    main()
