"""A player's commands outside the game's moves."""

from collections.abc import Sequence
from functools import cache
from itertools import compress

from msgspec.structs import replace

from holecard.deal import Option, choose
from holecard.errors import IllegalAction
from holecard.table import commands, seating
from holecard.table.names import clean_chat
from holecard.table.running import Running
from holecard.table.shuffle import checked_entropy
from holecard.table.state import Seat
from holecard.table.view import ChatLine

CHAT_LINES = 20
_CHAT_LETTERS = 5000  # every view carries its chat, so long lines leave room for fewer
_SEATED_COMMANDS = (
    *("leave", "sit_out", "sit_in", "top_up"),
    *("entropy", "clear_bet", "time_bank", "show"),
)


def allowed(
    table: Running, player: str | None, seat: Seat | None, top_up: Option | None
) -> tuple[str, ...]:
    """The view's `can`, and the check on those commands."""
    if table.closed:
        return ()
    if seat is None:
        return _allowed_standing(table, player)
    if seat.leaving:
        return ("chat",)
    return _commands(
        # A tournament's chips stay in play: whoever goes home sits out, and is blinded away.
        table.tournament is None,
        not seat.sitting_out,
        seat.sitting_out or seat.away_since is not None,
        top_up is not None,
        seat.entropy is None,
        seat.bet > 0,
        _has_time_bank(table, seat),
        _showable_place(table, seat) is not None,
    ) + table.dealer.commands(seat)


@cache
def _commands(*open_to_them: bool) -> tuple[str, ...]:
    return ("chat", *compress(_SEATED_COMMANDS, open_to_them))


def _allowed_standing(table: Running, player: str | None) -> tuple[str, ...]:
    chat = ("chat",) if player == table.host else ()
    if seating.request_of(table, player):
        return (*chat, "leave")
    return (*chat, "sit") if table.format.admits and seating.has_room(table) else chat


def _has_time_bank(table: Running, seat: Seat) -> bool:
    if table.open is None or table.open.banked or table.paused or table.deadline is None:
        return False
    return seat.time_bank > 0 and seat.dealt is not None and seat.dealt == table.open.deal.to_act


def _showable_place(table: Running, seat: Seat) -> int | None:
    if table.open or table.last is None or table.is_blind(seat.player):
        return None
    place = table.last.place_of(seat.player)
    return place if place is not None and table.dealer.may_show(table.last.play, place) else None


def run(table: Running, player: str, command: commands.PlayerCommand) -> None:
    if isinstance(command, commands.Sit):
        seating.sit(table, player, command.name, command.seat, command.amount)
        return
    seat = table.seat_of(player)
    if not _may(table, player, seat, command):
        if seat is None:
            raise IllegalAction("not_seated", "Take a seat first.")
        raise IllegalAction("not_now", "That cannot be done now.")
    if isinstance(command, commands.Chat):
        _chat(table, seat, command.text)
    elif seat is None:
        seating.drop_request(table, player)
    else:
        _run_seated(table, seat, command)


def _may(table: Running, player: str, seat: Seat | None, command: commands.PlayerCommand) -> bool:
    # A second tab may add entropy too: the later value stands.
    if isinstance(command, commands.Entropy) and seat is not None:
        return True
    top_up = seating.top_up_option(table, seat) if seat else None
    return command.type in allowed(table, player, seat, top_up)


def _run_seated(table: Running, seat: Seat, command: commands.PlayerCommand) -> None:
    match command:
        case commands.Leave():
            seating.leave(table, seat)
        case commands.SitOut():
            seat.sitting_out = True
            seat.clear_bet()
        case commands.SitIn():
            seat.sitting_out, seat.away_since = False, None
        case commands.ClearBet():
            seat.turn = table.seq
            seat.clear_bet()
        case commands.TopUp(amount):
            _top_up(table, seat, amount)
        case commands.TimeBank():
            _use_time_bank(table, seat)
        case commands.Show():
            _show(table, seat)
        case commands.Entropy(value):
            seat.entropy = checked_entropy(value)
        case _:
            table.dealer.obey(seat, command)


def _top_up(table: Running, seat: Seat, amount: int) -> None:
    option = seating.top_up_option(table, seat)
    choose([option] if option else [], "top_up", amount)
    seating.buy(table, seat, "top_up", amount)


def _use_time_bank(table: Running, seat: Seat) -> None:
    assert table.open is not None and table.deadline is not None
    table.open.banked = True
    table.deadline += seat.time_bank


def _show(table: Running, seat: Seat) -> None:
    place = _showable_place(table, seat)
    assert table.last is not None and place is not None
    table.last = replace(table.last, play=table.last.play.with_shown(place))
    table.step.deals.append(table.last)


def _chat(table: Running, seat: Seat | None, text: str) -> None:
    """A host with no seat speaks with no name, which the faces show as the host."""
    line = ChatLine(table.seq, table.now, seat.name if seat else "", clean_chat(text))
    table.chat = latest_chat((*table.chat, line))
    table.step.chat.append(line)


def latest_chat(lines: Sequence[ChatLine]) -> tuple[ChatLine, ...]:
    kept = tuple(lines[-CHAT_LINES:])
    while sum(len(line.text) for line in kept) > _CHAT_LETTERS:
        kept = kept[1:]
    return kept
