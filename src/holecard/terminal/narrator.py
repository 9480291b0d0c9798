"""What has happened at a table, worked out from one view and the next."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from holecard.errors import N_
from holecard.table.view import Notice, SeatView, View
from holecard.terminal import bulletins
from holecard.terminal.drawing import changed_tables, chips
from holecard.terminal.games import face_of
from holecard.terminal.screen import Screen, harmless

_STATUS = {"paused": N_("The host has paused the game."), "closed": N_("The table is closed.")}
_NOTICES = {
    "removed": N_("The host has removed you from the table."),
    "declined": N_("The host has turned down your request."),
    "moved": N_("Your seat has moved to another device."),
    "lapsed": N_("{name} did not get {amount}: the stack would pass the greatest buy-in."),
}


def welcome(screen: Screen, view: View, *, remote: bool, types: bool = True) -> list[str]:
    """For someone who has just come: the terms, and the open deal so far."""
    coach = [_coach(screen, view)] if remote else []
    hint = [screen.tr("Type ? for help.")] if types else []
    return _arrival(screen, view, [*face_of(view.game).terms(screen, view), *coach, *hint])


def _arrival(screen: Screen, view: View, terms: Iterable[str]) -> list[str]:
    unseen = replace(view, chat=(), status="waiting", tournament=None)
    if view.deal and not view.deal.result:
        unseen = replace(unseen, deal=None, deal_number=view.deal_number - 1)
    lines = [*bulletins.whereabouts(screen, view), *(screen.paint(line, "dim") for line in terms)]
    return [*lines, "", *news(screen, unseen, view)]


def news(screen: Screen, before: View, view: View) -> Iterator[str]:
    if changed_tables(before, view):
        if before.you is not None:
            yield from ("", screen.tr("You have been moved to another table."))
        yield from _arrival(screen, view, face_of(view.game).terms(screen, view))
        return
    seats = zip(before.seats, view.seats, strict=False)
    seating = [line for was, now in seats for line in _seat(screen, was, now, before, view)]
    playing = [*_stakes(screen, before, view), *_deal(screen, before, view)]
    playing += face_of(view.game).news(screen, before, view)
    # Someone's leaving or sitting out can bring the cards, and a deal's end lets people leave.
    yield from seating + playing if view.deal_number != before.deal_number else playing + seating
    heard = before.chat[-1].seq if before.chat else 0
    for line in view.chat:
        if line.seq > heard:
            name = harmless(line.name) or screen.tr("Host")
            yield f"<{screen.paint(name, 'bold')}> {harmless(line.text)}"
    if view.notice and view.notice != before.notice:
        yield _notice(screen, view, view.notice)
    yield from _standing(screen, before, view)
    yield from bulletins.news(screen, before, view)


def _notice(screen: Screen, view: View, notice: Notice) -> str:
    text = _NOTICES[notice.kind]
    return screen.tr(text, name=harmless(notice.name), amount=chips(view, notice.amount))


def _stakes(screen: Screen, before: View, view: View) -> Iterator[str]:
    was, now = ((one.rules, one.settings.games, one.settings.boxes) for one in (before, view))
    if now != was:
        heading = bulletins.level_heading(screen, view) or screen.tr("The game has changed:")
        yield from ("", heading, *face_of(view.game).terms(screen, view))
    if view.settings.coach != before.settings.coach:
        yield _coach(screen, view)


def _coach(screen: Screen, view: View) -> str:
    if view.settings.coach:
        return screen.tr("The coach is open to everyone at this table.")
    return screen.tr("The coach is off at this table.")


def _deal(screen: Screen, before: View, view: View) -> Iterator[str]:
    same = view.deal_number == before.deal_number
    told = len(before.deal.events) if same and before.deal else 0
    if view.deal and (not same or told < len(view.deal.events)):
        yield from face_of(view.game).tell(screen, view, before, told)


def _seat(
    screen: Screen, was: SeatView | None, now: SeatView | None, before: View, view: View
) -> Iterator[str]:
    tr = screen.tr
    if was and now and was.name == now.name:
        no_play = view.deal_number == before.deal_number and view.deal == before.deal
        yield from _player(screen, was, now, view, no_play)
        return
    if was and view.status != "closed":
        yield tr("{name} left the table.", name=harmless(was.name))
    if now:
        yield tr("{name} sat down.", name=harmless(now.name))


def _player(
    screen: Screen, was: SeatView, now: SeatView, view: View, no_play: bool
) -> Iterator[str]:
    tr, name = screen.tr, harmless(now.name)
    if now.sitting_out and not was.sitting_out:
        yield tr("{name} sat out.", name=name)
    if was.sitting_out and not now.sitting_out:
        yield tr("{name} came back.", name=name)
    if now.leaving and not was.leaving:
        yield tr("{name} will leave after this deal.", name=name)
    if view.host and now.host and not was.host:
        yield tr("{name} became the host.", name=name)
    added = (now.stack + now.bet + now.pending) - (was.stack + was.bet + was.pending)
    if no_play and added > 0:
        yield tr("{name} added {amount} in chips.", name=name, amount=chips(view, added))


def _standing(screen: Screen, before: View, view: View) -> Iterator[str]:
    tr = screen.tr
    for place in sorted(view.places, key=lambda place: -place.place):
        if place in before.places:
            continue
        name = harmless(place.name)
        if place.place == 1:
            yield screen.paint(tr("{name} won the game!", name=name), "good")
        else:
            yield tr("{name} went out in place {place}.", name=name, place=place.place)
    statuses = bulletins.STATUS if view.tournament else _STATUS
    if view.status != before.status and view.status in statuses:
        yield tr(statuses[view.status])
    elif before.status == "paused" != view.status:
        yield tr("The game goes on.")
