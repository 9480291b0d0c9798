"""Reading and replaying hand histories, beside PokerKit: python benchmarks/reading.py [FILE...]

Both read the same file and play every hand to its final stacks. They take turns, and CPU time is
compared. With no file, two are made from seeded six-handed play by the `steady` bot.
The engine alone, given hands that are already read, is the most that any reader could reach.
In PHH, the TOML parser's time comes on top of that.
"""

import platform
import random
import statistics
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from datetime import UTC, datetime
from decimal import Decimal
from functools import partial
from importlib.metadata import version
from operator import truediv
from pathlib import Path

import toml_rs
from pokerkit import HandHistory

from holecard import Deck, history, holdem
from holecard.bots.roster import make_bot
from holecard.deal import Option
from holecard.history.formats import phh_writer, pokerstars_writer
from holecard.history.heading import Heading, PastHand
from holecard.holdem.deal import deal_on, record_of
from holecard.table.presets import preset
from holecard.table.view_builder import bare_view

HANDS = 500
ROUNDS = 9
EVENING = datetime(2026, 1, 15, 20, tzinfo=UTC)
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Fay")


def played(rng: random.Random, number: int) -> PastHand:
    setup, deck, bot = preset("holdem"), Deck(), make_bot("holdem", "steady", rng)
    deck.shuffle(rng)
    stacks = [rng.randint(800, 3000) for _ in NAMES]
    deal = holdem.Deal(holdem.Rules(), stacks=stacks, button=5, deck=deck)
    while (seat := deal.to_act) is not None:
        choice = bot.act(bare_view(setup, deal, seat))
        deal.apply(seat, Option(choice.type, choice.amount))
    heading = Heading(
        id=str(number), blinds=(5, 10), site="PokerStars", when=EVENING, hero=number % 6
    )
    return PastHand(record_of(deal, NAMES).known_to([number % 6]), heading)


def made_files(folder: Path) -> list[Path]:
    rng = random.Random(1)
    hands = [played(rng, number) for number in range(1, HANDS + 1)]
    phh = (phh_writer.hand_text(one.record, one.heading, n) for n, one in enumerate(hands, 1))
    (folder / "hands.phhs").write_text("".join(phh))
    (folder / "hands.txt").write_text("".join(pokerstars_writer.past_text(one, 0) for one in hands))
    return [folder / "hands.phhs", folder / "hands.txt"]


def ours(path: Path) -> int:
    return sum(bool(hand.stacks) for hand in history.read(path))


def theirs(path: Path) -> int:
    load = HandHistory.loads_all if path.suffix == ".phhs" else HandHistory.from_pokerstars
    return sum(bool([*hand][-1].stacks) for hand in load(path.read_text("utf-8-sig")))


def engine_alone(hands: list[tuple]) -> int:
    for terms, script, actions in hands:
        deal = deal_on(terms, script)
        for seat, action in actions:
            deal.apply(seat, action)
    return len(hands)


def toml_alone(text: str) -> int:
    return len(toml_rs.loads(text, parse_float=Decimal))


def seconds_a_hand(work: Callable[[], int]) -> float:
    forget()
    start = time.process_time()
    hands = work()
    return (time.process_time() - start) / hands


def forget() -> None:
    """No round gains from what an earlier one read."""
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("holecard.") else ():
            getattr(value, "cache_clear", int)()


def compare(path: Path) -> None:
    hands = [(hand._record.terms, hand._script, hand.actions) for hand in history.read(path)]
    sides = {
        "reading and replaying": partial(ours, path),
        "the engine alone": partial(engine_alone, hands),
    }
    if path.suffix == ".phhs":
        sides["parsing TOML alone"] = partial(toml_alone, path.read_text("utf-8-sig"))
    turns = *sides.values(), partial(theirs, path)
    *own, peer = zip(*([*map(seconds_a_hand, turns)] for _ in range(ROUNDS)), strict=True)
    print(f"{path.name}: PokerKit takes {statistics.median(peer) * 1e6:.0f} µs a hand")
    for name, times in zip(sides, own, strict=True):
        ratio = statistics.median(map(truediv, peer, times))
        print(f"  {name}: {statistics.median(times) * 1e6:.0f} µs, {ratio:.1f}×")


def main() -> None:
    warnings.simplefilter("ignore")
    print(f"Python {platform.python_version()}, PokerKit {version('pokerkit')}")
    with tempfile.TemporaryDirectory() as folder:
        for path in [*map(Path, sys.argv[1:])] or made_files(Path(folder)):
            compare(path)


if __name__ == "__main__":
    main()
