"""What a tournament's table says of the tournament."""

import math
from collections.abc import Iterator

from holecard.errors import N_
from holecard.table.view import TournamentView, View
from holecard.terminal.drawing import chips
from holecard.terminal.screen import Screen, harmless

STATUS = {"paused": N_("The director has paused the tournament.")}
_WAITS = {"tables": N_("Waiting for the other tables"), "players": N_("Waiting for players")}


def whereabouts(screen: Screen, view: View) -> Iterator[str]:
    """For someone who has just come to the table."""
    if not (event := view.tournament):
        return
    tr = screen.tr
    table = tr("Final table") if event.final else tr("Table {number}", number=event.table)
    title = " · ".join(filter(None, [harmless(event.name), table, level_heading(screen, view)]))
    yield from ("", screen.paint(f"## {title}", "bold"))
    stacks = (f"{harmless(seat.name)} {chips(view, seat.stack)}" for seat in view.seats if seat)
    yield ", ".join(stacks)


def level_heading(screen: Screen, view: View) -> str:
    if not (view.tournament and view.level):
        return ""
    return screen.tr("Level {level}", level=view.level.number)


def news(screen: Screen, before: View, view: View) -> Iterator[str]:
    was, now, tr = before.tournament, view.tournament, screen.tr
    if now is None or view.status in ("over", "closed"):
        return
    if was is None or was.players != now.players:
        yield screen.paint(tr.plural("{n} player left", "{n} players left", now.players), "dim")
    if now.hand_for_hand and not (was and was.hand_for_hand):
        yield tr("Hand for hand: the next player out wins no prize.")
    if was and was.hand_for_hand and not now.hand_for_hand:
        yield tr("Play is no longer hand for hand.")
    if now.waiting and now.waiting != (was and was.waiting):
        yield _wait(screen, now)


def _wait(screen: Screen, event: TournamentView) -> str:
    if event.waiting != "break":
        return screen.paint(screen.tr(_WAITS.get(event.waiting or "", _WAITS["tables"])), "dim")
    minutes, seconds = divmod(math.ceil(event.break_left or 0), 60)
    return screen.tr("Break: play goes on in {time}.", time=f"{minutes}:{seconds:02}")
