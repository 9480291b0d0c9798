import pytest


def test_a_quiz_is_marked_from_what_the_caller_sends_back(room):
    ada, bo, quiz = room.guest(), room.guest(), {"drill": "bet", "method": {"spread": "0=5,9=70"}}
    first = ada.post("/practice/quiz", quiz).json()
    topic, seed = first["question"]["topic"], first["question"]["seed"]
    wrong = {"topic": topic, "seed": seed, "answer": "5" if int(topic) >= 9 else "70"}
    marked = bo.post("/practice/quiz", quiz | wrong).json()
    assert first["mark"] is None and marked["mark"]["right"] is False
    later = ada.post("/practice/quiz", quiz | {"progress": marked["progress"]["text"]}).json()
    assert later["progress"] == marked["progress"] and later["progress"]["graph"]["values"] == [0]


def test_a_dealt_drill_adds_to_the_progress_that_it_is_given(room):
    ada, drill = room.guest(), {"drill": "hands", "progress": '{"blocks": [[7, 7, 0]]}'}
    state = ada.post("/practice", drill).json()
    for move in ("deal", "stand"):
        state = ada.post("/practice", drill | {"move": move, "turn": state["view"]["turn"]}).json()
    assert state["progress"]["graph"]["answers"] == [8]


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("/practice", {"drill": "shoe", "method": {"count": "luck"}}, "bad_count"),
        ("/practice", {"drill": "hands", "against": "count"}, "not_graded"),
        ("/practice/method", {"spread": "8-1"}, "bad_spread"),
        ("/practice/method", {"indices": "x" * 20_000}, "too_long"),
        ("/practice/quiz", {"drill": "shoe"}, "bad_message"),
        ("/practice/quiz", {"drill": "tray", "answer": "1", "topic": "nan"}, "no_quiz"),
        ("/practice/quiz", {"drill": "true-count", "method": {"count": "ko"}}, "no_true_count"),
    ],
)
def test_what_makes_no_sense_is_refused(room, path, body, code):
    assert room.guest().post(path, body).json()["code"] == code
