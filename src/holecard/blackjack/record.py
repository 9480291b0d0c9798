"""A round that was played."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from holecard.blackjack.view import DealerCard, Dealt, View, hole_card_at


class RoundRecord(Struct, frozen=True):
    """It is stored as it is. A finished round hides nothing, so one view is the whole of it."""

    ending: View

    def view(self, seat: int | None = None) -> View:
        return replace(self.ending, seat=seat)

    def draws(self, seats: Collection[int]) -> list[tuple[str, int | str]]:
        """Each card in the order drawn, and who got it."""
        draws: list[tuple[str, int | str]] = []
        for event in self.ending.events:
            if type(event) is Dealt:
                draws.append((event.card, event.seat))
            elif type(event) is DealerCard and event.kind != "hole":
                draws.append((event.card, "the dealer"))
        # The hole card is turned over long after it is drawn.
        for hole in self.ending.dealer.cards[1:2]:
            draws.insert(hole_card_at(self.ending), (hole, "the dealer"))
        return draws
