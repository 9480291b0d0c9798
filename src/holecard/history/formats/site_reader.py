"""Reading PokerStars' text, and GGPoker's, which is a dialect of it.

Players can call themselves anything, so a line is matched against the names in the seats.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain
from pathlib import Path

from holecard.errors import HolecardError, InvalidInput
from holecard.history.amounts import units_reader
from holecard.history.formats.part import MAX_HAND, Part
from holecard.history.formats.site_heading import START, read_heading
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

_SUM = r"[^\d (.,-]{0,3}([0-9,.]*[0-9])"
# In those that every hand has, (?:x|) stands for (?:x)?, which takes much longer to match.
_TABLE = re.compile(r"Table '(.*)' (?:(\d\d?)-max ?|).*?(?:Seat #(\d\d?) is the button|)")
_SEAT = re.compile(rf"Seat (\d\d?): (.+) \({_SUM}(?: in chips(?:|, [^()]*)|)\)(?:| [a-z].*)")
_POST = re.compile(rf"(?:posts |)([a-z &]+) {_SUM}(?:| and .*)")
_STREET = re.compile(r"\*\*\* (|FIRST |SECOND |THIRD )(?:FLOP|TURN|RIVER) \*\*\* \[(.*)\]")
_COLLECTED = re.compile(rf"(.+) collected {_SUM} from (?:|main |side )pot(?:|-\d+)")
_UNCALLED = re.compile(rf"Uncalled bet \({_SUM}\) returned to (.+)")
_CASHED = re.compile(rf"(.+) cashed out the hand for {_SUM}(?: \|.*)?")
_DROP = re.compile(rf"Cash Drop to Pot ?: total {_SUM}")
_WITH_SITE = re.compile(
    rf"(?i)(pays?|receives?|get) (\D*(?:cashout|insurance|bounty)[a-z ]*)\({_SUM}\)"
)
_TOTAL = re.compile(rf"Total pot {_SUM}")
_TAKEN = re.compile(rf"\| [A-Za-z ]+ {_SUM}")
_MUCKED = re.compile(r"Seat (\d+): .* (?:mucked|showed|folded[A-Za-z ]*) \[([^\]]*)\]")
_HARMLESS = re.compile(r'said, "|insurance \([a-z]|seat #|\bplace\b')  # though it has a number
_SOURCE = re.compile(r"Converted from (.*)hand #(.*?)(, which has no date)?")
_POSTS: dict[str, PostKind] = {
    "the ante": "ante",
    "ante": "ante",
    "small blind": "small_blind",
    "big blind": "big_blind",
    "button blind": "big_blind",
    "missed blind": "missed_blind",
    "straddle": "straddle",
}
_PLAIN: dict[str, Verb] = {"folds": "fold", "checks": "check"}
_ADDING: dict[str, Verb] = {"calls": "call", "bets": "raise"}
_BOARDS = {"": 0, "FIRST ": 0, "SECOND ": 1, "THIRD ": 2}


def cut(file: Path, pieces: Iterable[str]) -> Iterator[Part]:
    part, rest, line = Part(file, "site"), "", 1
    for piece in chain(pieces, ["\n"]):
        text, start = rest + piece, 0
        end = text.rfind("\n") + 1
        for found in START.finditer(text, 0, end):
            at = found.start()
            if text[at - 1 : at] == "\n" or not _is_in_chat(text, at):
                part.add(text[start:at])
                line += text.count("\n", start, at)
                yield from _whole(part)
                part, start = Part(file, "site", line, name=found[2]), at
        part.add(text[start:end])
        line += text.count("\n", start)
        rest = text[end:][-MAX_HAND:]
    yield from _whole(part)


def _is_in_chat(text: str, at: int) -> bool:
    return ' said, "' in text[text.rfind("\n", max(at - 300, 0), at) + 1 : at]


def _whole(part: Part) -> list[Part]:
    """A hand that has lost its first line must not hide in a preface or in the hand before."""
    text = part.text
    if part.name is None and not re.search(r"\*\*\* [A-Z]|Seat \d+: ", text):
        return []
    summary = text.find("\n*** SUMMARY")
    lost = text.find("\n*** HOLE CARDS", summary) if summary > 0 else -1
    if lost < 0:
        return [part]
    end = max(
        text.rfind("\nTable '", summary, lost), text.rfind("\n\n", summary, lost), summary + 17
    )
    line = part.line + text.count("\n", 0, end + 1)
    return [
        Part(part.file, "site", part.line, text[:end], end, part.name),
        Part(part.file, "site", line, text[end + 1 :], part.size - end),
    ]


class Reader:
    def __init__(self, part: Part, decimals: int) -> None:
        # A name that a tracker could take for a move is written with no-break spaces.
        self._lines = [*map(str.strip, part.text.replace("\xa0", " ").rstrip().split("\n"))]
        site, number, stakes, when = read_heading(self._lines[0])
        decimals = decimals or (2 if stakes.currency else 0)
        self._units, self._cap = units_reader(decimals), stakes.cap
        self._hand = hand = Transcript(stakes.variant, stakes.limit, decimals)
        hand.blinds = small, big = self._units(stakes.small), self._units(stakes.big)
        if stakes.limit == "fixed":
            hand.blinds, hand.fixed_bets = (small // 2, small), (small, big)
        hand.details = {
            "site": site,
            "id": number,
            "when": when,
            "currency": stakes.currency,
            "tournament": stakes.tournament,
            "level": stakes.level,
        }
        self._with_colons: list[str] = []  # such names, the longest first
        self._dealt_to: list[Player] = []
        self._number = 0

    def read(self) -> Transcript:
        hand = self._hand
        try:
            self._read_summary(self._read_play(self._read_seats()))
        except HolecardError as error:
            raise AtLine(self._number, error) from None
        if hand.total is None:
            cancelled = "Hand cancelled" in self._lines
            raise _cancelled() if cancelled else InvalidInput("cut_short", "It has no total pot.")
        hand.hero = self._dealt_to[0] if len(self._dealt_to) == 1 else None
        return hand

    def _read_seats(self) -> int:
        """Up to the first line that follows them."""
        lines, hand, units, cap = self._lines, self._hand, self._units, self._cap
        for self._number, line in enumerate(lines[1:], 1):
            if found := _SEAT.fullmatch(line):
                seat, name, chips = found.groups()
                stack = min(units(chips), units(cap)) if cap else units(chips)
                hand.seat(int(seat), name.strip(), stack)
                if ":" in name:
                    self._with_colons.append(name.strip())
            elif line and hand.players:
                break
            elif table := _table_in(line):
                hand.details["table"], hand.details["seat_count"], hand.button = table
        self._with_colons.sort(key=len, reverse=True)
        return self._number

    def _read_play(self, start: int) -> int:
        """Up to the summary."""
        lines, hand, players = self._lines, self._hand, self._hand.players
        for self._number, line in enumerate(lines[start:], start):
            name, _, deed = line.partition(": ")
            if self._with_colons:
                name = next((one for one in self._with_colons if line.startswith(f"{one}: ")), name)
                deed = line[len(name) + 2 :]
                if self._read_other(line):  # "Al: folds collected 5 from pot" is no fold of Al's
                    continue
            if deed and (player := players.get(name)):
                if deed in _PLAIN:
                    hand.move(self._number, _PLAIN[deed], player)
                elif not (self._read_deed(player, deed) or self._read_other(line)):
                    self._check_harmless(deed)
            elif deed in _PLAIN:  # which no sum would miss
                raise no_player(name)
            elif line == "*** SUMMARY ***":
                break
            elif line != "*** HOLE CARDS ***":
                self._read_other(line)
        return self._number

    def _read_deed(self, player: Player, deed: str) -> bool:
        hand, (verb, amount, kind) = self._hand, _deed_in(deed, self._units)
        if verb == "raises":
            hand.move(self._number, "raise", player, amount)
        elif verb in _ADDING:
            hand.move(self._number, _ADDING[verb], player, player.bet + amount)
        elif verb == "posts":
            self._post(player, kind, amount)
        elif verb in _PLAIN:
            hand.move(self._number, _PLAIN[verb], player)
            if "[" in deed:
                hand.learn(player, self._cards(deed))
        elif verb:
            hand.learn(player, self._cards(deed), shown=verb == "shows")
        return bool(verb)

    def _post(self, player: Player, name: str, amount: int) -> None:
        hand = self._hand
        if name in _POSTS:
            hand.post(player, _POSTS[name], amount)
        elif name == "small & big blinds":
            small, big = hand.blinds
            in_full = big < amount < player.stack - player.paid
            dead = amount - big if in_full else min(small, amount)
            hand.post(player, "missed_blind", dead)
            hand.post(player, "post", amount - dead)
        else:
            raise not_understood(name)

    def _read_other(self, line: str) -> bool:
        hand, players = self._hand, self._hand.players
        if " collected " in line and (found := _COLLECTED.fullmatch(line)) and found[1] in players:
            players[found[1]].collected += self._units(found[2])
        elif line[:9] == "Dealt to " and self._read_dealt(line[9:]):
            pass
        elif line[:3] == "***" and (found := _STREET.fullmatch(line)):
            board, cards = _BOARDS[found[1]], found[2].replace("] [", " ")
            hand.side_by_side |= board == 1 and len(hand.boards[0]) < BOARD_CARDS
            hand.deal_street(self._number, board, read_cards(cards, 3, BOARD_CARDS))
        elif (found := _UNCALLED.fullmatch(line)) and found[2].strip() in players:
            players[found[2].strip()].paid -= self._units(found[1])
        elif found := _DROP.fullmatch(line):
            hand.added += self._units(found[1])
        else:
            return ("cashed out" in line or line[-1:] == ")") and self._read_side_money(line)
        return True

    def _read_dealt(self, rest: str) -> bool:
        players = self._hand.players
        if rest in players:
            return True
        name, _, cards = rest.rpartition(" [")
        if player := players.get(name.strip()) if cards.endswith("]") else None:
            self._hand.learn(player, self._cards(cards))
            self._dealt_to.append(player)
        return player is not None

    def _read_side_money(self, line: str) -> bool:
        """What passes outside the pot, where no sum would show that it had been missed."""
        players, (name, _, deed) = self._hand.players, line.rpartition(": ")
        if (found := _CASHED.fullmatch(line)) and found[1] in players:
            players[found[1]].from_site += self._units(found[2])
            self._hand.forfeits.append(players[found[1]])
        elif name in players and (found := _WITH_SITE.fullmatch(deed)):
            amount = self._units(found[3]) * (-1 if found[1].lower().startswith("pay") else 1)
            if "bounty" in found[2].lower():
                players[name].bounty += amount
            else:
                players[name].from_site += amount
        elif "cashed out" in line and ' said, "' not in line and name not in players:
            raise not_understood(line)
        return bool(found)

    def _check_harmless(self, deed: str) -> None:
        if re.search(r"\d", deed) and not _HARMLESS.search(deed):
            raise not_understood(deed)

    def _read_summary(self, start: int) -> None:
        lines, hand = self._lines, self._hand
        for self._number, line in enumerate(lines[start + 1 :], start + 1):
            if line[:5] == "Seat ":
                if "[" in line and (found := _MUCKED.match(line)):
                    self._learn_from_summary(found)
            elif hand.total is None and (found := _TOTAL.match(line)):
                hand.total = self._units(found[1])
                hand.rake = sum(map(self._units, _TAKEN.findall(line)))
            elif line[:7] == "Board [":
                if read_cards(line[7:].rstrip("]"), 0, BOARD_CARDS) != hand.boards[0]:
                    raise InvalidInput("bad_history", "That does not follow from the board so far.")
            elif found := _SOURCE.fullmatch(line):
                hand.details |= {"site": found[1].strip(), "id": found[2]}
                hand.details |= {"when": None} if found[3] else {}

    def _learn_from_summary(self, found: re.Match[str]) -> None:
        for player in self._hand.players.values():
            if str(player.seat) == found[1] and found.start(2) > len(player.name) + 9:
                self._hand.learn(player, self._cards(found[2]), shown="showed [" in found[0])

    def _cards(self, text: str) -> Cards:
        cards = text[text.find("[") + 1 :].partition("]")[0]
        return read_cards(cards, 1, VARIANTS[self._hand.variant].hole_cards)


# A table's hands say the same things again and again.
@lru_cache(maxsize=1024)
def _deed_in(text: str, units: Callable[[str], int]) -> tuple[str, int, str]:
    """Its verb if it is one that matters, its amount, and what is posted."""
    verb, *words = text.split(" ", 4)
    if verb in ("posts", "straddle") and (found := _POST.fullmatch(text)):
        return "posts", units(found[2]), found[1]
    if verb == "raises" and len(words) > 2 and words[1] == "to":
        return verb, units(words[2]), ""
    if verb in _ADDING and words:
        return verb, units(words[0]), ""
    return verb if verb in _PLAIN or text.startswith(("shows [", "mucks [")) else "", 0, ""


@lru_cache(maxsize=64)
def _table_in(line: str) -> tuple[str, int, int | None] | None:
    """Its name, its number of seats, and the button's."""
    found = _TABLE.fullmatch(line)
    return found and (found[1], int(found[2] or 0), int(found[3]) if found[3] else None)


def _cancelled() -> InvalidInput:
    return InvalidInput("cancelled", "The hand was cancelled.")
