"""Ways to count cards: a tag for each rank, and the number that a counter acts on."""

import math
import operator
import re
from collections.abc import Sequence

from msgspec import Struct

from holecard.blackjack.rules import Rules
from holecard.errors import InvalidInput, quoted
from holecard.odds.blackjack.sheets import as_typed
from holecard.odds.blackjack.shoe import full_shoe

DECK = 52
MAX_TAG = 20
_MAX_TEXT = 200
_PACK = full_shoe(1)
_TAG = re.compile(r"[-+]?(?:[0-9]{1,9}(?:\.[0-9]{1,9})?|\.[0-9]{1,9})")


class System(Struct, frozen=True):
    """A balanced one is read as a true count, and any other as its running count."""

    name: str
    tags: tuple[float, ...]  # for A 2 .. 9 T, in halves

    @property
    def imbalance(self) -> int:
        """What a whole deck adds to the running count."""
        return round(sum(map(operator.mul, self.tags, _PACK)))

    @property
    def balanced(self) -> bool:
        return not self.imbalance

    @property
    def step(self) -> float:
        """The least by which the running count moves."""
        return 0.5 if any(tag % 1 for tag in self.tags) else 1

    @property
    def centred(self) -> tuple[float, ...]:
        """The balanced tags that tell the same."""
        return tuple(tag - self.imbalance / DECK for tag in self.tags)

    @property
    def deviation(self) -> float:
        """Of one card's tag."""
        return math.sqrt(sum(n * tag**2 for n, tag in zip(_PACK, self.centred, strict=True)) / DECK)

    @property
    def scale(self) -> float:
        """How much further than Hi-Lo it swings."""
        return self.deviation / HI_LO.deviation

    def start(self, decks: int) -> int:
        """The running count after a shuffle. As in KO, every shoe would end on `imbalance`."""
        return self.imbalance * (1 - decks)

    def running(self, seen: Sequence[int], decks: int) -> float:
        return self.start(decks) + sum(map(operator.mul, self.tags, seen))

    def reading(self, seen: Sequence[int], decks: int) -> int:
        """The count to act on, rounded down. `seen` is ten counts of the cards shown."""
        unseen = max(DECK * decks - sum(seen), 1) if self.balanced else DECK
        return math.floor(self.running(seen, decks) * DECK / unseen)

    def like_hi_lo(self, true_count: float, rules: Rules) -> int:
        """What it reads, halfway to the cut card, in a shoe as good as that Hi-Lo true count."""
        reading = true_count * self.scale
        if not self.balanced:
            decks_left = rules.decks * (1 - rules.penetration / 2)
            reading = self.imbalance + (reading - self.imbalance) * decks_left
        return round(reading)


SYSTEMS = {
    name: System(name, tags)
    for name, tags in {
        "hi-lo": (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
        "ko": (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1),
        "hi-opt-1": (0, 0, 1, 1, 1, 1, 0, 0, 0, -1),
        "hi-opt-2": (0, 1, 1, 2, 2, 1, 1, 0, 0, -2),
        "omega-2": (0, 1, 1, 2, 2, 2, 1, 0, -1, -2),
        "zen": (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
        "halves": (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1),
    }.items()
}
HI_LO = SYSTEMS["hi-lo"]
_BY_LETTERS = {name.replace("-", ""): system for name, system in SYSTEMS.items()} | {
    other: SYSTEMS[name]
    for other, name in {
        "highlow": "hi-lo",
        "knockout": "ko",
        "hiopti": "hi-opt-1",
        "hioptii": "hi-opt-2",
        "omegaii": "omega-2",
        "wonghalves": "halves",
    }.items()
}


def read_system(count: str | Sequence[float]) -> System:
    """A system's name, or ten tags for A 2 .. 9 T, as numbers or as text."""
    listed = isinstance(count, list | tuple)
    text = ",".join(map(str, count[:_MAX_TEXT])) if listed else str(count)
    text = as_typed(text[:_MAX_TEXT]).lower()
    if named := _BY_LETTERS.get(re.sub(r"[-_\s]", "", text)):
        return named
    words = re.findall(r"[^\s,;\[\]()]+", text)
    if len(text) >= _MAX_TEXT or len(words) != len(_PACK) or not all(map(_TAG.fullmatch, words)):
        raise InvalidInput(
            "bad_count",
            "A count is one of {names}, or ten tags for A, 2 to 9 and T, "
            "such as -1,1,1,1,1,1,0,0,0,-1; not {text}.",
            names=", ".join(SYSTEMS),
            text=quoted(count),
        )
    return _with_tags(tuple(float(word) if float(word) % 1 else int(float(word)) for word in words))


def _with_tags(tags: tuple[float, ...]) -> System:
    if any(abs(tag) > MAX_TAG or tag % 0.5 for tag in tags):
        raise InvalidInput(
            "bad_count", "A tag is a whole or half number from -{most} to {most}.", most=MAX_TAG
        )
    if len(set(tags)) == 1:
        raise InvalidInput("bad_count", "A count whose tags are all the same tells nothing.")
    own = System(",".join(map(str, tags)), tags)
    return next((system for system in SYSTEMS.values() if system.tags == tags), own)
