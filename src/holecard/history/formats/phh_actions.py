"""A PHH hand's `actions`: what each line says, and the cards that they add up to."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import chain

from holecard.errors import HolecardError, InvalidInput, quoted
from holecard.history.amounts import checked
from holecard.history.formats.phh_fields import Fields
from holecard.history.replay import Line
from holecard.holdem import Script
from holecard.holdem.ranking import check_different
from holecard.holdem.script import Showdown, check_cards, padded, read_cards, revealed, script_on
from holecard.holdem.variant import BOARD_CARDS, VARIANTS, Cards

_PLAYER = re.compile(r"p([1-9][0-9]?)")
_AMOUNT = re.compile(r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]+)?(?:[eE][+-]?[0-9]{1,2})?")


def blame(index: int, actions: Sequence[str], error: HolecardError) -> InvalidInput:
    return InvalidInput(
        error.code,
        "Action {number}, {action}: {reason}",
        number=index + 1,
        action=quoted(actions[index]),
        reason=str(error),
    )


def read_lines(fields: Fields) -> list[Line]:
    lines: list[Line] = []
    players, size = len(fields.stacks), VARIANTS[fields.variant].hole_cards
    try:
        for text in fields.actions:
            lines.append((_read_line if len(text) > 40 else _read_again)(text, players, size))
    except HolecardError as error:
        raise blame(len(lines), fields.actions, error) from None
    return lines


def _read_line(text: str, players: int, size: int) -> Line:
    match text.partition("#")[0].split():
        case []:
            return Line("note")
        case [who, "f" | "cc" as verb]:
            return Line("fold" if verb == "f" else "stay", _seat(who, players))
        case ["d", "dh", who, *cards] if cards:
            return Line("hole", _seat(who, players), cards=read_cards("".join(cards), 1, size))
        case ["d", "db", *cards] if cards:
            return Line("board", cards=read_cards("".join(cards), 1, BOARD_CARDS))
        case [who, "cbr", amount] if _AMOUNT.fullmatch(amount):
            total = checked(
                int(amount)
                if amount.isdigit() and len(amount) < 16
                else Decimal(amount.replace(",", ""))
            )
            return Line("raise", _seat(who, players), total)
        case [who, "sm"]:
            return Line("muck", _seat(who, players))
        case [who, "sm", *cards]:
            shown = () if cards == ["-"] else read_cards("".join(cards), 1, size)
            return Line("show", _seat(who, players), cards=shown)
    raise InvalidInput("bad_history", "That is not an action of this game.")


# A long file says the same few thousand things again and again.
_read_again = lru_cache(maxsize=8192)(_read_line)


@lru_cache(maxsize=256)
def _seat(word: str, players: int) -> int:
    found = _PLAYER.fullmatch(word)
    if not found or int(found[1]) > players:
        raise InvalidInput("bad_history", "There is no player {player}.", player=quoted(word))
    return int(found[1]) - 1


def script_of(lines: Sequence[Line], fields: Fields) -> Script:
    try:
        return _gather(lines, fields, each_line=False)
    except HolecardError:
        return _gather(lines, fields, each_line=True)  # to find the line that brings the wrong card


def _gather(lines: Sequence[Line], fields: Fields, each_line: bool) -> Script:
    cards = _Cards(len(fields.stacks), fields.variant)
    for index, line in enumerate(lines):
        try:
            if line.cards or line.verb in ("show", "muck"):
                cards.take(line)
                if each_line:
                    check_cards(fields.variant, [*chain(*cards.holes, cards.board)])
        except HolecardError as error:
            raise blame(index, fields.actions, error) from None
    holes = [padded(hole, cards.size) for hole in cards.holes]
    second = read_cards(fields.second_board, 0, BOARD_CARDS)
    return script_on(fields.variant, holes, cards.board, second, cards.showdown)


class _Cards:
    def __init__(self, players: int, variant: str) -> None:
        self.size = VARIANTS[variant].hole_cards
        self.holes: list[Cards] = [()] * players
        self.board: Cards = ()
        self.showdown: Showdown = {}

    def take(self, line: Line) -> None:
        match line.verb:
            case "hole":
                self.holes[line.seat] += line.cards
            case "board":
                self.board += line.cards
            case "show":
                self._show(line.seat, line.cards)
            case "muck":
                self.showdown.pop(line.seat, None)  # the order of mucks can decide a side pot
                self.showdown[line.seat] = None
        if len(self.holes[line.seat]) > self.size or len(self.board) > BOARD_CARDS:
            raise InvalidInput("bad_history", "That is more cards than this game deals.")

    def _show(self, seat: int, cards: Cards) -> None:
        check_different(list(cards))
        hole = self.holes[seat] = revealed(padded(self.holes[seat], self.size), cards)
        earlier = self.showdown.get(seat, ())
        if earlier is None:
            raise InvalidInput("bad_history", "That hand has been mucked.")
        # What was shown before the board ran out stays shown.
        self.showdown[seat] = revealed(padded(cards or hole, self.size), earlier)
