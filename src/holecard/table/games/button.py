"""Where the button and the blinds go.

The big blind moves on by one player every hand, and the rest follows from it. Whoever it passes
while they are out posts one when they come back, and it never stops at someone who has just paid.
Whoever is out when the small blind would be theirs owes that too, as dead chips.
"""

from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct

from holecard.table.state import Seat

_MAX_OWING = 64  # players who have left are remembered, but not for ever


class Positions(Struct, frozen=True):
    """Places among those dealt in."""

    button: int
    big_blind: int
    dead_small_blind: bool
    posts: tuple[int, ...]  # who owe a big blind
    missed: tuple[int, ...]  # who owe a small one


class Button(Struct):
    """It is stored as it is, so a new field needs a default."""

    big_blind_seat: int | None = None
    paid: tuple[str, ...] = ()  # in the last hand: the big blind, then those who posted one
    owing: tuple[str, ...] = ()  # players who missed a big blind
    owing_small: tuple[str, ...] = ()
    passed: tuple[str, ...] = ()  # whom the big blind passed in the last hand
    small_blind_seat: int | None = None  # the big blind's, a hand earlier

    def move(self, dealt: Sequence[Seat], skipping: Sequence[Seat]) -> Positions:
        """The next hand, for two or more players in seat order."""
        first_hand, heads_up = self.big_blind_seat is None, len(dealt) == 2
        big = dealt[0 if heads_up else 1] if first_hand else min(dealt, key=self._claim)
        passed = [s.player for s in skipping if self._is_before(s, big)]
        at, present = dealt.index(big), {seat.player for seat in dealt}
        dead = not (heads_up or first_hand or dealt[at - 1].player in self.paid)
        # Heads-up nobody makes up a blind, since both come every other hand.
        debtors = [] if heads_up else [seat for seat in dealt if seat is not big]
        posts = [s for s in debtors if s.player in self.owing and s.player not in self.paid]
        missed = [seat for seat in debtors if seat.player in self.owing_small]

        self.owing_small = _still_owing((*self.owing_small, *self.paid[:1], *self.passed), present)
        self.passed = () if first_hand else tuple(passed)
        self.owing = _still_owing((*self.owing, *self.passed), present)
        self.small_blind_seat = self.big_blind_seat
        self.big_blind_seat, self.paid = big.index, (big.player, *(s.player for s in posts))
        button = (at - (1 if dead or heads_up else 2)) % len(dealt)
        return Positions(
            button, at, dead, tuple(map(dealt.index, posts)), tuple(map(dealt.index, missed))
        )

    def owe(self, player: str) -> None:
        self.owing = _still_owing((*self.owing, player), ())

    def from_big_blind(self, seats: Iterable[Seat]) -> list[Seat]:
        return sorted(seats, key=self._claim)

    def worst_seat(self, free: Iterable[int]) -> int:
        """The one that the big blind reaches first, so never the small blind (TDA 11-A)."""
        return min(free, key=self._distance)

    def welcome(self, seat: Seat) -> None:
        """Whom a tournament seats owes nothing, but in the small blind's seat posts it (TDA 10)."""
        self.paid, self.owing, self.owing_small, self.passed = (
            _still_owing(players, [seat.player])
            for players in (self.paid, self.owing, self.owing_small, self.passed)
        )
        if seat.index == self.big_blind_seat:
            self.paid = (seat.player,)

    def without_latecomers(self, seats: list[Seat]) -> list[Seat]:
        """One who is seated between the button and the small blind waits a hand (TDA 10-A)."""
        if self.small_blind_seat is None:
            return seats
        button = self._distance(self.small_blind_seat)
        ready = [
            seat
            for seat in seats
            if self._distance(seat.index) <= button or seat.index == self.big_blind_seat
        ]
        return ready if len(ready) > 2 else seats

    def _is_before(self, seat: Seat, other: Seat) -> bool:
        return self._distance(seat.index) < self._distance(other.index)

    def _claim(self, seat: Seat) -> tuple[bool, bool, tuple[bool, int]]:
        """The least of these takes the big blind."""
        return seat.player in self.paid[:1], seat.player in self.paid, self._distance(seat.index)

    def _distance(self, index: int) -> tuple[bool, int]:
        """Sorts seats clockwise from the last big blind's left."""
        return index <= (self.big_blind_seat or 0), index


def _still_owing(players: Iterable[str], present: Collection[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(one for one in players if one not in present))[-_MAX_OWING:]
