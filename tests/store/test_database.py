from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import inspect, text

from holecard.errors import InvalidInput
from holecard.store import schema
from holecard.store.database import Database, open_room
from holecard.store.engines import read_url
from holecard.store.log import look_back, mark_of
from holecard.store.rows import run
from holecard.table.commands import Transfer
from tests.room import free_port


def prepare(url):
    with closing(Database(url)) as database:
        database.prepare()


def test_the_migrations_build_exactly_the_declared_schema(database):
    with database.reading() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == schema.REVISION
        assert compare_metadata(context, schema.metadata) == []


def test_a_migration_that_fails_half_way_leaves_nothing(url, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("alembic.op.create_index", lambda *_, **__: 1 / 0)
        prepare(url)
    with closing(Database(url)) as database, database.reading() as connection:
        assert inspect(connection).get_table_names() == []


def test_the_commands_in_an_old_log_get_receipts_and_their_lines_stay(url, monkeypatch):
    upgrade, request = command.upgrade, bytes(range(16))
    monkeypatch.setattr(command, "upgrade", lambda config, _: upgrade(config, "1"))
    prepare(url)
    monkeypatch.undo()
    # As the release wrote it, without today's `blind`.
    said = '{"command":{"type":"transfer","player":"ada","guest":"bo"}}'
    lines = [("t", 1, None, "{}"), ("t", 2, request, said), ("u", 1, request, "damaged")]
    with closing(Database(url)) as database:
        with database.writing() as connection:
            for table, seq, key, body in lines:
                run(connection, "INSERT INTO log VALUES (?, ?, 1, ?, ?)", (table, seq, body, key))
        database.prepare()
        with database.reading() as connection:
            assert look_back(connection, "t", request) == (
                2,
                mark_of(request, Transfer("ada", "bo")),
            )
            assert len(connection.execute(schema.log.select()).all()) == len(lines)


def test_servers_that_start_together_migrate_once(postgres):
    url = postgres.new_database()
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(prepare, [url] * 3))
    with open_room(url) as database, database.reading() as connection:
        assert connection.scalar(text("SELECT count(*) FROM alembic_version")) == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '999'", "written by a newer holecard"),
        ("DROP TABLE alembic_version", "something other than a room"),
    ],
)
def test_a_newer_or_foreign_database_is_refused_untouched(database, url, change, cause):
    with database.writing() as connection:
        connection.execute(text(change))
    database.close()
    before = database.file and {f: f.read_bytes() for f in database.file.parent.iterdir()}
    with pytest.raises(InvalidInput, match=cause):
        prepare(url)
    assert before == (database.file and {f: f.read_bytes() for f in database.file.parent.iterdir()})


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("my notes " * 50)
    with pytest.raises(InvalidInput, match="not a database"):
        prepare(str(notes))
    assert notes.read_text() == "my notes " * 50


def test_a_new_room_is_its_owners_alone_in_a_folder_of_any_name(tmp_path):
    file = tmp_path / "카드 50% #1" / "room.db"
    prepare(str(file))
    assert file.stat().st_mode & 0o077 == 0
    assert file.stat().st_size > 0


def test_looking_for_a_room_makes_none(tmp_path):
    with pytest.raises(InvalidInput, match="No such file"), open_room(str(tmp_path / "room.db")):
        pass
    assert not list(tmp_path.iterdir())


def test_a_postgresql_that_does_not_answer_is_named_without_its_password():
    with pytest.raises(InvalidInput, match="cannot be used") as refusal:
        prepare(f"postgresql://ada:hunter2@127.0.0.1:{free_port()}/room")
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("url", ["mysql://x/y", "sqlite://", "sqlite:///:memory:", "sqlite://a.db"])
def test_a_url_that_would_not_keep_a_room_is_refused(url):
    with pytest.raises(InvalidInput, match="takes a URL such as"):
        read_url(url)


@given(st.sampled_from(["", "sqlite://", "sqlite:///", "postgres://", "a+b+c://"]), st.text())
def test_any_text_gives_a_url_or_our_own_error(start, rest):
    with suppress(InvalidInput):
        assert read_url(start + rest).drivername in ("sqlite", "postgresql+psycopg")
