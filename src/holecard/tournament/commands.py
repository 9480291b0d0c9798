"""Everything that can be asked of a tournament. The log stores these as they are."""

from typing import Any

from holecard.deal import Tagged
from holecard.table.commands import Close, Open, Pause, Recover, Resume, Tick


class Register(Tagged, frozen=True, tag="register"):
    """Enter: before the start, late, or again after going out."""

    name: str


class Unregister(Tagged, frozen=True, tag="unregister"):
    """Withdraw, before the start."""


class Start(Tagged, frozen=True, tag="start"):
    """Draw the seats, and deal."""


class AddBot(Tagged, frozen=True, tag="add_bot"):
    bot: str  # its kind, which whoever drives the bots must know
    count: int = 1


class Remove(Tagged, frozen=True, tag="remove"):
    """Strike a player or a bot off, before the start."""

    name: str


class Configure(Tagged, frozen=True, tag="configure"):
    """Change some of the plan; and before the start, of the rules and settings."""

    rules: dict[str, Any] = {}  # noqa: RUF012 - msgspec copies it
    settings: dict[str, Any] = {}  # noqa: RUF012
    plan: dict[str, Any] = {}  # noqa: RUF012


class NextLevel(Tagged, frozen=True, tag="next_level"):
    """End this level or this break now."""


PlayerCommand = Register | Unregister
DirectorCommand = Start | Pause | Resume | AddBot | Remove | Configure | NextLevel | Close
GuestCommand = PlayerCommand | DirectorCommand
# Those with no guest are the room's. A `Tick` has the tournament look at its clock and tables.
Command = GuestCommand | Open | Tick | Recover
