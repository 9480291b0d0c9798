"""Deleting, as the database sees it."""

import pytest

from holecard.store import coach_accounts, directory, receipts, removal, schema
from holecard.store.archive import Archive
from holecard.store.errors import Conflict, NotFound
from holecard.table.commands import Chat
from tests.store.played import Played


def found(played):
    with played.database.reading() as connection:
        return removal.find_game(connection, played.id)


def delete(played, purge=True):
    game = found(played)
    with played.database.writing() as connection:
        removal.hide(connection, game, True)
        while purge and removal.delete_some(connection, played.id):
            pass


@pytest.mark.parametrize("purge", [False, True])
def test_no_copy_in_memory_can_write_a_deleted_table_back(database, purge):
    played = Played(database)
    delete(played, purge)
    for _ in range(2):
        with pytest.raises(Conflict):
            played.do("ada", Chat("Anyone here?"))
    with pytest.raises(NotFound), database.writing() as connection:
        coach_accounts.keep(connection, played.id, "ada", "{}")
    with pytest.raises(NotFound), database.writing() as connection:
        directory.add_link(connection, played.id, "ada", expires=10)


@pytest.mark.parametrize("play", [Played.step, lambda played: played.finish(2)])
def test_a_table_that_moves_after_it_was_found_idle_stays(database, play):
    played = Played(database)
    game = found(played)
    play(played)
    with pytest.raises(Conflict), database.writing() as connection:
        removal.hide(connection, game, True)
    assert played.saved().restore().seq == played.table.seq


def test_the_id_of_a_deleted_deal_is_not_used_again(database):
    ids = []
    for _ in range(3):
        played = Played(database)
        played.finish(2)
        ids += [deal_id for deal_id, _ in Archive(database, played.id).deals()]
        delete(played)
    assert ids == sorted(set(ids)) and len(ids) == 6


def test_a_deleted_tables_receipts_go_and_no_others(database):
    kept, doomed = Played(database), Played(database)
    for played in kept, doomed:
        for request in bytes(16), b"\xff" * 16:
            played.do("ada", Chat("hello"), request)
    delete(doomed)
    with database.reading() as connection:
        left = {row.key for row in connection.execute(schema.receipts.select())}
    assert left == {receipts.key_of(kept.id, one) for one in (bytes(16), b"\xff" * 16)}
