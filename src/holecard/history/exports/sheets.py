"""The ledger and blackjack's rounds, as CSV that a spreadsheet opens rightly."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime

from holecard.blackjack.record import RoundRecord
from holecard.blackjack.side_bets import SIDE_BETS
from holecard.blackjack.view import BoxView, InsuranceSettled, View
from holecard.history.exports.source import Reader, Source
from holecard.table.chips import to_chips
from holecard.table.records import HOUSE, DealRecord, LedgerLine

Row = Sequence[str | int]

# Where the list separator is a semicolon, a spreadsheet begins a new cell after one.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""")
_LEDGER = ("time_utc", "name", "role", "kind", "chips", "place")
_ROUNDS = (
    *("round", "time_utc", "name", "seat", "hand", "cards", "total", "bet", "doubled"),
    *("insurance", "outcome", "profit", "stack_after", "dealer_cards", "dealer_total"),
)
_BOXES = ("box", *(f"{name}_{part}" for name in SIDE_BETS for part in ("bet", "profit")))


def ledger(source: Source, reader: Reader) -> Iterator[str]:
    """Where there are finishing places, each line has its player's."""
    decimals, accounts = source.setup.settings.decimals, source.accounts()
    by_player = {player: account for account in accounts for player in account.players}
    columns = len(_LEDGER) - (not any(account.place for account in accounts))

    def row(line: LedgerLine) -> Row:
        account = by_player[line.player]
        is_plain = account.label == account.name and len(account.players) == 1
        return (
            utc_time(line.at),
            as_text(line.name if is_plain else account.label),
            "house" if line.player == HOUSE else "player",
            line.kind,
            to_chips(line.amount, decimals),
            account.place or "",
        )[:columns]

    return csv_lines(_LEDGER[:columns], map(row, source.ledger()))


def rounds(source: Source, reader: Reader) -> Iterator[str]:
    """A row for each hand, so that a split has several. A box's other bets count with its first.

    Only a table that has had a second box or a side bet gets their columns.
    """
    decimals = source.setup.settings.decimals
    is_plain = all(_is_plain(record.play.ending) for _, record in source.deals())
    header = _ROUNDS if is_plain else (*_ROUNDS, *_BOXES)
    rows = (row for _, record in source.deals() for row in _hands(record, decimals))
    yield from csv_lines(header, (row[: len(header)] for row in rows))


def _is_plain(view: View) -> bool:
    return all(len(one.boxes) == 1 and not one.boxes[0].side_bets for one in view.players)


def _hands(record: DealRecord[RoundRecord], decimals: int) -> Iterator[Row]:
    view = record.play.ending
    void = bool(view.result and view.result.void)
    insured = {(e.seat, e.box): e.profit for e in view.events if type(e) is InsuranceSettled}
    for place, (one, player) in enumerate(zip(record.players, view.players, strict=True)):
        for at, hand in enumerate(player.hands):
            number = sum(earlier.box == hand.box for earlier in player.hands[: at + 1])
            box = player.boxes[hand.box] if number == 1 else BoxView(0, 0)
            profit = (hand.profit or 0) + insured.pop((place, hand.box), 0)
            yield (
                record.number,
                utc_time(record.ended),
                as_text(one.name),
                one.seat + 1,
                number,
                " ".join(hand.cards),
                hand.total,
                to_chips(hand.bet, decimals),
                "yes" if hand.doubled else "no",
                to_chips(box.insurance, decimals),
                "void" if void else hand.special or hand.outcome or "",
                to_chips(profit + sum(side.profit or 0 for side in box.side_bets), decimals),
                to_chips(one.after, decimals),
                " ".join(view.dealer.cards),
                view.dealer.total,
                hand.box + 1,
                *(to_chips(amount, decimals) for amount in _side_bets(box)),
            )


def _side_bets(box: BoxView) -> Iterator[int]:
    placed = {side.name: (side.bet, side.profit or 0) for side in box.side_bets}
    return (amount for name in SIDE_BETS for amount in placed.get(name, (0, 0)))


def csv_lines(header: Row, rows: Iterable[Row]) -> Iterator[str]:
    # Without the byte-order mark, Excel reads the file in the system's old code page.
    yield "\ufeff" + _line(header)
    yield from map(_line, rows)


def _line(row: Row) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(row)
    return text.getvalue()


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return _FORMULA.sub(r"\1'", name)


def utc_time(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M:%S}"
