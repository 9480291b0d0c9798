import pytest

from holecard.coach.practice.progress import MAX_TEXT, Progress, read_progress
from holecard.errors import InvalidInput


def test_a_miss_comes_back_until_it_is_right_twice_running():
    progress, answers, came = Progress([]), iter([True, False, True, True]), []
    progress.note(False, "hard")
    for number in range(1, 60):
        topic = progress.due(["hard", "easy"])
        came += [number] * bool(topic)
        progress.note(next(answers) if topic else True, topic or "easy")
    assert came == [4, 13, 17, 26] and not progress.misses


def test_a_miss_waits_while_the_rules_leave_it_out():
    progress = Progress([])
    for topic in "abcde":
        progress.note(topic not in "ab", topic)
    assert [progress.due(topics) for topics in ("ba", "b", "c")] == ["a", "b", None]


def test_a_long_history_stays_small_and_is_graphed_whole():
    progress = Progress([])
    for number in range(10_000):
        progress.note(number >= 5000, f"insurance A insure {number}")
    assert len(progress.text()) < MAX_TEXT
    graph = read_progress(progress.text()).graph(str.format)
    assert (graph.values[0], graph.values[-1], graph.answers[-1]) == (0, 100, 10_000)
    assert 30 <= len(graph.values) <= 60 and "5000 of 10000" in graph.summary


def test_only_a_deck_that_was_counted_rightly_has_its_time_kept():
    progress = Progress([])
    for right, seconds in [(True, 50), (False, 5), (True, 31.24), (True, 40)]:
        progress.note(right, seconds=seconds)
    graph = progress.graph(str.format)
    assert (graph.answers, graph.values) == ((1, 3, 4), (50, 31.2, 40))
    assert "fastest: 31.2" in graph.summary


@pytest.mark.parametrize(
    "text",
    [
        *('{"blo', "[]", "\ud800", '{"blocks": [[0, 0, 0]]}', '{"blocks": [[1, 2, 0]]}'),
        '{"blocks": [], "misses": {"a": [1, 9]}}',
        pytest.param('{"x": ' + "[" * 10**6, id="deep"),
    ],
)
def test_damaged_progress_is_refused(text):
    with pytest.raises(InvalidInput, match="damaged"):
        read_progress(text)
