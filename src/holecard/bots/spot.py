"""A hold'em decision in a player's own terms: the price, the pot, the stacks and the position."""

from itertools import takewhile

from holecard.bots.bot import Choice, take
from holecard.holdem.view import Acted, BoardDealt, Posted
from holecard.holdem.view import View as HoldemView
from holecard.table.view import View

FOLD, CHECK, CALL = Choice("fold"), Choice("check"), Choice("call")
# With no blinds to measure by, play as though the usual buy-in were this many of them.
_USUAL_DEPTH = 100


class Spot:
    """The viewer's turn. Amounts are in units."""

    def __init__(self, view: View) -> None:
        deal = view.deal
        assert isinstance(deal, HoldemView) and deal.seat is not None and deal.hole
        self.deal = deal
        self.seat = deal.seat
        self.hole = deal.hole
        self.me = deal.players[deal.seat]
        self.blind = blind_of(view)
        self.button_blind: bool = view.rules.get("button_blind", False)
        self.rivals = [
            seat for seat, them in enumerate(deal.players) if not them.folded and seat != deal.seat
        ]
        options = {option.type: option for option in view.legal}
        self.to_call = (options["call"].cost or 0) if "call" in options else 0
        self.raising = options.get("raise_to")

    @property
    def pot(self) -> int:
        """The chips in the middle, less the part of any bet that is too large to match."""
        most = self.me.bet + self.me.stack
        return self.deal.pot - sum(them.bet - most for them in self.deal.players if them.bet > most)

    @property
    def price(self) -> float:
        """The share of the pot that a call must win to break even."""
        return self.to_call / (self.pot + self.to_call) if self.to_call else 0.0

    @property
    def looseness(self) -> float:
        """How many more hands are worth a call before the flop than in no-limit Texas hold'em."""
        # With more cards or a shorter pack, a poor hand is less far behind.
        cards = 1.0 if self.deal.variant == "texas" else 1.3
        return cards * (1.25 if self.deal.limit == "fixed" else 1)

    @property
    def caution(self) -> float:
        """The same for how good a hand must be to call after the flop."""
        # No large bet can follow a fixed one, and outside Texas the lead changes more often.
        fixed, crowd = self.deal.limit == "fixed", 0.2 * len(self.rivals)
        if self.deal.variant == "texas":
            return min(0.5 + crowd, 1) if fixed else 1
        return min((0 if fixed else 0.35) + crowd, 1)

    @property
    def thinness(self) -> float:
        """By how much a hand worth a bet may be weaker, where being raised costs little."""
        return 0.2 / len(self.rivals) if self.deal.limit == "fixed" else 0

    @property
    def level(self) -> int:
        """The street's bet as far as this player can match it."""
        return self.me.bet + self.to_call

    @property
    def depth(self) -> int:
        """The most that this street's bet can come to and still be matched."""
        reach = [them.bet + them.stack for them in self.deal.players]
        return min(reach[self.seat], max(reach[seat] for seat in self.rivals))

    @property
    def raises(self) -> int:
        """The bets and raises so far on this street."""
        count = 0
        for event in reversed(self.deal.events):
            if isinstance(event, BoardDealt | Posted):
                break
            count += isinstance(event, Acted) and event.action == "raise_to"
        return count

    def acts_after(self, rival: int) -> bool:
        """Whether this player has position on a rival from the flop on."""
        count, first = len(self.deal.players), self.deal.button + 1
        return (self.seat - first) % count > (rival - first) % count

    def give_up(self) -> Choice:
        return FOLD if self.to_call else CHECK

    def stay(self) -> Choice:
        return CALL if self.to_call else CHECK

    def raise_to(self, total: float) -> Choice:
        """As near to that total as is allowed, or a call where no raise is."""
        return take(self.raising, total) if self.raising else self.stay()

    def pot_sized(self, share: float) -> int:
        """The total for a bet or raise of that share of the pot, and of a blind at least."""
        return self.level + max(round(share * (self.pot + self.to_call)), self.blind)


def blind_of(view: View) -> int:
    """The amount by which bets are judged large or small."""
    assert isinstance(view.deal, HoldemView)
    posts = takewhile(lambda event: isinstance(event, Posted), view.deal.events)
    chosen = [post.amount for post in posts if isinstance(post, Posted) and post.kind == "straddle"]
    blind: int = max(view.rules["big_blind"], view.rules["straddle"], *chosen)
    return blind or max((view.settings.stack or 0) // _USUAL_DEPTH, 1)
