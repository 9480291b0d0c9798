"""Building views. Each is made from what is public, plus the viewer's own."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from holecard.deal import AnyDeal, Option
from holecard.table import play, players, seating
from holecard.table.games import GAMES
from holecard.table.orders import Departure
from holecard.table.records import Participant
from holecard.table.running import Running
from holecard.table.settings import Setup
from holecard.table.state import Seat
from holecard.table.view import (
    DealView,
    Notice,
    RequestView,
    SeatView,
    ShoeView,
    ShuffleView,
    Status,
    Upcoming,
    View,
)


class Own(Struct, frozen=True, gc=False):
    """The fields of a view that differ from one viewer to the next."""

    turn: int
    you: int | None
    legal: tuple[Option, ...]
    host: bool
    can: tuple[str, ...]
    buy_in: Option | None
    time_bank: float
    shuffle: ShuffleView | None
    requests: tuple[RequestView, ...]
    deal: DealView | None
    notice: Notice | None
    bots: tuple[str, ...]
    departure: Departure | None
    blind: bool


def public_view(table: Running, now: float) -> View:
    """A spectator's view."""
    live: DealView | None = table.open.deal.view(None) if table.open else None
    last = None if live else table.last
    dealt: Sequence[Seat | Participant]
    dealt = table.open.seats if table.open else last.players if last else ()
    places = {dealt[place].player: place for place in range(len(dealt))}
    upcoming = table.upcoming
    return View(
        seq=table.seq,
        turn=0,
        you=None,
        decimals=table.settings.decimals,
        seats=tuple(
            [seat_view(table, s, places.get(s.player), live) if s else None for s in table.seats]
        ),
        legal=(),
        game=table.setup.game,
        status=status(table),
        rules=asdict(table.format.rules),
        settings=table.settings,
        deal=last.view() if last else live,
        deal_number=table.deals,
        names=tuple([one.name for one in dealt]),
        time_left=time_left(table, now),
        shuffle=ShuffleView(table.shuffle.number if table.shuffle else 0, table.next_hash, None),
        upcoming=Upcoming(asdict(upcoming.rules), upcoming.settings) if upcoming else None,
        chat=table.chat,
        level=table.format.level_view(now),
        places=table.format.places,
        tournament=table.format.tournament_view(now),
        **table.dealer.sights(live),
    )


def time_left(table: Running, now: float) -> float | None:
    if table.deadline is None or table.paused:
        return None
    return round(max(table.deadline - now, 0), 3)


def status(table: Running) -> Status:
    if table.closed:
        return "closed"
    if table.paused:
        return "paused"
    if table.open:
        return "playing"
    return "over" if table.format.over else "waiting"


def seat_view(table: Running, seat: Seat, place: int | None, live: DealView | None) -> SeatView:
    stack = seat.stack - seat.bet
    if live and table.open and place is not None:
        stack += live.players[place].stack - table.open.opening.stacks[place]
    return SeatView(
        name=seat.name,
        stack=stack,
        dealt=place,
        bet=seat.bet,
        ready=seat.ready,
        sitting_out=seat.sitting_out,
        away=seat.away_since is not None,
        leaving=seat.leaving,
        host=seat.player == table.host,
        bot=seat.bot,
        pending=seat.pending_chips,
        straddle=seat.straddle,
        pick=seat.pick,
        boxes=seat.boxes,
    )


def own_part(table: Running, public: View, player: str | None) -> Own:
    seat = table.seat_of(player)
    is_host = player == table.host
    top_up = seating.top_up_option(table, seat) if seat else None
    can = players.allowed(table, player, seat, top_up)
    shuffle = public.shuffle
    if shuffle and seat and seat.entropy:
        shuffle = ShuffleView(shuffle.number, shuffle.next_hash, seat.entropy)
    hidden = _hidden_place(table, player, seat) if table.unseen else None
    return Own(
        turn=seat.turn if seat else 0,
        you=seat.index if seat else None,
        legal=play.legal(table, player, seat),
        host=is_host,
        can=can,
        buy_in=top_up if "top_up" in can else _sit_option(table, can),
        time_bank=round(seat.time_bank, 3) if seat else 0,
        shuffle=shuffle,
        requests=_requests(table, player, is_host) if table.requests else (),
        deal=(
            _own_deal(table, public.deal, player, seat)
            if hidden is None
            else table.dealer.seen_blind(public.deal, hidden)
        ),
        notice=table.notices.get(player) if player else None,
        bots=GAMES[public.game].bots_for(table.coming) if is_host else (),
        departure=table.format.departure(player),
        blind=hidden is not None,
    )


def _hidden_place(table: Running, player: str | None, seat: Seat | None) -> int | None:
    """The viewer's place in the deal, if its cards are not for them."""
    if not table.is_blind(player):
        return None
    if table.open:
        return seat.dealt if seat else None
    return table.last.place_of(player) if table.last else None


def _own_deal(table: Running, public: Any, player: str | None, seat: Seat | None) -> Any:
    if table.open is None:
        return table.last.view(player) if table.last else None
    if seat is None or seat.dealt is None:
        return public
    return table.dealer.seen_from(table.open, public, seat.dealt)


def _sit_option(table: Running, can: Sequence[str]) -> Option | None:
    if "sit" not in can:
        return None
    option = seating.buy_in_option(table, "sit")
    return option if option.min else None


def _requests(table: Running, player: str | None, is_host: bool) -> tuple[RequestView, ...]:
    return tuple(
        RequestView(request.id, request.kind, request.name, request.amount)
        for request in table.requests
        if is_host or request.player == player
    )


def bare_view(
    setup: Setup,
    deal: AnyDeal,
    seat: int,
    number: int = 1,
    names: Sequence[str] | None = None,
    shoe: ShoeView | None = None,
) -> View:
    """The one view, for a deal that is played with no table around it."""
    seen: Any = deal.view(seat)
    names = tuple(names or (f"p{place + 1}" for place in range(len(seen.players))))
    return View(
        seq=len(seen.events),
        turn=len(seen.events),
        you=seat,
        decimals=setup.settings.decimals,
        seats=tuple(SeatView(names[n], player.stack, n) for n, player in enumerate(seen.players)),
        legal=tuple(deal.legal(seat)),
        game=setup.game,
        status="waiting" if seen.result else "playing",
        rules=asdict(setup.rules),
        settings=setup.settings,
        deal=seen,
        deal_number=number,
        names=names,
        shoe=shoe,
    )
