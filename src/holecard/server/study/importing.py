"""The job that reads an upload."""

import warnings
from collections import Counter

from msgspec import Struct

from holecard.errors import Caveat, InvalidInput
from holecard.history.files import Met, Outcome, parts_of, read_part
from holecard.history.sources import Source
from holecard.server.study.entries import BATCH, Kept, batch_of
from holecard.server.study.unpacking import files_in, sources_of
from holecard.server.workers.job_process import Tell
from holecard.store.uploads import Summary

_FILES_NAMED = 3
_GAMES_NAMED = 20
_PROBLEMS_NAMED = 1000
_LONGEST_PROBLEM = 600


class Unpacked(Struct, frozen=True):
    """The first piece that is told. The rest are batches."""

    size: int
    summary: Summary


class Problem(Struct, frozen=True):
    code: str
    message: str  # with the file, the line and the cause


def read_upload(tell: Tell, body: bytes, boundary: bytes) -> tuple[Summary, list[Problem]]:
    files = files_in(body, boundary)
    sources = [source for file in files for source in sources_of(*file)]
    summary = Summary(files=[name for name, _ in files[:_FILES_NAMED]], file_count=len(files))
    reading = _Reading(tell, summary, sum([source.size for source in sources]))
    tell(0, Unpacked(reading.size, summary))
    for source in sources:
        # They name the file, so they go to its owner and not to the log.
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", Caveat)
            reading.read(source)
        for caveat in (one.message for one in caught if isinstance(one.message, Caveat)):
            reading.note(caveat.code, str(caveat))
    reading.hand_over()
    return summary, reading.problems


class _Reading:
    def __init__(self, tell: Tell, summary: Summary, size: int) -> None:
        self.size = size
        self.problems: list[Problem] = []
        self._tell, self._summary = tell, summary
        self._done = 0  # about so many bytes
        self._met, self._undated = Met(), Counter[int]()
        self._waiting: list[Kept] = []

    def read(self, source: Source) -> None:
        end = self._done + source.size
        for part in parts_of(source):
            self._done = min(self._done + part.size, end)
            self._take(read_part(part))
            if len(self._waiting) == BATCH:
                self.hand_over()
        self._done = end

    def hand_over(self) -> None:
        if self._waiting:
            batch = batch_of((self._summary.hands - 1) // BATCH, self._waiting)
            self._tell(self._done / self.size, batch)
            self._waiting = []

    def note(self, code: str, message: str) -> None:
        self._summary.notes += 1
        self._name(code, message)

    def _take(self, hand: Outcome) -> None:
        summary = self._summary
        if isinstance(hand, InvalidInput):
            self._refuse(hand)
        elif self._met.before(hand):
            summary.repeated += 1
        elif not (result := hand._past.record.result) or result.void:
            summary.unfinished += 1
        else:
            key = hand._key
            if not hand._is_dated:
                # It counts each time within an upload, but not again in another.
                self._undated[key] += 1
                key += self._undated[key]
            self._waiting.append(Kept(key, hand._past))
            summary.hands += 1
            if hand._oddity:
                self.note("oddity", hand._oddity)

    def _refuse(self, error: InvalidInput) -> None:
        games, game = self._summary.other_games, str(error.params.get("game", ""))[:60]
        if game and (game in games or len(games) < _GAMES_NAMED):
            games[game] = games.get(game, 0) + 1
        else:
            self._summary.unread += 1
            self._name(error.code, str(error))

    def _name(self, code: str, message: str) -> None:
        if len(self.problems) < _PROBLEMS_NAMED:
            self.problems.append(Problem(code, message[:_LONGEST_PROBLEM]))
