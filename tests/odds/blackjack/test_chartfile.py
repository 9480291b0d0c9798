import pytest
from hypothesis import given
from hypothesis import strategies as st

from holecard import InvalidInput
from holecard.blackjack import Rules
from holecard.odds.blackjack.chartfile import parse_chart, read_chart, write_chart
from holecard.odds.blackjack.strategy import basic_chart

PRINTED = """\
My chart;;;;;;;;;;

Hard totals;2;3;4;5;6;7;8;9;10;Ace
5–8;H;H;H;H;H;H;H;H;H;H
9;H;D;D;D;D;H;H;H;H;H
10;D;D;D;D;D;D;D;D;H;H
11;D;D;D;D;D;D;D;D;D;H
12;hit;hit;stand;stand;stand;hit;hit;hit;hit;hit
13-14;S;S;S;S;S;H;H;H;H;H
15;S;S;S;S;S;H;H;H;R/H;H
16;S;S;S;S;S;H;H;SU;SU;SU;a note
17+;S;S;S;S;S;S;S;S;S;S
Soft totals
A,2;H;H;H;D;D;H;H;H;H;H
A-3;H;H;H;D;D;H;H;H;H;H
15-16;H;H;D;D;D;H;H;H;H;H
A6;H;D;D;D;D;H;H;H;H;H
S18;S;D;D;D;D;S;S;H;H;H
19+;S;S;S;S;S;S;S;S;S;S
Pairs;2;3;4;5;6;7;8;9;10;11
2,2;Ph;Ph;P;P;P;P;H;H;H;H
3-3;Y/N;Y/N;Y;Y;Y;Y;N;N;N;N
44;H;H;H;Ph;Ph;H;H;H;H;H
5s;N;N;N;N;N;N;N;N;N;N
6;P;P;P;P;P;H;H;H;H;H
7 7;SP;SP;SP;SP;SP;SP;H;H;H;H
8/8;P;P;P;P;P;P;P;P;P;P
pair of 9s;P;P;P;P;P;S;P;P;S;S
10,10;S;S;S;S;S;S;S;S;S;S
AA;P;P;P;P;P;P;P;P;P;P

H;Hit
"""


@pytest.fixture(scope="module")
def clean():
    return write_chart(basic_chart(Rules()))


@pytest.mark.parametrize(
    ("change", "encoding"),
    [
        (str, "utf-8"),
        (lambda text: text.replace("\n", "\r\n"), "utf-8-sig"),
        (lambda text: text.replace(",", "\t"), "utf-16"),
        (lambda text: "sep=;\n" + text.replace(",", ";"), "cp1252"),
        (lambda text: text.replace(",", " , ").lower(), "utf-8"),
        (lambda text: text.replace(" ", ",").replace("hand", "kind,total"), "utf-8"),
        (lambda text: "".join(f",{line},,\n\n" for line in text.splitlines()), "utf-8"),
        (lambda text: "".join(f"{n},{line}\n" for n, line in enumerate(text.split("\n"))), "utf-8"),
        (
            lambda text: "".join(",".join(n.split(",")[::-1]) + "\n" for n in text.split("\n")),
            "utf-8",
        ),
    ],
)
def test_a_chart_reads_back_however_it_was_saved(clean, change, encoding, tmp_path):
    file = tmp_path / "chart.csv"
    file.write_bytes(change(clean).encode(encoding))
    assert write_chart(read_chart(file, Rules())) == clean


def test_a_chart_copied_from_a_book_reads_as_meant(clean):
    # The book has no line for two aces that cannot be split.
    expected = clean.replace("soft 12,H,H,H,H,Dh", "soft 12,H,H,H,H,H")
    assert write_chart(parse_chart(PRINTED, Rules())) == expected


@pytest.mark.parametrize("label", ["hard 16 with 4 cards", '"Hard 16, 4 cards"', "H16 (4 cards)"])
def test_the_lines_for_a_charlie_read_back(label):
    rules = Rules(charlie=5, surrender="early")
    chart = basic_chart(rules)
    written = write_chart(chart)
    assert "hard 16 with 4 cards," in written
    read = parse_chart(written.replace("hard 16 with 4 cards", label), rules)
    assert (read.rows(), read.legend()) == (chart.rows(), chart.legend())


@pytest.mark.parametrize(
    ("label", "charlie"),
    [("hard 16 with 4 cards", 0), ("hard 16 with 5 cards", 5), ("pair 2 with 3 cards", 5)],
)
def test_a_number_of_cards_that_would_never_be_played_is_refused(clean, label, charlie):
    with pytest.raises(InvalidInput, match="with a Charlie"):
        parse_chart(clean + label + ",H" * 10, Rules(charlie=charlie))


def test_a_split_that_needs_doubling_follows_the_rules():
    written = write_chart(parse_chart(PRINTED, Rules(double_after_split=False)))
    assert "pair 2,H,H,P,P" in written
    assert "pair 3,H,H,P,P" in written


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("hand,2,3", "hand,3,3", "ten upcards"),
        ("hard 12,H", "hard 12,X", "Line 10 has 'X' for hard 12"),
        ("hard 12,H", "hard 12,", "Line 10 has an empty cell for hard 12"),
        ("hard 12,H", "hard 12,P", "Line 10 has 'P'"),
        ("hard 12,H", "hard 12,H,S", "Line 10 has more moves"),
        ("hard 12,", "hard 11,", "Line 10 has other moves for hard 11"),
        ("hard 14,", "hard 13,", "no line for hard 14"),
        ("pair A,", "pair 8,", "no line for pair A"),
        ("pair 8,", "08-Aug,", "Line 36 has the hand '08-aug'"),
    ],
)
def test_a_faulty_chart_names_the_line(clean, old, new, cause):
    with pytest.raises(InvalidInput, match=cause):
        parse_chart(clean.replace(old, new), Rules())


@given(st.integers(0, len(PRINTED)), st.integers(0, 30), st.text('HSPAT0129+-,;"\n /') | st.text())
def test_any_text_gives_a_whole_chart_or_our_own_error(at, cut, text):
    try:
        chart = parse_chart(PRINTED[:at] + text + PRINTED[at + cut :], Rules())
    except InvalidInput:
        return
    assert len(chart.rows()) >= 28
