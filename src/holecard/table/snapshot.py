"""A table to and from its stored form."""

from typing import Any

import msgspec
from msgspec.structs import asdict

from holecard.blackjack.boxes import Box
from holecard.errors import HolecardError, InvalidInput
from holecard.table.games import GAMES
from holecard.table.presets import changed, values_of
from holecard.table.records import OpenRecord, SeatRecord, Snapshot, too_new
from holecard.table.running import Running
from holecard.table.settings import Settings, Setup
from holecard.table.state import Mint, OpenDeal, Seat, Step


def take(table: Running) -> Snapshot:
    return Snapshot(
        seq=table.seq,
        at=table.now,
        game=table.setup.game,
        rules=asdict(table.setup.rules),
        settings=asdict(table.settings),
        host=table.host,
        host_gone=table.host_gone,
        seats=tuple(
            msgspec.convert(seat, SeatRecord, from_attributes=True) if seat else None
            for seat in table.seats
        ),
        aliases=dict(table.aliases),
        requests=tuple(table.requests),
        paused=table.paused,
        closed=table.closed,
        deadline=table.deadline,
        played=table.played,
        deals=table.deals,
        shuffle=table.shuffle,
        next_secret=table.next_secret,
        dealer=table.dealer.save(),
        format=table.format.save(),
        open=_open_record(table.open) if table.open else None,
        upcoming=values_of(table.upcoming) if table.upcoming else None,
        notices=dict(table.notices),
        merged=dict(table.merged),
        tournament=table.tournament,
        unseen=dict(table.unseen),
    )


def _open_record(playing: OpenDeal[Any]) -> OpenRecord:
    return OpenRecord(playing.opening, playing.started, tuple(playing.moves), playing.banked)


def stored_setup(game: str, rules: dict[str, Any], settings: dict[str, Any]) -> Setup:
    if game not in GAMES:
        raise too_new(game)
    try:
        return Setup(game, GAMES[game].rules(**rules), Settings(**settings))
    except (TypeError, InvalidInput) as error:  # a key or a value that is not known here
        raise too_new(str(error)) from None


def load(snapshot: Snapshot, mint: Mint) -> Running:
    setup = stored_setup(snapshot.game, snapshot.rules, snapshot.settings)
    table = Running(
        setup=setup,
        upcoming=changed(setup, snapshot.upcoming) if snapshot.upcoming else None,
        notices=dict(snapshot.notices),
        merged=dict(snapshot.merged),
        tournament=snapshot.tournament,
        unseen=dict(snapshot.unseen),
        seq=snapshot.seq,
        step=Step(snapshot.at, mint),
        host=snapshot.host,
        host_gone=snapshot.host_gone,
        seats=[_seat(n, seat) if seat else None for n, seat in enumerate(snapshot.seats)],
        aliases=dict(snapshot.aliases),
        requests=list(snapshot.requests),
        paused=snapshot.paused,
        closed=snapshot.closed,
        deadline=snapshot.deadline,
        played=snapshot.played,
        deals=snapshot.deals,
        shuffle=snapshot.shuffle,
        next_secret=snapshot.next_secret,
    )
    table.format.load(snapshot.format)
    table.dealer.load(snapshot.dealer)
    if snapshot.open:
        _resume(table, snapshot.open)
    return table


def _seat(index: int, saved: SeatRecord) -> Seat:
    fields = asdict(saved)
    if bet := fields.pop("bet"):
        fields["boxes"] = saved.boxes or (Box(bet),)
    return Seat(index, **fields)


def _resume(table: Running, saved: OpenRecord) -> None:
    """Make the deal's moves again. If the rules no longer allow them, it can only be void."""
    opening = saved.opening
    table.open = playing = OpenDeal(
        opening=opening,
        deal=table.dealer.begin(opening),
        seats=[table.seat_at(index) for index in opening.seats],
        started=saved.started,
        banked=saved.banked,
    )
    try:
        for move in saved.moves:
            playing.make(*move)
    except HolecardError:
        table.salvaging = True
    if playing.deal.result:
        playing.deal, table.salvaging = table.dealer.begin(opening), True
