"""Reaching a club by a link, with its results up to date."""

from sqlalchemy import Connection

from holecard.errors import N_, IllegalAction
from holecard.store.clubs import games, keeping
from holecard.store.clubs.records import Club, ClubGame, Member
from holecard.store.directory import check_table_id
from holecard.store.errors import NotFound
from holecard.store.store import Store

_NOT_FOR_YOU = {
    "owner": N_("Only the club's owner can do that."),
    "host": N_("Only the club's owner and hosts can do that."),
}


def no_club() -> NotFound:
    return NotFound("no_club", "There is no such club. Check the link, or ask for a new one.")


def find(connection: Connection, link: str, guest: str | None, to_change: bool = False) -> Club:
    """To all but members, a link that was replaced is like one that never was."""
    club_id = keeping.linked(connection, check_table_id(link, no_club))
    load = keeping.load_to_change if to_change else keeping.load
    club = load(connection, club_id) if club_id else None
    if club is None or (club.link != link and not belonging(club, guest)):
        raise no_club()
    return club


async def catch_up(store: Store, club_id: str) -> None:
    if news := await store.read(games.news, club_id):
        await store.write(games.keep, club_id, news)


async def freshen(store: Store, link: str) -> None:
    """Before anything is asked of a club: those who have just sat down become its members."""
    if club_id := await store.read(keeping.linked, check_table_id(link, no_club)):
        await catch_up(store, club_id)


def belonging(club: Club, guest: str | None) -> Member | None:
    member = club.member_on(guest)
    return member if member and member.belongs else None


def may_see(club: Club, guest: str | None) -> bool:
    """The link is enough, unless the owner approves members or has removed this one."""
    member = club.member_on(guest)
    return member.belongs if member else not club.approval


def find_with_games(
    connection: Connection, link: str, guest: str | None
) -> tuple[Club, list[ClubGame]]:
    club = find(connection, link, guest)
    if not may_see(club, guest):
        raise not_a_member()
    return club, games.games_of(connection, club.id)


def not_a_member() -> IllegalAction:
    return IllegalAction("not_member", "Only the club's members can do that.")


def expect_role(club: Club, guest: str, least: str) -> Member:
    """`least` is "member", "host" or "owner"."""
    member = belonging(club, guest)
    if least in _NOT_FOR_YOU and not (member and member.role in ("owner", least)):
        raise IllegalAction("not_host", _NOT_FOR_YOU[least])
    if member is None:
        raise not_a_member()
    return member


def member_numbered(club: Club, number: int) -> Member:
    for member in club.members:
        if member.id == number:
            return member
    raise no_member(number)


def no_member(number: int) -> NotFound:
    return NotFound("no_member", "This club has no member {number}.", number=number)
