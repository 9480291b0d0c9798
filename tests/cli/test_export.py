import pytest

from holecard import history
from holecard.store import directory, log
from holecard.store.database import Database
from tests.history.tables import Books

TABLE = directory.new_table_id()


@pytest.fixture
def export(in_process, tmp_path):
    """The command, on a room with one hand that nobody showed."""
    books = Books("holdem", "cash", players="ann 민수", cards="Ah Kd As Kh")
    books.move("ann", "deal")
    url = f"sqlite:///{tmp_path / 'room.db'}"
    database = Database(url)
    database.prepare()
    for change in books.play("fold").changes:
        with database.writing() as connection:
            log.append(connection, [log.Append(TABLE, change)])
    database.close()
    return lambda *args: in_process("export", *args, "--database", url)


def test_only_public_cards_are_written_unless_all_are_asked_for(export, tmp_path):
    public = export(TABLE, "--format", "phh")
    assert public.stdout.count("????") == 2
    link = f"https://cards.example/t/{TABLE}#claim=x"
    assert export(link, "--format", "hands.phhs", "--all-cards", "--output", "a.phhs").stdout == ""
    [hand] = history.read(tmp_path / "a.phhs")
    assert (hand.players, hand.stacks) == (("ann", "민수"), (1005, 995))
    assert hand.start().view(1).hole == ("Kd", "Kh")


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        ((TABLE, "--format", "rounds"), "A holdem table cannot be exported as rounds."),
        ((TABLE, "--format", "pdf"), "The formats are: ledger, rounds, phh, pokerstars, shuffles."),
        ((TABLE, "--format", "ledger", "--output", "room.db"), "File exists"),
    ],
)
def test_a_refused_export_says_why_and_writes_nothing(export, tmp_path, args, reason):
    done = export(*args)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert reason in done.stderr
    assert (tmp_path / "room.db").read_bytes().startswith(b"SQLite")
    assert not (tmp_path / "a.csv").exists()
