"""Reading PokerNow's log: a CSV of entries, newest first, in which a player is "name @ id"."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import pairwise
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from holecard.errors import HolecardError, InvalidInput, quoted
from holecard.history.amounts import units_reader
from holecard.history.formats.part import Part
from holecard.history.replay import Verb
from holecard.history.transcript import (
    AtLine,
    Player,
    PostKind,
    Transcript,
    no_player,
    not_understood,
)
from holecard.holdem.script import read_cards
from holecard.holdem.variant import BOARD_CARDS, VARIANTS, Cards
from holecard.textfile import too_large, unreadable

MAX_LOG = 50_000_000
# Its columns are entry, at and order, which a spreadsheet may have moved or parted in another way.
HEADER = re.compile(
    r'(?im)^(?=.{0,200}\bentry\b)(?=.{0,200}\bat\b)[" ]*\w*[" ]*([,;\t])[\w",;\t ]*$'
)

_SUM = r"([\d,.]*\d)"
_START = re.compile(r"-- starting hand #(\d+) *(?:\(id: \w+\))? *\(?([^()]*)\)? *(\(.*\))? *--")
_STACK = re.compile(rf'#(\d+) "(.+?)" \({_SUM}\)(?= \| #\d|$)')
_BLIND = re.compile(
    rf"""(?:" posts a|^The game's) (small|big) blind (?:of|was changed from \S+ to) {_SUM}\.?$"""
)
_POST = re.compile(rf"posts an? ([a-z ]+) of {_SUM}")
_BET = re.compile(rf"(calls|bets|raises|posts a bet of) (?:to |with )?{_SUM}")
_PAID = re.compile(rf"(?:collected {_SUM} from pot|(?:gained|wins) {_SUM})(?:.*\(hand: (.*?)\))?")
_BOUNTY = re.compile(rf'paid {_SUM} for the \S+ bounty to "(.+)"')
_STREET = re.compile(r"(?i)(?:flop|turn|river)(?: \((second) (run|board)\))?: +(.*)")
_UNCALLED = re.compile(rf'Uncalled bet of {_SUM} returned to "(.+)"')
_OF_A_HAND = re.compile(r'" (folds|checks|calls|bets|raises|posts|collected \S+ from pot)')
_POSTS: dict[str, PostKind] = {
    "ante": "ante",
    "small blind": "small_blind",
    "big blind": "big_blind",
    "straddle": "straddle",
    "missing small blind": "missed_blind",
    "missed big blind": "post",
}
_LIMITS = {"No Limit": "no", "Pot Limit": "pot"}
_GAMES = {
    f"{words} {game}": (variant, limit)
    for words, limit in _LIMITS.items()
    for game, variant in {
        "Texas Hold'em": "texas",
        "Omaha Hi": "omaha",
        "Omaha 5 Hi": "omaha_five",
        "Omaha Hi/Lo 8 or Better": "omaha_hi_lo",
        "Omaha 5 Hi/Lo 8 or Better": "omaha_five_hi_lo",
    }.items()
} | {"": ("texas", "no")}  # the oldest logs name no game


class _Entry(NamedTuple):
    line: int
    text: str
    at: str


def cut(file: Path, pieces: Iterable[str]) -> Iterator[Part]:
    """The whole log is read first, since it runs backwards and never says whose it is."""
    entries = _entries(file, _joined(file, pieces).replace("\xa0", " "))
    hands: list[list[_Entry]] = [[]]
    for entry in entries:
        if entry.text.startswith("-- starting hand"):
            hands.append([])
        hands[-1].append(entry)
    moved = next(
        (e for e in entries if re.search(r"on table #\d|play in this table", e.text)), None
    )
    tournament = re.sub(r"\D", "", moved.at)[:8] or "1" if moved else ""
    owners, blinds = _owners(hands), {"small": "0", "big": "0"}
    for hand in filter(None, hands):
        start, before = _START.fullmatch(hand[0].text), dict(blinds)
        for found in filter(None, (_BLIND.search(entry.text) for entry in hand)):
            blinds[found[1]] = found[2]
        if hand is not hands[0] or any(_OF_A_HAND.search(entry.text) for entry in hand):
            lines, texts, times = zip(*hand, strict=True)
            text, context = "\n".join(texts), (times[0], tournament, *before.values(), *owners)
            yield Part(
                file, "pokernow", lines[0], text, len(text), start and start[1], lines, context
            )


def _joined(file: Path, pieces: Iterable[str]) -> str:
    text = ""
    for piece in pieces:
        if len(text := text + piece) > MAX_LOG:
            raise too_large(repr(str(file)), MAX_LOG)
    return text


def _entries(file: Path, text: str) -> list[_Entry]:
    """The oldest first."""
    header = HEADER.search(text)
    assert header
    skipped = text.count("\n", 0, header.start())
    reader = csv.reader(
        io.StringIO(text[header.start() :]), delimiter=header[1], skipinitialspace=True
    )
    try:
        names = [name.strip().lower() for name in next(reader)]
        cells = itemgetter(names.index("entry"), names.index("at"))
        entries = [
            _Entry(skipped + reader.line_num, " ".join(entry.splitlines()).strip(), at)
            for entry, at in (cells(row + [""] * len(names)) for row in reader)
        ]
    except (csv.Error, ValueError) as error:
        raise unreadable(repr(str(file)), f"line {skipped + reader.line_num}: {error}") from None
    # A spreadsheet rounds the column that gives the order, and may have sorted the rows.
    marks = filter(None, (re.match(r"-- (starting|ending) hand (#\d+)", e.text) for e in entries))
    first = next((one[1] for one, after in pairwise(marks) if one[2] == after[2]), "ending")
    return entries if first == "starting" else entries[::-1]


def _owners(hands: list[list[_Entry]]) -> list[str]:
    """The names of whoever has shown the cards that the log calls yours."""
    owners = []
    for hand in hands:
        own = next(
            (e.text[13:].split(", ") for e in hand if e.text.startswith("Your hand is ")), []
        )
        for name, _, cards in (entry.text.rpartition('" shows a ') for entry in hand if own):
            if name and cards.rstrip(".").split(", ")[0] in own:
                owners.append(name[1:])
    return list(dict.fromkeys(owners))


class Reader:
    def __init__(self, part: Part, decimals: int) -> None:
        self._entries, self._number = part.text.split("\n"), 0
        self._at, self._tournament, small, big, *self._owners = part.context
        start = _START.fullmatch(self._entries[0])
        if not start:
            raise InvalidInput(
                "cut_short", "This is part of a hand, but its first line is missing."
            )
        game, self._dealer = start[2].strip().replace("’", "'"), start[3] or ""
        if game.startswith("dealer: ") or game == "dead button":
            game, self._dealer = "", f"({game})"
        if game not in _GAMES:
            raise InvalidInput(
                "other_variant", "{game} is not a game that we deal.", game=quoted(game)
            )
        variant, limit = _GAMES[game]
        self._id, self._hand = start[1], Transcript(variant, limit, decimals)
        self._units = units_reader(decimals)
        self._hand.blinds = self._units(small), self._units(big)
        self._own: Cards = ()

    def read(self) -> Transcript:
        if not any(entry.startswith("-- ending hand") for entry in self._entries):
            raise InvalidInput("cut_short", "It has no end. The log may have been cut short.")
        try:
            for number, entry in enumerate(self._entries):
                self._number = number
                self._read_entry(entry)
            self._find_hero()
        except HolecardError as error:
            raise AtLine(self._number, error) from None
        seats = max((player.seat for player in self._hand.players.values()), default=0)
        where = {"site": "PokerNow", "table": "PokerNow", "seat_count": max(seats, 10)}
        which = {"id": self._id, "when": self._when(), "tournament": self._tournament}
        self._hand.details = where | which
        return self._hand

    def _when(self) -> datetime | None:
        try:
            when = datetime.fromisoformat(self._at.strip())
            return (when if when.tzinfo else when.replace(tzinfo=UTC)).astimezone(UTC)
        except (ValueError, OverflowError):
            return None  # a spreadsheet has rewritten it, with day and month in an unknown order

    def _cards(self, text: str) -> Cards:
        return read_cards(text.rstrip("."), 1, VARIANTS[self._hand.variant].hole_cards)

    def _read_entry(self, entry: str) -> None:
        hand = self._hand
        if entry.startswith('"'):
            names = [name for name in hand.players if entry.startswith(f'"{name}" ')]
            if name := max(names, key=len, default=""):
                self._read_deed(hand.players[name], entry[len(name) + 3 :])
            elif _OF_A_HAND.search(entry):
                raise no_player(entry)
        elif re.match("Players? stacks: ", entry):
            for seat, name, stack in _STACK.findall(entry):
                hand.seat(int(seat[:3]), name, self._units(stack))
                hand.button = (
                    int(seat[:3]) if self._dealer == f'(dealer: "{name}")' else hand.button
                )
        elif entry.startswith("Your hand is "):
            self._own = self._cards(entry[13:])
        elif found := _STREET.fullmatch(entry):
            hand.side_by_side |= found[2] == "board"
            hand.deal_street(
                self._number, int(bool(found[1])), read_cards(found[3], 3, BOARD_CARDS)
            )
        elif (found := _UNCALLED.fullmatch(entry)) and found[2] in hand.players:
            hand.players[found[2]].paid -= self._units(found[1])

    def _read_deed(self, player: Player, deed: str) -> None:
        hand = self._hand
        if deed in ("folds", "checks"):
            hand.move(self._number, "fold" if deed == "folds" else "check", player)
        elif (found := _BET.match(deed)) and "bomb pot" in deed:
            hand.post(player, "ante", self._units(found[2]))
        elif found:
            verb: Verb = "call" if found[1] == "calls" else "raise"
            hand.move(self._number, verb, player, self._units(found[2]))
        elif (found := _POST.match(deed)) and found[1] in _POSTS:
            hand.post(player, _POSTS[found[1]], self._units(found[2]))
        elif deed.startswith("shows a "):
            hand.learn(player, self._cards(deed[8:]), shown=True)
        elif found := _PAID.match(deed):
            player.collected += self._units(found[1] or found[2])
            hand.learn(player, self._cards(found[3]) if found[3] else (), shown=bool(found[3]))
        elif (found := _BOUNTY.fullmatch(deed)) and found[2] in hand.players:
            player.bounty -= self._units(found[1])
            hand.players[found[2]].bounty += self._units(found[1])
        elif re.match(r"(paid|posts|collected) (?!.* from the \S+ bounty)", deed):
            raise not_understood(deed)

    def _find_hero(self) -> None:
        hand = self._hand
        ids = {name.rpartition(" @ ")[2] for name in self._owners}
        found = [p for name, p in hand.players.items() if name.rpartition(" @ ")[2] in ids]
        if len(found) == 1 and self._own:
            hand.hero = found[0]
            hand.learn(found[0], self._own)
