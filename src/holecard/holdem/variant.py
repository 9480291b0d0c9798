"""What one flop game does differently from another with its cards."""

from msgspec import Struct
from msgspec.structs import replace

from holecard.cards.card import PACK, TEXT, Card
from holecard.holdem.contests import AnyFive, Contest, EightOrBetter, ShortFive, TwoAndThree
from holecard.holdem.contests import Cards as Cards
from holecard.holdem.ranking import CATEGORIES, SHORT_CATEGORIES, UNKNOWN
from holecard.holdem.view import MadeHand

BOARD_CARDS = 5


class Variant(Struct, frozen=True):
    hole_cards: int
    contests: tuple[Contest, ...]  # the high hand's first: it always qualifies, and takes odd chips
    without: str = ""  # the ranks that are taken out of the pack
    ladder: tuple[str, ...] = CATEGORIES  # of high hands, the weakest first

    @property
    def pack(self) -> tuple[Card, ...]:
        return tuple([card for card in PACK if TEXT[card][0] not in self.without])

    def most_players(self, boards: int = 1) -> int:
        return (len(PACK) - 4 * len(self.without) - boards * BOARD_CARDS) // self.hole_cards

    @property
    def unseen(self) -> Cards:
        """Hole cards that nobody knows."""
        return (UNKNOWN,) * self.hole_cards

    def made_hand(self, hole: Cards, board: Cards) -> MadeHand | None:
        return self.contests[0].made_hand(hole, board)

    def other_hands(self, hole: Cards, board: Cards, second: Cards) -> tuple[MadeHand, ...]:
        """Besides the high hand on the first board."""
        if not second and len(self.contests) == 1:
            return ()
        first = [contest.made_hand(hole, board) for contest in self.contests[1:]]
        later = [contest.made_hand(hole, second) for contest in self.contests]
        return (*filter(None, first), *(replace(hand, board=1) for hand in later if hand))


_HIGH, _HI_LO = (TwoAndThree(),), (TwoAndThree(), EightOrBetter())
# A hand's terms keep the name, so it never changes its meaning.
VARIANTS = {
    "texas": Variant(2, (AnyFive(),)),
    "omaha": Variant(4, _HIGH),
    "omaha_five": Variant(5, _HIGH),
    "omaha_hi_lo": Variant(4, _HI_LO),
    "omaha_five_hi_lo": Variant(5, _HI_LO),
    "short_deck": Variant(2, (ShortFive(),), "2345", SHORT_CATEGORIES),
}
