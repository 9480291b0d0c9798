"""A PHH hand's `actions`: what each line says, and the cards that they add up to."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Literal

from msgspec import Struct

from holecard.errors import HolecardError, InvalidInput, quoted
from holecard.history.amounts import Number, checked
from holecard.history.formats.phh_fields import Fields
from holecard.holdem import Script
from holecard.holdem.ranking import check_different
from holecard.holdem.script import check_cards, padded, read_cards, revealed
from holecard.holdem.variant import BOARD_CARDS, VARIANTS, Cards

_PLAYER = re.compile(r"p([1-9][0-9]?)")
_AMOUNT = re.compile(r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]+)?(?:[eE][+-]?[0-9]{1,2})?")


class Line(Struct, frozen=True, gc=False):
    number: int  # its place in `actions`, from 1
    text: str
    verb: Literal["hole", "board", "fold", "call", "raise", "show", "muck"]
    seat: int = 0
    cards: Cards = ()  # none in a show of the cards dealt
    amount: Number = 0


def blame(number: int, text: str, error: HolecardError) -> InvalidInput:
    return InvalidInput(
        error.code,
        "Action {number}, {action}: {reason}",
        number=number,
        action=quoted(text),
        reason=str(error),
    )


def read_lines(fields: Fields) -> list[Line]:
    lines, players, size = [], len(fields.stacks), VARIANTS[fields.variant].hole_cards
    for number, text in enumerate(fields.actions, 1):
        try:
            if words := text.partition("#")[0].split():
                lines.append(_read_line(number, text, words, players, size))
        except HolecardError as error:
            raise blame(number, text, error) from None
    return lines


def _read_line(number: int, text: str, words: list[str], players: int, size: int) -> Line:
    match words:
        case [who, "f" | "cc" as verb]:
            return Line(number, text, "fold" if verb == "f" else "call", _seat(who, players))
        case ["d", "dh", who, *cards] if cards:
            seat = _seat(who, players)
            return Line(number, text, "hole", seat, read_cards("".join(cards), 1, size))
        case ["d", "db", *cards] if cards:
            return Line(number, text, "board", 0, read_cards("".join(cards), 1, BOARD_CARDS))
        case [who, "cbr", amount] if _AMOUNT.fullmatch(amount):
            total = checked(Decimal(amount.replace(",", "")))
            return Line(number, text, "raise", _seat(who, players), amount=total)
        case [who, "sm"]:
            return Line(number, text, "muck", _seat(who, players))
        case [who, "sm", *cards]:
            shown = () if cards == ["-"] else read_cards("".join(cards), 1, size)
            return Line(number, text, "show", _seat(who, players), shown)
    raise InvalidInput("bad_history", "That is not an action of this game.")


def _seat(word: str, players: int) -> int:
    found = _PLAYER.fullmatch(word)
    if not found or int(found[1]) > players:
        raise InvalidInput("bad_history", "There is no player {player}.", player=quoted(word))
    return int(found[1]) - 1


def script_of(lines: Sequence[Line], fields: Fields) -> Script:
    cards = _Cards(len(fields.stacks), fields.variant)
    for line in lines:
        try:
            cards.take(line)
        except HolecardError as error:
            raise blame(line.number, line.text, error) from None
    showdown = {seat: "".join(shown or ()) or None for seat, shown in cards.showdown.items()}
    holes, board = ["".join(cards.padded(hole)) for hole in cards.holes], "".join(cards.board)
    return Script(holes, board, showdown, variant=fields.variant, second_board=fields.second_board)


class _Cards:
    """Gathered line by line, so that a wrong card is blamed on the line that brings it."""

    def __init__(self, players: int, variant: str) -> None:
        self._variant, self._size = variant, VARIANTS[variant].hole_cards
        self.holes: list[Cards] = [()] * players
        self.board: Cards = ()
        self.showdown: dict[int, Cards | None] = {}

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
            case _:
                return
        if len(self.holes[line.seat]) > self._size or len(self.board) > BOARD_CARDS:
            raise InvalidInput("bad_history", "That is more cards than this game deals.")
        check_cards(self._variant, [card for cards in (*self.holes, self.board) for card in cards])

    def _show(self, seat: int, cards: Cards) -> None:
        check_different(list(cards))
        hole = self.holes[seat] = revealed(self.padded(self.holes[seat]), cards)
        earlier = self.showdown.get(seat, ())
        if earlier is None:
            raise InvalidInput("bad_history", "That hand has been mucked.")
        # What was shown before the board ran out stays shown.
        self.showdown[seat] = revealed(self.padded(cards or hole), earlier)

    def padded(self, hole: Cards) -> Cards:
        return padded(hole, self._size)
