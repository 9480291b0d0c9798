"""Moves, clocks, and the way from one deal to the next."""

from math import inf
from typing import Any

from holecard.deal import Option, choose
from holecard.errors import IllegalAction
from holecard.table import seating
from holecard.table.commands import Move
from holecard.table.games import GAMES
from holecard.table.records import DealRecord, Participant
from holecard.table.running import Running
from holecard.table.settings import Setup
from holecard.table.shuffle import checked_entropy
from holecard.table.state import OpenDeal, Seat

_CONSENT_SECONDS = 10  # even with no clock, since no answer is an answer


def legal(table: Running, player: str | None, seat: Seat | None) -> tuple[Option, ...]:
    if table.paused or table.closed or table.frozen:
        return ()
    if table.open and seat and seat.dealt is not None:
        return tuple(table.open.deal.legal(seat.dealt))
    between = () if table.open else table.dealer.options(seat, player == table.host)
    return between + seating.rebuy_options(table, seat) if seat else between


def move(table: Running, player: str, command: Move) -> None:
    seat = table.seat_of(player)
    if command.turn != (seat.turn if seat else 0):
        raise IllegalAction("stale", "The game has moved on since then.")
    if table.paused:
        raise IllegalAction("paused", "The host has paused the game.")
    options = legal(table, player, seat)
    if not options and seat is None:
        raise IllegalAction("not_seated", "Take a seat first.")
    choose(options, command.kind, command.amount)
    word = None if command.entropy is None else checked_entropy(command.entropy)
    if seat and seat.dealt is not None:
        _act(table, seat, command.kind, command.amount)
    elif seat and command.kind == "rebuy":
        seating.buy(table, seat, "rebuy", command.amount or table.settings.stack or 0)
    else:
        table.dealer.take(seat, command.kind, command.amount)
    if seat:
        seat.turn, seat.away_since, seat.entropy = table.seq, None, word or seat.entropy


def _act(table: Running, seat: Seat, kind: str, amount: int | None) -> None:
    assert table.open is not None and seat.dealt is not None
    table.open.make(seat.dealt, kind, amount)
    if table.open.banked and table.deadline is not None:
        seat.time_bank = min(seat.time_bank, max(table.deadline - table.now, 0))
    seat.turn = table.seq
    ask_next(table)


def _act_for(table: Running, seat: Seat) -> None:
    assert table.open is not None
    kinds = {option.type for option in table.open.deal.legal(seat.dealt)}
    idle = GAMES[table.setup.game].idle_moves
    _act(table, seat, next(kind for kind in idle if kind in kinds), None)


def ask_next(table: Running) -> None:
    """A new decision: its player gets a new turn and a full clock."""
    if table.open and (seat := table.to_act()):
        seat.turn, table.open.banked = table.seq, False
        _start_clock(table)


def _start_clock(table: Running) -> None:
    table.start_clock()
    if _consent_asked(table):
        table.deadline = min(table.deadline or inf, table.now + _CONSENT_SECONDS)


def _consent_asked(table: Running) -> str | None:
    """The move that would give it."""
    assert table.open is not None
    deal, consent = table.open.deal, GAMES[table.setup.game].consent
    options = deal.legal(deal.to_act)
    return consent if options and options[-1].type == consent else None


def restart_clocks(table: Running) -> None:
    table.deadline = None
    if table.open:
        table.open.banked = False
        _start_clock(table)
    for seat in table.seated():
        if seat.away_since is not None:
            seat.away_since = table.now


def due(table: Running) -> float | None:
    # Between its hands, a tournament keeps the time.
    if table.paused or table.closed or (table.tournament and not table.open):
        return None
    first = table.deadline
    for seat in table.seats:
        if seat and seat.away_since is not None and (when := _freed_at(table, seat)) is not None:
            first = when if first is None else min(first, when)
    return first


def _freed_at(table: Running, seat: Seat) -> float | None:
    if seat.away_since is None or seat.leaving:
        return None
    hold = table.settings.seat_hold
    return seat.away_since + hold if hold and table.format.is_cash else None


def tick(table: Running) -> None:
    when = due(table)
    if when is None or when > table.now:
        raise IllegalAction("not_now", "That cannot be done now.")
    for seat in list(table.seated()):
        if (freed := _freed_at(table, seat)) is not None and freed <= table.now:
            seating.leave(table, seat)
    if table.deadline is None or table.deadline > table.now or table.frozen:
        return
    if late := table.to_act():
        _time_out(table, late)
    else:
        deal_next(table, time_is_up=True)


def _time_out(table: Running, seat: Seat) -> None:
    if not (seat.bot or _consent_asked(table)):
        seat.sitting_out, seat.away_since = True, table.now
    _act_for(table, seat)


def run_on(table: Running) -> None:
    """After any command: do all that needs nobody's decision."""
    if not table.open:
        table.format.review()
    if table.paused or table.closed:
        return
    if not table.open:
        deal_next(table, time_is_up=False)
    if table.frozen:
        return
    _move_for_others(table)
    if table.open and table.open.deal.result:
        finish(table)
    if not table.open:
        table.dealer.wind_clock()


def _move_for_others(table: Running) -> None:
    while seat := table.to_act():
        if seat.absent:
            _act_for(table, seat)
        elif seat.bot and (consent := _consent_asked(table)):
            _act(table, seat, consent, None)
        else:
            return


def deal_next(table: Running, time_is_up: bool) -> None:
    seats = table.dealer.next_players(time_is_up)
    if not seats:
        return
    table.format.catch_up()
    opening = table.dealer.prepare(seats)
    table.open = OpenDeal(
        opening=opening, deal=table.dealer.begin(opening), seats=seats, started=table.now
    )
    table.deals += 1
    for place, seat in enumerate(seats):
        seat.dealt, seat.turn = place, table.seq
        if seat.sitting_out:
            seat.away_since = table.now
    ask_next(table)


def void(table: Running) -> None:
    if table.open is None and not table.salvaging:
        raise IllegalAction("not_now", "That cannot be done now.")
    table.salvaging = False
    if table.open is None:
        return
    if table.open.deal.result is None:
        table.open.deal.void()
    finish(table)


def finish(table: Running) -> None:
    finished = table.open
    assert finished is not None
    record = _record(table)
    table.open, table.last, table.deadline = None, record, None
    table.step.deals.append(record)
    for seat, participant in zip(finished.seats, record.players, strict=True):
        seat.stack, seat.dealt, seat.turn = participant.after, None, table.seq
    table.dealer.settle(record)
    table.format.settle(record)
    for seat in finished.seats:
        _catch_up(table, seat)
    table.format.review()
    if table.upcoming:
        rearrange(table, table.upcoming)


def _record(table: Running) -> DealRecord[Any]:
    finished = table.open
    assert finished is not None and finished.deal.result and table.shuffle is not None
    play, opening = table.dealer.record(finished), finished.opening
    players = tuple(
        Participant(seat.player, seat.name, seat.index, seat.stack, seat.stack + profit)
        for seat, profit in zip(finished.seats, finished.deal.result.profits, strict=True)
    )
    return DealRecord(
        game=table.setup.game,
        number=table.deals,
        started=finished.started,
        ended=table.now,
        rules=opening.rules,
        level=table.format.level,
        players=players,
        play=play,
        shuffle=table.shuffle.number,
        offset=opening.offset,
        cards=opening.cards[: len(play.draws(range(len(players))))],
    )


def _catch_up(table: Running, seat: Seat) -> None:
    """Do what had to wait for the end of the deal."""
    seating.add_pending(table, seat)
    seating.trim_stack(table, seat)
    if seat.leaving:
        seating.leave(table, seat)


def rearrange(table: Running, setup: Setup) -> None:
    before, table.setup, table.upcoming = table.setup, setup, None
    table.dealer.rearrange(before)
    table.format.rearrange(before)
    if setup.settings.time_bank != before.settings.time_bank:
        for seat in table.seated():
            seat.time_bank = setup.settings.time_bank
    if setup.settings.clock != before.settings.clock:
        table.deadline = None
