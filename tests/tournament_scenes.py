"""A tournament of four guests at two tables, in which a chosen one goes out."""

from tests.room import eventually

SLOW = {"clock": 0, "deal_delay": 0, "coach": False}
NAMES = ("Ada", "Bo", "Cy", "Di")


def to_act(table, guests):
    return eventually(lambda: next((one for one in guests if one.view(table)["legal"]), None))


def shove(table, *guests):
    """Two players, all in."""
    first = to_act(table, guests)
    first.move(table, "raise_to", first.view(table)["legal"][-1]["max"])
    to_act(table, guests).move(table, "call")


class Field:
    """The second hand is open at `table`, where `survivor` has the better cards of two.

    Once `loser` is out, the other table's hand is all that the final table waits for.
    """

    def __init__(self, room, plan=None, names=NAMES, **changes):
        self.director, guests = room.guest(), [room.guest() for _ in names]
        self.id = self.director.organise(plan, **SLOW | {"seats": 3} | changes)
        self.link = f"{room.url}/tournaments/{self.id}"
        for guest, name in zip(guests, names, strict=True):
            guest.name = name
            guest.tell(self.id, "register", name=name)
        lobby = self.director.tell(self.id, "start")
        (self.table, self.other_table), self._in_step = lobby["tables"], lobby["hand_for_hand"]
        pair = [one for one in guests if one.lobby(self.id)["table"] == self.table]
        self.others = [one for one in guests if one not in pair]
        # The first hand is dealt just after the start, so only the second can be arranged.
        self.loser = to_act(self.table, pair)
        room.stack(self.table, "7c As 2d Ah Ks 9h 4d 3s Jc Qd 8c 6h")
        self.loser.move(self.table, "fold")
        if self._in_step:
            self.finish_other_hand()
        [self.survivor] = [one for one in pair if one is not self.loser]
        dealt = self.survivor.until(self.table, lambda view: view["deal_number"] == 2)
        assert dealt["deal"]["hole"] == ["As", "Ah"]

    def bust_one(self):
        shove(self.table, self.survivor, self.loser)
        if self._in_step:
            self.finish_other_hand()
        eventually(lambda: self.loser.lobby(self.id)["you"]["place"])

    def finish_other_hand(self):
        to_act(self.other_table, self.others).move(self.other_table, "fold")
