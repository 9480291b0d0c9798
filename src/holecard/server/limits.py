"""The limits that an operator can change, and the counting of rates against them."""

import ipaddress
import logging
import math
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic

from msgspec import Struct

from holecard.errors import HolecardError, InvalidInput, nearest, quoted

_WARNINGS_PER_MINUTE = 10  # of each kind

_log = logging.getLogger(__name__)


class Limits(Struct, frozen=True, kw_only=True):
    """Each server counts for itself. Friends behind one router share an address."""

    commands_per_second: float = 50  # for each guest
    command_burst: float = 2000  # at once, before that rate holds
    chat_per_minute: float = 60  # for each guest
    coach_per_minute: float = 300  # for each guest: advice, charts, drills and solutions
    requests_per_minute: float = 30_000  # for each address, as are the next three
    history_per_minute: float = 600  # past deals, ledgers, exports and lists of tables
    guests_per_hour: float = 1000
    tables_per_hour: float = 500
    sockets_per_guest: float = 100
    sockets_per_table: float = 200  # past it, only the host and seated players connect
    sockets_per_address: float = 1000
    sockets: float = 20_000
    stall_seconds: float = 10  # for a reader to take what is sent, or a request to arrive
    idle_seconds: float = 900  # until a table that nobody looks at leaves memory
    host_grace_seconds: float = 45  # until hosting passes on
    link_seconds: float = 3600  # the life of a private link to a seat
    bot_seconds: float = 1  # a bot's usual pause before it moves
    megabytes_per_upload: float = 50  # unpacked, as are the next two
    upload_megabytes_per_guest: float = 100
    upload_megabytes: float = 1000  # for all the room's servers together; 0 takes no uploads
    job_seconds: float = 600  # for one piece of long work, such as reading an upload
    job_megabytes: float = 1000  # of memory, for the same
    solves_per_hour: float = 300  # for each address
    solve_seconds: float = 120  # until a solve ends with what it has
    solutions_per_guest: float = 4
    solution_megabytes: float = 2000  # for all that are kept, each counted as its tree's memory
    hands_per_review: float = 500


class OverLimit(HolecardError):
    """Too much was asked. The same may work after `retry_after` seconds."""

    retry_after = 1


def read_limits(changes: Sequence[str]) -> Limits:
    values = {}
    for change in changes:
        key, _, text = change.partition("=")
        name = key.strip().lower().replace("-", "_")
        if name not in Limits.__struct_fields__:
            guess = nearest(name, Limits.__struct_fields__)
            raise InvalidInput(
                "bad_limit",
                "There is no limit {name}. "
                + ("Did you mean {nearest}?" if guess else "The limits are: {choices}."),
                name=quoted(key),
                nearest=guess,
                choices=", ".join(Limits.__struct_fields__),
            )
        values[name] = _read_limit(name, text)
    return Limits(**values)


def _read_limit(name: str, text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    may_be_zero = name == "bot_seconds" or "upload" in name
    least = 0 if may_be_zero else 0.1 if name.endswith("_seconds") else 1
    if not least <= value <= 10**9:
        raise InvalidInput(
            "bad_limit",
            "The limit {name} must be a number from {least} to 1000000000, not {value}.",
            name=name,
            least=least,
            value=quoted(text),
        )
    return value


class Rate:
    """A token bucket for each key, kept as the time at which it will be full again."""

    def __init__(self, most: float, seconds: float, burst: float | None = None) -> None:
        self._cost = seconds / most
        # The little more keeps rounding from costing the last of a burst.
        self._depth = self._cost * ((burst or most) + 0.001)
        self._full_at: dict[str, float] = {}

    def spend(self, key: str) -> None:
        now = monotonic()
        owed = self._owed(key, now) + self._cost
        if owed > self._depth:
            error = OverLimit("too_fast", "That is too much at once. Try again in a moment.")
            error.retry_after = math.ceil(owed - self._depth)
            raise error
        self._full_at[key] = now + owed

    def charge(self, key: str, count: float) -> None:
        """For work that is already done, and so cannot be refused."""
        now = monotonic()
        self._full_at[key] = now + self._owed(key, now) + count * self._cost

    def _owed(self, key: str, now: float) -> float:
        return max(self._full_at.get(key, now) - now, 0)

    def forget_idle(self) -> None:
        now = monotonic()
        self._full_at = {key: when for key, when in self._full_at.items() if when > now}


class Rates:
    def __init__(self, limits: Limits) -> None:
        self.commands = Rate(limits.commands_per_second, 1, limits.command_burst)
        self.chat = Rate(limits.chat_per_minute, 60)
        self.coach = Rate(limits.coach_per_minute, 60)
        self.requests = Rate(limits.requests_per_minute, 60)
        self.noise = Rate(limits.requests_per_minute, 60)  # pings and refusals on sockets
        self.history = Rate(limits.history_per_minute, 60)
        self.guests = Rate(limits.guests_per_hour, 3600)
        self.tables = Rate(limits.tables_per_hour, 3600)
        self.solves = Rate(limits.solves_per_hour, 3600)
        self._warnings = Rate(_WARNINGS_PER_MINUTE, 60)

    def warn(self, event: str, **facts: object) -> None:
        """Log what a visitor can cause, though not so often that they could fill the disk."""
        with suppress(OverLimit):
            self._warnings.spend(event)
            _log.warning(event, extra=facts)

    def forget_idle(self) -> None:
        for rate in vars(self).values():
            rate.forget_idle()


def address_key(host: str) -> str:
    """What counts as one address. An IPv6 household has a whole /64."""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
