"""Guests' commands: who may give which, and what the director's do."""

from typing import Any

from msgspec.structs import replace

from holecard.errors import IllegalAction, InvalidInput
from holecard.table.commands import Close, Pause, Resume
from holecard.table.games import GAMES
from holecard.table.settings import Setup
from holecard.tournament import commands, entering
from holecard.tournament.plan import Plan, changed_plan, changed_setup
from holecard.tournament.records import Entrant, Status
from holecard.tournament.state import State
from holecard.tournament.structure import planned_levels

# To close it, the director pauses it first, so that no table moves on meanwhile.
_DIRECTORS: dict[Status, tuple[str, ...]] = {
    "registering": ("configure", "remove", "close"),
    "playing": ("configure", "pause"),
    "paused": ("configure", "resume", "close"),
    "over": (),
}


def allowed(state: State, guest: str | None, own: Entrant | None) -> tuple[str, ...]:
    """The lobby's `can`."""
    status, directs = state.record.status, guest == state.record.director
    offered = {
        "register": entering.may_register(state, guest, own),
        "unregister": own and status == "registering",
        "start": directs and status == "registering" and len(state.entrants) > 1,
        "add_bot": directs and state.takes_entries,
        "next_level": directs and status in ("playing", "paused") and state.level_ends,
    }
    return (*filter(offered.get, offered), *(_DIRECTORS[status] if directs else ()))


def run(state: State, guest: str, command: commands.GuestCommand, now: float) -> None:
    """Or raise a HolecardError having changed nothing."""
    own = state.entrant_of(guest)
    if isinstance(command, commands.DirectorCommand) and guest != state.record.director:
        raise IllegalAction("not_host", "Only the director can do that.")
    match command:
        case commands.Register(name):
            entering.register(state, guest, name)
        case commands.AddBot(kind, count):
            entering.add_bots(state, kind, count)
        case _ if command.type not in allowed(state, guest, own):
            raise _not_now(state, command)
        case commands.Unregister() if own:
            state.strike_off(own)
        case commands.Remove(name):
            entering.remove(state, name)
        case _:
            _direct(state, command, now)
            state.record.announced = state.record.seq + 1
    if state.record.status == "registering" and state.record.plan.length:
        state.arrange(state.setup, state.record.plan)  # a suggestion follows the size of the field


def _not_now(state: State, command: commands.GuestCommand) -> IllegalAction:
    status = state.record.status
    if isinstance(command, commands.Start) and status == "registering":
        return IllegalAction("bad_players", "A tournament needs two players to start.")
    if isinstance(command, Close) and status == "playing":
        return IllegalAction("not_now", "Pause the tournament before you end it.")
    return IllegalAction("not_now", "That cannot be done now.")


def _direct(state: State, command: commands.GuestCommand, now: float) -> None:
    record = state.record
    match command:
        case commands.Start():
            record.status, record.started, record.level_began = "playing", now, now
            _keep_levels(state, record.plan)
        case Pause():
            record.status, record.paused_at = "paused", now
        case Resume():
            record.level_began += now - (record.paused_at or now)
            record.status, record.paused_at = "playing", None
        case commands.NextLevel():
            record.level, record.level_began = record.level + 1, record.paused_at or now
        case commands.Configure(rules, settings, plan):
            _configure(state, rules | settings, plan)
            # A level that has been cut short ends now, and the next has all its time.
            if (due := state.next_level_at) and record.started:
                record.level_began += max((record.paused_at or now) - due, 0)
        case Close() if record.status == "registering":
            record.status = "over"


def _configure(state: State, changes: dict[str, Any], replanned: dict[str, Any]) -> None:
    setup, plan = changed_setup(state.setup, changes), changed_plan(state.record.plan, replanned)
    if state.record.status == "registering":
        _rearrange(state, setup, plan)
    elif setup != state.setup:
        raise InvalidInput("fixed_setting", "After the start, only the plan can be changed.")
    else:
        _keep_levels(state, plan)


def _rearrange(state: State, setup: Setup, plan: Plan) -> None:
    for kind in {one.bot for one in state.entrants.values() if one.bot}:
        GAMES[setup.game].check_bot_fits(setup, kind)
    state.arrange(setup, plan)
    for one in list(state.entrants.values()):
        state.put(replace(one, stack=setup.settings.stack or 0))


def _keep_levels(state: State, plan: Plan) -> None:
    """In play, a suggestion stays as it is, whoever else enters."""
    if plan.length:
        plan = replace(plan, levels=planned_levels(state.setup, plan, state.entries))
    state.arrange(state.setup, plan)
