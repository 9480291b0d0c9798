"""A table's side of a tournament: its report between hands, and the orders that come back."""

from holecard.table import hosting, play, seating
from holecard.table.commands import Direct
from holecard.table.formats.directed import Directed
from holecard.table.orders import Arrival, Departure, Report, Traveller
from holecard.table.running import Running
from holecard.table.state import Seat

_DEPARTURES = 32  # that are remembered. The tournament itself knows where everyone is.
_UNATTENDED = 1  # second at least between hands that take no time, since everyone is away


def directed(table: Running) -> Directed:
    assert isinstance(table.format, Directed)
    return table.format


def report(table: Running) -> Report | None:
    """None while a hand is open, and once play here has ended."""
    if table.open or table.format.ended:
        return None
    last = table.last
    ended = last.ended if last else 0
    ready_at = table.deadline or ended + table.dealer.delay()
    if all(seat.sitting_out for seat in table.seated()):
        ready_at = max(ready_at, ended + _UNATTENDED)
    return Report(
        ended=ended,
        ready_at=ready_at,
        players=tuple(_traveller(table, seat) for seat in table.dealer.from_next_to_post()),
        began_with={one.player: one.before for one in last.players} if last else {},
        bulletin=directed(table).bulletin,
    )


def _traveller(table: Running, seat: Seat) -> Traveller:
    guest = table.holder(seat.player)
    return Traveller(
        seat.player, guest, seat.name, seat.stack, seat.bot, seat.sitting_out, seat.time_bank
    )


def obey(table: Running, order: Direct) -> None:
    own = directed(table)
    own.step, own.bulletin, own.places = order.step, order.bulletin, order.places
    if not table.deals:
        own.catch_up()
    if order.close and table.open:
        play.void(table)
    for player, departure in order.departures.items():
        _see_off(table, player, departure)
    for arrival in order.arrivals:
        _receive(table, arrival)
    if table.paused != (order.bulletin.paused_at is not None):
        table.paused = not table.paused
        play.restart_clocks(table)
    if order.close:
        hosting.close(table)
    elif order.deal:
        play.deal_next(table, time_is_up=True)


def _see_off(table: Running, player: str, departure: Departure) -> None:
    seat, own = table.seat_of(player), directed(table)
    assert seat is not None and seat.dealt is None
    seating.leave(table, seat)
    own.departures = dict([*own.departures.items(), (player, departure)][-_DEPARTURES:])


def _receive(table: Running, arrival: Arrival) -> None:
    who, lot = arrival.who, arrival.lot
    free = [index for index, seat in enumerate(table.seats) if seat is None]
    index = table.dealer.worst_seat(free) if lot is None else free[lot % len(free)]
    bank = table.settings.time_bank if who.time_bank is None else who.time_bank
    seat = Seat(index, who.player, who.name, 0, table.seq, bank, who.bot)
    seat.sitting_out = who.sitting_out
    table.seats[index] = seat
    directed(table).departures.pop(who.player, None)
    if table.player(who.guest) != who.player:
        table.hand_seat(who.player, who.guest)
    table.dealer.welcome(seat)
    seating.add_chips(table, seat, "buy_in", who.stack)
