import csv
import io
from collections import Counter
from decimal import Decimal

import pytest

from holecard.history.proof import check, read_proof
from holecard.table import commands
from tests.history.tables import Books, blackjack_game


def rows(text):
    return list(csv.DictReader(io.StringIO(text.encode().decode("utf-8-sig"), newline="")))


def test_the_ledger_has_a_mark_for_excel_and_a_line_for_each_movement_of_chips():
    books = Books("blackjack", "home", players="ann 민수")
    books.do("ann", commands.AdjustChips(1, -750))
    books.do("민수", commands.Leave())
    header, _, *lines = books.export("ledger.csv").split("\r\n")
    assert header == "\ufefftime_utc,name,role,kind,chips"
    assert lines[-3:] == [
        "2026-01-15 20:04:05,민수,player,host,-7.5",
        "2026-01-15 20:04:05,민수,player,cash_out,-992.5",
        "",
    ]


def test_a_closed_tables_ledger_sums_to_zero():
    books = blackjack_game(1, 10)
    books.do("ann", commands.Close())
    lines = rows(books.export("ledger.csv"))
    assert {line["role"] for line in lines} == {"house", "player"}
    assert sum(Decimal(line["chips"]) for line in lines) == 0


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("+cmd|x", "'+cmd|x"),
        ("-2", "'-2"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("＝1", "'＝1"),
        ("x;=1+1", "x;'=1+1"),
        ('a,"b"', 'a,"b"'),
        ("<b>x</b>", "<b>x</b>"),
        ("Jean-Luc", "Jean-Luc"),
        ("प्रिया", "प्रिया"),
    ],
)
def test_a_name_is_never_a_formula(name, cell):
    books = blackjack_game(1, 1, names=(name,))
    assert [rows(books.export(file))[0]["name"] for file in ("ledger.csv", "rounds.csv")] == [
        cell
    ] * 2


def test_a_split_has_a_row_for_each_hand():
    books = Books("blackjack", cards="As Th Ad 9c Ks 5d")
    books.bet("ann")
    books.move("ann", "split")
    assert books.export("rounds.csv").split("\r\n")[1:] == [
        "1,2026-01-15 20:04:05,ann,1,1,As Ks,21,10,no,0,higher,10,1000,Th 9c,19",
        "1,2026-01-15 20:04:05,ann,1,2,Ad 5d,16,10,no,0,lower,-10,1000,Th 9c,19",
        "",
    ]


def test_the_profits_of_the_rounds_add_up_to_each_stack():
    books = blackjack_game(2, 60, names=("ann", "bo"))
    lines, profits = rows(books.export("rounds.csv")), Counter()
    assert any(line["insurance"] != "0" for line in lines)
    for line in lines:
        profits[line["name"]] += Decimal(line["profit"])
    assert {name: 100 * (1000 + profit) for name, profit in profits.items()} == books.stacks()


def test_a_void_round_keeps_the_hole_card_hidden():
    books = Books("blackjack", cards="Ts 9h 6d 7c")
    books.bet("ann")
    books.do("ann", commands.Close())
    [line] = rows(books.export("rounds.csv"))
    assert (line["outcome"], line["profit"], line["dealer_cards"]) == ("void", "0", "9h ??")


def two_boxes_then_one():
    books = Books("blackjack", "six_five", cards="8h Ts Ac 8h Kd 7d 3c Tc Th 9s 9h 9d")
    for move in ("bet 1000", "perfect_pairs 200", "add_box 2000", "21+3 300"):
        books.move("ann", move.split()[0], int(move.split()[1]))
    books.move("ann", "deal")
    books.play("decline insure split stand stand stand")
    books.do("ann", commands.Configure({"side_bets": []}, {"boxes": 1}))
    books.bet("ann")
    return books.play("stand")


def test_boxes_and_side_bets_get_columns_even_once_the_table_has_none():
    books = two_boxes_then_one()
    shown = ("box", "hand", "insurance", "perfect_pairs_profit", "21+3_bet", "profit")
    assert [" ".join(map(line.get, shown)) for line in rows(books.export("rounds.csv"))] == [
        *("1 1 0 50 0 40", "1 2 0 0 0 0", "2 1 10 0 3 7", "1 1 0 0 0 10")
    ]
    assert books.stacks() == {"ann": 1057_00}


def test_the_shuffle_of_a_round_on_two_boxes_verifies(tmp_path):
    books = Books("blackjack", "strip")
    for kind, amount in (("bet", 100), ("add_box", 100), ("deal", None)):
        books.move("ann", kind, amount)
    while books.to_act():
        books.move("ann", books.legal("ann")[0])
    books.do("ann", commands.Close())
    (file := tmp_path / "shuffles.json").write_text(books.export("shuffles.json"))
    found = check(read_proof(file))
    assert (found.faults, found.deals) == ([], 1)
