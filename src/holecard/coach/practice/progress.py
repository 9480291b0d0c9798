"""How a learner has done at one drill, and when what they missed comes back."""

from collections.abc import Collection
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from holecard.coach.report import Translate
from holecard.errors import InvalidInput

MAX_TEXT = 8000  # characters, which the limits below keep it under

# Other questions until a miss comes back; and, once that is answered rightly, until it is checked.
_WAITS = (3, 8)
_MOST_MISSES, _MOST_LATELY, _MOST_BLOCKS = 60, 12, 60
_ANSWERS_A_BLOCK = 10  # at first, and unless they are timed

_Number = Annotated[int, Meta(ge=0, le=10**9)]
_Topic = Annotated[str, Meta(max_length=40)]


class Block(Struct, array_like=True):
    """Answers in a row: one point of the graph."""

    asked: Annotated[int, Meta(ge=1, le=10**9)]
    right: _Number
    seconds: Annotated[float, Meta(ge=0, le=1e13)]  # that the right ones took, if they were timed

    def __post_init__(self) -> None:
        if self.right > self.asked:
            raise ValueError("more right than asked")

    def __add__(self, other: "Block") -> "Block":
        seconds = round(self.seconds + other.seconds, 1)
        return Block(self.asked + other.asked, self.right + other.right, seconds)


class Miss(Struct, array_like=True):
    due: _Number  # once so many questions have been answered in all
    mended: Annotated[int, Meta(ge=0, lt=len(_WAITS))]  # right answers since


class Graph(Struct, frozen=True):
    summary: str
    label: str  # of the values
    answers: tuple[int, ...]  # how many had been given by each point
    values: tuple[float, ...]
    top: float  # of the scale


class Progress(Struct):
    """This is stored, so a new field needs a default."""

    blocks: Annotated[list[Block], Meta(max_length=_MOST_BLOCKS)]
    misses: Annotated[dict[_Topic, Miss], Meta(max_length=_MOST_MISSES)] = {}
    lately: Annotated[list[_Topic], Meta(max_length=_MOST_LATELY)] = []  # the latest first
    fastest: Annotated[float, Meta(ge=0)] = 0.0  # seconds, of a right answer

    @property
    def asked(self) -> int:
        return sum(block.asked for block in self.blocks)

    def due(self, topics: Collection[str]) -> str | None:
        """The miss that has waited longest, if its time has come."""
        asked = self.asked
        ripe = [topic for topic, miss in self.misses.items() if miss.due <= asked]
        return min(
            (topic for topic in ripe if topic in topics),
            key=lambda topic: self.misses[topic].due,
            default=None,
        )

    def note(self, right: bool, topic: str | None = None, seconds: float | None = None) -> None:
        """One answer. With a `topic`, it can come back."""
        took = round(seconds or 0, 1) if right else 0.0
        self._add(Block(1, int(right), took), _ANSWERS_A_BLOCK if seconds is None else 1)
        if took:
            self.fastest = min(self.fastest or took, took)
        if topic:
            self.lately = [topic, *self.lately][:_MOST_LATELY]
            self._schedule(topic, right)

    def text(self) -> str:
        return msgspec.json.encode(self).decode()

    def graph(self, tr: Translate) -> Graph:
        """Of the seconds, if right answers were timed; or else of the share that is right."""
        points, asked = {}, 0
        for block in self.blocks:
            asked += block.asked
            if not self.fastest:
                points[asked] = round(100 * block.right / block.asked, 1)
            elif block.right:
                points[asked] = round(block.seconds / block.right, 1)
        label = tr("Seconds for a deck") if self.fastest else tr("Percent right")
        top = max(points.values(), default=0) if self.fastest else 100
        return Graph(self._summary(tr), label, tuple(points), tuple(points.values()), top)

    def _summary(self, tr: Translate) -> str:
        if not self.blocks:
            return ""
        right = sum(block.right for block in self.blocks)
        parts = [tr("Right so far: {right} of {asked}.", right=right, asked=self.asked)]
        if self.fastest:
            parts.append(tr("Your fastest: {seconds} seconds.", seconds=self.fastest))
        if self.misses:
            parts.append(tr("Misses that will come back: {n}.", n=len(self.misses)))
        return " ".join(parts)

    def _add(self, answer: Block, least: int) -> None:
        """When there are too many blocks they are joined in pairs, so the graph has it all."""
        blocks = self.blocks
        if blocks and blocks[-1].asked < (blocks[0].asked if len(blocks) > 1 else least):
            blocks[-1] += answer
            return
        if len(blocks) == _MOST_BLOCKS:
            blocks[:] = [one + other for one, other in zip(blocks[::2], blocks[1::2], strict=True)]
        blocks.append(answer)

    def _schedule(self, topic: str, right: bool) -> None:
        before = self.misses.pop(topic, None)
        mended = (before.mended + 1 if before else len(_WAITS)) if right else 0
        if mended < len(_WAITS):
            self.misses[topic] = Miss(self.asked + _WAITS[mended], mended)
        if len(self.misses) > _MOST_MISSES:
            del self.misses[next(iter(self.misses))]


def read_progress(text: str | bytes) -> Progress:
    """As `Progress.text` wrote it. No text is no progress yet."""
    if not text:
        return Progress([])
    try:
        return msgspec.json.decode(text[:MAX_TEXT], type=Progress)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise InvalidInput(
            "bad_progress", "Your saved progress in this drill is damaged, so it starts afresh."
        ) from None
