"""What a table that plays everything writes, and how it reads back."""

import json
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from pokerkit import HandHistory

from holecard import Deck, history
from holecard.history.proof import check, read_proof
from holecard.history.telling import story
from holecard.holdem.actions import action_for
from holecard.holdem.deal import deal_on
from holecard.holdem.terms import from_buttons_left
from holecard.table import commands
from tests.history.tables import Books, cash_game
from tests.history.test_exported_hands import each_text, in_position_order, profits_in
from tests.holdem.play import random_move, random_terms
from tests.table.evening import EVERYTHING

EXAMPLE = Path(__file__).parents[2] / "examples" / "check_shuffle.py"


@pytest.fixture(scope="module")
def books():
    books = cash_game(3, 150, 5, reveal_shuffles=True, seven_deuce=7, **EVERYTHING)
    views = [record.view() for record in books.records()]
    assert len({(view.variant, view.limit) for view in views}) == 18
    assert {view.bomb_pot for view in views if view.second_board} == {True, False}
    assert any(view.rabbit for view in views)
    books.do("ann", commands.Close())
    return books


@pytest.mark.parametrize("everything", [True, False])
def test_every_hand_reads_back_to_the_same_game_and_stacks(books, everything, tmp_path):
    (tmp_path / "hands.phhs").write_text(books.export("hands.phhs", "ann", everything), "utf-8")
    for record, hand in zip(books.records(), history.read(tmp_path), strict=True):
        was, now = record.view(), hand.end().view()
        assert list(now.result.stacks) == in_position_order(record, was.result.stacks)
        for name in ("variant", "limit", "bomb_pot", "board", "second_board"):
            assert getattr(now, name) == getattr(was, name)


def test_a_hand_read_back_offers_the_same_moves_at_every_turn(tmp_path):
    rng = random.Random(1)
    for _ in range(300):
        terms, deck = random_terms(rng), Deck()
        deck.shuffle(rng)
        deal, offered = deal_on(terms, deck), []
        while (seat := deal.to_act) is not None:
            offered.append((seat, deal.legal(seat)))
            deal.apply(seat, action_for(*random_move(rng, deal.legal(seat))))
        (tmp_path / "hand.phh").write_text(history.to_phh(deal), "utf-8")
        [hand] = history.read(tmp_path)
        order = from_buttons_left(terms.button, len(terms.stacks))
        again = [(order[one.to_act], one.legal(one.to_act)) for one in hand if one.result is None]
        # A hand that was run once keeps no trace of the question.
        assert again == offered[: len(again)]
        assert all(legal[-1].type == "run_twice" for _, legal in offered[len(again) :])
        assert not hand.differs


def test_a_bounty_reads_back_for_a_spectator_and_is_told(tmp_path):
    books = Books("holdem", players="ann bo", cards="Ac 7c As 2d", seven_deuce=25)
    books.move("ann", "deal")
    (tmp_path / "hands.phhs").write_text(books.play("raise_to:30 fold").export("hands.phhs"))
    [hand] = history.read(tmp_path)
    assert (hand.stacks, hand.differs) == ((965, 1035), False)
    assert "bo collects a seven-deuce bounty of 25." in story(hand)


def test_the_pots_of_the_text_add_up(books):
    for record, text in each_text(books):
        result = record.view().result
        bounties = result.bounties or [0] * len(result.profits)
        assert profits_in(text, record) == list(map(int.__sub__, result.profits, bounties))


@pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")
@pytest.mark.parametrize(
    "game",
    [
        {"variant": "omaha", "limit": "pot", "bomb_every": 3},
        {"variant": "short_deck", "button_blind": True, "ante": 10},
        {"limit": "fixed"},
        {"variant": "omaha_hi_lo", "limit": "fixed"},
    ],
    ids=["PO", "NS", "FT", "FO8"],
)
def test_pokerkit_replays_the_games_that_it_knows(game):
    books, tally = cash_game(1, 20, 2 + len(game), **game), Counter()
    hands = HandHistory.loads_all(books.export("hands.phhs", everything=True))
    for record, hand in zip(books.records(), hands, strict=True):
        try:
            *_, state = hand
        except ValueError:
            continue
        tally[state.stacks == in_position_order(record, record.view().result.stacks)] += 1
    assert tally[True] >= 16


def test_every_shuffle_checks_with_both_checkers_and_a_changed_card_does_not(books, tmp_path):
    path = tmp_path / "shuffles.json"
    path.write_text(books.export("shuffles.json", "ann"), "utf-8")
    found = check(read_proof(path))
    assert (found.faults, found.deals) == ([], 150)
    assert subprocess.run([sys.executable, EXAMPLE, path], capture_output=True).returncode == 0
    proof = json.loads(path.read_bytes())
    assert {len(shuffle["order"].split()) for shuffle in proof["shuffles"]} == {36, 52}
    deal = next(deal for deal in proof["deals"] if deal["to"][-1] == "nobody")
    *rest, fourth, last = deal["cards"].split()
    deal["cards"] = " ".join([*rest, last, fourth])
    path.write_text(json.dumps(proof), "utf-8")
    assert "to 'nobody'" in check(read_proof(path)).faults[-1]


def run_twice():
    cards = "Ac Kc 2d Ks Jh 9h Js 9s  Kd 7h Qs  3c 4d  Td Tc"
    rules = {"variant": "omaha_hi_lo", "limit": "no", "run_twice": True, "stack": 100}
    books = Books("holdem", "omaha", players="ann bo", cards=cards, **rules)
    books.move("ann", "deal")
    return books.play("call check raise_to:90 call run_twice run_twice")


def test_the_text_of_hi_lo_run_twice():
    text = run_twice().export("hands.txt")
    assert ":  Omaha Hi/Lo No Limit (5/10) - " in text
    assert text.partition("bo: calls 90 and is all-in\n")[2].strip().splitlines() == [
        "*** FIRST TURN *** [Kd 7h Qs] [3c]",
        "*** FIRST RIVER *** [Kd 7h Qs 3c] [4d]",
        "*** SECOND TURN *** [Kd 7h Qs] [Td]",
        "*** SECOND RIVER *** [Kd 7h Qs Td] [Tc]",
        "*** FIRST SHOW DOWN ***",
        "ann: shows [Ac 2d Jh Js] (HI: a pair of Jacks; LO: 7,4,3,2,A)",
        "bo: shows [Kc Ks 9h 9s] (HI: three of a kind, Kings)",
        "bo collected 50 from pot",
        "ann collected 50 from pot",
        "*** SECOND SHOW DOWN ***",
        "ann: shows [Ac 2d Jh Js] (HI: a straight, Ten to Ace)",
        "bo: shows [Kc Ks 9h 9s] (HI: a full house, Kings full of Tens)",
        "bo collected 100 from pot",
        "No low hand qualified",
        "*** SUMMARY ***",
        "Total pot 200 | Rake 0",
        "Hand was run twice",
        "FIRST Board [Kd 7h Qs 3c 4d]",
        "SECOND Board [Kd 7h Qs Td Tc]",
        "Seat 1: ann (big blind) showed [Ac 2d Jh Js] and won (50) with HI: a pair of Jacks; "
        "LO: 7,4,3,2,A, and lost with HI: a straight, Ten to Ace",
        "Seat 2: bo (button) (small blind) showed [Kc Ks 9h 9s] and won (50) with HI: three of a "
        "kind, Kings, and won (100) with HI: a full house, Kings full of Tens",
    ]


def test_replay_tells_the_game_and_who_won_which_half_on_which_board(tmp_path):
    (tmp_path / "hands.phhs").write_text(run_twice().export("hands.phhs"), "utf-8")
    lines = story(*history.read(tmp_path)).splitlines()
    assert lines[1] == "No-limit Omaha hi-lo."
    assert lines[-6:-1] == [
        "Second turn: Td",
        "Second river: Tc",
        "  bo wins 50 on the first board for high with three of a kind, kings.",
        "  ann wins 50 on the first board for low with a low of 7-4-3-2-A.",
        "  bo wins 100 on the second board with a full house, kings full of tens.",
    ]


@pytest.mark.parametrize(
    ("preset", "changes", "words"),
    [
        ("short_deck", {}, ["6+ Hold'em No Limit (Button Blind 10 - Ante 10)", "button blind 10"]),
        ("cash", {"limit": "fixed"}, [":  Hold'em Limit (10/20) - "]),
        ("omaha", {"variant": "omaha_five"}, [":  5 Card Omaha Pot Limit (5/10) - "]),
    ],
)
def test_the_text_names_each_game_as_trackers_know_it(preset, changes, words):
    books = Books("holdem", preset, players="ann bo cy", **changes)
    books.move("ann", "deal")
    books.fold_round()
    assert all(word in books.export("hands.txt") for word in words)
