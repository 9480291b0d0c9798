"""What can be seen of a hand. Cards are text, and every event is public.

A released client refuses an event or a word that it does not know, so what is new is a field.
"""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from holecard.deal import Tagged

Street = Literal["preflop", "flop", "turn", "river"]
STREETS: dict[int, Street] = {0: "preflop", 3: "flop", 4: "turn", 5: "river"}  # by cards dealt
ForcedKind = Literal["ante", "big_blind_ante", "small_blind", "big_blind", "straddle", "post"]
Half = Literal["high", "low"]
LOW = "low"  # the category of a hand that plays for that half


class MadeHand(Struct, frozen=True, gc=False):
    category: str  # "high_card", "pair", "two_pair" .. "straight_flush", or "low"
    ranks: str  # those that decide it, weightiest first: "K5A" for kings and fives with an ace
    name: str  # in English: "two pair, kings and fives"
    cards: tuple[str, ...]  # the best five
    board: int = 0  # 1 on a second board


class Posted(Tagged, frozen=True, tag="posted"):
    """A forced bet. A `post` is a live big blind out of turn; the antes are dead."""

    seat: int
    kind: ForcedKind
    amount: int
    all_in: bool = False
    missed: bool = False  # an `ante` that makes up for a missed small blind


class Acted(Tagged, frozen=True, tag="acted"):
    seat: int
    action: Literal["fold", "check", "call", "raise_to"]
    cost: int = 0  # the chips added
    total: int = 0  # the player's bet on this street afterwards
    all_in: bool = False


class Returned(Tagged, frozen=True, tag="returned"):
    """The part of a bet that nobody called."""

    seat: int
    amount: int


class BoardDealt(Tagged, frozen=True, tag="board"):
    street: Street
    cards: tuple[str, ...]  # the new ones
    board: int = 0  # 1 for a second board


class Shown(Tagged, frozen=True, tag="shown"):
    seat: int
    cards: tuple[str, ...]


class Mucked(Tagged, frozen=True, tag="mucked"):
    seat: int


class Won(Tagged, frozen=True, tag="won"):
    seat: int
    pot: int  # 0 is the main pot
    amount: int
    kicker: str | None = None  # the rank that decided it, where a kicker did
    board: int | None = None  # where the pot was cut between two boards
    half: Half | None = None  # where a low qualified


class Voided(Tagged, frozen=True, tag="voided"):
    """The hand could not be finished, and every bet goes back."""


Event = Posted | Acted | Returned | BoardDealt | Shown | Mucked | Won | Voided


class Result(Struct, frozen=True, gc=False):
    stacks: tuple[int, ...]
    profits: tuple[int, ...]
    void: bool = False
    bounties: tuple[int, ...] = ()  # the part of each profit that is a seven-deuce bounty


class Pot(Struct, frozen=True, gc=False):
    amount: int
    seats: tuple[int, ...]  # who can win it


class PlayerView(Struct, frozen=True, gc=False):
    stack: int  # behind
    bet: int  # on this street
    folded: bool
    all_in: bool
    cards: tuple[str, ...] | None  # once shown to all
    hand: MadeHand | None  # once shown, with a flop
    other_hands: tuple[MadeHand, ...] = ()  # a low, and those on a second board


class View(Struct, frozen=True, tag_field="game", tag="holdem", gc=False):
    """Only `seat`, `hole`, `hand` and `other_hands` differ from one viewer to the next."""

    seat: int | None  # the viewer's place in `players`
    hole: tuple[str, ...] | None
    hand: MadeHand | None  # the viewer's best hand so far, from the flop on
    to_act: int | None
    button: int
    street: Street
    board: tuple[str, ...]
    pot: int  # every chip staked, this street's bets included
    pots: tuple[Pot, ...]  # gathered from the finished streets, the main pot first
    players: tuple[PlayerView, ...]
    events: tuple[Event, ...]
    result: Result | None
    price: int = 0  # the bet to match on this street, which a short blind does not lower
    variant: str = "texas"
    limit: str = "no"
    bomb_pot: bool = False
    second_board: tuple[str, ...] = ()  # whole, with any cards that it shares with the first
    other_hands: tuple[MadeHand, ...] = ()  # the viewer's low, and those on a second board
    agreed: tuple[int, ...] = ()  # to run it twice
    rabbit: tuple[str, ...] = ()  # what would have come, once asked for: one board after the other


def shown_in(events: Iterable[Event]) -> dict[int, tuple[str, ...]]:
    return {event.seat: event.cards for event in events if type(event) is Shown}


def winning_hand(view: View, won: Won) -> MadeHand | None:
    """The hand that took those chips, if it was shown."""
    player, wanted = view.players[won.seat], (won.board or 0, won.half == LOW)
    hands = filter(None, (player.hand, *player.other_hands))
    return next((hand for hand in hands if (hand.board, hand.category == LOW) == wanted), None)
