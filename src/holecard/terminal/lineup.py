"""Who plays at a local table: people at one keyboard, or one person against the computer."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from holecard.bots.roster import check_can_play, make_bot
from holecard.deal import check_whole
from holecard.errors import HolecardError, InvalidInput, quoted
from holecard.table.names import clean_name, same_name
from holecard.table.settings import Setup
from holecard.terminal.blackjack.story import DEALER
from holecard.terminal.games import face_of
from holecard.terminal.house import House
from holecard.terminal.keyboard import Keyboard, read_line
from holecard.terminal.screen import Screen

USUAL_BOTS = 5
USUAL_KIND = "steady"

OpenHouse = Callable[[Sequence[str]], House]


def seat_players(
    screen: Screen,
    keyboard: Keyboard,
    setup: Setup,
    open_house: OpenHouse,
    bots: int | None = None,
    kind: str | None = None,
    name: str | None = None,
) -> House:
    """With a `name`, that is the one player, and nobody is asked."""
    if not face_of(setup.game).shares_keyboard:
        own = name or screen.tr("You")
        return _against_the_computer(own, setup, open_house, bots, kind or USUAL_KIND)
    if bots is not None or kind is not None:
        raise InvalidInput("bad_flags", "This game is played against the dealer, with no bots.")
    if name:
        return open_house([name])
    open_house(["?"])  # whatever is wrong with the options is refused before anyone types
    while True:
        question = screen.tr("Who is playing? Type the names, separated by commas.")
        screen.say(screen.paint(question, "asking"))
        try:
            return open_house(_read_names(screen, read_line(screen, keyboard)))
        except HolecardError as error:
            screen.error(screen.tr.error(error))


def read_name(screen: Screen, text: str) -> str:
    name = clean_name(text)
    if same_name(name, screen.tr(DEALER)):
        raise InvalidInput("bad_name", "That name is the dealer's.")
    if "\ufffd" in name:
        raise InvalidInput("bad_name", "{name} could not be read as text.", name=quoted(name))
    return name


def _read_names(screen: Screen, text: str) -> list[str]:
    names = [name for name in re.split("[,，、､]", text) if name.strip()]
    return [read_name(screen, name) for name in names or [""]]


def _against_the_computer(
    name: str, setup: Setup, open_house: OpenHouse, bots: int | None, kind: str
) -> House:
    room = setup.settings.seats - 1
    count = min(USUAL_BOTS, room) if bots is None else bots
    check_whole("--bots", count, 1, room)
    check_can_play(setup, kind)
    house = open_house([name])
    for seated in range(count):
        if house.is_full:  # of a game whose pack would run out before its seats do
            check_whole("--bots", count, 1, seated)
        house.add_bot(kind, partial(make_bot, setup.game, kind))
    return house
