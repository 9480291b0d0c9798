import random
import zipfile
from pathlib import Path

import pytest
from msgspec.structs import replace

from holecard import InvalidInput, solver
from holecard.solver import Lock, Sizes
from tests.solver.by_hand import Audit
from tests.solver.spots import POLAR, TURN

SPOT = """
board = "KsQd7h4c2s"
oop = "AA,98s,65s"
ip = "JJ"
pot = 100
stack = 100
bets = ["allin"]
"""
MORE = """
[[sizes]]
player = "ip"
bets = []

[[locks]]
at = ["bet 100"]
strategy = { call = "JJ" }
"""
SAVED = Path(__file__).parent / "saved"


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "spot.toml").write_text(text, encoding)
    return solver.read_spot(tmp_path / "spot.toml")


def test_a_spot_file_may_have_other_sizes_and_locks(tmp_path):
    lock = Lock(at=["bet 100"], strategy={"call": "JJ"})
    whole = replace(POLAR, sizes=[Sizes(player="ip", bets=[])], locks=[lock])
    assert read(tmp_path, SPOT + MORE) == whole


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_spot_file_reads_as_windows_and_phones_save_it(tmp_path, encoding):
    text = SPOT.replace("\n", "\r\n").replace('"JJ"', "“JJ”").replace("100", "100.0")
    assert read(tmp_path, text, encoding) == POLAR


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("stack", "stacks", "'stacks' is not part of a spot. Write stack"),
        ("pot = 100", "", "Missing required field `pot`"),
        ("pot = 100", "pot = 0", "pot must be a whole number from 1"),
        ("pot = 100", "pot = 5.5", "pot"),
        ('"allin"', '"half"', "'half' is not a size"),
        ('"allin"', '"-5%"', "is not a size"),
        ('"allin"', "50", "bets"),
        ('"allin"', '"5%",' * 21, "number of bets"),
        ("KsQd7h4c2s", "KsQd", "three to five different cards"),
        ("KsQd7h4c2s", "KsQdKs", "three to five different cards"),
        ('player = "ip"', 'player = "button"', "sizes"),
        ("=", "", "not valid TOML"),
    ],
)
def test_a_bad_spot_file_is_named_with_its_cause(tmp_path, old, new, cause):
    with pytest.raises(InvalidInput, match=f"spot.toml.*{cause}"):
        read(tmp_path, (SPOT + MORE).replace(old, new))


@pytest.mark.parametrize("accuracy", [2, 0.09])
def test_a_saved_solution_loads_the_same(tmp_path, accuracy):
    spot = replace(TURN, locks=[Lock(strategy={"check": "AA"})])
    solution = solver.solve(spot, accuracy)
    solution.save(tmp_path / "turn")
    loaded = solver.load(tmp_path / "turn")
    for name in ("spot", "ev", "exploitability", "iterations"):
        assert getattr(loaded, name) == getattr(solution, name)
    for line in ((), ("check", "check", "Ad", "bet 60")):
        assert loaded.node(*line).hands("ip") == solution.node(*line).hands("ip")


@pytest.mark.parametrize("path", sorted(SAVED.iterdir()), ids=lambda path: path.name)
def test_what_an_earlier_version_saved_still_plays_as_it_did(path):
    solution = solver.load(path)
    assert Audit(solution).exploitability() == pytest.approx(solution.exploitability, abs=1e-3)
    worth = sum(hand.share * hand.value for hand in solution.node().hands("oop").values())
    assert worth == pytest.approx(solution.ev[0], abs=1e-3)


def test_a_damaged_solution_is_refused_or_reads_the_same(tmp_path):
    solution, path, rng = solver.solve(POLAR), tmp_path / "river", random.Random(1)
    solution.save(path)
    whole, refused = path.read_bytes(), 0
    for _ in range(300):
        at = rng.randrange(len(whole))
        path.write_bytes(whole[:at] + rng.choice([b"", rng.randbytes(1) + whole[at + 1 :]]))
        try:
            assert solver.load(path).node().hands("oop") == solution.node().hands("oop")
        except InvalidInput as error:
            refused += "river" in str(error)
    assert refused > 200


def test_a_small_file_cannot_ask_for_a_large_tree(tmp_path):
    solver.solve(POLAR).save(tmp_path / "small")
    with (
        zipfile.ZipFile(tmp_path / "small") as small,
        zipfile.ZipFile(tmp_path / "big", "w") as big,
    ):
        header = small.read("solution.json").replace(b"4c2s", b"").replace(b'"JJ"', b'"random"')
        big.writestr("solution.json", header)
    with pytest.raises(InvalidInput, match="too short"):
        solver.load(tmp_path / "big")
