"""The chips of one hand: whose turn it is, what they may do, and what has been staked."""

from operator import add
from typing import Self

from holecard.deal import Option
from holecard.holdem.limit import LIMITS, any_size
from holecard.holdem.pots import build_pots
from holecard.holdem.terms import DEAD, Terms, from_buttons_left
from holecard.holdem.view import Acted, Event, Posted, Pot, Returned

_FOLD, _CHECK = Option("fold"), Option("check")
_NO_RAISE = range(0)


class Betting:
    """It knows no cards, and trusts its caller to make only the moves that `options` lists."""

    __slots__ = (
        "_active",
        "_dead",
        "_limit",
        "_staked",
        "_waiting",
        "acted_at",
        "aggressor",
        "bets",
        "full_raise",
        "live",
        "owed",
        "price",
        "prices",
        "stacks",
        "street",
        "terms",
        "unpaid_blinds",
    )

    def __init__(self, terms: Terms) -> None:
        stacks, order = terms.stacks, from_buttons_left(terms.button, len(terms.stacks))
        self.terms, self._limit = terms, any_size if terms.any_size else LIMITS[terms.limit]
        self.stacks = list(stacks)
        self.bets = [0] * len(stacks)  # on this street
        self.live = order  # not folded, from the button's left
        self.aggressor: int | None = None  # the last to bet or raise on this street
        self.owed = 0  # by the player whose turn it is
        self._active = order[:]  # live, and with chips behind
        self._waiting: list[int] = []  # still to act, the next first
        self._staked = [0] * len(stacks)  # gathered from the finished streets
        self._dead = terms.added
        # The rest is what a limit reads, as `Wagers`.
        self.street = self.price = 0
        self.prices: tuple[int, ...] = (0,)
        self.acted_at: dict[int, int] = {}
        self.full_raise = max(terms.min_bet, terms.straddle)
        self.unpaid_blinds = terms.dead_blind

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.stacks, twin.bets, twin.live = self.stacks[:], self.bets[:], self.live[:]
        twin._active, twin._waiting = self._active[:], self._waiting[:]
        twin._staked, twin.acted_at = self._staked[:], self.acted_at.copy()
        twin.aggressor, twin._dead, twin.price = self.aggressor, self._dead, self.price
        twin.terms, twin.full_raise, twin._limit = self.terms, self.full_raise, self._limit
        twin.owed = self.owed
        twin.street, twin.prices, twin.unpaid_blinds = self.street, self.prices, self.unpaid_blinds
        return twin

    def post(self) -> list[Event]:
        """Take the forced bets, and open the betting on the left of the last blind or straddle."""
        events: list[Event] = []
        last, stacks, terms = self.live[-1], self.stacks, self.terms
        for seat, kind, amount in terms.forced:
            paid = amount if amount < stacks[seat] else stacks[seat]
            stacks[seat] -= paid
            if kind == "ante" and terms.trim_antes:
                self._staked[seat] += paid
            elif kind in DEAD:
                self._dead += paid
            else:
                # A short blind does not lower the price: WSOP live action rule 150.
                if self.bets[seat] + amount > self.price:
                    self.price = self.bets[seat] + amount
                self.bets[seat] += paid
                self.unpaid_blinds += amount - paid
                last = last if kind == "post" else seat
            if not paid:
                continue
            if kind == "missed_blind":
                # To a program that knows no missed blinds, dead chips are an ante.
                events.append(Posted(seat, "ante", paid, not stacks[seat], missed=True))
            else:
                events.append(Posted(seat, kind, paid, not stacks[seat]))
        self.prices = (self.price,)
        after, seats = self.live.index(last) + 1, self.live
        self._waiting = seats[after:] + seats[:after]
        if not all(stacks):
            self._active = [seat for seat in seats if stacks[seat]]
            self._waiting = [seat for seat in self._waiting if stacks[seat]]
        return events

    def open_street(self) -> int:
        """Who is first to act."""
        self._waiting = self._active[:]
        self.full_raise, self.acted_at, self.prices = self.terms.min_bet, {}, (0,)
        self.aggressor, self.owed = None, 0
        self.street += 1
        return self._waiting[0]

    def turn(self) -> int | None:
        """Pass the turn on, to nobody when the street's betting is over."""
        if not self._waiting:
            return None
        seat = self._waiting[0]
        if len(self._active) > 1:
            self.owed = self.price - self.bets[seat]
            return seat
        # Nobody can answer, so there is only a real bet to call, or nothing to decide.
        self.owed = max([self.bets[other] for other in self.live]) - self.bets[seat]
        return seat if self.owed else None

    def options(self) -> tuple[Option, ...]:
        """Of the player whose turn it is: a fold, a check or else a call, and perhaps a raise."""
        owed, stack = self.owed, self.stacks[self._waiting[0]]
        cost = owed if owed < stack else stack
        first, second = (_FOLD, Option("call", None, None, None, cost)) if owed else (_CHECK, _FOLD)
        if totals := self.raises():
            return first, second, Option("raise_to", totals[0], totals[-1], 1)
        return first, second

    def raises(self) -> range:
        """The totals that the player whose turn it is may raise to."""
        seat = self._waiting[0]
        bounds = self.owed < self.stacks[seat] and self._limit(self, seat)
        if not bounds or (self.price and not self._could_be_answered(seat)):
            return _NO_RAISE
        (least, most), all_in = bounds, self.bets[seat] + self.stacks[seat]
        most = most if most < all_in else all_in
        return range(least if least < most else most, most + 1)

    def fold(self) -> Acted:
        seat = self._waiting.pop(0)
        self.live.remove(seat)
        self._active.remove(seat)
        return Acted(seat, "fold", 0, self.bets[seat])

    def check(self) -> Acted:
        seat = self._waiting.pop(0)
        self.acted_at[seat] = self.price
        return Acted(seat, "check", 0, self.bets[seat])

    def call(self) -> Acted:
        seat = self._waiting.pop(0)
        cost = self.owed if self.owed < self.stacks[seat] else self.stacks[seat]
        all_in = self._pay(seat, cost)
        return Acted(seat, "call", cost, self.bets[seat], all_in)

    def raise_to(self, total: int) -> Acted:
        seat = self.aggressor = self._waiting[0]
        place = self._active.index(seat)
        self._waiting = self._active[place + 1 :] + self._active[:place]
        if total - self.price > self.full_raise:
            self.full_raise = total - self.price
        self.price = total
        self.prices += (total,)
        cost = total - self.bets[seat]
        return Acted(seat, "raise_to", cost, total, self._pay(seat, cost))

    def gather(self) -> Returned | None:
        """End the street. What nobody called goes back, and the rest goes to the pots."""
        if not self.price:
            return None
        bets, returned, self.price = self.bets, None, 0
        second, highest = sorted(bets)[-2:]
        if highest > second:
            seat = bets.index(highest)
            bets[seat] = second
            self.stacks[seat] += highest - second
            returned = Returned(seat, highest - second)
        self._staked = list(map(add, self._staked, bets))
        self.bets = [0] * len(bets)
        return returned

    @property
    def closed(self) -> bool:
        """Whether nobody can bet on a later street."""
        return len(self._active) < 2

    @property
    def someone_is_all_in(self) -> bool:
        return len(self._active) < len(self.live)

    @property
    def pot(self) -> int:
        return sum(self._staked) + self._dead + sum(self.bets)

    def pots(self) -> tuple[Pot, ...]:
        all_in: list[int] = []
        if self.someone_is_all_in:
            all_in = [seat for seat in self.live if not self.stacks[seat] and not self.bets[seat]]
        return build_pots(self._staked, self._dead, self.live, all_in)

    def _could_be_answered(self, seat: int) -> bool:
        for other in self._active:
            if other != seat and self.bets[other] + self.stacks[other] > self.price:
                return True
        return self.terms.any_size

    def _pay(self, seat: int, cost: int) -> bool:
        self.acted_at[seat] = self.price
        self.bets[seat] += cost
        self.stacks[seat] -= cost
        if self.stacks[seat]:
            return False
        self._active.remove(seat)
        return True
