"""Changes to a club's list of members that cannot be refused."""

import itertools
from collections.abc import Mapping

from holecard.store.clubs.records import ROLES, Club, Member, Role
from holecard.table.names import MAX_NAME, name_key

MOST_DEVICES = 20  # for each member; past it, the oldest gives way


def add_member(club: Club, guest: str, name: str, role: Role, now: float) -> Member:
    club.numbered += 1
    member = Member(id=club.numbered, name=name, role=role, joined=now, devices=[guest])
    club.members.append(member)
    return member


def add_devices(member: Member, guests: list[str]) -> None:
    member.devices = [*member.devices, *guests][-MOST_DEVICES:]


def enrol(club: Club, names: Mapping[str, str], now: float) -> bool:
    """`names` are of the guests who have played. Returns whether anything changed."""
    recorded = {player for member in club.members for player in member.players}
    newcomers = {guest: name for guest, name in names.items() if guest not in recorded}
    taken = _taken(club) if newcomers else set()
    for guest, name in newcomers.items():
        member = club.member_on(guest)
        if member is None:
            member = add_member(club, guest, _take_name(name, taken), "member", now)
        elif not member.named:
            member.name, member.named = _take_name(name, taken), True
        member.players.append(guest)
    return bool(newcomers)


def merge(club: Club, member: Member, into: Member) -> None:
    club.members.remove(member)
    add_devices(into, member.devices)
    into.players += member.players
    into.joined = min(into.joined, member.joined)
    into.role = min(into.role, member.role, key=ROLES.index)


def forget(club: Club, member: Member, guest: str) -> None:
    """Their results stay, under a number. Any other device of theirs keeps its place."""
    member.devices.remove(guest)
    member.name, member.named = _take_name(f"Forgotten {member.id}", _taken(club)), True
    member.code_hash = ""
    if member.devices:
        return
    was_owner, member.role = member.role == "owner", "former"
    if not member.players:
        club.members.remove(member)
    if was_owner and (heirs := [one for one in club.members if one.belongs]):
        min(heirs, key=lambda one: (ROLES.index(one.role), one.joined)).role = "owner"


def _taken(club: Club) -> set[str]:
    return {name_key(member.name) for member in club.members if member.named}


def _take_name(name: str, taken: set[str]) -> str:
    """Two newcomers may sit down under one name at the same moment, at different tables."""
    endings = itertools.chain([""], (f" {number}" for number in itertools.count(2)))
    choices = (name[: MAX_NAME - len(ending)] + ending for ending in endings)
    free = next(choice for choice in choices if name_key(choice) not in taken)
    taken.add(name_key(free))
    return free
