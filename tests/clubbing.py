"""A club at a real server, and games at it whose results are known."""

from tests.room import accepted, command
from tests.server.deals import HAND

STILL = {"clock": 0, "deal_delay": 3600, "coach": False}


class Club:
    """`ada` owns it."""

    def __init__(self, room, name="Fridays", **fields):
        self.room, self.ada = room, room.guest()
        self.id = accepted(self.ada.post("/clubs", {"name": name, **fields}))["id"]

    @property
    def path(self):
        return f"/clubs/{self.id}"

    def view(self, guest=None, **query):
        return accepted((guest or self.ada).get(self.path, **query))

    def send(self, guest, kind, **fields):
        return guest.post(f"{self.path}/commands", command(kind, **fields))

    def do(self, kind, guest=None, **fields):
        return accepted(self.send(guest or self.ada, kind, **fields))

    def joined(self, name):
        """A new guest, whose `number` is their id in the club."""
        guest = self.room.guest()
        guest.number = self.do("join", guest, name=name)["you"]["id"]
        return guest

    def names(self):
        return [member["name"] for member in self.view()["members"]]

    def number_of(self, name):
        return next(one["id"] for one in self.view()["members"] if one["name"] == name)

    def standings(self, *keys, **query):
        rows = self.view(**query)["standings"]
        return {row["name"]: tuple(row[key] for key in keys) for row in rows}

    def table(self, preset="cash", **changes):
        body = {"game": "holdem", "preset": preset, "settings": STILL | changes, "club": self.id}
        return accepted(self.ada.post("/tables", body))["id"]

    def evening(self, loser, names=("Ada", "Bo"), close=True, **changes):
        """A cash table, at which `loser` gives the owner the small blind of 5 chips."""
        table = self.table(**changes)
        self.ada.do(table, "sit", name=names[0])
        loser.do(table, "sit", name=names[1])
        self.ada.move(table, "deal")
        loser.move(table, "fold")
        if close:
            self.ada.do(table, "close")
        return table

    def freeze_out(self, winner):
        """A single table, at which `winner` takes all of the owner's chips."""
        table = self.table("tournament")
        self.room.stack(table, HAND)
        self.ada.do(table, "sit", name="Ada")
        winner.do(table, "sit", name="Bo")
        self.ada.move(table, "deal")
        winner.move(table, "raise_to", winner.view(table)["legal"][-1]["max"])
        self.ada.move(table, "call")
        return table
