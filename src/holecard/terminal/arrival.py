"""From a link to a seat."""

from functools import partial

from holecard.client import Client
from holecard.client.link import Link, read_link
from holecard.errors import HolecardError
from holecard.terminal import tokens
from holecard.terminal.drawing import own_name
from holecard.terminal.entry import Agrees, Entry
from holecard.terminal.keyboard import Keyboard, read_line
from holecard.terminal.lineup import read_name
from holecard.terminal.questions import ask_yes_or_no
from holecard.terminal.screen import Screen

_BAD_NAMES = ("bad_name", "name_taken")


def take_seat(
    screen: Screen, keyboard: Keyboard, link: str, name: str | None, *, for_bot: bool = False
) -> Client:
    """The seat that the link claims, or that this name had, or else a new one."""
    parts = read_link(link)
    agrees = None if for_bot else partial(ask_yes_or_no, screen, keyboard)
    if parts.claim:
        # As a new guest: one who is remembered may have another seat here.
        with Client(link, language=screen.tr.code) as claimant:
            link, token = claimant.link, claimant.token
            name = own_name(claimant.view) or name
    else:
        token = None
    if name is not None:
        return _sit(screen, link, read_name(screen, name), token, agrees)
    while True:
        screen.say(screen.paint(screen.tr("What is your name?"), "asking"))
        try:
            return _sit(screen, link, read_name(screen, read_line(screen, keyboard)), token, agrees)
        except HolecardError as error:
            if error.code not in _BAD_NAMES:
                raise
            screen.error(screen.tr.error(error))


def _sit(screen: Screen, link: str, name: str, token: str | None, agrees: Agrees | None) -> Client:
    parts = read_link(link)
    # A claimed seat's token is for that table alone, so that this name's other seats are kept.
    place = parts.address if token or tokens.recall(parts.address, name) else parts.server
    client = Client(link, token=token or tokens.recall(place, name), language=screen.tr.code)
    if not tokens.remember(place, name, client.token):
        screen.say(screen.tr("Your data folder cannot be written, so you cannot rejoin this seat."))
    try:
        if parts.tournament:
            Entry(screen, client, parts.tournament).take_seat(name, agrees)
        elif (directed := client.view.tournament) and client.view.you is None:
            Entry(screen, client, directed.id).take_seat(name, agrees)
        elif directed and token:  # that table may break, and its tournament's link must do
            tokens.remember(Link(parts.server, "", None, directed.id).address, name, token)
        elif client.view.you is None:
            client.sit(name)
    except BaseException:
        client.close()
        raise
    return client
