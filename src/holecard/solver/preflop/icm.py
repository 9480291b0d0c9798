"""The Malmuth-Harville model: each place goes to one of those left, in proportion to their chips.

That is the order in which clocks ring, if each waits an exponential time at its stack's rate. So a
stack's value is one integral over the time at which it rings, however many orders there are.
"""

from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from itertools import islice
from numbers import Real

import numpy as np
from numpy.typing import NDArray

from holecard.errors import InvalidInput, quoted

MAX_PLAYERS = 100
MAX_PAYOUTS = 100_000
MAX_AMOUNT = 10**18

Floats = NDArray[np.float64]

# In the logarithm of time the integrand is smooth and dies away at both ends, so the error of even
# steps falls exponentially. These leave less than rounding does, even among a hundred equal stacks.
_STEP, _EARLIEST, _LATEST = 1 / 16, -45, 4
_AT_ONCE = 64


def icm(stacks: Iterable[float], payouts: Iterable[float]) -> tuple[float, ...]:
    """What each stack wins on average, in the payouts' unit. Nothing is sampled.

    `payouts` begin with first place. Those past the number of players have been paid already, and
    are left out. Players with no chips share the last places.
    """
    chips = amounts("stacks", stacks, 2, MAX_PLAYERS)
    prizes = prizes_for(len(chips), payouts)
    alive = int(np.count_nonzero(chips))
    if not alive:
        raise InvalidInput("bad_rule", "At least one stack must have chips.")
    values = np.full(len(chips), prizes[alive:].mean() if alive < len(chips) else 0.0)
    values[chips > 0] = _race(np.log(chips[chips > 0]), prizes[:alive])
    # Equal stacks are worth the same to the last digit.
    _, first, twins = np.unique(chips, return_index=True, return_inverse=True)
    return tuple(values[first][twins].tolist())


def prizes_for(players: int, payouts: Iterable[float]) -> Floats:
    """One prize for each place that is still to be decided."""
    prizes = amounts("payouts", payouts, 1, MAX_PAYOUTS)[:players]
    if not prizes.any():
        raise InvalidInput("bad_rule", "The payouts must give a prize to one of these players.")
    return np.pad(prizes, (0, players - len(prizes)))


def amounts(name: str, given: object, fewest: int, most: int) -> Floats:
    if not isinstance(given, Iterable) or isinstance(given, str | bytes | Mapping | Set):
        raise InvalidInput(
            "bad_rule",
            "{name} must be a list of numbers, not {value}.",
            name=name,
            value=quoted(given),
        )
    listed = list(islice(given, most + 1))
    if not fewest <= len(listed) <= most:
        raise InvalidInput(
            "bad_rule",
            "Give from {least} to {most} {name}.",
            name=name,
            least=fewest,
            most=f"{most:,}",
        )
    return np.array([amount(f"Each of the {name}", value) for value in listed])


def amount(name: str, value: object) -> float:
    number = float(value) if isinstance(value, Decimal) and not value.is_nan() else value
    if (
        isinstance(number, bool)
        or not isinstance(number, Real)
        or number < 0
        or not number <= MAX_AMOUNT
    ):
        raise InvalidInput(
            "bad_rule",
            "{name} must be a number from 0 to 1e18, not {value}.",
            name=name,
            value=quoted(value),
        )
    return float(number)


def _race(rates: Floats, prizes: Floats) -> Floats:
    """`rates` are logarithms, so that no stack is too small beside another."""
    rates = rates - rates.max()
    times = np.arange(_EARLIEST, _LATEST - rates.min(), _STEP)
    paid = prizes[: max(len(np.trim_zeros(prizes, "b")), 1)]
    parts = np.array_split(times, len(times) // _AT_ONCE)
    winnings: Floats = np.sum([_winnings(rates[:, None] + part, paid) for part in parts], axis=0)
    return _STEP * winnings


def _winnings(clocks: Floats, prizes: Floats) -> Floats:
    """Each player's prize for ringing at each of some times, by the density of that, summed."""
    hazard = np.exp(np.minimum(clocks, 2 * _LATEST))
    silent, rung = np.exp(-hazard), -np.expm1(-hazard)
    players, times = clocks.shape
    # The chance that so many of the players listed before this one have rung.
    ahead = np.zeros((players, len(prizes), times))
    ahead[0, 0] = 1
    for player in range(players - 1):
        ahead[player + 1] = ahead[player] * silent[player]
        ahead[player + 1, 1:] += ahead[player, :-1] * rung[player]
    # The prize to expect behind so many, once those listed after are counted too.
    expected, winnings = np.repeat(prizes[:, None], times, axis=1), np.empty(players)
    for player in reversed(range(players)):
        winnings[player] = (ahead[player] * expected * hazard[player] * silent[player]).sum()
        lower = expected[1:] * rung[player]
        expected *= silent[player]
        expected[:-1] += lower
    return winnings
