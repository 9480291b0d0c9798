import json
import tarfile
from decimal import Decimal

import pytest

from holecard import history
from holecard.history.telling import summary
from tests.history.hands import phh
from tests.holdem.play import case_deal, play

# Their files record half chips. With whole ones, the first winner gets the odd chip.
WHOLE_CHIPS = {
    "102/0": (10113, 9775, 10000, 10000, 10112, 10000),
    "32/23": (9950, 9275, 10388, 10000, 10000, 10387),
    "41b/204": (10163, 9900, 10000, 10162, 10000, 9775),
    "60/88": (9950, 10138, 10000, 10000, 9775, 10137),
    "75b/76": (9775, 9900, 10163, 10000, 10000, 10162),
    "88/128": (9950, 9475, 10000, 10288, 10000, 10287),
    "91/43": (9950, 9900, 10000, 10188, 10187, 9775),
    "91/53": (10113, 9775, 10000, 10112, 10000, 10000),
}
HANDHQ = {
    "6": "1485 2094.90 1957.50 1178.50 1795 1937.50",
    "7": "1914.50 593 4066.50 2024.75 3579.74 4219.75",
    "8": "1289.44 2038.58",
    "9": "1841.58 1486.44",
    "10": "588 4671.50 1434.75 3579.74 4206.25 2000",
}


@pytest.fixture
def folder(reference):
    return reference / "holdem" / "phh"


def test_all_ten_thousand_pluribus_hands_finish_on_their_stacks(folder, tmp_path):
    with (
        tarfile.open(folder / "pluribus.tar.xz") as archive,
        (tmp_path / "all.phhs").open("wb") as file,
    ):
        for member in filter(tarfile.TarInfo.isfile, archive):
            name = member.name.removeprefix("pluribus/").removesuffix(".phh")
            file.write(f'["{name}"]\n'.encode() + archive.extractfile(member).read() + b"\n")
    count, others = 0, {}
    for hand in history.read(tmp_path):
        count += 1
        if hand.end().result.stacks != hand.recorded_stacks:
            assert hand.differs
            others[hand.name] = hand.stacks
    assert (count, others) == (10_000, WHOLE_CHIPS)


def test_the_wsop_hands_finish_on_their_stacks(folder):
    hands = list(history.read(folder / "wsop-2023"))
    assert len(hands) == 11
    assert [hand.end().result.stacks for hand in hands] == [hand.recorded_stacks for hand in hands]


def test_hands_that_record_no_result_finish_on_the_known_stacks(folder):
    assert [hand.stacks for hand in history.read(folder / "famous")] == [(572100, 1997500, 1109500)]
    assert {hand.name: hand.stacks for hand in history.read(folder / "handhq")} == {
        name: tuple(map(Decimal, stacks.split())) for name, stacks in HANDHQ.items()
    }


def test_the_fixed_limit_hand_replays_and_stud_is_refused_for_its_variant(folder):
    errors = []
    [hand] = history.read(folder / "other-variants", errors.append)
    assert hand.stacks == (3075000, 11925000, 7750000, 3150000, 3800000)
    assert [error.code for error in errors] == ["other_variant"]


def as_history(case):
    """A betting case as a PHH text. The board's lines go wherever the betting waits for them."""
    players = len(case["stacks"])
    antes = [case.get("ante", 0)] * players
    antes[1] += case.get("big_blind_ante", 0)
    lines = [f"d dh p{n} {hole}" for n, hole in enumerate(case["hole"], 1)]
    deal, dealt = case_deal(case), 0
    for action in [*case["actions"], ""]:
        if board := deal.view(None).board[dealt:]:
            lines.append(f"d db {''.join(board)}")
            dealt += len(board)
        if action:
            lines.append(action)
            play(deal, action.split()[-1].replace("cc", "c"))
    return phh(
        ", ".join(lines),
        "",
        antes=antes,
        ante_trimming_status="true" if case.get("ante") else "false",
        blinds_or_straddles=[case["small_blind"], case["big_blind"]] + [0] * (players - 2),
        min_bet=case["big_blind"],
        starting_stacks=case["stacks"],
    )


def test_the_thirty_card_room_cases_hold_as_histories_too(reference, tmp_path):
    cases = json.loads((reference / "holdem" / "rules-cases.json").read_text())
    text = "".join(f"[{case['name']}]\n{as_history(case)}" for case in cases)
    (tmp_path / "cases.phhs").write_text(text)
    for case, hand in zip(cases, history.read(tmp_path), strict=True):
        assert json.loads(json.dumps(summary(hand))).items() >= case["expect"].items()
