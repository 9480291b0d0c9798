"""What the two usual commands change in a view: a move in mid-deal, and entropy.

Building every view afresh would take longer than all the rest of a move. The tests hold these to
the whole views, so a new field that a move can change must be added here.
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from holecard.table import commands, play, players, seating, view_builder
from holecard.table.games import GAMES
from holecard.table.records import Entry
from holecard.table.running import Running
from holecard.table.state import OpenDeal, Seat

Found = list[tuple[str, object]]  # paths in a view, such as "deal.events.7", with their new values


class Update(Struct, gc=False):
    deal: Any  # a spectator's view of it, for the next update to go from
    shared: Found
    own: dict[str, Found]  # by guest
    is_news: bool  # to those who are not in `own`


def update_after(table: Running, entry: Entry, deal: Any, now: float) -> Update | None:
    """For the latest command, given a spectator's view of the deal before it, if that was open
    and still is, under the same host. None where only a whole view will do.
    """
    playing = table.open
    seat = table.seat_of(entry.guest and table.player(entry.guest))
    if not (playing and seat and entry.guest) or GAMES[table.setup.game].own_fields is None:
        return None
    if type(entry.command) is commands.Entropy:
        own: Found = [("can", _can(table, seat)), ("shuffle.entropy", seat.entropy)]
        return Update(deal, _clocks(table, now), {entry.guest: own}, is_news=False)
    if type(entry.command) is not commands.Move or seat.dealt is None:
        return None
    if table.deals in table.unseen.values():
        return None
    live = playing.deal.view(None)
    shared = _clocks(table, now)
    _note_deal(shared, deal, live)
    for place, one in enumerate(playing.seats):
        if one is seat or live.players[place].stack != deal.players[place].stack:
            shared.append((f"seats.{one.index}", view_builder.seat_view(table, one, place, live)))
    shared += table.dealer.sights(live).items()
    parts = _own_parts(table, playing, deal, live)
    if entry.command.entropy:
        parts[entry.guest].append(("shuffle.entropy", seat.entropy))
    return Update(live, shared, parts, is_news=True)


def _clocks(table: Running, now: float) -> Found:
    """Even where they read as before, since a reader counts down from each message."""
    found: Found = [("seq", table.seq), ("time_left", view_builder.time_left(table, now))]
    if level := table.format.level_view(now):
        found.append(("level", level))
    if table.tournament:
        found.append(("tournament", table.format.tournament_view(now)))
    return found


def _note_deal(found: Found, old: Struct, new: Struct) -> None:
    for name, was, now in zip(new.__struct_fields__, astuple(old), astuple(new), strict=True):
        if was is now:
            continue
        if name == "events":
            found += [(f"deal.events.{n}", now[n]) for n in range(len(was), len(now))]
        elif name == "players":
            found += [(f"deal.players.{n}", one) for n, one in enumerate(now) if one != was[n]]
        elif was != now:
            found.append((f"deal.{name}", now))


def _own_parts(table: Running, playing: OpenDeal[Any], old: Any, live: Any) -> dict[str, Found]:
    game, seq, parts = GAMES[table.setup.game], table.seq, {}
    hands_change = False
    for name in game.own_inputs:
        hands_change |= getattr(old, name) != getattr(live, name)
    for place, seat in enumerate(playing.seats):
        if not (hands_change or seat.turn == seq) or seat.bot:
            continue
        found: Found = []
        parts[table.holder(seat.player) if table.aliases else seat.player] = found
        if seat.turn == seq:
            found += (
                ("turn", seat.turn),
                ("legal", play.legal(table, seat.player, seat)),
                ("can", _can(table, seat)),
                ("time_bank", round(seat.time_bank, 3)),
            )
        if hands_change:
            seen = table.dealer.seen_from(playing, live, place)
            found += [(f"deal.{name}", getattr(seen, name)) for name in game.own_fields or ()]
    return parts


def _can(table: Running, seat: Seat) -> tuple[str, ...]:
    return players.allowed(table, seat.player, seat, seating.top_up_option(table, seat))
