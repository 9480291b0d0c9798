from concurrent.futures import ThreadPoolExecutor

import pytest

from holecard import IllegalAction, InvalidInput
from holecard.client import Client
from tests.room import PATIENCE, Room, eventually
from tests.tournament_scenes import SLOW, Field, shove


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with Room(tmp_path_factory.mktemp("room")) as room:
        yield room


def test_the_usual_loop_enters_by_the_link_and_plays_to_a_place_across_a_restart(room):
    director = room.guest()
    event = director.organise(seats=3, stack=100, **SLOW)
    link = f"{room.url}/tournaments/{event}"

    def play(name):
        with Client(link) as table:
            table.sit(name)
            for view in table.views():
                assert view.you is not None or view.departure.place
                if view.legal:
                    table.move(view, view.legal[-1].type, view.legal[-1].max)
            return 1 if view.you is not None else view.departure.place

    with ThreadPoolExecutor(7) as pool:
        places = {name: pool.submit(play, name) for name in "ABCDEFG"}
        eventually(lambda: director.lobby(event)["entrants"] == 7)
        room.restart()
        director.tell(event, "start")
        places = {name: place.result(PATIENCE) for name, place in places.items()}
    assert places == {one["name"]: one["place"] for one in director.lobby(event)["players"]}


def test_a_move_from_the_old_table_is_stale_and_the_link_follows(room):
    field = Field(room)
    mover = field.survivor
    with Client(field.link, token=mover.token) as client:
        first, old = client.link, client.view
        field.bust_one()
        field.finish_other_hand()
        final = eventually(lambda: (at := mover.lobby(field.id)["table"]) not in first and at)
        with pytest.raises(IllegalAction) as in_flight:
            client.move(old, "fold")
        client.send("chat", text="hello")
        assert (client.link, client.view.tournament.final) == (f"{room.url}/t/{final}", True)
        with pytest.raises(IllegalAction) as late:
            client.move(old, "fold")
        assert in_flight.value.code == late.value.code == "stale"
    with Client(first, token=mover.token) as again:
        assert (again.link, again.view.chat[-1].text) == (client.link, "hello")


def test_views_end_when_one_is_out_and_sitting_enters_again(room):
    field = Field(room, {"late_levels": 3, "reentries": 1})
    with Client(field.link, token=field.loser.token) as client:
        field.bust_one()
        *_, last = client.views()
        assert (last.you, last.departure.place) == (None, 4)
        view = client.sit("Anything")
        assert view.seats[view.you].name == field.loser.name
        assert next(client.views()).you is not None


def test_a_watcher_stays_at_the_table_and_a_stranger_has_no_view(room):
    field = Field(room)
    with Client(f"{room.url}/t/{field.table}") as watcher, Client(field.link) as stranger:
        shove(field.table, field.survivor, field.loser)
        assert any(view.deal.result for view in watcher.views())
        assert list(stranger.views()) == []
        with pytest.raises(IllegalAction, match="takes no new players"):
            stranger.sit("Late")
        with pytest.raises(IllegalAction, match="Take a seat first"):
            stranger.send("sit_out")
    with pytest.raises(InvalidInput, match="no such tournament"):
        Client(f"{room.url}/tournaments/{'a' * 16}")
