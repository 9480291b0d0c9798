"""Reviews of a table's hands and of uploads. The grades themselves are tested in tests/review."""

import asyncio
import sys
from pathlib import Path

import pytest

from holecard import holdem
from holecard.server.limits import Limits
from holecard.server.reviewing.hands import Listed, Subject
from holecard.server.reviewing.reviews import Reviews
from tests.room import PATIENCE, Room, eventually
from tests.server.deals import HAND, in_a_hand, in_a_round, refusal
from tests.server.uploading import ALL_IN, GIVE_UP, hand, past, uploaded

KEY = {"password": "sesame"}
MOST = 40
SHOVE = (holdem.RaiseTo(1000), holdem.Call())


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    limits = {"hands_per_review": MOST, "host_grace_seconds": 3600}
    with Room(tmp_path_factory.mktemp("reviews"), limits=limits) as room:
        yield room
        if sys.platform == "linux":
            assert "numba" not in Path(f"/proc/{room.process.pid}/maps").read_text()
    assert '"level": "error"' not in room.log


def start(guest, **order):
    while (response := guest.post("/solver/reviews", order)).status_code == 503:
        assert refusal(response) == (503, "getting_ready")
    return response


def ended(guest, response):
    assert response.status_code == 200, response.text

    def look():
        found = guest.get(f"/solver/reviews/{response.json()['id']}").json()
        return found["state"] not in ("waiting", "reviewing") and found

    return eventually(look, 3 * PATIENCE)  # the first may compile


def reviewed(guest, **order):
    return ended(guest, start(guest, **order))


def stolen(room, cards=HAND):
    """Ada raises, and Bo folds without showing."""
    table, ada, bo = in_a_hand(room, cards=cards)
    ada.move(table, "raise_to", 30)
    bo.move(table, "fold")
    return table, ada, bo


def test_a_hand_cannot_be_reviewed_until_it_is_over(room):
    table, ada, bo = in_a_hand(room)
    ada.move(table, "raise_to", 30)
    assert refusal(start(ada, table=table, number=1)) == (404, "no_deal")
    assert refusal(start(ada, table=table)) == (400, "no_hands")
    bo.move(table, "fold")
    review = reviewed(ada, table=table, number=1)["review"]
    assert (review["player"], review["hole"], review["net"]) == ("Ada", ["Ah", "Ad"], 1)
    assert [(one["played"], one["amount"]) for one in review["decisions"]] == [("raise", 3)]


def test_cards_that_the_asker_did_not_see_change_no_review(room):
    def seen_by_ada(cards):
        table, ada, _ = stolen(room, cards)
        own, bos = (reviewed(ada, table=table, number=1, place=n)["review"] for n in (None, 0))
        return own | {"id": ""}, bos | {"id": ""}, reviewed(ada, table=table)["summary"]

    own, bos, evening = seen_by_ada(HAND)
    assert (own, bos, evening) == seen_by_ada("Ks Ah Kh Ad 2c 3c 4c 5c 6c")
    assert (bos["player"], bos["hole"]) == ("Bo", ["??", "??"])
    assert [one["reason"] for one in bos["decisions"]] == ["hidden_cards"]


def test_a_review_and_an_upload_are_their_owners_alone(room):
    table, ada, bo = stolen(room)
    path = f"/solver/reviews/{reviewed(ada, table=table, number=1)['id']}"
    assert refusal(bo.get(path)) == refusal(bo.post(f"{path}/stop")) == (404, "no_review")
    assert refusal(room.spectator().get(path)) == (401, "no_guest")
    assert refusal(start(bo, table=table, study={"player": "Ada"})) == (403, "no_statistics")
    assert refusal(start(room.guest(), table=table, number=1)) == (400, "not_dealt")
    upload = uploaded(ada, {"a.txt": hand(1)})["id"]
    assert refusal(start(bo, upload=upload, number=0)) == (404, "no_upload")
    assert reviewed(ada, upload=upload, number=0)["review"]["player"] == "Ann"


def test_what_cannot_be_reviewed_is_refused_with_its_cause(room):
    table, ada, _ = stolen(room)
    one = {"table": table, "number": 1}
    assert refusal(start(ada, **one, place=2)) == (400, "not_dealt")
    assert refusal(start(ada, table="nowhere", number=1)) == (404, "no_table")
    assert "'number' cannot be" in start(ada, table=table, number=-1).json()["message"]
    assert "no field 'ranges'" in start(ada, table=table, ranges=[]).json()["message"]
    unused = reviewed(ada, **one, ranges=[{"street": "river", "seat": 0, "text": "AA"}])
    assert (unused["state"], unused["failure"]["code"]) == ("failed", "unused_range")
    assert refusal(start(ada, table=in_a_round(room)[0], number=1)) == (400, "not_poker")
    closed, host, _ = in_a_hand(room)
    host.do(closed, "close")
    assert refusal(start(host, table=closed, number=1)) == (400, "void_hand")


def test_an_evening_tells_luck_from_mistakes_and_lists_the_costliest_hands(room):
    ann = room.guest()
    upload = uploaded(ann, {"a.txt": hand(1, SHOVE) + hand(2) + hand(3, GIVE_UP)})["id"]
    evening = reviewed(ann)
    summary = evening["summary"]
    assert (evening["player"], evening["progress"], summary["hands"]) == ("Ann", 1, 3)
    assert summary["net"] == -99.5
    assert summary["luck"] == pytest.approx(-200 * 0.8264, abs=0.02)  # aces against kings
    assert summary["costliest"]
    for costly, row in zip(summary["costliest"], evening["hands"], strict=True):
        alone = reviewed(ann, upload=upload, number=row["number"], place=row["place"])["review"]
        assert (alone["id"], alone["loss"]) == (costly["id"], costly["loss"])
    assert reviewed(ann, study={"since": "2026-01-03"})["summary"]["net"] == 0.5


def test_an_evening_has_a_limit_holds_up_no_single_hand_and_can_be_stopped(room):
    table, ann, _ = stolen(room)
    uploaded(ann, {"a.txt": "".join([hand(number, ALL_IN) for number in range(MOST + 1)])})
    refused = start(ann)
    assert refusal(refused) == (413, "too_large")
    assert "41 hands, and a review takes at most 40" in refused.json()["message"]
    begun = start(ann, study={"since": "2026-01-02"})
    assert reviewed(ann, table=table, number=1)["state"] == "ready"
    ann.post(f"/solver/reviews/{begun.json()['id']}/stop")
    evening = ended(ann, begun)
    assert (evening["state"], evening["count"]) == ("stopped", MOST)
    assert 0 < evening["summary"]["hands"] == evening["done"] < MOST


def test_a_rooms_password_is_needed_for_uploads_but_not_at_a_table(tmp_path):
    with Room(tmp_path, "--password=sesame") as room:
        ada = room.guest()
        table = ada.post("/tables", {"game": "holdem"} | KEY).json()["id"]
        assert refusal(start(ada, table=table, number=1)) == (404, "no_deal")
        assert refusal(start(ada, number=0)) == refusal(start(ada)) == (403, "bad_password")
        assert refusal(start(ada, number=0, **KEY)) == (404, "no_upload")


def with_reviews(test, **limits):
    async def run():
        reviews = Reviews(Limits(**limits))
        try:
            await asyncio.wait_for(test(reviews), 3 * PATIENCE)
        finally:
            reviews.stop()

    asyncio.run(run())


def test_a_graded_hand_is_kept_for_its_own_guest_and_a_new_review_ends_the_last():
    async def test(reviews):
        subject = Subject.of(past(1), 0)
        first = reviews.of_hand("ada", subject)
        await first.task
        again, other = reviews.of_hand("ada", subject), reviews.of_hand("bo", subject)
        await asyncio.sleep(0)
        assert (again.state, again.review, other.state) == ("ready", first.review, "waiting")
        reviews.of_hand("bo", Subject.of(past(2), 0))
        await asyncio.wait([other.task])
        assert other.state == "stopped"

    with_reviews(test)


def test_a_hand_past_a_bound_fails_alone_and_is_left_out_of_an_evening():
    async def test(reviews):
        subject = Subject.of(past(1), 0)
        one = reviews.of_hand("ada", subject)
        many = reviews.of_evening("ada", [Listed(subject, {})] * 2)
        await asyncio.wait([one.task, many.task])
        assert (one.state, one.failure.code) == ("failed", "too_long")
        assert (many.state, many.done, many.evening.hands) == ("ready", 2, 0)

    with_reviews(test, job_seconds=0)
