"""Ranges that a caller gives in place of those that a review would assume."""

from collections.abc import Mapping

from holecard.deal import check_choice, check_kind, check_whole
from holecard.errors import InvalidInput, quoted
from holecard.holdem.record import HandRecord
from holecard.holdem.view import STREETS, Street
from holecard.odds.holdem.ranges import FULL_WEIGHT, parse_range
from holecard.review.ranges import Held, without

Ranges = Mapping[Street, Mapping[str | int, str]]


def seat_of(record: HandRecord, player: str | int) -> int:
    """By name, or by place among the hand's players."""
    check_kind("player", player, (str, int), "a name or a seat")
    if isinstance(player, int):
        check_whole("seat", player, 0, len(record.names) - 1)
        return player
    if player not in record.names:
        raise InvalidInput(
            "unknown_player",
            "Nobody in this hand is called {name}. Its players are {names}.",
            name=quoted(player),
            names=", ".join(map(quoted, record.names)),
        )
    return record.names.index(player)


class Given:
    def __init__(self, record: HandRecord, seat: int, ranges: Ranges | None) -> None:
        self._record, self._seat = record, seat
        self._texts: dict[tuple[Street, int], str] = {}
        wanted = "ranges by street and player, such as {'flop': {'Ann': 'QQ+,AK'}}"
        check_kind("ranges", ranges, (Mapping, type(None)), wanted)
        for street, texts in (ranges or {}).items():
            check_choice("The street of a range", street, tuple(STREETS.values()))
            check_kind("ranges", texts, Mapping, wanted)
            for player, text in texts.items():
                check_kind("A range", text, str, "text")
                self._texts[street, seat_of(record, player)] = text

    def held(self, seat: int, board: tuple[str, ...]) -> Held | None:
        street = STREETS[len(board)]
        if (text := self._texts.get((street, seat))) is None:
            return None
        try:
            weights = parse_range(text) / FULL_WEIGHT * without(board)
        except InvalidInput as error:
            raise self._refusal(error.code, street, seat, str(error)) from None
        hole = () if seat == self._seat else self._record.holes[self._seat]
        if not weights[without(hole)].any():
            reason = "Each of its hands has a card that is on the board, or that the player holds."
            raise self._refusal("empty_range", street, seat, reason)
        return Held(weights, text, given=True)

    def check(self, boards: Mapping[tuple[Street, int], tuple[str, ...]]) -> None:
        """Before any long work. `boards` is by the street and seat of each range that may be."""
        for street, seat in self._texts:
            if (street, seat) not in boards:
                raise self._refusal("unused_range", street, seat, _why_unused(street))
            self.held(seat, boards[street, seat])

    def _refusal(self, code: str, street: Street, seat: int, reason: str) -> InvalidInput:
        return InvalidInput(
            code,
            "The {street} range of {name}: {reason}",
            street=street,
            name=quoted(self._record.names[seat]),
            reason=reason,
        )


def _why_unused(street: Street) -> str:
    if street == "preflop":
        return "Only that of a lone opponent who is all-in can be changed there."
    return "No decision that was reviewed rests on it."
