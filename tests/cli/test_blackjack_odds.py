import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from holecard import InvalidInput
from holecard.cli.blackjack_odds import read_counts


@pytest.fixture
def run(in_process, monkeypatch, tmp_path):
    monkeypatch.setenv("MPLCONFIGDIR", str(tmp_path))

    def run(line, status=0):
        done = in_process(*line.split())
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout

    return run


def test_edge_prints_json_alone(holecard):
    done = holecard("edge", "--json")
    assert json.loads(done.stdout)["ev"] == pytest.approx(-0.003302680, abs=1e-9)


def test_edge_names_the_rules_that_it_used(run):
    printed = run("edge --set decks=1 --set surrender=none")
    assert printed.startswith("1 deck, dealer stands on soft 17")
    assert "House edge: -0.1819%" in printed


def test_edge_gives_a_side_bet_whether_or_not_it_is_offered(run):
    assert json.loads(run("edge --side-bet 21+3 --json"))["ev"] == pytest.approx(-0.032385724)
    assert "House edge: 4.0964%" in run("edge --side-bet perfect_pairs --set decks=8")


@pytest.mark.parametrize("command", ["edge", "chart"])
def test_the_side_bets_on_offer_are_priced(run, command):
    assert "21+3 has an exact house edge of 3.24%" in run(f"{command} --set side_bets=21+3")


def test_advise_says_when_its_values_are_from_before_the_peek(run):
    printed = run("advise 14 --up T --set surrender=early_ten")
    assert "against T: surrender" in printed
    assert "before the dealer peeks" in printed
    assert "once the dealer has no natural" in run("advise 14 --up A --set surrender=early_ten")


def test_the_chart_shows_the_lines_for_a_charlie(run):
    printed = run("chart --set charlie=5")
    assert "5-card Charlie" in " ".join(printed.split())
    assert " soft 20  H   H" in printed.split("4 cards")[1]


def test_advise_gives_every_move_and_the_best(run):
    advice = json.loads(run("advise T,6 --up K --json"))
    assert advice["best"] == "surrender"
    assert list(advice["evs"]) == ["stand", "hit", "double", "surrender"]
    assert set(json.loads(run("advise T,6 --up K --json --rules home"))["evs"]) == {"hit", "stand"}


def test_advise_takes_insurance_from_a_shoe_rich_in_tens(run):
    printed = run("advise 8 8 --up A --shoe 2,2,2,2,2,2,2,4,2,16")
    assert "8 8 (hard 16) against A" in printed
    assert "Insurance is worth +0.227273: take it." in printed


def test_the_chart_is_coloured_only_for_a_terminal(run, monkeypatch):
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    assert "  12  H   H   S   S   S   H   H   H   H   H" in run("chart")
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    assert "48;5;" in run("chart") or "48;2;" in run("chart")
    monkeypatch.setenv("NO_COLOR", "1")
    assert "48;" not in run("chart")


def test_simulate_plays_a_chart_from_a_file(run, tmp_path):
    chart = run("chart --csv")
    (tmp_path / "same.csv").write_text(chart)
    (tmp_path / "timid.csv").write_text(chart.replace("Dh", "S"))
    basic, same, timid = (
        json.loads(run(f"simulate --rounds 2e5 --seed 1 --json {flag}"))
        for flag in ("", "--chart same.csv", "--chart timid.csv")
    )
    assert same == basic
    assert timid["ev"] < basic["ev"] - 0.02
    assert timid["risk_of_ruin"] == 1


def test_simulate_reports_in_words(run):
    printed = run("simulate --rounds 1M --seed 1 --spread 1-8 --bankroll 500")
    for part in ("1,000,000 (seed 1)", "edge", "Deviation", "bankroll of 500", "True count"):
        assert part in printed


def test_every_sampled_figure_has_its_margin(run):
    lines = run("simulate --rounds 1M --seed 1 --spread 1-8").splitlines()
    assert all("±" in line for line in lines[4:11])
    assert all("95% interval" in line for line in (lines[11], lines[14]))
    assert lines[16].split()[:6] == ["True", "count", "Rounds", "±", "Edge", "±"]


def test_the_interval_of_ruin_covers_what_other_seeds_give(run):
    line = "simulate --rounds 20M --spread 1-8 --bankroll 1000 --set h17=true --set surrender=no"
    results = [json.loads(run(f"{line} --json --seed {seed}")) for seed in (1, 2, 3, 4)]
    risks = [result["risk_of_ruin"] for result in results]
    assert [round(100 * risk, 1) for risk in risks] == [34.6, 36.2, 53.6, 58.2]
    for low, high in (result["risk_of_ruin_interval"] for result in results):
        assert 0.2 < low < sum(risks) / 4 < high < 0.95


def test_amounts_are_said_to_be_in_the_spreads_own_units(run):
    assert "Amounts are in least bets." in run("simulate --rounds 1k --spread 1-8")
    printed = run("simulate --rounds 1k --spread 25,50,100,200")
    assert "own units, where the least bet is 25." in printed
    assert "a bankroll of 200" in printed
    assert "a bankroll of 5,000" in run("simulate --rounds 1k --spread $25-$200")


def test_count_rates_a_system_or_your_own_tags(run):
    named = json.loads(run("count --json"))
    assert named == json.loads(run("count --count -1,1,1,1,1,1,0,0,0,-1 --json"))
    assert named["betting_correlation"] == pytest.approx(0.97, abs=0.01)
    assert "the running count is used as it is, and starts at -20" in run("count --count KO")


def test_indices_are_ranked_and_say_how_the_count_is_taken(run):
    answer = json.loads(run("indices --json"))
    first, gains = answer["plays"][0], [play["gain"] for play in answer["plays"]]
    assert answer["insurance"] == pytest.approx(3, abs=0.1)
    assert [first[key] for key in ("hand", "up", "above", "below")] == ["16", "T", "stand", "hit"]
    assert gains == sorted(gains, reverse=True)
    assert "over the decks unseen, rounded down" in run("indices --best 3")


def test_saved_indices_can_be_edited_played_and_printed_on_the_chart(run, tmp_path):
    saved = run("indices --best 18 --csv")
    (tmp_path / "same.csv").write_text(saved)
    (tmp_path / "edited.csv").write_text(saved.replace("16,T,0,stand", "16,T,7,stand"))
    best, same, edited = (
        json.loads(run(f"simulate --rounds 1M --seed 1 --spread 1-8 --json --indices {which}"))
        for which in ("18", "same.csv", "edited.csv")
    )
    assert best == same != edited
    assert (best["indices"], best["score"]) == (18, pytest.approx(1e6 / best["n0"]))
    assert "S>=0" in run("chart --count hi-lo")
    assert "S>=7" in run("chart --indices edited.csv")


def test_the_best_bets_can_be_played_as_they_are_printed(run):
    line = "simulate --rounds 5M --seed 1 --hours 20 --per-hour 60 --risk 1% --json --spread"
    first = json.loads(run(f"{line} 25-300"))
    again = json.loads(run(f"{line} {first['best_bets']['spread']}"))
    assert again["score"] == pytest.approx(first["best_bets"]["score"])
    assert (again["session"], again["risk"]) == (1200, 0.01)
    assert again["won_per_hour"] == pytest.approx(0.6 * again["won_per_100"])


def test_advise_averages_a_total_over_the_hands_that_make_it(run):
    def evs(hand):
        return json.loads(run(f"advise {hand} --up T --json"))["evs"]

    assert "Hard 16 (on average over 6 T, 7 9) against T: surrender" in run("advise 16 --up T")
    # The ways to hold each, with a ten showing. An ace is as likely in the hole for both.
    mean = (24 * 95 * evs("T6")["hit"] + 24 * 24 * evs("97")["hit"]) / (24 * 95 + 24 * 24)
    assert evs("hard 16")["hit"] == pytest.approx(mean)
    assert evs("soft 18") == evs("[A♠ 7❤️]")
    assert "split" not in evs("20")
    assert "split" in evs("22")


def test_charts_and_bankrolls_are_saved_as_pictures(run, tmp_path):
    pytest.importorskip("matplotlib")
    run("chart --rules classic --plot chart.svg")
    run("simulate --rounds 1000 --session 500 --plot bankrolls.png")
    assert "S: Stand" in (tmp_path / "chart.svg").read_text()
    assert (tmp_path / "bankrolls.png").read_bytes().startswith(b"\x89PNG")
    assert ".png, .svg or .pdf" in run("chart --plot chart.doc", 2)
    assert "no folder" in run("simulate --rounds 1e12 --plot nowhere/a.png", 2)


def test_a_picture_without_matplotlib_says_what_to_install(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert "pip install matplotlib" in run("chart --plot chart.png", 2)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("edge --shoe 0,0,0,0,0,0,0,0,0,0", "The shoe is empty"),
        ("edge --shoe 4,4", "ten counts"),
        ("edge --side-bet lucky", "perfect_pairs"),
        ("edge --side-bet 21+3 --shoe 4,4,4,4,4,4,4,4,4,16", "suits"),
        ("advise AsAs --up 5 --rules classic", "As comes more often"),
        ("advise T X --up 5", "'X' is not a card"),
        ("simulate --rounds lots", "--rounds"),
        ("simulate --spread 8-3", "A spread is a range"),
        ("simulate --risk 0", "--risk"),
        ("simulate --hours 99999", "--hours"),
        ("simulate --indices missing.csv", "Cannot read 'missing.csv'"),
        ("indices --count red", "A count is one of"),
        ("indices --best 0", "--best"),
        ("chart --count ko --csv", "their own file"),
        ("advise 21 --up 5", "No two cards here make hard 21"),
        ("simulate --bankroll 0", "--bankroll"),
        ("simulate --chart missing.csv", "Cannot read 'missing.csv'"),
    ],
)
def test_bad_input_gets_one_error_line(run, line, cause):
    error = run(line, 2).splitlines()[-1]
    assert error.startswith("[ERROR]")
    assert cause in error


@given(text=st.text("0129,- ²٣") | st.text())
def test_any_option_gives_whole_numbers_or_our_own_error(text):
    try:
        value = read_counts(text)
    except InvalidInput:
        return
    assert all(type(number) is int for number in value)
