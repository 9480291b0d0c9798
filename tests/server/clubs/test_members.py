"""Who is in a club, under what name, and who may do what."""

import pytest

from tests.clubbing import Club
from tests.room import accepted, command
from tests.server.deals import refusal


def seated_names(guest, table):
    return [seat["name"] for seat in guest.view(table)["seats"] if seat]


def device_code(club, guest):
    return accepted(guest.post(f"{club.path}/links"))["link"].partition("#claim=")[2]


def test_those_who_sit_at_a_clubs_table_are_its_members_and_in_its_standings(room):
    club, bo = Club(room), room.guest()
    assert [member["role"] for member in club.view()["members"]] == ["owner"]
    table = club.evening(bo, close=False)
    assert [one["id"] for one in bo.get("/clubs").json()["clubs"]] == [club.id]
    seen = bo.get(club.path)
    view = club.view(room.spectator())
    assert [(one["id"], one["now"]) for one in view["tables"]] == [(table, True)]
    assert [member["name"] for member in view["members"]] == ["Ada", "Bo"]
    assert [(row["name"], row["net"]) for row in view["standings"]] == [("Ada", 5), ("Bo", -5)]
    assert view["link"] == f"{room.url}{club.path}" and seen.json()["you"]["name"] == "Bo"
    assert room.guest().get("/clubs").json() == {"clubs": []}


def test_a_member_keeps_one_name_which_nobody_else_can_take(room):
    club, bo = Club(room), room.guest()
    first, second = club.table(), club.table()
    bo.do(first, "sit", name=" Bo ", id="once")
    bo.do(first, "sit", name=" Bo ", id="once")
    assert refusal(room.guest().send(second, "sit", name="BO")) == (400, "name_taken")
    bo.do(second, "sit", name="Robert")
    assert seated_names(bo, second) == ["Bo"]
    club.do("rename", bo, name="Robert")
    tournament = club.ada.organise(club=club.id)
    assert bo.tell(tournament, "register", name="Bo")["you"]["name"] == "Robert"


def test_a_tables_link_tells_a_stranger_nothing_of_its_club_though_they_try_to_sit(room):
    club, bo, stranger = Club(room), room.guest(), room.guest()
    table = club.evening(bo)
    assert refusal(stranger.send(table, "sit", name="Cy")) == (409, "closed")
    for path in ("/club", "", "/ledger", "/invitation"):
        assert club.id not in stranger.get(f"/tables/{table}{path}").text
    assert stranger.get("/clubs").json() == {"clubs": []} and club.names() == ["Ada", "Bo"]
    own = {"name": "Bo", "club": {"id": club.id, "name": "Fridays"}}
    assert bo.get(f"/tables/{table}/club").json() == own


def test_with_approval_a_stranger_sees_nothing_and_sits_only_once_let_in(room):
    club, bo, cy = Club(room, owner="Ada"), room.guest(), room.guest()
    table, tournament = club.table(), club.ada.organise(club=club.id)
    club.do("configure", approval=True)
    assert refusal(bo.send(table, "sit", name="Bo")) == (409, "awaiting_approval")
    entry = cy.post(f"/tournaments/{tournament}/commands", command("register", name="Cy"))
    assert refusal(entry) == (409, "awaiting_approval")
    assert bo.get("/clubs").json() == {"clubs": []}
    assert not any(word in bo.get(club.path).text for word in ("Ada", "Cy", table, tournament))
    for path in ("/members/1", "/members/1/statistics", "/export/results.csv"):
        assert refusal(bo.get(club.path + path)) == (409, "not_member")
    asking = {one["name"]: one["id"] for one in club.view()["requests"]}
    club.do("answer", member=asking["Bo"], approve=True)
    club.do("answer", member=asking["Cy"], approve=False)
    assert bo.do(table, "sit", name="Bo")["you"] == 0 and club.names() == ["Ada", "Bo"]


def test_one_who_is_removed_keeps_their_results_and_needs_approval_to_come_back(room):
    club, bo = Club(room), room.guest()
    club.evening(bo)
    club.do("remove", member=club.number_of("Bo"))
    assert club.names() == ["Ada"] and club.standings("net")["Bo"] == (-5,)
    assert club.view(bo)["standings"] == [] and bo.get("/clubs").json() == {"clubs": []}
    assert refusal(bo.send(club.table(), "sit", name="Other")) == (409, "awaiting_approval")
    assert [one["name"] for one in club.view()["requests"]] == ["Bo"]


def test_a_replaced_link_serves_members_and_is_no_link_at_all_to_others(room):
    club, stranger = Club(room), room.guest()
    bo, gone = club.joined("Bo"), club.joined("Gone")
    code = device_code(club, bo)
    club.do("remove", member=gone.number)
    new = club.do("replace_link")["id"]
    assert new != club.id and club.view(bo)["id"] == new
    paths = ("", "/invitation", "/invitation.svg", "/members/1", "/export/standings.csv")
    for guest in stranger, gone:
        answers = [guest.get(club.path + path) for path in paths]
        answers.append(club.send(guest, "join", name="Cy"))
        answers.append(guest.post(f"{club.path}/claim", {"code": code}))
        answers.append(guest.post("/tables", {"game": "holdem", "club": club.id}))
        assert set(map(refusal, answers)) == {(404, "no_club")}
    club.id = new
    assert club.do("join", stranger, name="Cy")["you"]["role"] == "member"


def test_a_private_link_makes_one_more_device_the_same_member_once(room):
    club, bo, phone = Club(room), room.guest(), room.guest()
    club.evening(bo)
    claim = f"{club.path}/claim", {"code": device_code(club, bo)}
    assert refusal(club.ada.post(*claim)) == (409, "already_member")
    assert accepted(phone.post(*claim))["you"]["name"] == "Bo"
    assert refusal(room.guest().post(*claim)) == (409, "bad_link")
    club.evening(phone, ("Ada", "Phone"))
    assert club.standings("net", "cash_games") == {"Ada": (10, 2), "Bo": (-10, 2)}
    assert club.view(bo)["you"]["name"] == "Bo"


def test_merging_joins_results_and_devices(room):
    club, bo, phone = Club(room), room.guest(), room.guest()
    club.evening(bo)
    club.evening(phone, ("Ada", "Bobby"))
    club.do("merge", member=club.number_of("Bobby"), into=club.number_of("Bo"))
    assert club.standings("net") == {"Ada": (10,), "Bo": (-10,)}
    assert club.view(phone)["you"]["name"] == "Bo" and club.names() == ["Ada", "Bo"]


def test_only_hosts_open_games_and_only_the_owner_runs_the_club(room):
    club = Club(room)
    bo, order = club.joined("Bo"), {"game": "blackjack", "club": club.id}
    assert refusal(bo.post("/tables", order)) == (403, "not_host")
    assert refusal(bo.post("/tournaments", {"club": club.id})) == (403, "not_host")
    club.do("set_host", member=bo.number)
    assert bo.post("/tables", order).status_code == 200
    assert club.view(bo)["can"] == ["leave", "rename", "save_setup", "delete_setup"]
    tried = [
        *(club.send(bo, kind, member=1) for kind in ("remove", "set_host", "hand_over")),
        club.send(bo, "rename", member=1, name="Fool"),
        club.send(bo, "merge", member=bo.number, into=1),
        club.send(bo, "replace_link"),
        bo.delete(club.path),
    ]
    assert set(map(refusal, tried)) == {(403, "not_host")}
    assert refusal(club.send(club.ada, "leave")) == (409, "not_now")
    club.do("hand_over", member=bo.number)
    club.do("leave")
    assert [(one["name"], one["role"]) for one in club.view(bo)["members"]] == [("Bo", "owner")]


def test_a_command_sent_again_is_done_once(room):
    club = Club(room)
    for _ in range(2):
        view = club.do("start_season", id="same", name="Spring")
    assert [season["name"] for season in view["seasons"]] == ["", "Spring"]
    assert refusal(club.send(club.ada, "start_season", id="same", name="B")) == (409, "id_reused")


def test_set_ups_are_checked_kept_whole_and_limited(room):
    club = Club(room)
    levels = [{"small_blind": n, "big_blind": 2 * n, "seconds": 600} for n in range(1, 30)]
    weekly = {"settings": {"stack": 500}, "plan": {"name": "Weekly", "levels": levels}}
    [saved] = club.do("save_setup", name="Weekly", setup=weekly)["setups"]
    assert saved == {"name": "Weekly", "setup": weekly}
    for number in range(19):
        club.do("save_setup", name=str(number), setup={"game": "blackjack"})
    full = club.send(club.ada, "save_setup", name="More", setup={})
    assert full.json()["message"] == "A club has at most 20 set-ups."
    club.do("save_setup", name="0", setup={"game": "holdem"})
    assert len(club.do("delete_setup", name="Weekly")["setups"]) == 19


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"type": "dance"}, "unknown_command"),
        ({"type": ["join"]}, "unknown_command"),
        ({"type": "rename", "name": "a\x00"}, "bad_name"),
        ({"type": "rename", "name": "Dealer"}, "bad_name"),
        ({"type": "remove", "member": 99}, "no_member"),
        ({"type": "remove", "member": "Bo"}, "bad_message"),
        ({"type": "merge", "member": 1, "into": 1}, "bad_merge"),
        ({"type": "set_host", "member": 1, "on": False}, "bad_host"),
        ({"type": "rename_season", "season": 0, "name": "A"}, "no_season"),
        ({"type": "configure", "name": "x" * 61}, "bad_name"),
        ({"type": "save_setup", "name": "A", "setup": []}, "bad_message"),
        ({"type": "save_setup", "name": "A", "setup": {"password": "secret"}}, "bad_message"),
        ({"type": "save_setup", "name": "A", "setup": {"game": "snap"}}, "bad_rule"),
        ({"type": "save_setup", "name": "A", "setup": {"plan": {"x": 1}}}, "unknown_rule"),
        ({"type": "save_setup", "name": "A" * 20_000, "setup": {}}, "too_large"),
    ],
)
def test_a_bad_command_is_refused_by_its_cause(room, fields, code):
    club = Club(room)
    assert club.ada.post(f"{club.path}/commands", {"id": "1", **fields}).json()["code"] == code
