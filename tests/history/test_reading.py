import random
import tracemalloc
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pokerkit import HandHistory

from holecard import Deck, InvalidInput, history, holdem
from holecard.history.sources import MAX_FILE, sources_in
from holecard.history.telling import story, summary
from holecard.holdem.actions import action_for
from holecard.holdem.terms import from_buttons_left
from tests.history.hands import CHECKED_DOWN, phh
from tests.holdem.play import play, random_hand, random_move, start

HEADS_UP = {"blinds_or_straddles": [5, 10], "antes": [0, 0], "starting_stacks": [500, 300]}
UNKNOWN = "d dh p1 ????, d dh p2 ????, d dh p3 ????"
ALL_IN = "p3 f, p1 cbr 500, p2 cc"
BOARD = "d db 2c7d9h, d db Js, d db Qd"


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """The hands of a text or of bytes, and the errors."""
    folder = tmp_path_factory.mktemp("hands")

    def read(text, name="hand.phh"):
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        errors = []
        return list(history.read(folder / name, errors.append)), list(map(str, errors))

    return read


@pytest.fixture(scope="module")
def hand(read):
    def hand(*args, **changes):
        hands, errors = read(phh(*args, **changes))
        assert errors == []
        return hands[0]

    return hand


def waiting(hand):
    told = summary(hand)
    return told["to_act"], told["call"], told["raise_to"]


def test_a_hand_can_be_stepped_through_as_a_deal(hand):
    recorded = hand("p3 cbr 30, p1 f, p2 cc, d db 2c7d9h, p2 cc, p3 cbr 40, p2 f")
    assert recorded.actions[:3] == ((2, holdem.RaiseTo(30)), (0, holdem.Fold()), (1, holdem.Call()))
    deals = list(recorded)
    assert [deal.to_act for deal in deals] == [2, 0, 1, 1, 2, 1, None]
    assert deals[-1].result.stacks == recorded.stacks == (495, 470, 535)
    assert play(deals[1], "500 c c").view(None).pot == 1500
    assert recorded.start().view(2).hole == ("5s", "5h")


def test_heads_up_the_blinds_and_antes_are_reversed_but_not_the_stacks(hand):
    recorded = hand(dealt="", **HEADS_UP | {"antes": [0, 3]})
    assert (recorded.stacks, waiting(recorded)) == ((487, 295), ("p2", 5, [20, 300]))


@pytest.mark.parametrize(
    ("blinds", "turn"),
    [
        ([5, 10, 20], ("p1", 15, [30, 500])),
        ([5, 10, -10], ("p3", 0, [20, 500])),
        ([10, 0, 0], ("p2", 10, [20, 500])),
        ([0, 10, 0], ("p3", 10, [20, 500])),
        ([10, 10, 0], ("p3", 10, [20, 500])),
        ([0, 0, 0], ("p1", 0, [10, 500])),
    ],
    ids=["straddle", "post", "dead blind", "no small blind", "equal blinds", "none"],
)
def test_the_blinds_decide_who_opens(hand, blinds, turn):
    assert waiting(hand(blinds_or_straddles=blinds)) == turn


@pytest.mark.parametrize(("trimming", "won"), [("true", 9), ("false", 13), (None, 13)])
def test_ante_trimming_decides_what_a_short_ante_wins(hand, trimming, won):
    shown = f"{CHECKED_DOWN.removeprefix('p3 f, ')}, p3 sm QsQh, p1 sm, p2 sm"
    changes = {"antes": [5] * 3, "starting_stacks": [500, 500, 3], "ante_trimming_status": trimming}
    assert hand(shown, UNKNOWN, **changes).stacks[2] == won


@pytest.mark.parametrize(
    ("showdown", "stacks"),
    [
        ("p1 sm AsAh, p2 sm KsKh", (510, 490, 500)),
        ("p2 sm -, p1 sm -", (510, 490, 500)),
        ("p1 sm, p2 sm -", (490, 510, 500)),
        ("p1 sm, p2 sm", (490, 510, 500)),
        ("p1 sm ????, p2 sm KhKs", (490, 510, 500)),
        ("p1 sm ??Ah, p2 sm ??Ks", (510, 490, 500)),
        ("p1 sm ????, p2 sm ????", (500, 500, 500)),
        ("", (510, 490, 500)),
    ],
)
def test_only_the_cards_shown_play(hand, showdown, stacks):
    assert summary(hand(f"{CHECKED_DOWN}, {showdown}"))["finishing_stacks"] == stacks


@pytest.mark.parametrize(
    "ending",
    [
        f"p1 sm AsAh, p2 sm KsKh, {BOARD}",
        f"{BOARD}, p2 sm KsKh, p1 sm AsAh",
        f"p1 sm As??, p2 sm ????, {BOARD}, p1 sm ??Ah, p2 sm KsKh",
    ],
)
def test_after_an_all_in_unknown_cards_are_shown_before_or_after_the_board(hand, ending):
    assert hand(f"{ALL_IN}, {ending}", UNKNOWN).stacks == (1000, 0, 500)


def test_a_player_may_show_after_all_others_fold(hand):
    view = hand("p3 f, p1 f, p2 sm 7c2d", UNKNOWN).end().view(None)
    assert (view.players[1].cards, view.result.stacks) == (("7c", "2d"), (495, 505, 500))


def test_a_check_against_rivals_who_are_all_in_for_less_may_be_recorded_or_not(hand):
    for check in ("", "p2 cc"):
        recorded = hand(f"p3 cc, p1 f, {check}, {BOARD}", starting_stacks=[500, 500, 8])
        assert recorded.stacks == (495, 513, 0)


def test_commentary_blank_actions_spaces_and_unknown_fields_do_nothing(hand):
    text = "  p3   f # p3 cbr 50, # thinks,  , p1 f#gone"
    extra = {"time": "00:02:58", "hand": "'a1'", "_mine": "{ a = 1 }", "weather": "'''\n[wet]\n'''"}
    assert hand(text, **extra).stacks == (495, 505, 500)


def test_decimals_are_exact_and_a_split_is_to_the_cent(hand):
    changes = {
        "blinds_or_straddles": [0.1, 0.2, 0],
        "min_bet": 0.2,
        "starting_stacks": [1.1, 2, 3.3],
    }
    moves = f"p3 cbr {0.1 + 0.7}, p1 cc, p2 f"
    assert hand(moves, **changes).stacks == (Decimal("0.3"), Decimal("1.8"), Decimal("2.5"))
    split = f"p3 cbr 1.1, p1 cc, p2 f, {BOARD}, p1 sm ????, p3 sm ????"
    changes["blinds_or_straddles"] = [0.1, 0.3, 0]
    assert hand(split, **changes).stacks == (Decimal("1.25"), Decimal("1.7"), Decimal("3.45"))


def test_whole_amounts_written_as_floats_are_whole_chips(hand):
    assert hand("p3 cbr 30.0", starting_stacks=[500.0] * 3).decimals == 0


def test_an_unknown_stack_stays_unknown(hand):
    stacks = {"starting_stacks": "[inf, 500, inf]", "finishing_stacks": "[inf, 490, inf]"}
    assert waiting(hand("p3 cbr 9000", **stacks)) == ("p1", 8995, [17990, None])
    recorded = hand("p3 cbr 9000, p1 f, p2 f", **stacks)
    assert (recorded.stacks, recorded.differs) == ((None, 490, None), False)
    assert "p1 has an unknown stack" in story(recorded)


@pytest.mark.parametrize(
    ("actions", "dealt", "turn"),
    [
        ("", "", ("p3", 10, [20, 500])),
        ("", "d dh p1 As", ("p3", 10, [20, 500])),
        ("p3 cbr 35", UNKNOWN, ("p1", 30, [60, 500])),
        ("p3 f, p1 cc, p2 cc", UNKNOWN, ("p1", 0, [10, 490])),
        ("p3 f, p1 cbr 500", UNKNOWN, ("p2", 490, None)),
        (f"{ALL_IN}, p1 sm AsAh, p2 sm KsKh, d db 2c7d9h", UNKNOWN, (None, None, None)),
        (CHECKED_DOWN, UNKNOWN, (None, None, None)),
    ],
)
def test_a_record_may_stop_anywhere(hand, actions, dealt, turn):
    recorded = hand(actions, dealt)
    assert waiting(recorded) == turn
    assert "The record stops here" in story(recorded)


@pytest.mark.parametrize(
    ("actions", "recorded", "differs"),
    [
        ("p3 f, p1 f", [495, 505, 500], False),
        ("p3 f, p1 f", [495, 504, 500], True),
        ("p3 f, p1 f", [495, 495, 500], True),
        ("p3 cbr 30", [495, 490, 470], False),
        (CHECKED_DOWN, [490, 490, 500], False),
        (f"{CHECKED_DOWN}, p1 sm -, p2 sm", [490, 490, 500], True),
    ],
)
def test_recorded_stacks_are_compared_with_ours_and_never_copied(hand, actions, recorded, differs):
    replayed = hand(actions, finishing_stacks=recorded)
    assert (replayed.differs, replayed.stacks) == (differs, hand(actions).stacks)
    assert ("recorded_stacks" in summary(replayed)) == differs


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (phh("p1 f"), "Action 4, 'p1 f': It is p3 who is to act."),
        (phh("p3 cbr 15"), "'p3 cbr 15': The amount must be from 20 to 500."),
        (phh("p3 cbr 500.5"), "The amount must be from 20 to 500."),
        (phh("p3 cbr 500, p1 cbr 500"), "may only call or fold"),
        (phh("p3 cbr nan"), "not an action"),
        (phh("p3 cbr 1e99"), "not an amount"),
        (phh("p3 sd"), "not an action"),
        (phh("p4 f"), "no player 'p4'"),
        (phh("p3 f, p1 f, p2 cc"), "Action 6, 'p2 cc': The betting is over."),
        (phh(f"{ALL_IN}, p2 cc"), "The betting is over."),
        (phh("p3 f, p1 f, d db 2c7d9h"), "The betting is over."),
        (phh("p3 f, d db 2c7d9h"), "It is p1 who is to act."),
        (phh("p3 f, p1 cc, p2 cc, p1 cc"), "have not been dealt"),
        (phh("p3 f, p1 cc, p2 cc, d db 2c7d, p1 cc"), "have not been dealt"),
        (phh("p3 sm -"), "It is p3 who is to act."),
        (phh("p3 f, d dh p1 AsAh", ""), "dealt before all else"),
        (phh("d dh p1 2c"), "more cards than"),
        (phh("d dh p1 2c3c4c", ""), "wrong number of cards"),
        (phh("d dh p1 2c1x", ""), "is not a card"),
        (phh("p3 f, p1 cc, p2 cc, d db As7d9h"), "'d db As7d9h': As appears twice."),
        (phh(f"{CHECKED_DOWN}, p1 sm 2c3c", UNKNOWN), "2c appears twice"),
        (phh(f"{CHECKED_DOWN}, p1 sm AsAd"), "AsAd is shown, but AsAh was dealt"),
        (phh(f"{CHECKED_DOWN}, p1 sm, p1 sm -"), "has been mucked"),
        (phh(variant="'F7S'", min_bet=None), "Its variant is 'F7S'"),
        (phh(min_bet=None), "min_bet is missing"),
        (phh(min_bet=0), "field min_bet"),
        (phh(antes=[0, 0]), "antes has 2 values for 3 players"),
        (phh(antes=[0, -1, 0]), "field antes"),
        (phh(starting_stacks="[500, nan, 500]"), "field starting_stacks"),
        (phh(starting_stacks="[500, true, 500]"), "field starting_stacks"),
        (phh(starting_stacks=[500]), "two players"),
        (phh(ante_trimming_status="'yes'"), "field ante_trimming_status"),
        (phh(note="'open"), "not valid TOML"),
        (phh(note="[" * 5000), "more brackets or dots"),
        (phh(min_bet="9" * 5000), "min_bet holds a value"),
        (phh(note=repr("x" * 100_000)), "at most 100,000 characters"),
        ("a." * 30_000 + "a = 1", "more brackets or dots"),
        ("# nothing\n", "holds no hand histories"),
        (b"\xfd7zXZ\x00", "not a text file"),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_a_broken_hand_gets_an_error_that_names_the_file_and_the_cause(read, text, reason):
    hands, [error] = read(text)
    assert hands == []
    assert "hand.phh" in error
    assert reason in error


def test_the_other_hands_are_still_read_in_file_order(read):
    hands = {
        "10": phh(),
        "9": phh("p1 f"),
        '"x y"': phh(note="'open"),
        "2": phh() + "[2._a]\nb = 1\n",
    }
    text = "# Friday\n" + "".join(f"[{name}] # a hand\n{hand}" for name, hand in hands.items())
    good, (illegal, broken) = read(text + f"[10]\n{phh()}", "many.phhs")
    assert [hand.name for hand in good] == ["10", "2", "10"]
    assert "many.phhs, hand 9: Action 4, 'p1 f'" in illegal
    assert "many.phhs, hand x y: It is not valid TOML" in broken


def test_a_hand_copied_with_no_break_spaces_is_read(read):
    [hand], _ = read(phh("p3 f, p1 f").replace(" ", "\xa0").encode())
    assert hand.stacks == (495, 505, 500)


def test_a_table_inside_a_single_hand_is_no_second_hand(read):
    hands, errors = read(phh() + "[_notes]\nmood = 'good'\n")
    assert ([hand.fields["_notes"] for hand in hands], errors) == ([{"mood": "good"}], [])


def test_a_folder_is_read_in_natural_order_and_its_first_error_comes_last(tmp_path):
    (tmp_path / "deep").mkdir()
    texts = {"1.phh": "?", "10.phh": phh(), "2.PHH": phh(), "deep/1.phhs": f"[1]\n{phh()}"}
    for name, text in (texts | {"._1.phh": "", "notes.txt": ""}).items():
        (tmp_path / name).write_text(text)
    hands = history.read(str(tmp_path))
    assert [next(hands).file.name for _ in range(3)] == ["2.PHH", "10.phh", "1.phhs"]
    with pytest.raises(InvalidInput, match=r"1\.phh: It is not valid TOML"):
        next(hands)


def test_the_files_of_a_folder_are_not_held_in_memory(tmp_path):
    for number in range(2000):
        (tmp_path / f"{number}.phh").touch()
    tracemalloc.start()
    in_order = all(one.path.stem == str(n) for n, one in enumerate(sources_in([tmp_path])))
    (_, peak), _ = tracemalloc.get_traced_memory(), tracemalloc.stop()
    assert in_order and peak < 100_000


def test_a_missing_file_an_empty_folder_and_a_huge_file_are_refused(tmp_path):
    for name, reason in (("gone.phh", "Cannot read"), ("", "holds no hand")):
        with pytest.raises(InvalidInput, match=reason):
            list(history.read(tmp_path / name))
    with (tmp_path / "huge.phhs").open("wb") as file:
        file.truncate(MAX_FILE + 1)
    with pytest.raises(InvalidInput, match="limit of 10,000,000,000 bytes"):
        list(history.read(tmp_path))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_reads_the_same_however_it_was_saved(read, encoding, line_end):
    names = ["민수", "प्रिया", "Zoë"]
    text = f"[1]\n{phh('p3 f, p1 f', players=names)}".replace("\n", line_end)
    [hand], _ = read(text.encode(encoding), "saved.phhs")
    assert (list(hand.players), hand.stacks) == (names, (495, 505, 500))


WORDS = st.sampled_from(
    ["p1", "p2", "p3", "d", "dh", "db", "f", "cc", "cbr", "sm", "-", "??", "As", "20", "0.5", "#"]
)
ACTIONS = st.lists(WORDS | st.text(max_size=3), max_size=4).map(" ".join)
VALUES = st.sampled_from(
    ["0", "-5", "0.001", "1e-30", "1e14", "inf", "nan", "'x'", "[]", "{}", "true"]
)
KEYS = ["antes", "blinds_or_straddles", "min_bet", "starting_stacks", "finishing_stacks", "players"]


def is_read_or_refused(read, text):
    hands, errors = read(text)
    return [(summary(hand), story(hand)) for hand in hands] or errors


@given(st.integers(0, 16), ACTIONS)
def test_any_action_gives_a_hand_or_our_own_error(read, place, action):
    actions = CHECKED_DOWN.split(", ")
    assert is_read_or_refused(read, phh(", ".join([*actions[:place], action, *actions[place:]])))


@given(st.sampled_from([*KEYS, "_decimals"]), VALUES, st.sampled_from(["{}", "[{}, 10, 500]"]))
def test_any_field_gives_a_hand_or_our_own_error(read, key, value, shape):
    assert is_read_or_refused(read, phh("p3 cc", **{key: shape.format(value)}))


@given(st.integers(0, 300), st.integers(0, 10), st.binary(max_size=5))
@pytest.mark.filterwarnings("ignore:.*Windows-1252")
def test_any_damage_gives_a_hand_or_our_own_error(read, start, length, junk):
    data = f"[1]\n{phh(CHECKED_DOWN)}".encode()
    assert is_read_or_refused(read, data[:start] + junk + data[start + length :])


def test_every_hand_that_we_deal_is_written_and_read_back_and_pokerkit_loads_it(read):
    rng, deals = random.Random(1), []
    for _ in range(300):
        rules, options = random_hand(rng)
        deck = Deck()
        deck.shuffle(rng)
        deals.append(deal := holdem.Deal(rules, deck=deck, **options))
        while deal.to_act is not None and rng.random() < 0.98:
            deal.apply(deal.to_act, action_for(*random_move(rng, deal.legal(deal.to_act))))
    text = "".join(history.to_phh(deal, decimals=n % 3, number=n) for n, deal in enumerate(deals))
    hands, errors = read(text, "ours.phhs")
    assert errors == []
    for deal, hand, theirs in zip(deals, hands, HandHistory.loads_all(text), strict=True):
        view, again = deal.view(None), hand.end().view(None)
        order = from_buttons_left(view.button, len(view.players))
        assert again.players == tuple(view.players[seat] for seat in order)
        assert (again.board, again.pot, hand.differs) == (view.board, view.pot, False)
        if any(theirs.blinds_or_straddles):
            assert theirs.create_state().player_count == len(order)


def test_any_name_survives_being_written(read):
    names = ['"\\', "a\nb\x7f\x1b", "🂡 '''"]
    [hand], _ = read(history.to_phh(start([500] * 3), players=names))
    assert list(hand.players) == names
    assert "\x1b" not in story(hand)


def test_a_void_hand_has_no_history():
    deal = start([500] * 3)
    deal.void()
    with pytest.raises(InvalidInput, match="void"):
        history.to_phh(deal)


def test_a_hand_can_be_made_from_its_fields(read):
    ([hand], _) = read(phh("p2 cbr 30, p1 f", "d dh p1 ????, d dh p2 ????", **HEADS_UP))
    made = history.RecordedHand(hand.fields, Path("mine.phh"), "7")
    assert (made.stacks, made.net) == ((490, 310), {"p1": -10, "p2": 10})
    assert (repr(made), made.fields) == ("<RecordedHand mine.phh, hand 7>", hand.fields)
    with pytest.raises(InvalidInput, match="Action 1, 'p1 f': It is p2 who is to act"):
        history.RecordedHand({**hand.fields, "actions": ["p1 f"]}, file=Path("mine.phh"))
