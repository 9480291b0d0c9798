"""Writing a hand as PokerStars' text, which trackers import. Its wording is the format's own."""

import re
from collections.abc import Collection, Iterator
from datetime import datetime
from operator import add
from zoneinfo import ZoneInfo

from msgspec import Struct

from holecard.holdem.naming import RANK_NAMES
from holecard.holdem.record import HandRecord
from holecard.holdem.steps import Step
from holecard.holdem.view import (
    LOW,
    Acted,
    BoardDealt,
    MadeHand,
    Mucked,
    Posted,
    Returned,
    Shown,
    Won,
)
from holecard.table.chips import fixed

_POSTS = {
    "ante": "the ante",
    "big_blind_ante": "the ante",
    "small_blind": "small blind",
    "big_blind": "big blind",
    "post": "big blind",
    "straddle": "straddle",
}
_GAMES = {
    "texas": "Hold'em",
    "omaha": "Omaha",
    "omaha_five": "5 Card Omaha",
    "omaha_hi_lo": "Omaha Hi/Lo",
    "omaha_five_hi_lo": "5 Card Omaha Hi/Lo",
    "short_deck": "6+ Hold'em",
}
_LIMITS = {"no": "No Limit", "pot": "Pot Limit", "fixed": "Limit"}
_BOARDS = ("FIRST ", "SECOND ")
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


_NUMERALS = {50: "L", 40: "XL", 10: "X", 9: "IX", 5: "V", 4: "IV", 1: "I"}


class Heading(Struct, frozen=True, kw_only=True):
    """Where and when a hand was played."""

    number: int
    when: datetime  # in UTC
    table: str
    seat_count: int
    seats: tuple[int, ...]  # each player's, from 1
    blinds: tuple[int, int]
    ante_with_button_blind: int | None = None
    tournament: int | None  # its number
    level: int


def hand_text(record: HandRecord, heading: Heading, own: Collection[int]) -> str:
    """`own` are the places whose cards the reader was dealt."""
    hand = _Hand(record, heading)
    lines = [*hand.header(), *hand.opening(own), *hand.play(), *hand.summary()]
    return "\n".join(lines) + "\n\n\n\n"


def safe_name(name: str) -> str:
    """The name as it looks, but with no-break spaces where a tracker could take it for a move."""
    if _SYNTAX.search(name) or _VERB.match(name):
        name = name.replace(" ", _NO_BREAK)
    return _NO_BREAK + name if _VERB.match(name) else name  # as in "Seat 1: folds"


def _roman(number: int) -> str:
    worth = next((worth for worth in _NUMERALS if worth <= number), 0)
    return _NUMERALS[worth] + _roman(number - worth) if worth else ""


def _describe(hand: MadeHand) -> str:
    if hand.category == LOW:
        return ",".join(hand.ranks)
    if (hand.category, hand.ranks) == ("straight_flush", "A"):
        return "a Royal Flush"
    top, first = _RANKS[hand.ranks[0]]
    low, second = _RANKS[hand.cards[-1][0]][0], _RANKS[hand.ranks[:2][-1]][1]
    return _HANDS[hand.category].format(top=top, low=low, first=first, second=second)


class _Hand:
    def __init__(self, record: HandRecord, heading: Heading) -> None:
        self._record, self._heading, self._view = record, heading, record.view()
        self._names = [safe_name(name) for name in record.names]
        self._posted = [event for event in record.events if type(event) is Posted]
        self._by_seat = sorted(range(len(self._names)), key=heading.seats.__getitem__)
        self._showdown = sum(not player.folded for player in self._view.players) > 1
        self._boards = range(2 if self._showdown and self._view.second_board else 1)
        self._hi_lo = len(record.variant.contests) > 1
        self._gave_up: dict[int, str] = {}

    def _chips(self, units: int) -> str:
        decimals = self._record.decimals
        return fixed(units, decimals).removesuffix("." + "0" * decimals)

    def _seat(self, place: int) -> str:
        return f"Seat {self._heading.seats[place]}: {self._names[place]}"

    def header(self) -> Iterator[str]:
        heading, terms = self._heading, self._record.terms
        name, stakes = f"{_GAMES[terms.variant]} {_LIMITS[terms.limit]}", self._stakes()
        game, table = f" {name} ({stakes})", heading.table
        if heading.tournament:
            level, table = f"Level {_roman(heading.level)} ({stakes})", f"{heading.tournament} 1"
            game = f"Tournament #{heading.tournament}, Freeroll  {name} - {level}"
        when, eastern = heading.when, heading.when.astimezone(ZoneInfo("America/New_York"))
        yield (
            f"PokerStars Hand #{heading.number}: {game} - "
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
        if heading.ante_with_button_blind is None:
            return f"{small}/{big}"
        return f"Button Blind {big} - Ante {self._chips(heading.ante_with_button_blind)}"

    def _post_name(self, kind: str) -> str:
        on_button = kind == "big_blind" and self._heading.ante_with_button_blind is not None
        return "button blind" if on_button else _POSTS[kind]

    def opening(self, own: Collection[int]) -> Iterator[str]:
        """A missed small blind comes last, since in this format it is the second that is dead."""
        missed = {post.seat: post for post in self._posted if post.missed}
        for post in self._posted:
            if post.kind == "post" and post.seat in missed:
                yield self._post(post, "small & big blinds", missed.pop(post.seat).amount)
            elif not post.missed:
                yield self._post(post, self._post_name(post.kind))
        yield from (self._post(post, "small blind") for post in missed.values())
        yield "*** HOLE CARDS ***"
        for place in self._by_seat:
            if place in own:
                yield f"Dealt to {self._names[place]} [{' '.join(self._record.holes[place])}]"

    def _post(self, post: Posted, name: str, dead: int = 0) -> str:
        return self._move(post.seat, f"posts {name} {self._chips(post.amount + dead)}", post.all_in)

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
                yield self._street(event, step)
        for board in self._boards:
            yield from self._show_down(board)

    def _street(self, dealt: BoardDealt, step: Step) -> str:
        whole = step.after.second_board if dealt.board else step.after.board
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
            chips = self._chips(won.amount)
            yield f"{self._names[won.seat]} collected {chips} from {self._pot_name(won.pot)}"
        if self._showdown and self._hi_lo and not any(won.half for won in wins):
            yield "No low hand qualified"

    def _wins(self, board: int) -> list[Won]:
        return [e for e in self._view.events if type(e) is Won and (e.board or 0) == board]

    def _holding(self, place: int, board: int) -> str:
        player = self._view.players[place]
        hands = [one for one in (player.hand, *player.other_hands) if one and one.board == board]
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
            elif type(event) is Shown and event.seat not in self._gave_up:
                holding = self._holding(event.seat, board)
                name = f" ({holding})" if holding else ""
                yield self._move(event.seat, f"shows [{' '.join(event.cards)}]{name}")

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
            yield from ["Hand was run twice"] * self._record.terms.run_twice
            yield f"FIRST Board [{' '.join(view.board)}]"
            yield f"SECOND Board [{' '.join(view.second_board)}]"
        elif view.board:
            yield f"Board [{' '.join(view.board)}]"
        for place in self._by_seat:
            yield f"{self._seat(place)}{self._position(place)} {self._fate(place)}"

    def _position(self, place: int) -> str:
        kinds = [post.kind for post in self._posted if post.seat == place]
        titles = ["button"] * (place == self._view.button)
        if self._heading.ante_with_button_blind is None:
            titles += [_POSTS[kind] for kind in kinds if kind.endswith("_blind")]
        return "".join(f" ({title})" for title in titles)

    def _fate(self, place: int) -> str:
        player = self._view.players[place]
        cards = f" [{' '.join(player.cards)}]" if player.cards else ""
        if place in self._gave_up:
            return self._gave_up[place] + cards
        won = [sum(e.amount for e in self._wins(n) if e.seat == place) for n in self._boards]
        if not (self._showdown and player.hand):
            return f"collected ({self._chips(sum(won))})"
        outcomes = [f"won ({self._chips(units)})" if units else "lost" for units in won]
        told = [f"and {outcomes[n]} with {self._holding(place, n)}" for n in self._boards]
        return f"showed{cards} {', '.join(told)}"
