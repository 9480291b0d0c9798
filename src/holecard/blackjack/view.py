"""What can be seen of a round. Cards are text, and every event is public.

A player is one entry of `players`, with one stack and one profit, on however many boxes. Their
`hands` are those of all their boxes in the order of play, and each names its `box`. So `hand`, in
an event or as `active_hand`, is always a place in `hands`, and until a split it is the box too.
"""

from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from holecard.cards import Card
from holecard.deal import Tagged

# The first release's client refuses a word that it does not know, so newer ones are `Special`.
Outcome = Literal[
    "natural",  # wins at the table's odds
    "dealer_bust",
    "higher",
    "push",
    "tie_lost",  # where ties go to the dealer
    "lower",
    "bust",
    "dealer_natural",
    "surrender",
]
Special = Literal[
    "charlie",  # its outcome is "higher"
    "returned",  # "push": a split's bet, where a dealer's natural takes original bets only
]
Verdict = Outcome | Special


class SideBet(Struct, frozen=True):
    """It is decided by its box's second card, and paid with the rest when the round ends."""

    name: str  # one of the rules' `side_bets`
    bet: int
    profit: int | None  # None if the round is void


class Dealt(Tagged, frozen=True, tag="dealt", omit_defaults=True):
    """A card face up to one of a seat's hands, with that hand's total now."""

    seat: int
    hand: int
    card: str
    total: int
    soft: bool
    side_bets: tuple[SideBet, ...] = ()  # those that this card decides


class Acted(Tagged, frozen=True, tag="acted"):
    """A move. A split puts the pair's second card in a new hand right after this one."""

    seat: int
    hand: int
    action: str
    cost: int = 0
    early: bool = False  # it answers an early surrender: a `decline` is then not of insurance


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
    outcome: Outcome
    profit: int
    special: Special | None = None


class InsuranceSettled(Tagged, frozen=True, tag="insurance_settled"):
    seat: int
    profit: int
    box: int = 0


class Voided(Tagged, frozen=True, tag="voided"):
    """The round could not be finished, and every bet goes back."""


Event = Dealt | Acted | DealerCard | Peeked | Reshuffled | Settled | InsuranceSettled | Voided


class Result(Struct, frozen=True):
    stacks: tuple[int, ...]
    profits: tuple[int, ...]  # of all a player's boxes, with insurance and side bets
    void: bool = False


class HandView(Struct, frozen=True):
    cards: tuple[str, ...]
    total: int
    soft: bool
    bet: int
    natural: bool
    doubled: bool
    outcome: Outcome | None
    profit: int | None
    box: int = 0  # its place in the player's `boxes`; `max_hands` holds for each box
    special: Special | None = None


class BoxView(Struct, frozen=True):
    bet: int  # the first bet, before any double or split
    insurance: int
    side_bets: tuple[SideBet, ...] = ()


class PlayerView(Struct, frozen=True):
    stack: int  # what is not staked
    bet: int  # the sum of the boxes' first bets, without side bets
    insurance: int  # on all boxes
    hands: tuple[HandView, ...]
    boxes: tuple[BoxView, ...] = ()  # never empty once made

    def __post_init__(self) -> None:
        # A round that the first release stored or sent lists none.
        if not self.boxes:
            force_setattr(self, "boxes", (BoxView(self.bet, self.insurance),))


class DealerView(Struct, frozen=True):
    cards: tuple[str, ...]  # "??" is the hole card, face down
    total: int  # of the cards face up
    soft: bool
    natural: bool


class View(Struct, frozen=True, tag_field="game", tag="blackjack"):
    seat: int | None  # the viewer's place in `players`
    to_act: int | None
    active_hand: int | None
    phase: Literal["insurance", "play", "over"]
    dealer: DealerView
    players: tuple[PlayerView, ...]
    events: tuple[Event, ...]
    result: Result | None
    early: bool = False  # an early surrender is on offer, ahead of insurance; the phase is "play"


def hole_card_at(view: View) -> int:
    """How many cards were drawn before the dealer's hole card."""
    return 2 * sum(len(player.boxes) for player in view.players) + 1


def face_up(view: View) -> list[Card]:
    """Every card that the round has shown."""
    return [Card.parse(e.card) for e in view.events if isinstance(e, Dealt | DealerCard)]
