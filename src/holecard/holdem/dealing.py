"""Whom a hand can be dealt to, and where its cards come from: a deck, or a script."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Self

from holecard.cards import Card, Deck
from holecard.cards.card import TEXT
from holecard.deal import check_whole
from holecard.errors import InvalidInput
from holecard.holdem.ranking import check_different
from holecard.holdem.script import Script
from holecard.holdem.terms import Terms
from holecard.holdem.variant import BOARD_CARDS, VARIANTS, Cards, Variant

MAX_STACK = 2**62


class _Stripped:
    """A deck whose cards of some ranks are passed over."""

    def __init__(self, deck: Deck, without: str) -> None:
        self._deck, self._without = deck, without

    def draw(self) -> Card:
        while TEXT[card := self._deck.draw()][0] in self._without:
            pass
        return card

    def copy(self) -> Self:
        return type(self)(self._deck.copy(), self._without)

    def __iter__(self) -> Iterator[Card]:
        return (card for card in self._deck if TEXT[card][0] not in self._without)


Source = Deck | _Stripped | Script


def check_seats(variant: str, boards: int, stacks: Sequence[int], button: int) -> None:
    players, most = len(stacks), VARIANTS[variant].most_players(boards)
    if not 2 <= players <= most:
        raise InvalidInput(
            "bad_players",
            "A hand is for 2 to {most} players, not {count}.",
            most=most,
            count=players,
        )
    for stack in stacks:
        if type(stack) is not int or not 1 <= stack <= MAX_STACK:  # quicker than the call
            check_whole("stack", stack, 1, MAX_STACK)
    check_whole("button", button, 0, players - 1)


def source_for(variant: Variant, terms: Terms, deck: Deck | Script) -> Source:
    players = len(terms.stacks)
    if isinstance(deck, Script):
        if len(deck.holes) != players:
            raise InvalidInput("bad_hand", "Every player needs two hole cards, or more in Omaha.")
        if deck._variant != terms.variant:
            raise InvalidInput("bad_hand", "The script and the rules are of different variants.")
        return deck
    source = _Stripped(deck, variant.without) if variant.without else deck
    needed = list(islice(source, variant.hole_cards * players + terms.most_boards * BOARD_CARDS))
    if len(set(needed)) < len(needed):
        check_different(list(map(str, needed)))
    return source


def hole_cards(source: Source, variant: Variant, terms: Terms) -> list[Cards]:
    """By seat. They go round one at a time from the button's left."""
    if isinstance(source, Script):
        return list(source.holes)
    players, draw = len(terms.stacks), source.draw
    cards = [TEXT[draw()] for _ in range(players * variant.hole_cards)]
    dealt = [tuple(cards[place::players]) for place in range(players)]
    seat_zero = players - 1 - terms.button
    return dealt[seat_zero:] + dealt[:seat_zero]


def next_cards(source: Source, board: int, dealt: int) -> Cards:
    """The next street of the first or second board, which has so many cards."""
    if isinstance(source, Script):
        return (source._second_board if board else source.board)[dealt : dealt + 1 if dealt else 3]
    if dealt:
        return (TEXT[source.draw()],)
    return TEXT[source.draw()], TEXT[source.draw()], TEXT[source.draw()]
