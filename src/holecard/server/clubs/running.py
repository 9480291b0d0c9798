"""Making a club, and what each command does to it. Each runs in one transaction."""

import time
from typing import Any

from msgspec import json
from sqlalchemy import Connection

from holecard.errors import IllegalAction, InvalidInput, quoted
from holecard.server.clubs import access, commands, membership
from holecard.store.clubs import keeping, roll
from holecard.store.clubs.records import Club, Member, Season
from holecard.store.directory import digest, new_table_id
from holecard.store.log import request_key
from holecard.table.names import clean_title
from holecard.table.presets import preset
from holecard.tournament.plan import first_plan, first_setup
from holecard.wire.documents import read_fields
from holecard.wire.messages import NewTable, NewTournament

MOST_SEASONS = 200
MOST_SETUPS = 20
_REMEMBERED = 200  # commands, which are not done twice


def found(connection: Connection, guest: str, name: str, owner: str | None) -> str:
    """The new club's link."""
    now = time.time()
    seasons = [Season("", now)]
    club = Club(id=new_table_id(), link=new_table_id(), name=clean_title(name), seasons=seasons)
    shown = "Owner" if owner is None else membership.free_name(club, owner)
    roll.add_member(club, guest, shown, "owner", now).named = owner is not None
    keeping.save(connection, club)
    return club.link


def allowed(club: Club, guest: str | None) -> list[str]:
    """The view's `can`."""
    member = club.member_on(guest)
    if member is None or member.role == "former":
        return ["join"]
    ranks = {"owner": ("owner", "host", "member"), "host": ("host", "member")}
    reach = ranks.get(member.role, (member.role,))
    kinds = [kind for kind, command in commands.KINDS.items() if command.by in reach]
    return [kind for kind in kinds if (kind, member.role) != ("leave", "owner")]


def carry_out(connection: Connection, link: str, guest: str, command: commands.Command) -> str:
    """Returns the club's link."""
    club = access.find(connection, link, guest, to_change=True)
    request, body = request_key(guest, command.id).hex(), digest(json.encode(command).decode())
    if request not in club.done:
        _run(club, guest, command)
        club.done = dict([*club.done.items(), (request, body)][-_REMEMBERED:])
        keeping.save(connection, club)
    elif club.done[request] != body:
        raise IllegalAction("id_reused", "That id has already been used for another command.")
    return club.link


def _run(club: Club, guest: str, command: commands.Command) -> None:
    if isinstance(command, commands.Join):
        membership.join(club, guest, command.name, time.time())
        return
    own = access.expect_role(club, guest, command.by)
    if isinstance(command, commands.Leave):
        _dismiss(own)
    elif isinstance(command, commands.Rename):
        member = own if command.member is None else access.member_numbered(club, command.member)
        access.expect_role(club, guest, "member" if member is own else "owner")
        member.name, member.named = membership.free_name(club, command.name, member), True
    elif isinstance(command, commands.AboutMember):
        _change_member(club, own, access.member_numbered(club, command.member), command)
    else:
        _change_club(club, command)


def _change_member(club: Club, owner: Member, member: Member, what: commands.AboutMember) -> None:
    match what:
        case commands.Answer(approve=approve):
            if member.role != "waiting":
                raise IllegalAction("no_such_request", "That request is no longer waiting.")
            member.role = "member" if approve else "former"
        case commands.Remove():
            _dismiss(member)
        case commands.Merge(into=number):
            into = access.member_numbered(club, number)
            if into is member:
                raise IllegalAction("bad_merge", "Choose two different members.")
            roll.merge(club, member, into)
        case _ if member is owner or not member.belongs:
            raise IllegalAction("bad_host", "Choose another of the club's present members.")
        case commands.SetHost(on=on):
            member.role = "host" if on else "member"
        case commands.HandOver():
            owner.role, member.role = "host", "owner"


def _dismiss(member: Member) -> None:
    if member.role == "owner":
        raise IllegalAction("not_now", "The owner must hand the club over before leaving it.")
    member.role, member.code_hash = "former", ""


def _change_club(club: Club, command: commands.AboutClub) -> None:
    match command:
        case commands.Configure(name=name, approval=approval):
            club.name = club.name if name is None else clean_title(name)
            club.approval = club.approval if approval is None else approval
        case commands.ReplaceLink():
            club.link = new_table_id()
        case commands.StartSeason(name=name):
            if len(club.seasons) >= MOST_SEASONS:
                raise IllegalAction(
                    "club_full", "A club has at most {most} seasons.", most=MOST_SEASONS
                )
            club.seasons.append(Season(clean_title(name), time.time()))
        case commands.RenameSeason(season=number, name=name):
            season_numbered(club, number).name = clean_title(name)
        case commands.SaveSetup(name=name, setup=setup):
            _save_setup(club, clean_title(name), setup)
        case commands.DeleteSetup(name=name):
            if club.setups.pop(name, None) is None:
                raise IllegalAction("no_setup", "There is no set-up {name}.", name=quoted(name))


def season_numbered(club: Club, number: int) -> Season:
    if not 1 <= number <= len(club.seasons):
        raise InvalidInput("no_season", "This club has no season {number}.", number=number)
    return club.seasons[number - 1]


def _save_setup(club: Club, name: str, setup: dict[str, Any]) -> None:
    """It is checked now, as it will be when it is opened. One of the same name is replaced."""
    for key in setup.keys() & {"club", "password"}:
        raise InvalidInput("bad_message", "This message takes no field {name}.", name=quoted(key))
    if "game" in setup:
        table = read_fields(setup, NewTable)
        preset(table.game, table.preset, (table.rules or {}) | (table.settings or {}))
    else:
        wanted = read_fields(setup, NewTournament)
        first_plan(first_setup((wanted.rules or {}) | (wanted.settings or {})), wanted.plan or {})
    if name not in club.setups and len(club.setups) >= MOST_SETUPS:
        raise IllegalAction("club_full", "A club has at most {most} set-ups.", most=MOST_SETUPS)
    club.setups[name] = setup


def add_link(connection: Connection, link: str, guest: str, expires: float) -> tuple[str, str]:
    """The club's link, and the code with which another device becomes this member."""
    club = access.find(connection, link, guest, to_change=True)
    code = membership.new_code(access.expect_role(club, guest, "member"), expires)
    keeping.save(connection, club)
    return club.link, code


def claim(connection: Connection, link: str, guest: str, code: str) -> str:
    """Returns the club's link."""
    club = access.find(connection, link, guest, to_change=True)
    membership.claim(club, guest, code, time.time())
    keeping.save(connection, club)
    return club.link
