"""Reading how one table or tournament stands, for its club."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, select

from holecard.store import log, schema
from holecard.store.clubs.records import Kind, Line, Result
from holecard.store.errors import no_tournament
from holecard.store.rows import from_row
from holecard.table import aliases
from holecard.table.accounts import accounts_in
from holecard.table.commands import Transfer
from holecard.table.formats import format_for
from holecard.table.records import BOT, HOUSE, Entry, LedgerLine
from holecard.table.settings import Setup
from holecard.table.snapshot import stored_setup
from holecard.tournament.prizes import finishes
from holecard.tournament.records import Entrant, Record

_TERMS = ("variant", "limit", "small_blind", "big_blind")
_MOVED, _TRANSFER = "moved:", '"type":"transfer"'


class Reading(Struct, frozen=True):
    game_id: str
    seq: int
    result: Result
    names: dict[str, str]  # of each guest who has played; they are not kept with the result


def read_game(connection: Connection, game_id: str, kind: Kind) -> Reading:
    return (_read_table if kind == "table" else _read_tournament)(connection, game_id)


def person_at(connection: Connection, game_id: str, kind: Kind, guest: str) -> str:
    """Whose results a guest plays for there: their own, unless they have taken over a seat."""
    if kind == "table":
        player = log.load(connection, game_id).restore().player(guest)
        return _person(connection, game_id, player)
    entrants = schema.entrants.c
    held = select(entrants.player).where(entrants.tournament == game_id, entrants.guest == guest)
    return connection.scalar(held) or guest


def _read_table(connection: Connection, table_id: str) -> Reading:
    saved = log.load(connection, table_id)
    table = saved.restore()
    holdings, is_cash = table.holdings(), format_for(table.setup.settings).is_cash
    lines, names = [], dict[str, str]()
    ledger = _ledger(connection, table_id, table.seq)
    for account in accounts_in(ledger, table.merged, table.places):
        first = account.players[0]
        if first == HOUSE or first.startswith(BOT):
            continue
        person, net = _person(connection, table_id, first), account.net(holdings) if is_cash else 0
        playing = any(player in holdings for player in account.players)
        lines.append(Line(person, tuple(account.players), net, account.place, playing))
        names.setdefault(person, account.name)
    result = Result(
        **_described(table.setup),
        updated=saved.at,
        status=table.view(None, saved.at).status,
        cash=is_cash,
        finished=any(one.place == 1 for one in table.places),
        lines=tuple(lines),
    )
    return Reading(table_id, table.seq, result, names)


def _ledger(connection: Connection, table_id: str, seq: int) -> Iterable[LedgerLine]:
    ledger = schema.ledger.c
    lines = select(*(ledger[name] for name in LedgerLine.__struct_fields__))
    own = lines.where(ledger.table_id == table_id, ledger.seq <= seq).order_by(ledger.id)
    return (LedgerLine(*row) for row in connection.execute(own))


def _person(connection: Connection, table_id: str, player: str) -> str:
    """A device that gave its seat away and sat again has an id that names the move, not a guest."""
    if not player.startswith(_MOVED):
        return player
    lines, given = schema.log, dict[str, str]()
    moves = select(lines).where(lines.c.table_id == table_id, lines.c.body.contains(_TRANSFER))
    for row in connection.execute(moves.order_by(lines.c.seq)).all():
        move = from_row(row, Entry).command
        if isinstance(move, Transfer) and given.get(move.guest, move.guest) != move.player:
            giver = aliases.holder(given, move.player)
            if aliases.hand_over(given, move.player, move.guest, row.seq) == player:
                return giver
    return player


def tables_of(connection: Connection, game_id: str, kind: Kind) -> list[str]:
    """Where its hands were dealt."""
    if kind == "table":
        return [game_id]
    return [table.id for table in _record(connection, game_id).tables]


def _read_tournament(connection: Connection, tournament_id: str) -> Reading:
    record, entrants = _record(connection, tournament_id), schema.entrants
    rows = connection.execute(select(entrants).where(entrants.c.tournament == tournament_id))
    ranked = finishes([from_row(row, Entrant) for row in rows], prizes=())
    people = [(one.entrant, one.place) for one in ranked if not one.entrant.bot]
    lines = [Line(one.player, (one.player,), 0, place, place is None) for one, place in people]
    result = Result(
        **_described(stored_setup("holdem", record.rules, record.settings)),
        updated=record.at,
        name=record.plan.name,
        status=record.status,
        finished=record.status == "over" and record.started is not None,
        lines=tuple(lines),
    )
    return Reading(tournament_id, record.seq, result, {one.player: one.name for one, _ in people})


def _record(connection: Connection, tournament_id: str) -> Record:
    found = select(schema.tournaments).where(schema.tournaments.c.id == tournament_id)
    row = connection.execute(found).first()
    if row is None:
        raise no_tournament()
    return from_row(row, Record)


def _described(setup: Setup) -> dict[str, Any]:
    terms = {key: value for key, value in asdict(setup.rules).items() if key in _TERMS}
    return {"game": setup.game, "terms": terms, "decimals": setup.settings.decimals}
