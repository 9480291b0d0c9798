import re
from collections import Counter
from contextlib import closing
from datetime import date

import pytest

from holecard import history
from holecard.errors import InvalidInput
from holecard.history.files import sources_in
from holecard.history.stats import register, survey
from holecard.history.stats.sifting import Question
from tests.history.stats.stars import ALL_IN, STEAL, hand, write


def surveyed(path, processes=1, plotted=False, **question):
    one = survey.Survey(Question(**question), plotted)
    with survey.readers(path.stat().st_size, processes) as spread:
        one.read(sources_in([path]), spread, pytest.fail, pytest.fail, lambda done: None)
    return one


def everything(one):
    with closing(one.register):
        return one.counts, [
            (name, totals.figures(), {group: part.figures() for group, part in groups.items()})
            for name, totals, groups in one.entries()
        ]


@pytest.fixture
def crowd(tmp_path):
    """200 hands of 41 players, half of them met twice."""
    hands = [
        hand(n, STEAL if n % 7 else ALL_IN, *["Ann", f"P{n % 40}"][:: 1 if n % 3 else -1])
        for n in range(1, 201)
    ]
    return write(tmp_path / "crowd.txt", *hands, *hands[::2])


def test_any_number_of_processes_gives_the_same_figures(crowd, monkeypatch):
    alone = everything(surveyed(crowd, by="position"))
    monkeypatch.setattr(survey, "_BYTES_A_PROCESS", 1)
    monkeypatch.setattr(survey, "_BATCH", 5000)
    assert everything(surveyed(crowd, 2, by="position")) == alone
    assert (alone[0].hands, alone[0].repeated, alone[1][0][1].all_ins) == (200, 100, 28)


def test_a_small_input_starts_no_process(crowd, monkeypatch):
    monkeypatch.setattr("holecard.history.stats.processes.ProcessPoolExecutor", None)
    assert surveyed(crowd, 8).counts.hands == 200


def test_totals_that_wait_on_disk_come_back_whole(crowd, monkeypatch):
    def exact(players):
        return [
            (name, [(one.hands, one.net, one.vpip, one.samples) for one in (whole, *by.values())])
            for name, whole, by in players
        ]

    _, held = everything(surveyed(crowd, by="position"))
    monkeypatch.setattr(register, "MOST_IN_MEMORY", 5)
    _, shelved = everything(surveyed(crowd, by="position"))
    assert exact(shelved) == exact(held)
    assert shelved[0][1].expected_margin == pytest.approx(held[0][1].expected_margin)


def test_the_course_is_in_the_order_of_time_with_each_money_apart(tmp_path):
    hands = hand(1, ALL_IN, day="2026/01/16"), hand(2), hand(3, currency="EUR")
    lines = surveyed(write(tmp_path / "a.txt", *hands), plotted=True, names={"Ann"}).course.lines()
    assert lines["EUR"].tolist() == [[0, 0], [0.1, 0.1]]
    assert lines["USD"].ravel().tolist() == pytest.approx([0, 0, 0.1, 0.1, -9.9, 9])


def test_a_program_gets_what_the_command_does(crowd):
    _, players = everything(surveyed(crowd))
    assert history.statistics(history.read(crowd)) == {name: one for name, one, _ in players}


def test_a_program_can_choose_a_player_cut_the_hands_and_skip_luck(crowd):
    only = {"position": "btn", "game": "NLH", "stakes": "$0.05/$0.1 usd", "until": date(2026, 2, 1)}
    [(name, figures)] = history.statistics(history.read(crowd), "Ann", luck=False, **only).items()
    assert (name, figures.hands, figures.expected_net) == ("Ann", 134, None)


@pytest.mark.parametrize(
    "wrong",
    [{"position": "dealer"}, {"game": "stud"}, {"stakes": "high"}, {"since": "May"}, {"game": 3}],
)
def test_a_filter_that_means_nothing_is_refused(wrong):
    with pytest.raises(InvalidInput, match=f"(?i){next(iter(wrong))}"):
        history.statistics([], **wrong)


def naive_count(text):
    """Hands with a decision before the flop, with a call or raise, and with a raise, by name."""
    counts = Counter(), Counter(), Counter()
    for block in text.split("*** HOLE CARDS ***")[1:]:
        moves = re.findall(
            r"^\s*(.+?): (folds|checks|calls|raises)\b", block.split("*** ")[0], re.MULTILINE
        )
        for count, verbs in zip(counts, ("", "calls raises", "raises"), strict=True):
            count.update({name for name, verb in moves if not verbs or verb in verbs})
    return {name: tuple(count[name] for count in counts) for name in counts[0]}


@pytest.mark.parametrize(
    "name", ["gg-rush-a", "gg-rare-a", "fpdb-stars-play-sng", "fpdb-stars-zoom-archive"]
)
def test_vpip_and_pfr_are_those_of_a_count_over_real_text(reference, name):
    path = reference / "histories" / f"{name}.txt"
    ours = {
        name: (hands, round(one.vpip * hands), round(one.pfr * hands))
        for name, one in history.statistics(history.read(path), luck=False).items()
        if (hands := one.samples["vpip"])
    }
    assert ours == naive_count(path.read_text("utf-8-sig"))
