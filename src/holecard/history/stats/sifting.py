"""A batch of hands, read and cut down to what a question needs. Worker processes do this."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from holecard.errors import InvalidInput
from holecard.history.files import read_parts
from holecard.history.formats.part import Part
from holecard.history.heading import PastHand
from holecard.history.recorded import RecordedHand
from holecard.history.stats.cuts import Filter
from holecard.history.stats.facts import HandFacts, facts_of
from holecard.history.stats.luck import all_in_of
from holecard.history.stats.processes import FORKS
from holecard.history.telling import difference

# A variant's tables of equity take 30 MB. Forked processes share this one's, and leave any other's
# luck to the first process.
SHARED = "texas"


class Question(Struct, frozen=True, kw_only=True):
    names: frozenset[str] = frozenset()  # empty for everyone
    owners: bool = False  # with no names: of a hand that has an owner, only the owner
    only: Filter = Filter()
    by: str | None = None  # one of CUTS

    def facts(self, past: PastHand, *, luck: bool) -> HandFacts | None:
        """With only the players asked about."""
        hand = facts_of(past, luck=luck)
        if not hand:
            return None
        owner, players = owner_of(past), self.only.players_in(hand)
        if wanted := self.names or (self.owners and owner is not None and {owner}):
            players = [player for player in players if player.name in wanted]
        return replace(hand, players=players, luck_counted=True)


class Sifted(Struct, frozen=True, gc=False):
    key: int
    names: tuple[str, ...]
    owner: str | None
    facts: HandFacts | None  # None if the hand is unfinished
    all_in: PastHand | None  # if its luck is still to be counted
    warning: str | None


class Batch(NamedTuple):
    size: int  # bytes
    hands: list[Sifted | InvalidInput]


def owner_of(past: PastHand) -> str | None:
    return None if past.heading.hero is None else past.record.names[past.heading.hero]


def sift(question: Question, parts: list[Part]) -> Batch:
    hands = [
        hand if isinstance(hand, InvalidInput) else _sifted(question, hand)
        for _, hand in read_parts(parts)
    ]
    return Batch(sum([part.size for part in parts]), hands)


def _sifted(question: Question, hand: RecordedHand) -> Sifted:
    past = hand._past
    facts, names = question.facts(past, luck=False), past.record.names
    asked = {player.name for player in facts.players} if facts else ()
    all_in = all_in_of(past.record) if asked else None
    lucky = all_in and any(names[seat] in asked for seat in all_in.holes)
    if lucky and FORKS and past.record.terms.variant == SHARED:
        facts, lucky = question.facts(past, luck=True), False
    warning = difference(hand) if hand.differs else hand._oddity
    return Sifted(hand._key, names, owner_of(past), facts, past if lucky else None, warning)
