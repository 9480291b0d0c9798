"""Sitting down, buying chips and leaving."""

from collections.abc import Iterable
from typing import Literal

from holecard.deal import MAX_AMOUNT, Option, choose
from holecard.errors import IllegalAction, InvalidInput
from holecard.table.names import clean_name, same_name
from holecard.table.records import HOUSE_NAME, LedgerKind, RequestRecord
from holecard.table.running import Running
from holecard.table.settings import Settings
from holecard.table.state import Seat
from holecard.table.view import Notice

MAX_REQUESTS = 20
MAX_STACK = 10 * MAX_AMOUNT  # nine of these are still exact in a browser's floats


def buy_in_option(table: Running, kind: str) -> Option:
    """What a seat costs: the usual stack, unless the host has set a range."""
    settings = table.settings
    least, most = settings.min_buy_in or settings.stack, settings.max_buy_in or settings.stack
    if settings.stack is None or least == most or not table.format.is_cash:
        return Option(kind)
    return Option(kind, least, most, 1)


def top_up_option(table: Running, seat: Seat) -> Option | None:
    settings = table.setup.settings
    held = seat.stack + seat.pending_chips
    room = _room(settings, held)
    if settings.stack is None or not table.format.is_cash or room <= 0:
        return None
    # For a broke player it is a rebuy by another name.
    floor = settings.min_buy_in
    return Option("top_up", floor - held if floor and table.dealer.is_broke(seat) else 1, room, 1)


def _room(settings: Settings, held: int) -> int:
    return (settings.max_buy_in or MAX_AMOUNT) - held


def rebuy_options(table: Running, seat: Seat) -> tuple[Option, ...]:
    if not table.dealer.is_broke(seat) or not table.format.is_cash:
        return ()
    return () if request_of(table, seat.player) else (buy_in_option(table, "rebuy"),)


def request_of(table: Running, player: str | None) -> RequestRecord | None:
    return next((request for request in table.requests if request.player == player), None)


def sit(table: Running, player: str, name: str, index: int | None, amount: int | None) -> None:
    name = clean_name(name)
    if table.seat_of(player):
        raise IllegalAction("seated", "You already have a seat.")
    free_seat(table, index)
    check_name_is_free(name, names_in_use(table, but=player))
    if amount is not None and amount != table.settings.stack:
        choose([buy_in_option(table, "sit")], "sit", amount)
    chips = amount or table.settings.stack or 0
    if _needs_approval(table, player):
        _ask(table, RequestRecord(table.seq, "sit", player, name, chips, index))
    else:
        seat_player(table, player, name, index, chips)


def has_room(table: Running) -> bool:
    """A game's pack may go round fewer players than there are seats."""
    return sum(1 for _ in table.seated()) < table.dealer.most_players(table.coming)


def free_seat(table: Running, wanted: int | None) -> int:
    if not table.format.admits:
        raise IllegalAction("started", "This game has begun, and takes no new players.")
    free = [index for index, seat in enumerate(table.seats) if seat is None]
    if not has_room(table):
        taken = len(table.seats) - len(free)
        raise IllegalAction("table_full", "All {seats} seats are taken.", seats=taken)
    if wanted is not None and wanted not in free:
        raise IllegalAction("seat_taken", "That seat is not free.")
    return free[0] if wanted is None else wanted


def names_in_use(table: Running, but: str | None = None) -> list[str]:
    people: list[Seat | RequestRecord] = [*table.seated(), *table.requests]
    return [one.name for one in people if one.player != but]


def check_name_is_free(name: str, in_use: Iterable[str]) -> None:
    if same_name(name, HOUSE_NAME):
        raise InvalidInput("bad_name", "That name is the dealer's.")
    if any(same_name(name, taken) for taken in in_use):
        raise InvalidInput("name_taken", "Someone here is already called {name}.", name=name)


def seat_player(
    table: Running, player: str, name: str, index: int | None, chips: int, bot: str | None = None
) -> None:
    index = free_seat(table, index)
    seat = Seat(index, player, name, 0, table.seq, table.settings.time_bank, bot)
    table.seats[index] = seat
    table.notices.pop(player, None)
    drop_request(table, player)
    add_chips(table, seat, "buy_in", chips)


def admit(table: Running, request: RequestRecord) -> None:
    wanted = request.seat if table.seats[request.seat or 0] is None else None
    seat_player(table, request.player, request.name, wanted, request.amount)


def grant(table: Running, request: RequestRecord) -> None:
    """The host has approved, but the stack or the limit may have changed since it was asked."""
    seat = table.seat_of(request.player)
    too_much = request.amount > _room(
        table.settings, seat.stack + seat.pending_chips if seat else 0
    )
    # Version 1 added the chips all the same, and its ledger has them.
    if too_much and table.step.version > 1:
        _lapse(table, request)
    elif seat:
        add_chips(table, seat, "rebuy" if request.kind == "rebuy" else "top_up", request.amount)
    else:
        admit(table, request)


def _lapse(table: Running, request: RequestRecord) -> None:
    notice = Notice(table.seq, "lapsed", request.name, request.kind, request.amount)
    table.tell(request.player, notice)
    if table.settings.approval:
        table.tell(table.host, notice)


def buy(table: Running, seat: Seat, kind: Literal["rebuy", "top_up"], amount: int) -> None:
    if _needs_approval(table, seat.player) and not seat.bot:
        _ask(table, RequestRecord(table.seq, kind, seat.player, seat.name, amount))
    else:
        add_chips(table, seat, kind, amount)


def add_chips(table: Running, seat: Seat, kind: LedgerKind, amount: int) -> None:
    """Table stakes: a stack that is in a deal changes only when the deal ends."""
    if seat.dealt is not None:
        earlier = sum(chips for pending, chips in seat.pending if pending == kind)
        seat.pending = (*(p for p in seat.pending if p[0] != kind), (kind, earlier + amount))
        return
    if table.settings.stack is not None:
        amount = max(amount, -seat.stack)
        if seat.bet > seat.stack + amount:
            seat.turn = table.seq
            seat.clear_bet()
    seat.stack += amount
    table.write_ledger(seat.player, seat.name, kind, amount)


def add_pending(table: Running, seat: Seat) -> None:
    """A player who has won meanwhile is topped up only as far as the greatest buy-in."""
    pending, seat.pending = seat.pending, ()
    for kind, amount in pending:
        room = max(_room(table.settings, seat.stack), 0)
        added = min(amount, room) if kind == "top_up" else amount
        if added or kind != "top_up":
            add_chips(table, seat, kind, added)
        if added != amount:
            _lapse(table, RequestRecord(0, "top_up", seat.player, seat.name, amount - added))


def trim_stack(table: Running, seat: Seat) -> None:
    """Winnings past `MAX_STACK` are cashed out, and on credit a debt past it is paid in."""
    if seat.stack > MAX_STACK:
        add_chips(table, seat, "cash_out", MAX_STACK - seat.stack)
    elif seat.stack < -MAX_STACK:
        add_chips(table, seat, "top_up", -MAX_STACK - seat.stack)


def leave(table: Running, seat: Seat) -> None:
    drop_request(table, seat.player)
    if seat.dealt is not None:
        seat.leaving = True
    else:
        table.dealer.release(seat)
        table.format.release(seat)
        table.seats[seat.index] = None
        table.write_ledger(seat.player, seat.name, "cash_out", -seat.stack)
    if seat.player == table.host:
        pass_hosting(table)


def pass_hosting(table: Running) -> None:
    """To someone who is present; failing that, to the next who sits or comes back."""
    present = (s for s in table.seated() if not (s.bot or s.leaving or s.away_since is not None))
    heir = next((seat for seat in present if seat.player != table.host), None)
    table.host_gone = heir is None
    if heir:
        table.host = heir.player


def lose_host(table: Running) -> None:
    """With nobody seated to take over, the first who is waiting for a seat does."""
    pass_hosting(table)
    waiting = next((request for request in table.requests if request.kind == "sit"), None)
    if table.host_gone and waiting and table.format.admits and has_room(table):
        admit(table, waiting)
        pass_hosting(table)


def drop_request(table: Running, player: str) -> None:
    table.requests = [request for request in table.requests if request.player != player]


def _needs_approval(table: Running, player: str) -> bool:
    # With the host gone and nobody to take over, no answer would ever come.
    return table.settings.approval and player != table.host and not table.host_gone


def _ask(table: Running, request: RequestRecord) -> None:
    if len(table.requests) >= MAX_REQUESTS and not request_of(table, request.player):
        raise IllegalAction("too_many_requests", "Too many people are waiting for the host.")
    drop_request(table, request.player)
    table.requests.append(request)
