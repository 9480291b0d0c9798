import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from holecard.server.workers.questions import Questions
from tests.room import Room


def all_in(room):
    """Aces against kings, with the aces' owner still to call."""
    table, *guests = room.seated("holdem", cards="As Kd Ah Kc 2c 9s Jh 3d Ks", clock=0)
    guests[0].move(table, "deal")
    first, second = sorted(guests, key=lambda guest: not guest.view(table)["legal"])
    first.move(table, "raise_to", first.view(table)["legal"][-1]["max"])
    return table, second


def test_anyone_gets_the_stages_once_the_hands_are_shown(room):
    table, caller = all_in(room)
    path, anyone = f"/tables/{table}/all-in", room.spectator()
    assert anyone.get(path).json() == {"deal_number": 1, "stages": []}
    assert anyone.get(path, deal=1).json()["code"] == "no_deal"
    deal = caller.move(table, "call")["deal"]
    with ThreadPoolExecutor(12) as pool:
        answers = list(pool.map(lambda _: anyone.get(path, deal=1).json(), range(12)))
    stages = answers[0]["stages"]
    aces = [player["cards"] for player in deal["players"]].index(["As", "Ah"])
    assert answers == [{"deal_number": 1, "stages": stages}] * 12
    shares = [stage["shares"][aces] for stage in stages]
    assert shares == pytest.approx([0.81255, 891 / 990, 42 / 44, 0], abs=1e-5)
    assert [deal["events"][stage["events"] - 1]["type"] for stage in stages[:2]] == [
        "shown",
        "board",
    ]
    assert caller.get(path, wait="no").json() == answers[0]


def test_a_table_with_no_poker_has_no_stages_and_nonsense_is_refused(room):
    table, ada = room.seated("blackjack", names=["Ada"])
    path = f"/tables/{table}/all-in"
    assert ada.get(path).json() == {"deal_number": 0, "stages": []}
    assert ada.get(path, deal="last").status_code == 400
    assert ada.get("/tables/nowhere/all-in").status_code == 404


def test_it_counts_against_the_limit_for_history(tmp_path):
    with Room(tmp_path, limits={"history_per_minute": 2}) as room:
        ada = room.guest()
        path = f"/tables/{ada.create('holdem')}/all-in"
        assert [ada.get(path).status_code for _ in range(3)] == [200, 200, 429]


def test_those_who_ask_the_same_share_one_answer_but_no_failure_is_kept():
    tries = []

    async def work_out():
        tries.append(None)
        await asyncio.sleep(0)
        return 1 / (len(tries) - 1)

    async def ask():
        questions = Questions()
        with pytest.raises(ZeroDivisionError):
            await questions.once("same", work_out)
        together = await asyncio.gather(*(questions.once("same", work_out) for _ in range(9)))
        return [
            *together,
            await questions.once("same", work_out),
            await questions.once(2, work_out),
        ]

    assert asyncio.run(ask()) == [1] * 10 + [0.5]
