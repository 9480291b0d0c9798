"""At one moment of a database: has each tournament's player one seat or place, and every chip?

Seats are counted from the tables' own ledgers, with SQL of this check's own.
"""

import json
from collections import defaultdict

_TOURNAMENTS = "SELECT id, body FROM tournaments"
_ENTRANTS = "SELECT body FROM entrants WHERE tournament = '{}'"
_SEATS = """SELECT table_id, player, sum(CASE kind WHEN 'buy_in' THEN 1 ELSE -1 END), sum(amount)
    FROM ledger WHERE table_id IN ('{}') GROUP BY table_id, player"""


def faults_in(query, only=None):
    """`query` gives the rows of a statement, and all in one transaction."""
    for tournament, body in query(_TOURNAMENTS):
        record = json.loads(body)
        if record["started"] and tournament in (only or [tournament]):
            entrants = [json.loads(body) for (body,) in query(_ENTRANTS.format(tournament))]
            seats = query(_SEATS.format("', '".join(table["id"] for table in record["tables"])))
            yield from _faults(record, entrants, seats)


def _faults(record, entrants, seats):
    tables = defaultdict(list)
    for table, player, held, _ in seats:
        tables[player] += [table] * held
    # At the end the winner stays seated, unless the director has closed every table.
    closed = all(table["closed"] for table in record["tables"])
    for one in entrants:
        sits = "out" not in one or (one["stack"] > 0 and not closed)
        if (found := tables.pop(one["player"], [])) != [one.get("table")] * sits:
            yield "seats", one, found
        if "out" in one and one["stack"] and record["status"] != "over":
            yield "chips", "out with chips", one
    if tables:
        yield "seats", "strangers", dict(tables)
    total = record["settings"]["stack"] * sum(one.get("entries", 1) for one in entrants)
    counted, on_tables = sum(one["stack"] for one in entrants), sum(row[3] for row in seats)
    if (counted, on_tables) != (total, 0 if closed else total):
        yield "chips", total, counted, on_tables
