"""All that differs between the games in a terminal."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pkgutil import resolve_name

from holecard.errors import InvalidInput, quoted
from holecard.table.commands import HostCommand, PlayerCommand
from holecard.table.games import GAMES
from holecard.table.view import View
from holecard.terminal.questions import Question
from holecard.terminal.screen import Screen

GuestCommand = PlayerCommand | HostCommand


@dataclass(frozen=True)
class Aside:
    """A word that one game lets a player type at any question."""

    example: str
    meaning: str
    applies: Callable[[View], bool]
    read: Callable[[Screen, View, str], GuestCommand]  # given the rest of the line


@dataclass(frozen=True)
class Face:
    terms: Callable[[Screen, View], Iterator[str]]
    tell: Callable[[Screen, View, View, int], Iterator[str]]
    decision: Callable[[Screen, View], Question]
    # With no hidden cards, people can share a keyboard. Otherwise one plays the computer.
    shares_keyboard: bool
    # What has changed from one view to the next, apart from the deal's events.
    news: Callable[[Screen, View, View], Iterator[str]] = lambda *_: iter(())
    asides: Mapping[str, Aside] = field(default_factory=dict)
    # What someone who plays the computer is asked before the next deal.
    after_deal: Callable[[Screen, View], Question | None] = lambda *_: None


def face_of(game: str) -> Face:
    if game not in GAMES or not (name := GAMES[game].terminal):
        raise InvalidInput(
            "unknown_game",
            "This table plays {game}, which needs a newer holecard. Upgrade, or use a browser.",
            game=quoted(game),
        )
    face: Face = resolve_name(name)
    return face
