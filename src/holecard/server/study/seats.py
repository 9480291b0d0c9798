"""The job that tells how those at a table have played, from what a spectator could see."""

from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache

from holecard.history.exports.hands import played_hands
from holecard.history.exports.source import Reader
from holecard.history.stats.facts import facts_of
from holecard.history.stats.totals import Totals
from holecard.server.study.answers import encode
from holecard.server.workers.job_process import Tell
from holecard.store.archive import Archive
from holecard.store.database import Database

_TABLES_REMEMBERED = 2000


@dataclass
class _Tally:
    """Each hand is read once, so a long game costs no more than a short one."""

    deals: int = 0
    players: defaultdict[str, Totals] = field(default_factory=lambda: defaultdict(Totals))


@lru_cache(_TABLES_REMEMBERED)
def _tally(table_id: str) -> _Tally:
    return _Tally()


def statistics(
    tell: Tell, address: str, table_id: str, deals: int, players: tuple[str | None, ...]
) -> bytes:
    """For each seat's player, once the table has finished `deals` at least."""
    tally = _tally(table_id)
    if tally.deals < deals:
        with closing(Database(address)) as database:
            archive = Archive(database, table_id, since=tally.deals + 1)
            for deal, past in played_hands(archive, Reader(None, False)):
                if facts := facts_of(past, luck=False):
                    for one, seen in zip(deal.players, facts.players, strict=True):
                        tally.players[one.player].add(facts, seen)
                tally.deals = deal.number
    return encode({"seats": [one and tally.players[one].figures() for one in players]})
