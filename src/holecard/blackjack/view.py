"""What can be seen of a round. Cards are text, and every event is public."""

from typing import Literal

from msgspec import Struct

from holecard.cards import Card
from holecard.deal import Tagged

Verdict = Literal[
    "natural",  # wins at the table's odds
    "dealer_bust",
    "higher",
    "push",
    "tie_lost",  # where ties go to the dealer
    "lower",
    "bust",
    "dealer_natural",
    "surrender",
    "charlie",
    "returned",  # a split's bet, where a dealer's natural takes original bets only
]


class Dealt(Tagged, frozen=True, tag="dealt"):
    """A card face up to one of a seat's hands, with that hand's total now."""

    seat: int
    hand: int
    card: str
    total: int
    soft: bool


class Acted(Tagged, frozen=True, tag="acted"):
    """A move. A split puts the pair's second card in a new hand right after this one."""

    seat: int
    hand: int
    action: str
    cost: int = 0


class DealerCard(Tagged, frozen=True, tag="dealer_card"):
    """The upcard, the hole card as it is turned over, or a draw, with the total showing."""

    kind: Literal["upcard", "hole", "draw"]
    card: str
    total: int


class Peeked(Tagged, frozen=True, tag="peeked"):
    natural: bool


class Reshuffled(Tagged, frozen=True, tag="reshuffled"):
    """The shoe ran out, and the round goes on from the shuffled discards."""


class Settled(Tagged, frozen=True, tag="settled"):
    seat: int
    hand: int
    outcome: Verdict
    profit: int


class InsuranceSettled(Tagged, frozen=True, tag="insurance_settled"):
    seat: int
    profit: int


class Voided(Tagged, frozen=True, tag="voided"):
    """The round could not be finished, and every bet goes back."""


Event = Dealt | Acted | DealerCard | Peeked | Reshuffled | Settled | InsuranceSettled | Voided


class Result(Struct, frozen=True):
    stacks: tuple[int, ...]
    profits: tuple[int, ...]
    void: bool = False


class HandView(Struct, frozen=True):
    cards: tuple[str, ...]
    total: int
    soft: bool
    bet: int
    natural: bool
    doubled: bool
    outcome: Verdict | None
    profit: int | None


class PlayerView(Struct, frozen=True):
    stack: int  # what is not staked
    bet: int  # the first bet, before any double or split
    insurance: int
    hands: tuple[HandView, ...]


class DealerView(Struct, frozen=True):
    cards: tuple[str, ...]  # "??" is the hole card, face down
    total: int  # of the cards face up
    soft: bool
    natural: bool


class View(Struct, frozen=True, tag_field="game", tag="blackjack"):
    seat: int | None  # the viewer's place in `players`
    to_act: int | None
    active_hand: int | None
    phase: Literal["surrender", "insurance", "play", "over"]
    dealer: DealerView
    players: tuple[PlayerView, ...]
    events: tuple[Event, ...]
    result: Result | None


def face_up(view: View) -> list[Card]:
    """Every card that the round has shown."""
    return [Card.parse(e.card) for e in view.events if isinstance(e, Dealt | DealerCard)]
