"""The seven-deuce game: a prize for winning with the worst start in Texas hold'em."""

from collections.abc import Sequence

from holecard.holdem.variant import Cards
from holecard.holdem.view import Won


def claimant(won: Sequence[Won], holes: Sequence[Cards]) -> int | None:
    """Whoever took the whole main pot with a seven and a two, of any suits."""
    winners = {win.seat for win in won if win.pot == 0}
    if len(winners) != 1:
        return None
    [seat] = winners
    return seat if sorted(card[0] for card in holes[seat]) == ["2", "7"] else None


def transfers(bounty: int, seat: int, stacks: Sequence[int]) -> tuple[int, ...]:
    """Everyone else who was dealt in pays, as far as the chips that the hand has left them go."""
    paid = [0 if payer == seat else min(bounty, stack) for payer, stack in enumerate(stacks)]
    return tuple(sum(paid) if payer == seat else -chips for payer, chips in enumerate(paid))
