"""The simulator's guests at a tournament. They find their tables through its lobby."""

from contextlib import suppress

from holecard.errors import HolecardError, IllegalAction
from holecard.store.log import request_key
from holecard.table import commands as table_commands
from holecard.tournament import commands
from tests.faults.people import Person

_LEVEL = {"small_blind": 20, "big_blind": 40, "seconds": 25, "break_seconds": 8}


class Entrant(Person):
    def __init__(self, world, audit, tournament, name):
        super().__init__(world, audit, None, name)
        self.tournament, self.lobby = tournament, None
        self._told = None

    def play(self):
        view, lobby = self.view, self.lobby
        at_home = view and (view.you is not None or not self.connections[-1].is_open)
        if self._moving_to or (at_home and self._rng.random() < 0.95):
            super().play()
        elif lobby and "register" in lobby.can and self._rng.random() < 0.5:
            self.tell(commands.Register(self.name))
        else:
            self._start(self._look)

    def run_the_table(self, game):
        rng, can = self._rng, self.lobby.can if self.lobby else ()
        if "resume" in can:
            command = table_commands.Close() if rng.random() < 0.1 else table_commands.Resume()
        elif "start" in can and rng.random() < 0.5:
            command = commands.Start()
        elif "add_bot" in can and self.lobby.entrants < 12:
            command = commands.AddBot("easy", rng.randint(1, 4))
        else:
            replanned = commands.Configure(plan={"levels": [_LEVEL]})
            command = rng.choice([table_commands.Pause(), commands.NextLevel(), replanned])
        self.tell(command)

    def fidget(self):
        if self.table:
            super().fidget()
        elif self._rng.random() < 0.1:
            self.tell(commands.Unregister())

    def repeat(self):
        if self._told and self._rng.random() < 0.3:
            self._start(self._deliver, self.tournament, *self._told)
        else:
            super().repeat()

    def change_device(self):
        directs = self.lobby and self.lobby.director
        if self._moving_to or (self.view and self.view.you is not None and not directs):
            super().change_device()

    def tell(self, command):
        if not self._moving_to:
            self._ids += 1
            self._told, self.lobby = (str(self._ids), command), None
            self._start(self._deliver, self.tournament, *self._told)
            self._start(self._look)

    async def _hand_in(self, room, log, command_id, command):
        if log != self.tournament:
            await super()._hand_in(room, log, command_id, command)
            return
        live = await room.tournament(log)
        await live.submit(self.guest, command, request_key(self.guest, command_id))

    async def _look(self, room):
        with suppress(HolecardError):
            self.lobby = lobby = await (await room.tournament(self.tournament)).lobby(self.guest)
            self._audit.lobby_shown(lobby)
            # Whoever is out watches.
            table = lobby.table or next(iter(lobby.tables), self.table)
            if table != self.table and not self._moving_to:
                self.table = table
                self._past.clear()
                self.connect()

    async def _claim(self, room):
        try:
            await self._transfer(room)
        except IllegalAction:
            self._moving_to = None  # the seat has gone to another table
        except HolecardError:
            pass
        self._told = None
