"""The statistics of any number of files. Hands are added in order, whoever read them."""

import heapq
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import AbstractContextManager
from difflib import SequenceMatcher
from functools import partial

from msgspec import Struct, field

from holecard.errors import InvalidInput, quoted
from holecard.history.files import Source, parts_of
from holecard.history.formats.part import Part
from holecard.history.sameness import Keys
from holecard.history.stats.course import Course
from holecard.history.stats.cuts import CUTS
from holecard.history.stats.luck import load_tables
from holecard.history.stats.processes import FORKS, Spread, workers
from holecard.history.stats.register import Entry, Register
from holecard.history.stats.sifting import SHARED, Question, Sifted, sift
from holecard.history.stats.totals import Totals

_BATCH = 60_000  # bytes
_BYTES_A_PROCESS = 2_000_000  # fewer are read sooner than a process starts
_MOST_NAMES = 20_000
_MARKS = 1 << 24


class Counts(Struct):
    """What became of the hands."""

    hands: int = 0  # finished, and each once
    repeated: int = 0
    unfinished: int = 0
    unreadable: int = 0
    other_games: Counter[str] = field(default_factory=Counter)


class Survey:
    """With `plotted`, it keeps the course of the one player asked about, or the first owner's."""

    def __init__(self, question: Question, plotted: bool = False) -> None:
        self.question, self.counts, self.register = question, Counts(), Register()
        self.owners: set[str] = set()
        self.course: Course | None = None
        self.missing = set(question.names)  # who have been in no hand
        self.common_names: Counter[str] = Counter()  # to suggest in their place
        self._plotted = plotted
        self._keys = Keys()
        self._passed_over = bytearray(_MARKS // 8)  # a bit for the hash of each name

    def read(
        self,
        sources: Iterable[Source],
        spread: Spread,
        on_error: Callable[[InvalidInput], object],
        on_warning: Callable[[str], object],
        progress: Callable[[int], object],
    ) -> None:
        parts, done = (part for source in sources for part in parts_of(source)), 0
        for batch in spread(partial(sift, self.question), _batches(parts)):
            for hand in batch.hands:
                if isinstance(hand, Sifted):
                    self._note_names(hand)
                    self._count(hand, on_warning)
                else:
                    self._refuse(hand, on_error)
            progress(done := done + batch.size)

    @property
    def may_lack_hands(self) -> bool:
        """Whether one owner may have played in another's hands, where only that other counted."""
        places = map(_mark, self.owners if len(self.owners) > 1 else ())
        return any(self._passed_over[byte] & bit for byte, bit in places)

    def entries(self) -> Iterator[Entry]:
        """Those who were asked about, by name. One whose hands were all cut out has none."""
        wanted = self.question.names or (self.owners if self.question.owners else ())
        return iter(self._entries_of(wanted) if wanted else self.register)

    def foremost(self, count: int) -> list[Entry]:
        """The owners, if there are any, or else all who were asked about: most hands first."""
        by_owners = self.owners and not self.question.names
        entries = self._entries_of(self.owners) if by_owners else self.entries()
        return heapq.nlargest(count, entries, key=lambda entry: entry.totals.hands)

    def unknown_player(self) -> InvalidInput:
        return unknown_player(min(self.missing), self.common_names)

    def _entries_of(self, names: Collection[str]) -> list[Entry]:
        found = {entry.name: entry for entry in self.register if entry.name in names}
        return [found.get(name) or Entry(name, Totals(), {}) for name in sorted(names)]

    def _refuse(self, error: InvalidInput, on_error: Callable[[InvalidInput], object]) -> None:
        if error.code == "other_variant":
            self.counts.other_games[str(error.params["game"])] += 1
        else:
            self.counts.unreadable += 1
            on_error(error)

    def _note_names(self, hand: Sifted) -> None:
        if self.missing:
            self.missing.difference_update(hand.names)
            self.common_names.update(hand.names)
            if len(self.common_names) > _MOST_NAMES:
                self.common_names = Counter(dict(self.common_names.most_common(_MOST_NAMES // 4)))
        if hand.owner is not None:
            self.owners.add(hand.owner)
        if hand.owner is not None and self.question.owners:
            for byte, bit in [_mark(name) for name in hand.names if name != hand.owner]:
                self._passed_over[byte] |= bit
        if self._plotted and not self.course:
            name = min(self.question.names, default=hand.owner)
            self.course = None if name is None else Course(name)

    def _count(self, hand: Sifted, on_warning: Callable[[str], object]) -> None:
        question = self.question
        # A copy that was cut short must not stand in for a whole one.
        if not self._keys.is_new(hand.key + (hand.facts is None)):
            self.counts.repeated += 1
            return
        if hand.warning:
            on_warning(hand.warning)
        facts = question.facts(hand.all_in, luck=True) if hand.all_in else hand.facts
        if not facts:
            self.counts.unfinished += 1
            return
        self.counts.hands += 1
        for player in facts.players:
            self.register.add(
                facts, player, CUTS[question.by](facts, player) if question.by else ""
            )
            if self.course and player.name == self.course.name:
                self.course.add(facts, player)


def readers(size: int, processes: int) -> AbstractContextManager[Spread]:
    """Up to so many processes, to read so many bytes."""
    processes = min(processes, max(size // _BYTES_A_PROCESS, 1))
    if processes > 1 and FORKS:
        load_tables(SHARED)
    return workers(processes)


def unknown_player(typed: str, names: Counter[str]) -> InvalidInput:
    common = [name for name, _ in names.most_common()]
    near = sorted(common, key=lambda name: -_likeness(typed[:100].lower(), name.lower()))[:3]
    return InvalidInput(
        "unknown_player",
        "Nobody in these hands is called {name}.{hint}",
        name=quoted(typed),
        hint=f" The nearest: {', '.join(map(repr, near))}." if near else "",
    )


def _likeness(typed: str, name: str) -> float:
    """A PokerNow name is mostly typed without its id."""
    return SequenceMatcher(None, typed, name[:100]).ratio() + (typed in name)


def _mark(name: str) -> tuple[int, int]:
    byte, bit = divmod(hash(name) % _MARKS, 8)
    return byte, 1 << bit


def _batches(parts: Iterable[Part]) -> Iterator[list[Part]]:
    batch, size = [], 0
    for part in parts:
        batch.append(part)
        # An unreadable part may have no size.
        if (size := size + max(part.size, 100)) >= _BATCH:
            yield batch
            batch, size = [], 0
    yield batch
