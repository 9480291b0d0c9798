import asyncio
import json
import threading

import pytest
from sqlalchemy import text

from holecard.store import directory, log, receipts
from holecard.store.archive import Archive
from holecard.store.errors import Conflict, NotFound
from holecard.store.packing import unpack
from holecard.store.writer import Writer
from holecard.table.commands import AdjustChips, Chat, Entropy, Leave, Move, Show, Sit
from holecard.table.records import TooNew
from tests.store.played import Played


def totals(archive):
    return [(one.name, one.bought, one.adjusted, one.cashed_out) for one in archive.accounts()]


@pytest.mark.parametrize("game", ["blackjack", "holdem"])
def test_a_table_comes_back_the_same_after_every_change(database, game):
    played = Played(database, game)
    for step in range(22):
        played.step()
        played.do("bo", Chat(f"'; drop table log; -- {step}"))
        saved = played.saved()
        assert played.views(saved.restore()) == played.views(played.table)
    assert saved.snapshot.deals > 1
    assert len(saved.entries) < 20
    assert len(saved.chat) == 20


def test_the_log_takes_each_seq_and_each_request_once_and_a_loser_leaves_nothing(database):
    played = Played(database)
    rival = played.saved().restore()
    played.do("ada", Chat("first"), b"key")
    late = log.Append(played.id, rival.apply("cy", Sit("Cy"), played.now, str))
    for loser in (late, played.change("cy", Sit("Cy"), b"key")):
        with pytest.raises(Conflict):
            played.write(loser)
    with database.reading() as connection:
        assert log.look_back(connection, played.id, b"key") == (
            4,
            log.mark_of(b"key", Chat("first")),
        )
    assert [line.name for line in Archive(database, played.id).ledger()] == ["Ada", "Bo"]


async def write_together(database, batch):
    writer, gate = Writer(database, None), threading.Event()
    futures = [writer.submit(work) for work in (lambda _: gate.wait(), *zip(batch))]
    gate.set()
    outcomes = await asyncio.gather(*futures, return_exceptions=True)
    await writer.stop()
    return outcomes[1:]


def test_a_batch_of_more_rows_than_one_statement_takes_is_written_whole(database, monkeypatch):
    monkeypatch.setattr("holecard.store.rows.ROWS_AT_ONCE", 2)
    monkeypatch.setattr("holecard.store.log.ROWS_AT_ONCE", 2)
    tables = [Played(database) for _ in range(5)]
    for commands in [Sit(f"100% ?{n}") for n in range(5)], [Leave()] * 5:
        batch = [played.change("cy", c) for played, c in zip(tables, commands, strict=True)]
        assert asyncio.run(write_together(database, batch)) == [None] * 5
    for n, played in enumerate(tables):
        assert played.views(played.saved().restore()) == played.views(played.table)
        assert totals(Archive(database, played.id))[2] == (f"100% ?{n}", 1000, 0, 1000)


def lines_of(played):
    with played.database.reading() as connection:
        rows = connection.execute(text("SELECT body FROM log ORDER BY seq"))
        return [json.loads(body)["command"]["type"] for (body,) in rows]


def test_the_moves_of_finished_deals_leave_the_log_and_what_was_said_stays(database):
    played = Played(database)
    played.step()
    played.do("ada", Chat("hello"))
    played.do("ada", Entropy("word"))
    played.finish(5)
    assert lines_of(played) == ["open", "sit", "sit", "chat", "move"]
    assert played.views(played.saved().restore()) == played.views(played.table)


def test_a_command_is_not_done_again_once_its_line_has_gone(database):
    played = Played(database)
    played.do("ada", Entropy("word"), b"key")
    played.finish(2)
    with pytest.raises(Conflict):
        played.do("ada", Entropy("word"), b"key")
    with database.reading() as connection:
        _, mark = log.look_back(connection, played.id, b"key")
    assert log.mark_of(b"key", Entropy("word")) == mark != log.mark_of(b"key", Entropy("other"))


def test_a_copy_from_before_some_lines_were_pruned_cannot_take_their_place(database):
    played = Played(database)
    rival = played.saved().restore()
    played.finish(2)
    with pytest.raises(Conflict):
        played.write(log.Append(played.id, rival.apply("cy", Sit("Cy"), played.now, str)))


def test_receipts_and_packed_rows_read_as_they_were_first_written():
    request = log.request_key("ada", "1")
    assert receipts.key_of("0" * 24, request).hex() == "90f0cc3f521f51b55b892e11c3bd41f4"
    marks = [log.mark_of(request, one) for one in (Move("raise_to", 7, 20), Sit("Ada", 0))]
    assert marks == [837127336, -792424119]
    # zlib's header names the dictionary by its checksum.
    assert (
        unpack(bytes.fromhex("58a45867231fc35366d6020085f50932")) == '{"game":"holdem","number":1}'
    )


def test_a_lost_race_fails_alone_and_the_rest_of_its_batch_goes_through(database):
    tables = [Played(database) for _ in range(5)]
    batch = [played.change("ada", Chat("hello")) for played in tables]
    tables[2].write(batch[2])
    outcomes = asyncio.run(write_together(database, batch))
    assert [isinstance(outcome, Conflict) for outcome in outcomes] == [0, 0, 1, 0, 0]
    assert [len(played.saved().chat) for played in tables] == [1] * 5


def test_deals_are_numbered_across_the_room_and_keep_their_number_when_shown(database):
    first, second = Played(database), Played(database)
    first.finish(1)
    second.finish(1)
    ((number, before),) = Archive(database, first.id).deals()
    first.do("ada", Show())
    ((again, after),) = Archive(database, first.id).deals()
    ((other, _),) = Archive(database, second.id).deals()
    assert number == again != other
    assert before.view().players[0].cards is None
    assert after.view().players[0].cards == after.play.holes[0]


def test_the_archive_pages_through_the_table_as_it_stood(database, monkeypatch):
    monkeypatch.setattr("holecard.store.archive.PAGE", 2)
    played = Played(database)
    played.finish(5)
    archive = Archive(database, played.id)
    played.finish(6)
    played.do("bo", Leave())
    assert [record.number for _, record in archive.deals()] == [1, 2, 3, 4, 5]
    assert [record.number for _, record in archive.deals_before(5, 3)] == [4, 3, 2]
    assert [line.kind for line in archive.ledger()] == ["buy_in", "buy_in"]
    assert [shuffle.number for shuffle in archive.shuffles()][:5] == [1, 2, 3, 4, 5]


def test_accounts_total_each_players_lines_under_their_latest_name(database):
    played = Played(database)
    played.do("ada", AdjustChips(1, 10**13))
    played.do("bo", Leave())
    played.do("bo", Sit("Bob"))
    assert totals(Archive(database, played.id)) == [
        ("Ada", 1000, 0, 0),
        ("Bob", 2000, 10**13, 10**13 + 1000),
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("log SET version = 99 WHERE seq = 3", "format 99"),
        ("log SET body = replace(body, 'sit', 'juggle') WHERE seq = 3", "juggle"),
        ("tables SET body = replace(body, 'straddle', 'bomb_pots')", "bomb_pots"),
        ("tables SET body = replace(body, 'seat_hold', 'rake_cap')", "rake_cap"),
        ("tables SET body = replace(body, 'holdem', 'bridge')", "bridge"),
    ],
)
def test_records_of_a_later_version_are_not_guessed_at(database, change, cause):
    played = Played(database)
    with database.writing() as connection:
        connection.execute(text(f"UPDATE {change}"))
    with pytest.raises(TooNew, match=f"written by a newer version.*{cause}"):
        played.saved().restore()


def test_a_link_is_good_for_its_own_table_until_it_expires_or_is_replaced(database):
    with database.writing() as connection:
        connection.execute(text("INSERT INTO tables VALUES ('t', 0, 2, '')"))
        old = directory.add_link(connection, "t", "ada", expires=10)
        code = directory.add_link(connection, "t", "ada", expires=10)
        tries = [("t", code, 9), ("t", code, 10), ("u", code, 9), ("t", old, 9)]
        found = [directory.find_link(connection, *one) for one in tries]
    assert found == [directory.Link("ada", blind=False), None, None, None]


@pytest.mark.parametrize("table_id", ["0" * 24, "\0"])
def test_an_unknown_table_is_not_found(database, table_id):
    with pytest.raises(NotFound):
        Archive(database, table_id)
