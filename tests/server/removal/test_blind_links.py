"""The host's link to another's seat shows none of the cards that it has been dealt."""

import json

from tests.faults.looking_back import look_back
from tests.server.deals import in_a_hand, in_a_round, legal, refusal
from tests.server.removal.traces import claim
from tests.server.uploading import study

SECOND, THIRD = "Qh 8c Qs 8d 2c 3d 4h 6s Jc", "5h Tc 5d Td 2c 3d 4h 6s Jc"
BOS = ("7c", "2s", "8c", "8d")  # in the first hand and the second


def in_the_second_hand(room):
    """Bo is to act."""
    table, ada, bo = in_a_hand(room, coach=True, player_stats=True)
    room.stack(table, SECOND)
    ada.move(table, "fold")
    next_hand(ada, table)
    assert bo.view(table)["deal"]["hole"] == ["8c", "8d"]
    return table, ada, bo


def next_hand(host, table):
    host.do(table, "configure", settings={"deal_delay": 0})
    host.do(table, "pause")
    host.do(table, "resume")
    host.until(table, lambda view: view["status"] == "playing")
    host.do(table, "configure", settings={"deal_delay": 3600})


def cards_seen(guest, table):
    past = look_back(table, guest)
    proof = json.loads(past["exports"].pop("shuffles.json"))
    hands = past["exports"]["hands.phhs"] + past["exports"]["hands.txt"]
    told = json.dumps([guest.view(table)["deal"], past["deals"]])
    drawn = " ".join(deal["cards"] for deal in proof["deals"]).split()
    return [card for card in BOS if f'"{card}"' in told or card in drawn or card in unhashed(hands)]


def unhashed(text):
    """A table's alias is hexadecimal, and so may look like a card."""
    return "".join(line for line in text.splitlines() if "holecard " not in line)


def test_the_seat_plays_on_unseen_until_the_next_hand(servers):
    one, two = servers
    table, ada, bo = in_the_second_hand(one)
    taker, phone = two.guest(), one.guest()
    assert cards_seen(bo, table) == list(BOS)
    view = claim(table, ada, taker, seat=0)
    assert (view["blind"], view["deal"]["hole"], view["deal"]["seat"]) == (True, None, 0)
    with taker.socket(table) as socket:
        assert (socket.view["deal"], "fold" in legal(socket.view)) == (view["deal"], True)
    assert cards_seen(taker, table) == []
    # A link of one's own passes on no more than one has.
    assert claim(table, taker, phone)["blind"]
    assert "show" not in phone.move(table, "fold")["can"]
    assert refusal(phone.send(table, "show")) == (409, "not_now")
    assert cards_seen(phone, table) == cards_seen(phone.at(two), table) == []
    one.stack(table, THIRD)
    next_hand(ada, table)
    view = phone.view(table)
    assert (view["blind"], view["deal"]["hole"]) == (False, ["5h", "5d"])
    ada.move(table, "fold")
    assert phone.get(f"/tables/{table}/deals/3").json()["deal"]["hole"] == ["5h", "5d"]
    assert "show" in phone.view(table)["can"]
    assert cards_seen(phone, table) == []


def test_study_reviews_and_the_coach_know_no_more_than_the_seat(room):
    table, ada, bo = in_the_second_hand(room)
    path = f"/tables/{table}/study/hands"
    assert '["7c", "2s"]' in json.dumps(study(bo, path))
    claim(table, ada, taker := room.guest(), seat=0)
    assert taker.post(f"/tables/{table}/coach").json()["advice"] is None
    assert '"7c"' not in json.dumps([study(taker, path), study(taker, path, player="Bo")])
    asked = taker.post("/solver/reviews", {"table": table, "number": 1})
    assert refusal(asked) == (400, "not_dealt")


def test_a_players_own_link_shows_everything(room):
    table, _, bo = in_the_second_hand(room)
    assert not claim(table, bo, phone := room.guest())["blind"]
    assert cards_seen(phone, table) == list(BOS)


def test_blackjack_has_nothing_to_hide(room):
    table, ada, bo = in_a_round(room)
    before, after = bo.view(table), claim(table, ada, room.guest(), seat=1)
    assert (after["blind"], after["deal"]) == (False, before["deal"])
