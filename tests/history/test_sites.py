"""PokerStars' and GGPoker's text, and PokerNow's log."""

import csv
import io
import zipfile
from collections import defaultdict
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from holecard import history
from holecard.errors import Caveat
from holecard.history.telling import story
from tests.history.sites import (
    CASH_OUT,
    GG,
    NOW,
    STARS,
    TOURNAMENT,
    nets,
    now_log,
    read,
    read_in_place,
)


def only(folder, text):
    [hand], errors = read(folder, text)
    assert errors == []
    assert sum(hand.net.values()) + hand.rake == hand.site
    return hand


def refusal(folder, text):
    hands, [error] = read(folder, text)
    assert hands == []
    return error


def test_names_chat_a_dead_blind_a_side_pot_and_rake(tmp_path):
    hand = only(tmp_path, STARS)
    assert nets(hand) == {"Ed": "-0.5", "Al": "-11", "Al: folds": "39.5", "민수 [x] (2)": "-31"}
    assert (hand.id, hand.rake, hand.site) == ("1001", 3, 0)
    heading = hand._past.heading
    assert (heading.currency, heading.table, heading.hero) == ("EUR", "Ann's table", 1)
    assert heading.when == datetime(2024, 3, 2, 2, 4, 5, tzinfo=UTC)
    assert hand._past.record.holes[3] == ("Qs", "Qc")
    assert [deal.to_act for deal in hand][:4] == [2, 3, 0, 1]
    assert hand.fields["winnings"] == [0, Decimal("19.50"), 60, 0]
    assert "Al wins 19.50 from side pot 1 with a pair of kings." in story(hand)


def test_a_cash_out_is_paid_by_the_site_which_keeps_the_pot(tmp_path):
    hand = only(tmp_path, CASH_OUT)
    assert (nets(hand), str(hand.site)) == ({"Bo": "-6", "Al": "1.75"}, "-3.75")


def test_a_tournament_with_a_short_blind_and_a_player_who_is_out_of_the_hand(tmp_path):
    hand = only(tmp_path, TOURNAMENT)
    assert nets(hand) == {"Bo": "-110", "Cy": "-70", "Al": "180"}
    heading = hand._past.heading
    assert (heading.tournament, heading.level, heading.currency) == ("77", 9, "")
    assert (heading.blinds, hand.end().view().limit) == ((100, 200), "fixed")


def test_a_cash_drop_a_straddle_from_the_blind_a_jackpot_and_three_runs(tmp_path):
    hand = only(tmp_path, GG)
    assert nets(hand) == {"Hero": "9.75", "3c4d": "-2", "5e6f": "-0.5", "1a2b": "-9.5"}
    assert (hand.id, hand.rake, str(hand.site)) == ("RC1004", 3, "0.75")
    assert "Third river: Td" in story(hand)


@pytest.mark.parametrize("how", [{}, {"newest_first": False}, {"delimiter": ";"}])
def test_a_pokernow_log_that_begins_and_ends_in_the_middle_of_a_hand(tmp_path, how):
    hands, errors = read(tmp_path, now_log(**how))
    assert [nets(hand) for hand in hands] == [
        {"Al @ a1": "0.23", '"B" @ o @ b2': "-0.15", "Cy @ c3": "-0.2", "Di @ d4": "0.12"},
        {"Cy @ c9": "1", "Al @ a1": "-1"},
        {"Al @ a1": "-0.7", "Cy @ c9": "0.7"},
    ]
    assert [error.code for error in errors] == ["cut_short"] * 2
    assert [hand.id for hand in hands] == ["7", "8", "9"]
    bomb = hands[1]._past
    assert bomb.record.holes[bomb.heading.hero] == ("2d", "3c", "4s", "5s")
    assert (bomb.record.terms.bomb_pot, bomb.heading.blinds) == (True, (10, 20))


def test_a_pokernow_log_reads_the_same_with_its_columns_moved(tmp_path):
    rows, moved = csv.reader(io.StringIO(now_log())), io.StringIO()
    csv.writer(moved).writerows(["", *row[::-1]] for row in rows)
    keys = [[hand._key for hand in read(tmp_path, log)[0]] for log in (now_log(), moved.getvalue())]
    assert keys[0] == keys[1] != []


def test_a_pokernow_error_has_the_line_of_its_entry(tmp_path):
    log = now_log(NOW.replace('"Cy @ c9" raises to 0.60', '"Cy @ c9" raises to 0,60'))
    [error] = [error for error in read(tmp_path, log)[1] if error.code == "bad_amount"]
    assert "0,60" in log.splitlines()[error.params["line"] - 1]


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("Al: bets €10", "Al: bets €11", "bad_pot", 1),
        ("Rake €3", "Rake €2", "bad_pot", 1),
        ("Al: calls €19.50\n", "", "bad_pot", 1),
        ("Al: checks\n민수 [x] (2): checks\n*** R", "*** R", "not_your_turn", 25),
        ("[7d 7h]", "[6d 6h]", "bad_payout", 1),  # the loser is paid
        ("[7d 7h]", "[7c 7h]", "repeated_card", 1),
        ("[Kd 7c 2s] [9h]", "[Kd 7c 2d] [9h]", "bad_history", 24),
        ("Al: bets €10", "Al: bets €10,5", "bad_amount", 21),
        ("Al: bets €10", "Al: wagers €10", "bad_history", 21),
        ("Di: sits out", "Di collected €1 from pot", "bad_pot", 1),
        ("Di: sits out", "Fay: folds", "bad_history", 11),  # whose seat's line is lost
        ("Di: sits out", "Al: gets all-in insurance (€5)", "bad_history", 11),
        ("Di: sits out", "Al: Receives Bounty (€5)", "bad_pot", 1),  # from nobody
        ("Ed (€80", "Ed (€.80", "bad_amount", 7),
        ("Total pot €82.50", "Total", "cut_short", 1),
        ("Hold'em No Limit", "Split Hold'em No Limit", "other_variant", 1),
    ],
)
def test_a_hand_that_is_wrong_is_named_with_its_line_and_cause(tmp_path, old, new, code, line):
    assert old in STARS
    error = refusal(tmp_path, "\n\n" + STARS.replace(old, new))
    assert (error.code, error.params["line"]) == (code, line + 2)
    assert "hands.txt, hand 1001: " in str(error)


@pytest.mark.parametrize(
    ("game", "name"),
    [
        (" 7 Card Stud Limit ($1/$2 USD)", "7 Card Stud Limit"),
        (" 6 Card Omaha Pot Limit ($1/$2 USD)", "6 Card Omaha Pot Limit"),
        ("Tournament #5, $1+$0.10 USD Razz Limit - Level I (20/40)", "Razz Limit"),
        ("PLO-6 ($1/$2)", "PLO-6"),
    ],
)
def test_a_game_that_we_do_not_deal_is_named(tmp_path, game, name):
    error = refusal(tmp_path, CASH_OUT.replace(" Omaha Pot Limit ($1/$2)", game))
    assert (error.code, error.params["game"]) == ("other_variant", repr(name))


@pytest.mark.parametrize(
    "game",
    [
        "{A (b) Club}  Omaha Pot Limit (1/2)",
        "8-Game (Omaha Pot Limit, $1/$2 USD)",
        "Omaha Pot Limit (₹1/₹2 - ₹100 Cap - INR)",
        "PLO (¥1/¥2)",
    ],
)
def test_the_same_game_under_other_headings(tmp_path, game):
    hand = only(tmp_path, CASH_OUT.replace(" Omaha Pot Limit ($1/$2)", game))
    assert nets(hand) == {"Bo": "-6", "Al": "1.75"}


def test_a_cap_is_an_all_in(tmp_path):
    capped = CASH_OUT.replace("$1/$2", "$1/$2 - $6 Cap").replace("Al ($6", "Al ($90")
    assert nets(only(tmp_path, capped.replace("is all-in", "has reached the cap")))["Al"] == "1.75"


def test_a_raise_that_the_rules_forbid_is_read_with_a_warning(tmp_path):
    over = CASH_OUT.replace("$6", "$8").replace("s $4", "s $6").replace("$12", "$16")
    hand = only(tmp_path, over)
    assert nets(hand) == {"Bo": "-8", "Al": "-0.25"}
    assert hand._oddity.endswith("The amount must be from 4 to 6. (line 9)")


def test_a_player_who_leaves_may_fold_before_their_turn(tmp_path):
    early = STARS.replace("Ed: folds\n", "").replace("[Ah Kh]\nAl: f", "[Ah Kh]\nEd: folds\nAl: f")
    assert nets(only(tmp_path, early))["Ed"] == "-0.5"


def test_a_hand_with_no_first_line_is_named_and_spares_its_neighbours(tmp_path):
    headless = CASH_OUT.partition("\n")[2]
    hands, errors = read(tmp_path, "\n\n".join([headless, STARS, headless, GG]))
    assert [hand.id for hand in hands] == ["1001", "RC1004"]
    assert ["first line is missing" in str(error) for error in errors] == [True, True]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_archive_as_it_is_mailed_reads_like_a_clean_file(tmp_path, encoding):
    text = "Transcript for your last 2 games\n\n"
    for number, hand in enumerate((CASH_OUT.replace("Bo", "Bö"), TOURNAMENT), 1):
        text += f"*********** # {number} **************\n{hand}\n"
    hands, errors = read(tmp_path, text.replace("\n", " \r\n ").encode(encoding))
    assert ([nets(hand)["Al"] for hand in hands], errors) == (["1.75", "180"], [])
    assert "Bö" in hands[0].players


def test_the_same_hand_counts_once_and_two_that_share_a_number_count_as_two(tmp_path):
    from_bo = CASH_OUT.replace("Dealt to Al [Ah Ad 3c 4c]", "Dealt to Bo [Ks Kc Qh 5d]")
    other = TOURNAMENT.replace("#1003", "#1002")
    assert len(read(tmp_path, "\n".join([CASH_OUT, from_bo, other]))[0]) == 2
    for name, day in (("a.csv", "2024-03-01"), ("b.csv", "2024-03-01"), ("c.csv", "2024-03-08")):
        (tmp_path / name).write_text(now_log(day=day), "utf-8", newline="")
    assert len(read_in_place(tmp_path)[0]) == 2 + 3 + 3


def test_folders_and_zips_are_searched_and_what_is_no_history_is_passed_over_aloud(tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("2024/10.txt", GG)
        archive.writestr("2024/2.txt", STARS)
        archive.writestr("__MACOSX/2024/._2.txt", b"\0\5")
        archive.writestr("notes.txt", "Play better.")
    (tmp_path / "b.log").write_text(TOURNAMENT, "utf-8")
    with pytest.warns(Caveat, match="notes.txt"):
        hands = list(history.read(tmp_path))
    assert [hand.id for hand in hands] == ["1001", "RC1004", "1003"]
    assert hands[0].file == tmp_path / "all.zip" / "2024" / "2.txt"


def test_a_folder_of_other_files_holds_no_hands_and_they_spoil_none(tmp_path, in_process):
    (tmp_path / "notes.txt").write_text("Play better.")
    (tmp_path / "sheet.csv").write_bytes(b"\0\1\2")
    assert [error.code for error in read_in_place(tmp_path)[1]] == ["no_hands"]
    assert [in_process(name, ".").returncode for name in ("replay", "convert", "stats")] == [2] * 3
    (tmp_path / "gg.txt").write_text(GG)
    hands, errors = read_in_place(tmp_path)
    assert (len(hands), errors) == (1, [])


def test_a_damaged_zip_is_named_and_its_other_files_are_read(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("1.txt", GG)
        archive.writestr("2.txt", TOURNAMENT)
    damaged = (tmp_path / "a.zip").read_bytes().replace(b"Hero", b"Zero", 1)
    hands, [error] = read(tmp_path, damaged, "b.zip")
    assert ([hand.id for hand in hands], error.code) == (["1003"], "bad_file")
    assert read(tmp_path, damaged[:200], "c.zip")[1][0].code == "bad_file"


def test_real_files_give_each_player_their_net_and_name_the_hands_that_are_wrong(reference):
    folder, expected = reference / "histories", defaultdict(dict)
    for raw in (folder / "expected.csv").read_bytes().splitlines()[1:]:
        text = raw.decode("cp1252" if b"\xf2," in raw else "utf-8")
        [(file, number, player, net, rake)] = csv.reader([text])
        expected[file, number][player] = Decimal(net), Decimal(rake)
    with (folder / "left-out.csv").open(encoding="utf-8") as file:
        left_out = {(row["file"], row["hand_id"]): row["why"] for row in csv.DictReader(file)}
    found, errors = {}, []
    for name in {name for name, _ in (*expected, *left_out)}:
        hands, wrong = read_in_place(folder / name)
        found |= {(name, hand.id): hand for hand in hands}
        errors += [name] * len(wrong)
    for key, rows in expected.items():
        hand = found.pop(key)
        assert {player: (hand.net.get(player, 0), hand.rake) for player in rows} == rows
    for key, hand in found.items():
        assert f"nets + rake = {hand.site:+.2f}" in left_out.pop(key)
    assert sorted(errors) == sorted(name for name, _ in left_out)
    assert not any(why.startswith("cash") for why in left_out.values())
