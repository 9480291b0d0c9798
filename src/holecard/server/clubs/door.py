"""What a club has to say about its own tables and tournaments."""

import time

from sqlalchemy import Connection

from holecard.errors import IllegalAction
from holecard.server.clubs import access, membership
from holecard.store.clubs import games, keeping
from holecard.store.clubs.games import Home
from holecard.store.clubs.records import Club, Kind, Member
from holecard.store.clubs.results import person_at
from holecard.store.store import Store

MOST_GAMES = 5000


async def check_host(store: Store, club: str, guest: str) -> None:
    """Before a table or a tournament is made for a club."""
    await store.read(_check_host, club, guest)


def _check_host(connection: Connection, link: str, guest: str) -> None:
    club = access.find(connection, link, guest)
    access.expect_role(club, guest, "host")
    if games.count(connection, club.id) >= MOST_GAMES:
        raise IllegalAction(
            "club_full", "A club has at most {most} tables and tournaments.", most=MOST_GAMES
        )


async def add_game(store: Store, club: str, kind: Kind, game_id: str) -> None:
    """Once it is made."""
    await store.write(_add_game, club, kind, game_id)


def _add_game(connection: Connection, link: str, kind: Kind, game_id: str) -> None:
    club = keeping.load_to_change(connection, keeping.linked(connection, link) or "")
    if club is None:
        raise access.no_club()
    games.add(connection, club, kind, game_id, time.time())


async def name_in(store: Store, game_id: str, guest: str, wanted: str) -> str:
    """The name under which a guest sits or registers, or a refusal.

    A newcomer is enrolled from the game's results, so a seat that is refused makes no member.
    """
    club, member = await met_at(store, game_id, guest)
    if club is None:
        return wanted
    if member and member.belongs:
        return member.name if member.named else membership.free_name(club, wanted)
    if member is None and not club.approval:
        membership.check_room(club)
        return membership.free_name(club, wanted)
    await store.write(_ask_to_join, club.id, guest, wanted)
    raise IllegalAction(
        "awaiting_approval",
        "This game is for a club's members. Its owner has been asked to let you in: try again "
        "once they have.",
    )


async def met_at(store: Store, game_id: str, guest: str) -> tuple[Club | None, Member | None]:
    """A game's club, and the member for whom a guest plays in that game."""
    if (home := await store.read(games.home_of, game_id)) is None:
        return None, None
    club, member = await store.read(_met_at, home, game_id, guest)
    if member and member.named:
        return club, member
    await access.catch_up(store, home.club_id)
    return await store.read(_met_at, home, game_id, guest)


def _met_at(
    connection: Connection, home: Home, game_id: str, guest: str
) -> tuple[Club | None, Member | None]:
    if (club := keeping.load(connection, home.club_id)) is None:
        return None, None
    person = person_at(connection, game_id, home.kind, guest)
    return club, club.member_on(person) or club.member_on(guest)


def _ask_to_join(connection: Connection, club_id: str, guest: str, name: str) -> None:
    if club := keeping.load_to_change(connection, club_id):
        membership.join(club, guest, name, time.time())
        keeping.save(connection, club)
