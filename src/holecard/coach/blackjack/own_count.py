"""What a learner's own count calls for: the move, and the bet."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from msgspec import Struct

from holecard.coach.blackjack.basics import chart_for
from holecard.coach.blackjack.method import Scheme
from holecard.odds.blackjack.indices import QUESTIONS
from holecard.table.settings import Settings


class Reading(Struct, frozen=True):
    count: int
    true: bool  # or else it is the running count


class Turning(Struct, frozen=True):
    """An index: `above` is played from `count` up."""

    count: int
    above: str
    below: str


class Call(Struct, frozen=True):
    """It is stored with a mistake, so a new field needs a default."""

    move: str
    reading: Reading
    indices: tuple[Turning, ...]  # those that led to the move

    def index_for(self, played: str) -> int | None:
        """The nearest of those that speak of the move that was played, if any does."""
        bearing = [one for one in self.indices if played in (one.above, one.below)]
        counts = [one.count for one in bearing or self.indices]
        return min(counts, key=lambda count: abs(count - self.reading.count), default=None)


class Bets(NamedTuple):
    """A round's, box by box."""

    placed: tuple[int, ...]
    right: tuple[int, ...]
    reading: Reading


def read_count(scheme: Scheme, seen: Sequence[int]) -> Reading:
    return Reading(scheme.system.reading(seen, scheme.rules.decks), scheme.system.balanced)


def call_for(
    scheme: Scheme, seen: Sequence[int], cards: Sequence[str], upcard: str, legal: Collection[str]
) -> Call:
    reading, spot = read_count(scheme, seen), (chart_for(scheme.rules), cards, upcard, legal)
    move, bearing = scheme.indices.move(*spot, reading.count), scheme.indices.bearing_on(*spot)
    # A counter goes down the list only as far as the first yes.
    passed = takewhile(lambda question: question != move, ("insure", *QUESTIONS))
    asked = [bearing[question] for question in (*passed, move) if question in bearing]
    return Call(move, reading, tuple(Turning(one.whole, one.above, one.below) for one in asked))


def bet_for(scheme: Scheme, reading: Reading, settings: Settings, spare: int) -> int:
    """The spread's least bet is the table's. It goes no higher than the table and `spare` allow."""
    wanted = settings.min_bet * scheme.spread.bet(reading.count) / scheme.spread.least
    limits = [settings.chip * int(wanted / settings.chip + 0.5), settings.max_bet]
    if settings.stack is not None:
        limits.append(spare - spare % settings.chip)
    return max(min(limit for limit in limits if limit is not None), settings.min_bet)
