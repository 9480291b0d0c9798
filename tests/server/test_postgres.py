"""A PostgreSQL that is not set up as the usual one is."""

import json

import psycopg
import pytest

from tests.room import Room


@pytest.mark.parametrize(
    ("setup", "cause"),
    [({"connections": 2}, "needs 3 connections"), ({"encoding": "LATIN1"}, "encoded as LATIN1")],
)
def test_a_database_that_cannot_serve_is_refused_in_one_line(postgres, holecard, setup, cause):
    done = holecard("serve", "--port", 0, "--database", postgres.new_database(**setup))
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and cause in done.stderr


def test_any_name_is_kept_in_sql_ascii_over_three_connections(postgres, tmp_path):
    url = postgres.new_database("SQL_ASCII", connections=3)
    with Room(tmp_path, database=url, env={"PGCLIENTENCODING": "LATIN1"}) as room:
        table, host = room.seated("blackjack", names=["민수"])
        assert "민수" in host.get(f"/tables/{table}/export/ledger.csv").text
    assert "database_unavailable" not in room.events


def test_a_reader_that_finds_no_connection_is_logged_with_the_reason(postgres, tmp_path):
    url = postgres.new_database(connections=9)
    with Room(tmp_path, database=url) as room:
        table, _ = room.seated("blackjack", names=["Ada"])
        name = url.rpartition("/")[2]
        with psycopg.connect(url.replace(f"{name}@", "holecard@"), autocommit=True) as admin:
            admin.execute(f"ALTER ROLE {name} CONNECTION LIMIT 1")
            admin.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = %s "
                "AND pid NOT IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory')",
                [name],
            )
        assert room.spectator().get(f"/tables/{table}/ledger").status_code == 503
    (line,) = (json.loads(line) for line in room.log.splitlines() if "request_unserved" in line)
    assert "too many connections" in line["reason"]
