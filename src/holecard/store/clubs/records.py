"""A club as it is stored. A field, once released, keeps its meaning; a new one needs a default."""

from typing import Any, Literal

from msgspec import Struct

Kind = Literal["table", "tournament"]
Role = Literal["owner", "host", "member", "waiting", "former"]
ROLES: tuple[Role, ...] = ("owner", "host", "member", "waiting", "former")  # the strongest first

_LONGEST_LULL = 12 * 3600  # seconds, after which a table that nobody closed is taken to be left


class Member(Struct, kw_only=True, omit_defaults=True):
    id: int
    name: str
    role: Role
    joined: float
    devices: list[str]  # the guests who act as them
    players: list[str] = []  # the guests whose results are theirs
    named: bool = True  # an owner need not be until they first play
    code_hash: str = ""  # of their private link to another device
    code_expires: float = 0

    @property
    def belongs(self) -> bool:
        return self.role in ("owner", "host", "member")


class Season(Struct):
    name: str  # the first has none until the owner gives it one
    started: float


class Club(Struct, kw_only=True):
    id: str
    link: str  # the one that admits people now
    name: str
    seasons: list[Season]  # numbered from 1
    approval: bool = False
    members: list[Member] = []
    numbered: int = 0  # the last member's id
    setups: dict[str, dict[str, Any]] = {}  # by name
    done: dict[str, str] = {}  # the latest commands: the hash of each request, and of its body

    def member_on(self, guest: str | None) -> Member | None:
        """Whose device that is, whether or not they belong."""
        return next((member for member in self.members if guest in member.devices), None)


class Line(Struct, frozen=True, gc=False):
    """One person's part in a game. It has no name, so a member's can change."""

    player: str  # the guest who played
    parts: tuple[str, ...]  # the ids under which they were dealt in
    net: int = 0  # in a cash game
    place: int | None = None  # among all who played, bots too
    playing: bool = False


class Result(Struct, frozen=True, kw_only=True):
    """How a table or a tournament stands, or how it ended."""

    updated: float
    game: str = ""
    terms: dict[str, Any] = {}  # what names a game of poker: its variant, limit and blinds
    name: str = ""
    status: str = "waiting"
    cash: bool = False
    finished: bool = False  # a tournament that has its winner
    decimals: int = 0
    lines: tuple[Line, ...] = ()  # people, and no bots
    expired: bool = False  # the room no longer keeps the game itself

    def is_current(self, now: float) -> bool:
        """Whether it is being played now, or is about to be."""
        if self.expired or self.status in ("over", "closed"):
            return False
        return self.status == "registering" or now - self.updated < _LONGEST_LULL


class ClubGame(Struct, frozen=True):
    id: str
    kind: Kind
    season: int
    created: float
    seq: int  # in its log, that `result` is of
    result: Result
