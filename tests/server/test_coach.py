from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from holecard.server.workers.questions import WAITING_FOR_A_GUEST
from tests.room import Room, eventually
from tests.server.deals import refusal


def consult(guest, table, **body):
    return guest.post(f"/tables/{table}/coach", body)


def dealt(room, cards):
    table, ada = room.seated("blackjack", names=["Ada"], cards=cards, clock=0)
    ada.move(table, "bet", 1000)
    ada.move(table, "deal")
    return table, ada


def test_a_seat_is_advised_graded_and_given_its_account(room):
    table, ada = dealt(room, "Ts 6h 9d Tc 2h 9s")
    before = consult(ada, table).json()
    assert before["turn"] == ada.view(table)["turn"]
    assert before["advice"]["figures"][0]["key"] == "stand"
    assert before["warnings"].keys() == {"hit", "double", "surrender"}
    ada.move(table, "hit")
    after = consult(ada, table, against="exact").json()
    assert after["advice"] is None
    assert [grade["right"] for grade in after["grades"]] == [False]
    assert after["account"]["summary"] == "Right by exact play: 0 of 1."


def test_a_seat_is_graded_by_its_own_count_once_the_indices_are_found(room):
    table, ada = dealt(room, "Ts Kh 6d Tc")
    asked = {"against": "count", "method": {"count": "hi-opt-1", "spread": "5-40"}}
    hurried = ada.post(f"/tables/{table}/coach?wait=no", asked)
    assert hurried.is_success or refusal(hurried) == (503, "getting_ready")
    ada.move(table, "stand")
    report = consult(ada, table, **asked).json()
    assert "Right: Surrender. True count -1" in report["grades"][0]["text"]
    assert report["bets"] == [
        {"right": False, "text": "Bet 10. Your spread says: 1. True count 0."}
    ]
    assert report["account"]["summary"] == "Right by your count: 0 of 1."


@pytest.mark.parametrize(
    ("method", "code"),
    [
        ({"count": "lucky"}, "bad_count"),
        ({"indices": "16,T,0"}, "bad_indices"),
        ({"spread": "8-1"}, "bad_spread"),
        ({"tags": 1}, "bad_message"),
    ],
)
def test_a_count_that_makes_no_sense_is_refused(room, method, code):
    table, ada = dealt(room, "Ts Kh 6d Tc")
    assert refusal(consult(ada, table, against="count", method=method)) == (400, code)


def test_the_clocks_move_is_not_graded_though_the_player_is_back_before_asking(room):
    table, ada = room.seated("blackjack", names=["Ada"], cards="2s 6h 3d Tc 9s", clock=0)
    ada.move(table, "bet", 1000)
    ada.do(table, "configure", settings={"clock": 0.2})
    ada.until(table, lambda view: view["deal"] and view["deal"]["result"])
    ada.do(table, "sit_in")
    report = consult(ada, table).json()
    assert report["grades"] == [] and report["account"]["summary"] == "Right by the chart: 0 of 0."
    assert "Moves made by the clock are not graded: 1." in report["account"]["notes"]


def test_holdem_advice_is_the_same_whatever_the_other_seat_holds(room):
    answers = []
    for cards in ("Ac 9h Ad 8h", "2c 9h 7d 8h"):
        table, *guests = room.seated("holdem", cards=cards, clock=0, coach=True)
        guests[0].move(table, "deal")
        asker = next(guest for guest in guests if "9h" in guest.view(table)["deal"]["hole"])
        answers.append(consult(asker, table).json()["advice"])
        assert refusal(consult(asker, table, against="count")) == (409, "not_graded")
    assert answers[0] == answers[1] and 0.48 < answers[0]["figures"][0]["value"] < 0.53


def test_the_coach_is_refused_where_it_is_off_and_to_spectators(room):
    table, ada, _ = room.seated("holdem")
    assert room.spectator().view(table)["settings"]["coach"] is False
    assert refusal(consult(ada, table)) == (409, "coach_off")
    table, _ = dealt(room, "Ts 6h 9d Tc")
    assert refusal(consult(room.guest(), table)) == (409, "not_seated")
    assert refusal(consult(room.spectator(), table)) == (401, "no_guest")


def test_a_drill_goes_on_from_request_to_request_and_a_repeated_move_is_made_once(room):
    ada, bo, drill = room.guest(), room.guest(), {"drill": "hands", "rules": {"decks": 2}}
    start = ada.post("/practice", drill).json()["view"]
    assert start["legal"] == [{"type": "deal"}]
    move = drill | {"move": "deal", "turn": start["turn"]}
    first, again = (ada.post("/practice", move).json() for _ in range(2))
    assert first == again and first["view"]["deal_number"] == 1 and first["report"]["advice"]
    assert bo.post("/practice", drill).json()["view"]["deal"] is None
    assert ada.post("/practice", drill | {"restart": True}).json()["view"]["deal"] is None
    assert ada.get("/tables").json() == {"tables": []}


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("/chart", {"rules": {"decks": 9}}, "bad_rule"),
        ("/chart", {"rules": {"decks": [1]}}, "bad_rule"),
        ("/chart", {"rules": {"dekcs": 1}}, "unknown_rule"),
        ("/practice", {}, "bad_message"),
        ("/practice", {"drill": "shoe", "rules": {"clock": 0.5}}, "bad_rule"),
        ("/practice", {"drill": "hands", "rules": {"min_bet": 2500}}, "bad_rule"),
        ("/practice", {"drill": "poker"}, "bad_message"),
        ("/practice", {"drill": "shoe", "counts": [1]}, "bad_message"),
        ("/practice", {"drill": "shoe", "against": "luck"}, "bad_message"),
    ],
)
def test_a_request_that_makes_no_sense_is_refused(room, path, body, code):
    assert refusal(room.guest().post(path, body)) == (400, code)


def test_moves_go_on_while_the_coach_starts_and_each_guest_has_a_limit(tmp_path):
    asked = WAITING_FOR_A_GUEST + 1
    with Room(tmp_path, limits={"coach_per_minute": asked}) as room:
        table, ada = dealt(room, "Ts 6h 9d Tc")
        with ThreadPoolExecutor(asked) as pool:
            answers = [pool.submit(consult, ada, table) for _ in range(asked)]
            busy = next(as_completed(answers)).result()
            assert refusal(busy) == (429, "coach_busy")
            assert ada.move(table, "stand")["deal"]["result"]
        assert sorted(answer.result().status_code for answer in answers)[-2:] == [200, 429]
        assert "too_fast" in [consult(ada, table).json().get("code") for _ in range(2 * asked)]
        assert room.guest().post("/chart").json()["summary"] == "House edge: 0.33%"


def test_a_question_that_takes_long_counts_as_several(tmp_path):
    with Room(tmp_path, limits={"coach_per_minute": 2}) as room:
        ada = room.guest()
        # No machine works out a chart and its edge in the time of one question.
        assert ada.post("/chart").status_code == 200
        assert refusal(ada.post("/chart")) == (429, "too_fast")
        bo = room.guest()
        assert bo.post("/chart").status_code == 200


def test_until_the_workers_are_ready_those_who_will_not_wait_are_told_so(tmp_path):
    gate = tmp_path / "gate"
    env = {"HOLECARD_TEST_GATE": str(gate)}
    with Room(tmp_path, env=env, launcher="tests.server.slow_room") as room:
        table, ada = dealt(room, "Ts 6h 9d Tc 2h 9s")
        ada.move(table, "hit")
        other, readiness = ada.create("holdem"), "/tables/{}/readiness".format
        ada.do(other, "add_bot", bot="caller")
        assert ada.get(readiness(table)).json() == {"getting_ready": False}
        assert ada.get(readiness(other)).json() == {"getting_ready": True}
        asked = {f"/tables/{table}/coach": {}, "/chart": {}, "/practice": {"drill": "shoe"}}
        with ThreadPoolExecutor() as pool:
            for answer in pool.map(lambda path: ada.post(f"{path}?wait=no", asked[path]), asked):
                assert refusal(answer) == (503, "getting_ready") and answer.headers["retry-after"]
        ada.move(table, "bet", 1000)
        ada.move(table, "deal")
        gate.touch()
        for path, body in asked.items():
            assert ada.post(path, body).status_code == 200
            assert ada.post(f"{path}?wait=no", body).status_code == 200
        eventually(lambda: not ada.get(readiness(other)).json()["getting_ready"])
        assert consult(ada, table).json()["account"]["summary"] == "Right by the chart: 0 of 1."


def test_after_a_restart_the_account_matches_the_stack_and_a_drill_says_that_it_is_new(tmp_path):
    def figures():
        account = consult(ada, table).json()["account"]
        return {figure["key"]: figure["value"] for figure in account["figures"]}

    def win_a_round():
        for move in (("bet", 1000), ("deal",), ("stand",)):
            view = ada.move(table, *move)
        return view["seats"][0]["stack"]

    with Room(tmp_path) as room:
        table, ada = dealt(room, "Ts 6h 9d Tc 2h 9s" + "  Ts 6h 9d Tc 9s" * 3)
        ada.move(table, "hit")
        before = figures()
        assert before["mistakes"] < 0
        room.restart()
        assert figures() == before
        assert win_a_round() == 100_000 + figures()["result"] and "left_out" not in figures()
        win_a_round()
        assert win_a_round() == 100_000 + figures()["result"] + figures()["left_out"]

        drill = ada.post("/practice", {"drill": "shoe", "move": "stand", "turn": 9}).json()
        (news,) = drill["report"]["grades"]
        assert (
            "start afresh" in news["text"] and news["text"] in drill["report"]["account"]["notes"]
        )


def test_the_chart_is_marked_with_a_learners_indices_only_when_asked(room):
    guest = room.guest()
    method = {"indices": "hand,up,index,above,below\n12,2,3,stand,hit\n12,4,0,stand,hit"}
    plain, marked = (guest.post("/chart", body).json() for body in ({}, {"method": method}))
    assert plain["sections"][0]["rows"][8][:4] == ["12", "H", "H", "S"]
    assert marked["sections"][0]["rows"][8][:4] == ["12", "H S>=3", "H", "S H<0"]
    assert "Indices for hi-lo" in marked["notes"][0]
