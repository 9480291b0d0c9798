"""Writing a hand as PokerStars' text, which trackers import. Its wording is the format's own."""

import re
from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, datetime
from itertools import pairwise
from operator import add
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from holecard.errors import InvalidInput
from holecard.history.amounts import UNKNOWN_STACK
from holecard.history.formats.site_heading import EASTERN, GAMES, LIMITS, NUMERALS, SIGNS
from holecard.history.heading import OUR_SITE, Heading, PastHand
from holecard.holdem.naming import RANK_NAMES
from holecard.holdem.ranking import UNKNOWN
from holecard.holdem.record import HandRecord
from holecard.holdem.steps import Step
from holecard.holdem.terms import DEAD
from holecard.holdem.view import (
    LOW,
    STREETS,
    Acted,
    BoardDealt,
    MadeHand,
    Mucked,
    Posted,
    Returned,
    Shown,
    Won,
)
from holecard.printable import printable
from holecard.table.chips import fixed

_POSTS = {
    "ante": "the ante",
    "big_blind_ante": "the ante",
    "small_blind": "small blind",
    "big_blind": "big blind",
    "post": "big blind",
    "straddle": "straddle",
}
_BOARDS = ("FIRST ", "SECOND ", "THIRD ")
_HANDS = {
    "high_card": "high card {top}",
    "pair": "a pair of {first}",
    "two_pair": "two pair, {first} and {second}",
    "three_of_a_kind": "three of a kind, {first}",
    "straight": "a straight, {low} to {top}",
    "flush": "a flush, {top} high",
    "full_house": "a full house, {first} full of {second}",
    "four_of_a_kind": "four of a kind, {first}",
    "straight_flush": "a straight flush, {low} to {top}",
}
_RANKS = {rank: (one.title(), many.title()) for rank, (one, many) in RANK_NAMES.items()}
_RANKS["2"] = ("Deuce", "Deuces")
_SYNTAX = re.compile(r"[:#*\[\]()]|\b(?:collected|Dealt|Uncalled|Seat|Total|Board|Table|said)\b")
_VERB = re.compile(r"folds|checks|calls|bets|raises|posts|shows|mucks")
_NO_BREAK = "\xa0"

_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)


def past_text(past: PastHand, key: int) -> str:
    """A hand that was read from a file. `key` makes a number for one that lacks a usable one."""
    record, heading = past.record, past.heading
    if not record.result or max(record.terms.stacks) == UNKNOWN_STACK:
        raise InvalidInput("unfit_hand", "This format needs every stack, and the end of the hand.")
    players, source = range(len(record.holes)), ""
    if heading.site not in ("PokerStars", OUR_SITE) or not heading.id.isdecimal():
        undated = "" if heading.when else ", which has no date"
        source = printable(f"Converted from {heading.site} hand #{heading.id}{undated}")
        heading = replace(heading, id=str(key % 10**15))  # a tracker drops a number that it has met
    if len(set(heading.seats)) < len(players) or not _go_round(heading.seats):
        heading = replace(heading, seats=tuple(place + 1 for place in players))
    all_known = not any(UNKNOWN in hole for hole in record.holes)
    own = [heading.hero] if heading.hero is not None else players if all_known else ()
    heading = replace(heading, seat_count=max(heading.seat_count, *heading.seats))
    return hand_text(PastHand(record, heading), own, source)


def _go_round(seats: Sequence[int]) -> bool:
    return sum(seat > after for seat, after in pairwise((*seats, seats[0]))) == 1


def hand_text(past: PastHand, own: Collection[int], source: str = "") -> str:
    """`own` are the places whose cards the reader was dealt."""
    hand = _Hand(past.record, past.heading, own)
    lines = [*hand.header(), *hand.opening(), *hand.play(), *hand.summary(), source]
    return "\n".join(filter(None, lines)) + "\n\n\n\n"


def safe_name(name: str) -> str:
    """The name as it looks, but with no-break spaces where a tracker could take it for a move."""
    if _SYNTAX.search(name) or _VERB.match(name):
        name = name.replace(" ", _NO_BREAK)
    return _NO_BREAK + name if _VERB.match(name) else name  # as in "Seat 1: folds"


def _known(cards: Sequence[str]) -> str:
    known = " ".join(card for card in cards if card != UNKNOWN)
    return known and f"[{known}]"


def _roman(number: int) -> str:
    worth = next((worth for worth in NUMERALS if worth <= number), 0)
    return NUMERALS[worth] + _roman(number - worth) if worth else ""


def _describe(hand: MadeHand) -> str:
    if hand.category == LOW:
        return ",".join(hand.ranks)
    if (hand.category, hand.ranks) == ("straight_flush", "A"):
        return "a Royal Flush"
    top, first = _RANKS[hand.ranks[0]]
    low, second = _RANKS[hand.cards[-1][0]][0], _RANKS[hand.ranks[:2][-1]][1]
    return _HANDS[hand.category].format(top=top, low=low, first=first, second=second)


class _Hand:
    def __init__(self, record: HandRecord, heading: Heading, own: Collection[int]) -> None:
        self._own, self._sign = own, SIGNS.get(heading.currency, "")
        self._record, self._heading, self._view = record, heading, record.view()
        self._names = [safe_name(printable(name)) for name in record.names]
        self._posted = [event for event in record.events if type(event) is Posted]
        self._by_seat = sorted(range(len(self._names)), key=heading.seats.__getitem__)
        self._showdown = sum(not player.folded for player in self._view.players) > 1
        self._cards = record.boards
        self._boards = range(len(self._cards) if self._showdown else 1)
        asked = {kind: (seat, amount) for seat, kind, amount in record.terms.forced}
        self._ante = asked.get("ante", (0, 0))[1]
        big_blind = None if "small_blind" in asked else asked.get("big_blind", (None, 0))[0]
        self._on_button = big_blind == record.terms.button
        self._hi_lo = len(record.variant.contests) > 1
        self._gave_up: dict[int, str] = {}

    def _chips(self, units: int) -> str:
        decimals = self._record.decimals
        return self._sign + fixed(units, decimals).removesuffix("." + "0" * decimals)

    def _seat(self, place: int) -> str:
        return f"Seat {self._heading.seats[place]}: {self._names[place]}"

    def header(self) -> Iterator[str]:
        heading, terms = self._heading, self._record.terms
        name, stakes = f"{GAMES[terms.variant]} {LIMITS[terms.limit]}", self._stakes()
        code = f" {heading.currency}" if re.fullmatch("[A-Z]{3}", heading.currency) else ""
        game, table = f" {name} ({stakes}{code})", printable(heading.table or heading.site or "1")
        if heading.tournament:
            level, table = (
                f"Level {_roman(heading.level or 1)} ({stakes})",
                f"{heading.tournament} 1",
            )
            game = f"Tournament #{heading.tournament}, Freeroll  {name} - {level}"
        when = heading.when or _NO_DATE
        eastern = when.astimezone(ZoneInfo(EASTERN))
        yield (
            f"PokerStars Hand #{heading.id}: {game} - "
            f"{when:%Y/%m/%d %H:%M:%S} UTC [{eastern:%Y/%m/%d %H:%M:%S} ET]"
        )
        button = f"Seat #{heading.seats[terms.button]} is the button"
        yield f"Table '{table}' {heading.seat_count}-max {button}"
        for place in self._by_seat:
            yield f"{self._seat(place)} ({self._chips(terms.stacks[place])} in chips)"

    def _stakes(self) -> str:
        heading, terms = self._heading, self._record.terms
        if terms.limit == "fixed":
            return f"{self._chips(terms.min_bet)}/{self._chips(terms.late_bet)}"
        small, big = map(self._chips, heading.blinds)
        if self._on_button:
            return f"Button Blind {big} - Ante {self._chips(self._ante)}"
        return f"{small}/{big}"

    def _post_name(self, kind: str) -> str:
        return "button blind" if kind == "big_blind" and self._on_button else _POSTS[kind]

    def opening(self) -> Iterator[str]:
        """A missed small blind comes last, since in this format it is the second that is dead."""
        if added := self._record.terms.added:  # GGPoker's words
            yield f"Cash Drop to Pot : total {self._chips(added)}"
        missed = {post.seat: post for post in self._posted if post.missed}
        live = [0] * len(self._names)
        for post in self._posted:
            if post.kind == "post" and post.seat in missed:
                yield self._post(post, "small & big blinds", missed.pop(post.seat).amount)
            elif not post.missed:
                earlier = live[post.seat] if post.kind == "straddle" else 0  # it is a total
                yield self._post(post, self._post_name(post.kind), earlier)
            live[post.seat] += 0 if post.kind in DEAD else post.amount
        dead_name = "small blind" if any(live) else "missed blind"
        yield from (self._post(post, dead_name) for post in missed.values())
        yield "*** HOLE CARDS ***"
        for place in self._by_seat:
            if place in self._own and UNKNOWN not in self._record.holes[place]:
                yield f"Dealt to {self._names[place]} [{' '.join(self._record.holes[place])}]"

    def _post(self, post: Posted, name: str, more: int = 0) -> str:
        return self._move(post.seat, f"posts {name} {self._chips(post.amount + more)}", post.all_in)

    def play(self) -> Iterator[str]:
        """Here hands are shown after the whole board, even when they were tabled before it."""
        for step in self._record.steps():
            event = step.event
            if type(event) is Acted:
                yield self._move(event.seat, self._verb(event, step), event.all_in)
            elif type(event) is Returned:
                name = self._names[event.seat]
                yield f"Uncalled bet ({self._chips(event.amount)}) returned to {name}"
            elif type(event) is BoardDealt:
                yield self._street(event)
        for board in self._boards:
            yield from self._show_down(board)
        yield from self._side_money()

    def _side_money(self) -> Iterator[str]:
        """A cash-out takes the place of the player's winnings. The format has no bounties."""
        for place, units in enumerate(self._record.from_site):
            won = sum(e.amount for e in self._view.events if type(e) is Won and e.seat == place)
            if units:
                yield f"{self._names[place]} cashed out the hand for {self._chips(won + units)}"
        for place, units in enumerate(self._view.result.bounties if self._view.result else ()):
            if units:
                verb = "receives" if units > 0 else "pays"
                yield self._move(place, f"{verb} bounty ({self._chips(abs(units))})")

    def _street(self, dealt: BoardDealt) -> str:
        board = self._cards[dealt.board]
        size = next(size for size, street in STREETS.items() if street == dealt.street)
        whole = board[:size]
        parts = [some for some in (whole[: -len(dealt.cards)], dealt.cards) if some]
        shared = self._view.board[: len(whole)] == self._view.second_board[: len(whole)]
        which = _BOARDS[dealt.board] if self._view.second_board and not shared else ""
        cards = " ".join(f"[{' '.join(some)}]" for some in parts)
        return f"*** {which}{dealt.street.upper()} *** {cards}"

    def _show_down(self, board: int) -> Iterator[str]:
        if self._showdown:
            yield f"*** {_BOARDS[board] if len(self._boards) > 1 else ''}SHOW DOWN ***"
        yield from self._turns(board)
        wins = self._wins(board)
        for won in wins:
            chips, name = self._chips(won.amount), self._names[won.seat]
            if not (self._record.from_site and self._record.from_site[won.seat]):
                yield f"{name} collected {chips} from {self._pot_name(won.pot)}"
        if self._showdown and self._hi_lo and not any(won.half for won in wins):
            yield "No low hand qualified"

    def _wins(self, board: int) -> list[Won]:
        return [e for e in self._view.events if type(e) is Won and (e.board or 0) == board]

    def _holding(self, place: int, board: int) -> str:
        hole, cards = self._view.players[place].cards or (), self._cards[board : board + 1] or [()]
        made = [contest.made_hand(hole, cards[0]) for contest in self._record.variant.contests]
        hands = filter(None, made) if UNKNOWN not in hole + cards[0] else ()
        labels = ("HI: ", "LO: ") if self._hi_lo else ("",)
        return "; ".join(map(add, labels, map(_describe, hands)))

    def _move(self, seat: int, words: str, all_in: bool = False) -> str:
        return f"{self._names[seat]}: {words}{' and is all-in' if all_in else ''}"

    def _verb(self, move: Acted, step: Step) -> str:
        if move.action == "fold":
            street = f"on the {step.before.street.title()}" if step.before.board else "before Flop"
            self._gave_up[move.seat] = f"folded {street}"
        if move.action != "raise_to":
            return f"calls {self._chips(move.cost)}" if move.cost else f"{move.action}s"
        total, more = self._chips(move.total), self._chips(move.total - step.before.price)
        return f"bets {total}" if step.opens else f"raises {more} to {total}"

    def _turns(self, board: int) -> Iterator[str]:
        """A hand shown once it was given up is left to the summary, lest it be taken as live."""
        for event in self._view.events:
            if type(event) is Mucked and not board:
                self._gave_up[event.seat] = "mucked"
                yield self._move(event.seat, "mucks hand")
            elif type(event) is Shown and event.seat not in self._gave_up and _known(event.cards):
                holding = self._holding(event.seat, board)
                name = f" ({holding})" if holding else ""
                yield self._move(event.seat, f"shows {_known(event.cards)}{name}")

    def _pot_name(self, number: int) -> str:
        pots = len(self._view.pots)
        if number == 0:
            return "main pot" if pots > 1 else "pot"
        return f"side pot-{number}" if pots > 2 else "side pot"

    def summary(self) -> Iterator[str]:
        view = self._view
        parts = "".join(
            f" {self._pot_name(number).capitalize()} {self._chips(pot.amount)}."
            for number, pot in enumerate(view.pots)
        )
        yield "*** SUMMARY ***"
        total, rake = self._chips(view.pot), self._chips(self._record.rake)
        yield f"Total pot {total}{parts if len(view.pots) > 1 else ''} | Rake {rake}"
        if view.second_board:
            if self._record.terms.run_twice:
                yield f"Hand was run {'twice' if len(self._cards) == 2 else 'three times'}"
            for which, board in zip(_BOARDS, self._cards, strict=False):
                yield f"{which}Board [{' '.join(board)}]"
        elif view.board:
            yield f"Board [{' '.join(view.board)}]"
        for place in self._by_seat:
            yield f"{self._seat(place)}{self._position(place)} {self._fate(place)}"

    def _position(self, place: int) -> str:
        kinds = [post.kind for post in self._posted if post.seat == place]
        titles = ["button"] * (place == self._view.button)
        if not self._on_button:
            titles += [_POSTS[kind] for kind in kinds if kind.endswith("_blind")]
        return "".join(f" ({title})" for title in titles)

    def _fate(self, place: int) -> str:
        player = self._view.players[place]
        known = _known(player.cards or (() if place in self._own else self._record.holes[place]))
        cards = known and f" {known}"
        if place in self._gave_up:
            return self._gave_up[place] + cards
        won = [sum(e.amount for e in self._wins(n) if e.seat == place) for n in self._boards]
        if not (self._showdown and player.hand):
            return f"collected ({self._chips(sum(won))})"
        outcomes = [f"won ({self._chips(units)})" if units else "lost" for units in won]
        told = [f"and {outcomes[n]} with {self._holding(place, n)}" for n in self._boards]
        return f"showed{cards} {', '.join(told)}"
