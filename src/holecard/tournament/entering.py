"""Registration: before the start, late, and again after going out."""

import itertools

from msgspec.structs import replace

from holecard.deal import check_whole
from holecard.errors import IllegalAction, InvalidInput, quoted
from holecard.table.games import GAMES
from holecard.table.names import bot_names, clean_name, same_name
from holecard.table.records import BOT
from holecard.table.seating import check_name_is_free
from holecard.tournament.plan import MOST_PLAYERS
from holecard.tournament.records import Entrant
from holecard.tournament.state import State


def may_register(state: State, guest: str | None, own: Entrant | None) -> bool:
    if not state.takes_entries:
        return False
    if own is None:
        return guest not in state.entrants and len(state.entrants) < MOST_PLAYERS
    return own.out is not None and own.entries <= state.record.plan.reentries


def register(state: State, guest: str, name: str) -> None:
    name, own = clean_name(name), state.entrant_of(guest)
    if own and may_register(state, guest, own):
        state.put(replace(own, stack=_stack(state), entries=own.entries + 1, table=None, out=None))
        return
    if guest in state.entrants or own:
        if own and own.out:
            raise IllegalAction("no_reentry", "You cannot enter this tournament again.")
        raise IllegalAction("registered", "You have already entered this tournament.")
    _check_room(state, 1)
    check_name_is_free(name, [one.name for one in state.entrants.values()])
    _add(state, guest, name)


def add_bots(state: State, kind: str, count: int) -> None:
    check_whole("count", count, 1, MOST_PLAYERS)
    _check_room(state, count)
    GAMES[state.setup.game].check_bot_fits(state.setup, kind)
    names = bot_names(kind, (one.name for one in state.entrants.values()))
    for name in itertools.islice(names, count):
        _add(state, f"{BOT}{state.record.registered + 1}", name, kind)


def remove(state: State, name: str) -> None:
    found = next((one for one in state.entrants.values() if same_name(one.name, name)), None)
    if found is None:
        raise IllegalAction("no_such_player", "Nobody has entered as {name}.", name=quoted(name))
    state.strike_off(found)


def _check_room(state: State, count: int) -> None:
    if not state.takes_entries:
        raise IllegalAction("started", "This game has begun, and takes no new players.")
    if len(state.entrants) + count > MOST_PLAYERS:
        raise InvalidInput(
            "tournament_full", "A tournament has at most {most} players.", most=MOST_PLAYERS
        )


def _add(state: State, player: str, name: str, bot: str | None = None) -> None:
    state.record.registered = number = state.record.registered + 1
    stack = _stack(state)
    state.put(Entrant(player=player, guest=player, name=name, number=number, stack=stack, bot=bot))


def _stack(state: State) -> int:
    return state.setup.settings.stack or 0
