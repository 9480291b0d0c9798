"""Time and memory of `holecard stats`: python benchmarks/stats.py [HANDS [FOLDER]]

The hands are six-handed PokerStars text from our own writer, 1.3 KB each, kept in FOLDER
if one is given. Dealing is slower than reading, so 20,000 seeded deals come round again under new
numbers, with new opponents' names every time. Those with an all-in get new cards too, so that no
equity is remembered more often than in real play.

Memory is the peak of the summed PSS of all the command's processes, read from Linux's /proc.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from holecard import Deck, holdem
from holecard.history.formats.pokerstars_writer import hand_text
from holecard.history.heading import Heading, PastHand
from holecard.history.stats.luck import all_in_of
from holecard.holdem.actions import action_for
from holecard.holdem.deal import record_of

DEALS = 20_000
NUMBER = "100000000000"
NAMES = ("Hero", *(f"rival{seat}_{NUMBER}" for seat in range(1, 6)))
HEADING = Heading(
    id=NUMBER,
    blinds=(5, 10),
    when=datetime(2026, 1, 15, tzinfo=UTC),
    table="Bench",
    seat_count=6,
    seats=(1, 2, 3, 4, 5, 6),
    currency="USD",
    hero=0,
)
# The arguments, and what the number of hands is divided by.
RUNS = {
    "the owner": ([], 1),
    "the owner, one process": (["--threads", "1"], 20),
    "the owner, 2 processes": (["--threads", "2"], 20),
    "the owner, 8 processes": (["--threads", "8"], 20),
    "the owner, 12 processes": (["--threads", "12"], 20),
    "the owner, 16 processes": (["--threads", "16"], 20),
    "everyone, as JSON": (["--json"], 20),
    "the same, 12 processes": (["--json", "--threads", "12"], 20),
}


def dealt(seed: int, cards: random.Random) -> PastHand:
    """The seed decides the betting."""
    rng, deck = random.Random(seed), Deck()
    deck.shuffle(cards)
    deal = holdem.Deal(holdem.Rules(), stacks=[1000] * 6, button=seed % 6, deck=deck)
    while (seat := deal.to_act) is not None:
        options = deal.legal(seat)
        weights = {"fold": 9 * (options[0].type == "fold"), "check": 5, "call": 3, "raise_to": 2}
        [option] = rng.choices(options, [weights[option.type] for option in options])
        amount = option.min and (option.max if rng.random() < 0.03 else 2 * option.min)
        deal.apply(seat, action_for(option.type, amount and min(amount, option.max)))
    return PastHand(record_of(deal, NAMES, decimals=2), HEADING)


def write_hands(path: Path, count: int) -> None:
    cards, texts, all_ins = random.Random(1), {}, 0
    with path.open("w", encoding="utf-8") as file:
        for number in range(count):
            if not (text := texts.get(number % DEALS)):
                past = dealt(number % DEALS, cards)
                text = hand_text(past, own=[0])
                if all_in_of(past.record):
                    all_ins += 1
                else:
                    texts[number % DEALS] = text
            file.write(text.replace(NUMBER, str(int(NUMBER) + number)))
    print(f"{all_ins / count:.1%} of {count:,} hands have an all-in with cards to come.")


def resident(pid: int | str) -> int:
    """Bytes, with all its descendants'. A page that several share is split between them."""
    with suppress(OSError, IndexError):
        own = 1024 * int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0])
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return own + sum(map(resident, children))
    return 0


def measure(path: Path, args: list[str]) -> tuple[float, float, int]:
    """Seconds by the clock and of CPU, and the peak of memory."""
    cpu, clock, peak = sum(os.times()[2:4]), time.perf_counter(), 0
    command = [sys.executable, "-m", "holecard", "stats", path, *args]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as run:
        while run.poll() is None:
            peak = max(peak, resident(run.pid))
            time.sleep(0.2)
    assert run.returncode == 0
    return time.perf_counter() - clock, sum(os.times()[2:4]) - cpu, peak


def main(most: int, folder: Path) -> None:
    files = {most // part: folder / f"hands-{most // part}.txt" for _, part in RUNS.values()}
    for count, path in files.items():
        if not path.exists():
            write_hands(path, count)
    print(f"{f'{os.cpu_count()} cores':<26}{'hands':>10}{'clock':>8}{'CPU':>8}{'MB':>6}")
    for name, (args, part) in RUNS.items():
        clock, cpu, peak = measure(files[most // part], args)
        print(
            f"{name:<26}{most // part:>10,}{clock:>8.1f}{cpu:>8.1f}{peak / 1e6:>6.0f}", flush=True
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000, Path([*sys.argv[2:], scratch][0]))
