"""One walk round the tables: who is out, who moves where, and which tables deal.

The rules are those of the Poker Tournament Directors Association (TDA), as of 2024.
"""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from holecard.table.commands import Direct
from holecard.table.orders import Arrival, Bulletin, Departure, Report, Traveller, Waiting
from holecard.table.view import Place
from holecard.tournament.prizes import finishes
from holecard.tournament.records import Entrant, TableRecord
from holecard.tournament.state import State

_LOTS = math.lcm(*range(1, 10))  # so that a lot is even among any number of free seats
_HALTS = 3  # players short of the fullest table, at which one stops (TDA 11-D)
# Tables that hear an announcement in one commit. With more, play on another server could
# overtake it every time.
_TOLD_AT_ONCE = 8


@dataclass
class _Draft:
    """An order, as it is being written."""

    departures: dict[str, Departure] = field(default_factory=dict)
    arrivals: list[Arrival] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    deal: bool = False


class Floor:
    """`reports` are of the tables that are between hands."""

    def __init__(
        self,
        state: State,
        reports: Mapping[str, Report],
        now: float,
        rng: random.Random,
        new_id: Callable[[], str],
    ) -> None:
        self._state, self._reports, self._now = state, reports, now
        self._rng, self._new_id = rng, new_id
        self._drafts: dict[str, _Draft] = defaultdict(_Draft)
        self._waiting: dict[str, Waiting | None] = {}
        self._sizes = Counter(one.table for one in state.alive())
        playing = state.record.status == "playing"
        # The players who can be moved, at each table whose last hand has been seen.
        self._ready = {
            table: list(report.players)
            for table, report in sorted(reports.items(), key=lambda item: item[1].ended)
            if playing and report.ready_at <= now
        }

    def walk(self) -> dict[str, Direct]:
        self._settle()
        if self._alive == 1:
            self._finish()
        else:
            self._seat_entries()
            self._break_tables()
            self._balance()
            self._deal()
        return self._orders()

    def stop_play(self) -> dict[str, Direct]:
        """Open hands are void, and the chips decide."""
        self._ready = {table: list(report.players) for table, report in self._reports.items()}
        self._put_out(list(self._ready))
        for table in self._state.open_tables():
            self._close(table)
        self._finish()
        return self._orders()

    @property
    def _alive(self) -> int:
        return self._sizes.total()

    @property
    def _needed(self) -> int:
        return math.ceil(self._alive / self._state.seats)

    @property
    def _all_ready(self) -> bool:
        return all(table.id in self._ready for table in self._state.open_tables())

    @property
    def _hand_for_hand(self) -> bool:
        return self._state.is_hand_for_hand(self._alive)

    def _settle(self) -> None:
        """Hands count in the order that they ended, but hand for hand they are one (TDA RP-8)."""
        unsettled = list(self._ready)
        while unsettled and not self._hand_for_hand:
            self._put_out([unsettled.pop(0)])
        if self._all_ready:
            self._put_out(unsettled)
        elif self._hand_for_hand:
            self._waiting = dict.fromkeys(self._ready, "tables")
            self._ready = {}

    def _put_out(self, tables: list[str]) -> None:
        """At one table, whoever began the hand with more finishes higher. Tables tie."""
        state, merits = self._state, dict[str, int]()
        for table in tables:
            began_with, players = self._reports[table].began_with, self._ready[table]
            for who in players:
                state.put(replace(state.entrants[who.player], guest=who.guest, stack=who.stack))
            out = {who.player: began_with[who.player] for who in players if not who.stack}
            merits |= {one: -sum(other > had for other in out.values()) for one, had in out.items()}
            self._ready[table] = [who for who in players if who.stack]
        self._place(merits, leaving=True)

    def _place(self, merits: Mapping[str, int], leaving: bool) -> None:
        state, ahead = self._state, self._alive - len(merits)
        state.record.outs += bool(merits)
        for player, merit in merits.items():
            one = replace(state.entrants[player], out=(state.record.outs, merit))
            state.put(one)
            self._sizes[one.table] -= 1
            place = ahead + 1 + sum(other > merit for other in merits.values())
            if leaving and one.table:
                self._drafts[one.table].departures[player] = Departure(place=place)

    def _finish(self) -> None:
        state = self._state
        last = {table.id for table in state.open_tables()}  # the winner keeps their seat
        self._place({one.player: one.stack for one in state.alive()}, leaving=not last)
        for finish in finishes(state.entrants.values(), ()):
            if finish.place and (table := finish.entrant.table) in last:
                self._drafts[table].places.append(Place(finish.place, finish.entrant.name))
        state.record.status, state.record.paused_at = "over", None

    def _seat_entries(self) -> None:
        waiting = [one for one in self._state.alive() if one.table is None]
        while len(self._state.open_tables()) < self._needed:
            self._open_table()
        self._scatter([_as_traveller(one) for one in waiting], self._staying())

    def _staying(self) -> list[TableRecord]:
        """Tables break in a set order: the highest number first."""
        return self._state.open_tables()[: self._needed]

    def _break_tables(self) -> None:
        tables = self._state.open_tables()
        if self._needed > 1:
            staying = self._staying()
            going = [table for table in tables[self._needed :] if table.id in self._ready]
        elif len(tables) > 1 and self._all_ready:
            staying, going = [self._open_table()], tables  # the final table's seats are drawn anew
        else:
            return
        self._scatter([who for table in going for who in self._ready.pop(table.id)], staying)
        for table in going:
            self._close(table)

    def _scatter(self, players: list[Traveller], tables: list[TableRecord]) -> None:
        """Each draws a table, among the shortest, and then a seat (TDA 10-B)."""
        for who in self._rng.sample(players, len(players)):
            self._move(who, self._shortest(tables), self._rng.randrange(_LOTS))

    def _balance(self) -> None:
        """From a fullest table, the next big blind goes to the worst seat there is (TDA 11-A)."""
        tables = self._state.open_tables()
        if len(tables) > self._needed:
            return  # the table that is about to break will fill the seats
        while True:
            sizes = [self._sizes[table.id] for table in tables]
            most = max(sizes)
            fullest = (t for t, left in self._ready.items() if left and self._sizes[t] == most)
            if most - min(sizes) < 2 or (source := next(fullest, None)) is None:
                return
            self._move(self._ready[source].pop(0), self._shortest(tables), None)

    def _shortest(self, tables: list[TableRecord]) -> str:
        least = min(self._sizes[table.id] for table in tables)
        return self._rng.choice([table.id for table in tables if self._sizes[table.id] == least])

    def _move(self, who: Traveller, table: str, lot: int | None) -> None:
        one = self._state.entrants[who.player]
        if one.table:
            self._drafts[one.table].departures[who.player] = Departure(table=table)
        self._drafts[table].arrivals.append(Arrival(who, lot))
        self._sizes[one.table] -= 1
        self._sizes[table] += 1
        self._state.put(replace(one, table=table))

    def _open_table(self) -> TableRecord:
        self._state.record.tables.append(table := TableRecord(self._new_id()))
        return table

    def _close(self, table: TableRecord) -> None:
        table.closed = True
        self._drafts.setdefault(table.id, _Draft())

    def _deal(self) -> None:
        everywhere, most = self._hold_up(), max(self._sizes.values())
        for table in self._ready:
            short = self._sizes[table] < 2 or self._sizes[table] <= most - _HALTS
            self._waiting[table] = everywhere or ("players" if short else None)
            if not self._waiting[table]:
                self._drafts[table].deal = True

    def _hold_up(self) -> Waiting | None:
        """What keeps every table from dealing."""
        tables = self._state.open_tables()
        if self._state.break_ends(self._now):
            return "break"
        final_is_due = self._needed == 1 and len(tables) > 1
        if final_is_due or (self._hand_for_hand and not self._all_ready):
            return "tables"
        # With everyone away, the blinds could go round for ever.
        seen = [who for report in self._reports.values() for who in report.players if who.stack]
        return "players" if sum(who.sitting_out for who in seen) == self._alive else None

    def _orders(self) -> dict[str, Direct]:
        record, orders = self._state.record, {}
        untold = [t.id for t in self._state.open_tables() if t.step < record.announced]
        wanted = {*self._drafts, *untold[:_TOLD_AT_ONCE]}
        news = self._bulletin()
        for number, table in enumerate(record.tables, 1):
            if table.id not in wanted and table.id not in self._waiting:
                continue
            bulletin = replace(news, number=number, waiting=self._waiting.get(table.id))
            if table.id in wanted or bulletin != self._reports[table.id].bulletin:
                draft, table.step = self._drafts[table.id], record.seq + 1
                orders[table.id] = Direct(
                    table.step,
                    bulletin,
                    draft.departures,
                    tuple(draft.arrivals),
                    draft.deal,
                    table.closed,
                    tuple(draft.places),
                )
        return orders

    def _bulletin(self) -> Bulletin:
        state, record = self._state, self._state.record
        return Bulletin(
            name=record.plan.name,
            number=0,
            players=self._alive,
            level=record.level,
            blinds=state.level(record.level).blinds,
            next_blinds=state.level(record.level + 1).blinds,
            level_ends=state.level_ends,
            break_ends=state.break_ends(self._now),
            paused_at=record.paused_at,
            final=sum(not table.closed for table in record.tables) == 1,
            hand_for_hand=self._hand_for_hand,
        )


def _as_traveller(one: Entrant) -> Traveller:
    return Traveller(one.player, one.guest, one.name, one.stack, one.bot)
