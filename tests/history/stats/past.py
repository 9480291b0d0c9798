"""Past hands from short text. Players are A, B, C... from the button's left."""

from holecard.history.heading import Heading, PastHand
from holecard.history.stats.facts import facts_of
from holecard.holdem.deal import record_of
from tests.holdem.play import play, start


def past(deal, decimals=0, **heading):
    record = record_of(deal, "ABCDEFGHI"[: len(deal.view().players)], decimals)
    return PastHand(record, Heading(**{"id": "1", "blinds": (5, 10)} | heading))


def facts(moves, stacks=(1000,) * 6, **heading):
    """Six-handed, C is first to act and A has aces."""
    return facts_of(past(play(start(list(stacks)), moves), **heading))
