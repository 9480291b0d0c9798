"""A table: commands in, changes and views out. Time and randomness are arguments."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from msgspec.structs import asdict, replace

from holecard.cards import Card, Deck
from holecard.errors import HolecardError, IllegalAction
from holecard.table import (
    commands,
    directing,
    hosting,
    play,
    players,
    seating,
    snapshot,
    updates,
    view_builder,
)
from holecard.table.commands import Command
from holecard.table.orders import Report
from holecard.table.records import HOUSE, Change, DealRecord, Entry, Snapshot
from holecard.table.running import Running
from holecard.table.settings import Setup
from holecard.table.state import Mint, Step
from holecard.table.view import ChatLine, Place, View

SNAPSHOT_EVERY = 50  # commands, so that no amount of chat can make a table slow to open
_MILESTONES = commands.Open | commands.Close | commands.Void | commands.Configure | commands.Forget
_AFTER_CLOSING = commands.Transfer | commands.Merge | commands.Forget
_MAX_ALIASES = 400


class Table:
    def __init__(self, state: Running) -> None:
        self._state = state
        self._snapshot_seq = state.seq
        self._was_open, self._was_host = state.open, state.host  # before the latest command

    def __del__(self) -> None:
        # They hold the state in turn, and a busy server seldom looks for cycles.
        del self._state.dealer, self._state.format

    @classmethod
    def open(
        cls, setup: Setup, host: str, now: float, mint: Mint, tournament: str | None = None
    ) -> tuple[Self, Change]:
        state = Running(
            setup=setup,
            host=host,
            seats=[None] * setup.settings.seats,
            next_secret=mint(),
            step=Step(now, mint),
            tournament=tournament,
        )
        state.dealer.open()
        table = cls(state)
        return table, table._change(host, commands.Open())

    @classmethod
    def restore(
        cls,
        saved: Snapshot,
        entries: Sequence[Entry],
        *,
        last_deal: DealRecord[Any] | None = None,
        chat: Sequence[ChatLine] = (),
    ) -> Self:
        """The table as it was after `entries`, the log since the snapshot."""
        table = cls(snapshot.load(saved, str))
        table._state.last = last_deal
        if not all(map(table._replay, entries)):
            table = cls(snapshot.load(saved, str))
            table._state.last = last_deal
            table._salvage(entries)
        table._state.chat = players.latest_chat(chat)
        return table

    def _redo(self, entry: Entry) -> Change:
        step = Step(entry.at, iter(entry.secrets).__next__, entry.version)
        return self._take(entry.guest, entry.command, step)

    def _replay(self, entry: Entry) -> bool:
        """Whether it went as it did before. A deal's end always comes with a later snapshot."""
        try:
            change = self._redo(entry)
        except Exception:
            return False
        finished = change.deals and not isinstance(entry.command, commands.Afterword)
        return change.entry == entry and not finished

    def _salvage(self, entries: Sequence[Entry]) -> None:
        """Keep all but the open deal's moves: seats, chips and settings are in the ledger."""
        state = self._state
        state.salvaging = True
        for entry in entries:
            state.seq = entry.seq - 1
            try:
                self._redo(entry)
            except (HolecardError, StopIteration):
                state.seq = entry.seq

    @property
    def broken(self) -> bool:
        """The log did not replay. Apply `Void` before anything else."""
        return self._state.salvaging

    @property
    def seq(self) -> int:
        return self._state.seq

    @property
    def setup(self) -> Setup:
        return self._state.setup

    @property
    def host(self) -> str:
        return self._state.host

    @property
    def tournament(self) -> str | None:
        return self._state.tournament

    @property
    def directed_at(self) -> int:
        """Its tournament's `seq` at the last order."""
        return directing.directed(self._state).step

    @property
    def report(self) -> Report | None:
        """For its tournament, between hands."""
        return directing.report(self._state) if self._state.tournament else None

    @property
    def due(self) -> float | None:
        return play.due(self._state)

    @property
    def revealed(self) -> int:
        state = self._state
        return state.dealer.revealed(state.shuffle.number if state.shuffle else 0)

    @property
    def places(self) -> tuple[Place, ...]:
        return self._state.format.places

    @property
    def merged(self) -> Mapping[str, str]:
        """Player to the one whose row of the ledger they share."""
        return self._state.merged

    def player(self, guest: str) -> str:
        return self._state.player(guest)

    def unseen(self, player: str | None) -> int:
        """The number of the last deal whose cards are hidden from whoever is that player now."""
        return self._state.unseen.get(player or "", 0)

    def player_at(self, index: int) -> str | None:
        return next((seat.player for seat in self._state.seated() if seat.index == index), None)

    def holdings(self) -> dict[str, int]:
        """Everyone's chips, staked ones and the house's included. They add up to the ledger."""
        stacks = {seat.player: seat.stack for seat in self._state.seated()}
        return stacks | {HOUSE: self._state.dealer.house}

    def bots_to_move(self) -> list[tuple[str, str]]:
        state = self._state
        return [
            (seat.player, seat.bot)
            for seat in state.seated()
            if seat.bot and play.legal(state, seat.player, seat)
        ]

    def put_on_top(self, cards: Sequence[Card]) -> None:
        """Stack the next shuffle. This is not logged, so it is for local play only."""
        Deck.stacked(cards, getattr(self.setup.rules, "decks", 1))
        self._state.on_top = tuple(cards)

    def view(self, guest: str | None, now: float) -> View:
        return self.views([guest], now)[0]

    def views(self, guests: Iterable[str | None], now: float) -> list[View]:
        public, parts = self.sights(guests, now)
        return [replace(public, **asdict(own)) for own in parts]

    def sights(
        self, guests: Iterable[str | None], now: float
    ) -> tuple[View, list[view_builder.Own]]:
        """A spectator's view, and what each guest sees in place of parts of it."""
        state = self._state
        public = view_builder.public_view(state, now)
        return public, [view_builder.own_part(state, public, g and self.player(g)) for g in guests]

    def update_after(self, entry: Entry, deal: Any, now: float) -> updates.Update | None:
        """What the latest command has changed in the views, where that is quicker to say than
        they are. `deal` is that of a spectator's view before it.
        """
        state = self._state
        if state.open is not self._was_open or state.host != self._was_host:
            return None
        return updates.update_after(state, entry, deal, now)

    def apply(self, guest: str | None, command: Command, now: float, mint: Mint) -> Change:
        """Run one command, or raise a HolecardError having changed nothing."""
        return self._take(guest, command, Step(now, mint))

    def _take(self, guest: str | None, command: Command, step: Step) -> Change:
        state = self._state
        before = state.seq, state.step, state.played
        self._was_open, self._was_host = state.open, state.host
        # Another server's clock may be a little behind, and an outage is no playing time.
        step.now = max(step.now, state.now)
        if state.format.running and not isinstance(command, commands.Recover):
            state.played += step.now - state.now
        state.seq, state.step = state.seq + 1, step
        try:
            self._run(guest, command)
        except HolecardError:
            state.seq, state.step, state.played = before
            raise
        try:
            play.run_on(state)
        except HolecardError as error:
            # The table has changed by now, so this must not pass for a refusal.
            raise RuntimeError(f"The table could not run on: {error}") from error
        return self._change(guest, command)

    def _run(self, guest: str | None, command: Command) -> None:
        state = self._state
        if state.closed and not isinstance(command, _AFTER_CLOSING):
            raise IllegalAction("closed", "This table is closed.")
        if guest is None:
            self._run_for_room(command)
            return
        player = self.player(guest)
        was_host = player == state.host
        if isinstance(command, commands.Move):
            play.move(state, player, command)
        elif isinstance(command, commands.PlayerCommand):
            players.run(state, player, command)
        elif isinstance(command, commands.HostCommand):
            hosting.run(state, player, command)
        else:
            raise IllegalAction("not_now", "That cannot be done now.")
        if was_host and not isinstance(command, commands.Leave):
            state.host_gone = False
        elif state.host_gone:
            seating.pass_hosting(state)

    def _run_for_room(self, command: Command) -> None:
        state = self._state
        match command:
            case commands.Tick():
                play.tick(state)
            case commands.Recover():
                play.restart_clocks(state)
            case commands.Void():
                play.void(state)
            case commands.HostGone() if not (state.host_gone or state.tournament):
                seating.lose_host(state)
            case commands.Transfer(player, guest, blind):
                self._transfer(player, guest, blind)
            case commands.Forget(forgotten):
                for player in forgotten:
                    seating.drop_request(state, player)
            case commands.Merge(player, into):
                hosting.merge(state, player, into)
            case commands.Direct() if state.tournament:
                directing.obey(state, command)
            case _:
                raise IllegalAction("not_now", "That cannot be done now.")

    def _transfer(self, player: str, guest: str, blind: bool) -> None:
        state, current = self._state, self.player(guest)
        if current == player:
            return
        if state.seat_of(current) or current == state.host:
            raise IllegalAction("seated", "You already have a place at this table.")
        seat = state.seat_of(player)
        # A tournament may have moved the player on since the link was made.
        if (seat.bot if seat else state.tournament) or len(state.aliases) >= _MAX_ALIASES:
            raise IllegalAction("bad_link", "That seat cannot be moved.")
        state.hand_seat(player, guest)
        if blind and state.dealer.deals_face_down:
            state.unseen[player] = state.deals
        seating.drop_request(state, current)

    def _change(self, guest: str | None, command: Command) -> Change:
        state, step = self._state, self._state.step
        saved = None
        if not state.salvaging and self._wants_snapshot(command):
            saved, self._snapshot_seq = snapshot.take(state), state.seq
        entry = Entry(state.seq, step.now, guest, command, tuple(step.secrets), step.version)
        return Change(entry, step.ledger, step.chat, step.deals, step.shuffles, saved)

    def _wants_snapshot(self, command: Command) -> bool:
        overdue = self.seq - self._snapshot_seq >= SNAPSHOT_EVERY
        return isinstance(command, _MILESTONES) or overdue or bool(self._state.step.deals)
