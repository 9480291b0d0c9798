"""A learner's own way of counting: a system, its indices and a spread. This loads no Numba."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from msgspec import Struct

from holecard.blackjack import Rules
from holecard.deal import check_whole
from holecard.errors import InvalidInput
from holecard.odds.blackjack.indexfile import parse_indices
from holecard.odds.blackjack.indices import MOST_INDICES, Indices
from holecard.odds.blackjack.spreads import Spread, read_spread
from holecard.odds.blackjack.systems import System, read_system

MAX_TEXT = 16_000  # characters of a learner's own indices
MAX_MESSAGE = 64 * 1024  # bytes of a request that may carry them


class Method(Struct, frozen=True, forbid_unknown_fields=True):
    """As the learner gave it. It is checked by `resolve`, whose errors a decoder would hide."""

    count: str = "hi-lo"  # a system's name, or ten tags
    indices: int | str = 18  # the best so many for the rules, or the text of a file of them
    spread: str = "1-8"


@dataclass(frozen=True)
class Scheme:
    """A method under one table's rules."""

    rules: Rules
    system: System
    spread: Spread
    chosen: int | Indices

    @cached_property
    def indices(self) -> Indices:
        """The best so many take Numba and seconds to find, so they wait to be wanted."""
        if isinstance(self.chosen, Indices):
            return self.chosen
        if not self.chosen:
            return Indices()
        from holecard.odds.blackjack.deviations import find_indices

        return find_indices(self.rules, self.system, self.spread).best(self.chosen)


@lru_cache(maxsize=256)
def resolve(method: Method, rules: Rules) -> Scheme:
    """It is quick, and refuses a method that makes no sense."""
    system = read_system(method.count)
    return Scheme(rules, system, read_spread(method.spread, system, rules), _chosen(method.indices))


def _chosen(indices: int | str) -> int | Indices:
    if isinstance(indices, int):
        check_whole("indices", indices, 0, MOST_INDICES)
        return indices
    if len(indices) > MAX_TEXT:
        raise InvalidInput(
            "too_long", "Your indices are at most {limit} characters long.", limit=f"{MAX_TEXT:,}"
        )
    return parse_indices(indices)
