from contextlib import ExitStack

import pytest

from tests.room import Room


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def servers(request, tmp_path_factory):
    """Two ways into one room: two servers on PostgreSQL, and the same one twice on SQLite."""
    folder, limits = tmp_path_factory.mktemp("removal"), {"host_grace_seconds": 3600}
    with ExitStack() as stack:
        if request.param == "sqlite":
            both = [stack.enter_context(Room(folder, limits=limits))] * 2
        else:
            url = request.getfixturevalue("postgres").new_database()
            both = [stack.enter_context(Room(folder, database=url, limits=limits)) for _ in "12"]
        yield both
    assert "_fault" not in both[0].log + both[1].log
