"""The host's commands."""

from holecard.deal import MAX_AMOUNT
from holecard.errors import IllegalAction, InvalidInput, Units
from holecard.table import commands, play, seating
from holecard.table.games import GAMES
from holecard.table.names import bot_names
from holecard.table.presets import changed
from holecard.table.records import BOT, HOUSE
from holecard.table.running import Running
from holecard.table.settings import Setup
from holecard.table.state import Seat
from holecard.table.view import Notice

# Stacks, seats or the players' trust rest on these.
FIXED_SETTINGS = ("decimals", "seats", "bank", "rebuys", "reveal_shuffles")
_MERGES = 400


def run(table: Running, player: str, command: commands.HostCommand) -> None:
    if player != table.host:
        raise IllegalAction("not_host", "Only the host can do that.")
    match command:
        case commands.Pause() | commands.Resume():
            _pause(table, isinstance(command, commands.Pause))
        case commands.Configure(rules, settings):
            _configure(table, changed(table.coming, rules | settings))
        case commands.AddBot(kind, index):
            _add_bot(table, kind, index)
        case commands.Remove(index):
            _remove(table, table.seat_at(index))
        case commands.AdjustChips(index, amount):
            _adjust(table, table.seat_at(index), amount)
        case commands.Answer(request, approve):
            _answer(table, request, approve)
        case commands.HandOver(index):
            _hand_over(table, table.seat_at(index))
        case commands.Close():
            close(table)
        case _:
            table.dealer.obey(None, command)


def _pause(table: Running, paused: bool) -> None:
    if table.paused == paused:
        raise IllegalAction("not_now", "That cannot be done now.")
    table.paused = paused
    play.restart_clocks(table)


def _configure(table: Running, setup: Setup) -> None:
    was, now = table.settings, setup.settings
    fixed = [name for name in FIXED_SETTINGS if getattr(was, name) != getattr(now, name)]
    if (was.stack is None) != (now.stack is None):
        fixed.append("stack")
    if fixed:
        raise InvalidInput(
            "fixed_setting", "{name} cannot be changed once the table is made.", name=fixed[0]
        )
    if sum(1 for _ in table.seated()) > (most := table.dealer.most_players(setup)):
        raise InvalidInput(
            "bad_players",
            "With these games and a second board, the pack has cards for {most} players at most.",
            most=most,
        )
    if table.open:
        table.upcoming = setup
    else:
        play.rearrange(table, setup)


def _add_bot(table: Running, kind: str, index: int | None) -> None:
    game, taken = GAMES[table.setup.game], seating.names_in_use(table)
    if kind in game.bots:
        game.check_bot_fits(table.coming, kind)
    name = next(bot_names(kind, taken))
    seating.seat_player(table, f"{BOT}{table.seq}", name, index, table.settings.stack or 0, kind)


def _remove(table: Running, seat: Seat) -> None:
    if not seat.bot and seat.player != table.host:
        table.tell(seat.player, Notice(table.seq, "removed", seat.name))
    seating.leave(table, seat)


def _adjust(table: Running, seat: Seat, amount: int) -> None:
    if not table.format.admits and (seat.dealt is not None or seat.stack <= 0):
        raise IllegalAction(
            "not_now", "Without rebuys, only a live stack can be changed, and only between hands."
        )
    held = seat.stack + seat.pending_chips
    floor = -MAX_AMOUNT if table.settings.stack is None else 0 if table.format.admits else 1
    if amount == 0 or not floor <= held + amount <= MAX_AMOUNT:
        raise IllegalAction(
            "bad_amount",
            "The amount must be from {least} to {most}, and not 0.",
            least=Units(floor - held),
            most=Units(MAX_AMOUNT - held),
        )
    seating.add_chips(table, seat, "host", amount)


def _answer(table: Running, request_id: int, approve: bool) -> None:
    request = next((request for request in table.requests if request.id == request_id), None)
    if request is None:
        raise IllegalAction("no_such_request", "That request is no longer waiting.")
    if approve:
        seating.grant(table, request)
    else:
        declined = Notice(table.seq, "declined", request.name, request.kind, request.amount)
        table.tell(request.player, declined)
    seating.drop_request(table, request.player)


def _hand_over(table: Running, seat: Seat) -> None:
    if seat.bot or seat.leaving:
        raise IllegalAction("bad_host", "Only a person who is staying can be the host.")
    table.host = seat.player


def merge(table: Running, player: str, into: str) -> None:
    """Only the ledger's rows are joined: no chips move."""
    player, into = table.merged.get(player, player), table.merged.get(into, into)
    rows = [table.merged.get(seat.player, seat.player) for seat in table.seated()]
    people = not any(one == HOUSE or one.startswith(BOT) for one in (player, into))
    if player == into or not people or {player, into} <= set(rows) or len(table.merged) >= _MERGES:
        raise IllegalAction(
            "bad_merge", "Only two people's rows can be merged, and not while both are seated."
        )
    earlier = {one: into if row == player else row for one, row in table.merged.items()}
    table.merged = earlier | {player: into}


def close(table: Running) -> None:
    host = table.host
    if table.open:
        play.void(table)
    table.closed, table.paused, table.deadline, table.requests = True, False, None, []
    for seat in list(table.seated()):
        seating.leave(table, seat)
    table.dealer.close()
    table.host = host
