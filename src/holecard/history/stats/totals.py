"""One player's hands added up, in the same memory however many they are."""

from decimal import Decimal
from math import sqrt
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from holecard.history.amounts import MAX_DECIMALS, Number
from holecard.history.stats.facts import TOURNAMENT, HandFacts, PlayerFacts
from holecard.history.stats.play import STATISTICS

_Z = 1.959964  # standard errors either side, for 95%


class Winnings(Struct, frozen=True, kw_only=True):
    """Amounts are in chips. A margin is half of the 95% interval."""

    hands: int
    net: Number | None
    bb_per_100: float | None
    margin: float | None
    expected_net: float | None  # these three have all-in luck taken out
    expected_bb_per_100: float | None
    expected_margin: float | None
    all_ins: int | None  # the hands that it was taken out of


class Figures(Winnings, frozen=True, kw_only=True):
    """A player's statistics. Each is None where there is nothing to measure it by.

    The nets are None too for a player with several kinds of `money`, and the rates for one with
    both cash games and tournaments.
    """

    vpip: float | None
    pfr: float | None
    three_bet: float | None
    fold_to_three_bet: float | None
    steal: float | None
    cbet: float | None
    fold_to_cbet: float | None
    aggression: float | None
    aggression_frequency: float | None
    went_to_showdown: float | None
    won_at_showdown: float | None
    samples: dict[str, int]  # what each of those was divided by
    money: dict[str, Winnings]  # by currency, "chips" or "tournament"


class Purse(Struct, gc=False, array_like=True):
    """Sums over the hands of one kind of money."""

    hands: int = 0
    net: int = 0  # in 10^-MAX_DECIMALS chips, which hold every hand's units exactly
    won: float = 0  # in big blinds
    won_squared: float = 0
    luck_counted: int = 0  # hands
    all_ins: int = 0
    luck: float = 0  # in chips
    expected: float = 0  # in big blinds
    expected_squared: float = 0

    def add(self, hand: HandFacts, player: PlayerFacts) -> None:
        won = expected = player.net / hand.big_blind
        if player.luck is not None:
            expected = player.expected / hand.big_blind
            self.all_ins += 1
            self.luck += player.luck / 10**hand.decimals
        self.hands += 1
        self.net += player.net * 10 ** (MAX_DECIMALS - hand.decimals)
        self.won += won
        self.won_squared += won * won
        self.luck_counted += hand.luck_counted
        self.expected += expected
        self.expected_squared += expected * expected

    def merge(self, other: "Purse") -> None:
        for name in self.__struct_fields__:
            setattr(self, name, getattr(self, name) + getattr(other, name))

    @property
    def chips(self) -> Number:
        whole, part = divmod(self.net, 10**MAX_DECIMALS)
        return Decimal(f"{self.net}e-{MAX_DECIMALS}").normalize() if part else whole

    @property
    def expected_chips(self) -> float:
        return round(float(self.chips) - self.luck, MAX_DECIMALS)


class Totals(Struct, gc=False, array_like=True):
    purses: dict[str, Purse] = {}
    chances: dict[str, int] = {}
    taken: dict[str, int] = {}

    @property
    def hands(self) -> int:
        return sum([purse.hands for purse in self.purses.values()])

    def add(self, hand: HandFacts, player: PlayerFacts) -> None:
        self._purse(hand.money).add(hand, player)
        for counts, names in (self.chances, player.chances), (self.taken, player.taken):
            for name in names:
                counts[name] = counts.get(name, 0) + 1

    def merge(self, other: "Totals") -> None:
        for money, purse in other.purses.items():
            self._purse(money).merge(purse)
        for counts, more in (self.chances, other.chances), (self.taken, other.taken):
            for name, count in more.items():
                counts[name] = counts.get(name, 0) + count

    def figures(self) -> Figures:
        money = {kind: _winnings(purse) for kind, purse in sorted(self.purses.items())}
        whole = next(iter(money.values())) if len(money) == 1 else self._pooled()
        samples = {name: self.chances.get(name, 0) for name in STATISTICS}
        shares = {name: self.taken.get(name, 0) / n if n else None for name, n in samples.items()}
        fields: dict[str, Any] = asdict(whole) | shares
        return Figures(**fields, samples=samples, money=money)

    def _pooled(self) -> Winnings:
        pool = Purse()
        for purse in self.purses.values():
            pool.merge(purse)
        whole = _winnings(pool, rated=TOURNAMENT not in self.purses)
        return replace(whole, net=None, expected_net=None) if self.purses else whole

    def _purse(self, money: str) -> Purse:
        return self.purses.get(money) or self.purses.setdefault(money, Purse())


def _winnings(whole: Purse, rated: bool = True) -> Winnings:
    hands, adjusted = whole.hands * rated, whole.luck_counted == whole.hands
    rate, margin = _per_100(hands, whole.won, whole.won_squared)
    expected, expected_margin = _per_100(hands * adjusted, whole.expected, whole.expected_squared)
    return Winnings(
        hands=whole.hands,
        net=whole.chips,
        bb_per_100=rate,
        margin=margin,
        expected_net=whole.expected_chips if adjusted else None,
        expected_bb_per_100=expected,
        expected_margin=expected_margin,
        all_ins=whole.all_ins if adjusted else None,
    )


def _per_100(hands: int, total: float, squares: float) -> tuple[float | None, float | None]:
    if hands < 2:
        return 100 * total if hands else None, None
    variance = max(squares - total * total / hands, 0) / (hands - 1)
    return 100 * total / hands, 100 * _Z * sqrt(variance / hands)
