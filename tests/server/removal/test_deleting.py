"""A host deletes a closed table, and a director a finished tournament."""

from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus

from holecard.store import coach_accounts
from holecard.store.database import Database
from tests.server.deals import in_a_hand, in_a_round, refusal
from tests.server.removal.traces import expect_end, finished_tournament, traces

PATHS = ("", "/deals", "/deals/1", "/ledger", "/chat", "/export/ledger.csv", "/invitation")
PATHS += ("/all-in", "/readiness", "/study", "/statistics")


def test_only_the_host_deletes_and_only_once_the_table_is_closed(servers):
    one, two = servers
    table, ada, bo = in_a_hand(one)
    path, before = f"/tables/{table}", ada.view(table)
    assert refusal(one.spectator().delete(path)) == (401, "no_guest")
    assert refusal(bo.delete(path)) == (403, "not_host")
    assert refusal(ada.at(two).delete(path)) == (409, "in_play")
    assert ada.view(table) == before
    ada.do(table, "close")
    assert refusal(bo.delete(path)) == (403, "not_host")
    assert ada.delete(path).json() == {}
    assert refusal(ada.delete(path)) == refusal(ada.delete("/tables/x")) == (404, "no_table")


def test_a_deleted_table_leaves_no_row_and_is_gone_from_every_server(servers):
    one, two = servers
    other, cy, _ = in_a_hand(one)
    table, ada, bo = in_a_round(one)
    for guest in ada, bo:
        guest.move(table, "stand")
    ada.do(table, "chat", text="Good night")
    ada.post(f"/tables/{table}/links")
    with closing(Database(one.database)) as database, database.writing() as connection:
        coach_accounts.keep(connection, table, "ada", "{}")
    ada.do(table, "close")
    kept = {"tables", "log", "deals", "shuffles", "ledger", "chat", "members", "links", "facts"}
    assert traces(one.database, table) == kept
    with bo.at(two).socket(table) as far, ada.socket(table) as near:
        assert ada.delete(f"/tables/{table}").json() == {}
        for server in servers:
            answers = {refusal(bo.at(server).get(f"/tables/{table}{path}")) for path in PATHS}
            answers.add(refusal(ada.at(server).post(f"/tables/{table}/links")))
            answers.add(refusal(ada.at(server).send(table, "chat", text="Hello?")))
            assert answers == {(404, "no_table")}
        expect_end(far)
        expect_end(near)
    with pytest.raises(InvalidStatus, match="404"):
        bo.at(two).socket(table)
    assert traces(one.database, table) == set()
    assert bo.get("/tables").json() == {"tables": []}
    assert cy.move(other, "call")["status"] == "playing"


def test_a_director_deletes_a_finished_tournament_with_its_tables(servers):
    one, two = servers
    tournament, director, ada, *_ = finished_tournament(one, ["Ada", "Bo", "Cy", "Di"])
    path = f"/tournaments/{tournament}"
    tables = [table["id"] for table in ada.at(two).lobby(tournament)["all_tables"]]
    waiting = director.organise()
    assert refusal(director.delete(f"/tournaments/{waiting}")) == (409, "in_play")
    assert refusal(director.delete(f"/tables/{tables[0]}")) == (409, "in_tournament")
    assert refusal(ada.delete(path)) == (403, "not_host")
    listed = director.get("/guests/me/data").json()["tournaments"]
    assert [(one["id"], one["entrants"]) for one in listed] == [(tournament, 4)]
    with ada.at(two).socket(tables[0]) as far:
        assert director.delete(path).json() == {}
        assert refusal(ada.at(two).get(path)) == (404, "no_tournament")
        expect_end(far)
    assert len(tables) > 1
    assert [traces(one.database, gone) for gone in (tournament, *tables)] == [set()] * (
        len(tables) + 1
    )
