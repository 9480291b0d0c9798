"""Who may join a club, under what name, and from which devices."""

import hmac
import secrets

from holecard.errors import IllegalAction, InvalidInput
from holecard.store.clubs import roll
from holecard.store.clubs.records import Club, Member
from holecard.store.directory import digest
from holecard.table.names import clean_name, name_key
from holecard.table.seating import check_name_is_free

MOST_MEMBERS = 2000  # with former ones who have results
MOST_WAITING = 100


def free_name(club: Club, wanted: str, own: Member | None = None) -> str:
    name = clean_name(wanted)
    others = [one.name for one in club.members if one.named and one is not own]
    # Only a newcomer may be a member who has come from another device.
    check_name_is_free(name, others if own else ())
    if name_key(name) in map(name_key, others):
        raise InvalidInput(
            "name_taken",
            "This club already has a member called {name}. If that is you, get a link for this "
            "device from the club's page on your other one. Or choose another name.",
            name=name,
        )
    return name


def check_room(club: Club) -> None:
    if len(club.members) >= MOST_MEMBERS and not _spare(club):
        raise IllegalAction("club_full", "A club has at most {most} members.", most=MOST_MEMBERS)


def _spare(club: Club) -> Member | None:
    """Someone who was turned away is remembered only while there is room."""
    return next((one for one in club.members if one.role == "former" and not one.players), None)


def join(club: Club, guest: str, wanted: str, now: float) -> None:
    """One who has left or was removed always waits for the owner."""
    member = club.member_on(guest)
    if member and member.role != "former":
        return
    waits = club.approval or member is not None
    if waits and sum(one.role == "waiting" for one in club.members) >= MOST_WAITING:
        raise IllegalAction("too_many_requests", "Too many people are waiting to join this club.")
    if member:
        member.role = "waiting"
        return
    name = free_name(club, wanted)
    check_room(club)
    if len(club.members) >= MOST_MEMBERS and (spare := _spare(club)):
        club.members.remove(spare)
    roll.add_member(club, guest, name, "waiting" if waits else "member", now)


def new_code(member: Member, expires: float) -> str:
    """For a private link to another device. It ends the member's earlier one."""
    code = secrets.token_urlsafe(24)
    member.code_hash, member.code_expires = digest(code), expires
    return code


def claim(club: Club, guest: str, code: str, now: float) -> None:
    open_to = (one for one in club.members if one.belongs and one.code_expires > now)
    member = next(
        (one for one in open_to if hmac.compare_digest(one.code_hash, digest(code))), None
    )
    if member is None:
        raise IllegalAction("bad_link", "That link has been used or is too old. Ask for a new one.")
    here = club.member_on(guest)
    if here is member:
        return  # and the link stays good for the device that it was meant for
    # A link that joined two members could be sent to the owner, to take the club.
    if here and (here.belongs or here.players):
        raise IllegalAction(
            "already_member",
            "This device is already {name} in this club. Ask the owner to merge the two.",
            name=here.name,
        )
    if here:
        club.members.remove(here)
    member.code_hash = ""
    roll.add_devices(member, [guest])
