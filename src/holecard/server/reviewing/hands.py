"""The hands that a guest has asked to have reviewed, with only the cards that they may see."""

import zlib
from typing import Self

from msgspec import Struct, json
from msgspec.structs import replace

from holecard import review
from holecard.errors import InvalidInput
from holecard.history.heading import PastHand
from holecard.holdem.view import Street
from holecard.server.solving.spots import spare_threads
from holecard.server.study.answers import Question, hands_asked, row_of
from holecard.server.study.player_hands import Source
from holecard.server.workers.job_process import Tell


class GivenRange(Struct, frozen=True, forbid_unknown_fields=True):
    street: Street
    seat: int
    text: str


class Subject(Struct, frozen=True):
    """All that one hand's review rests on, and so what it is kept under."""

    packed: bytes
    place: int
    ranges: tuple[GivenRange, ...] = ()

    @classmethod
    def of(cls, past: PastHand, place: int, ranges: tuple[GivenRange, ...] = ()) -> Self:
        return cls(zlib.compress(json.encode(past)), place, ranges)


class Listed(Struct, frozen=True):
    subject: Subject
    row: dict[str, object]  # as Study lists it


class Graded(Struct, frozen=True):
    packed: bytes  # the review, as compressed JSON
    brief: review.Review  # what an evening needs of it


def gather(tell: Tell, source: Source, guest: str, asked: Question, most: int) -> list[Listed]:
    """The hands that Study shows for this question, oldest first."""
    held = hands_asked(source, asked)
    if not held:
        raise InvalidInput("no_hands", "There are no finished hands to review.")
    if len(held) > most:
        raise InvalidInput(
            "too_large",
            "That is {count} hands, and a review takes at most {most}. Choose fewer with the "
            "filters in Study.",
            count=f"{len(held):,}",
            most=f"{most:,}",
        )
    pasts = source.hands(guest, [(one.upload, one.number) for one in held])
    return [
        Listed(Subject.of(past, one.place), row_of(one))
        for one, past in zip(held, pasts, strict=True)
    ]


def grade(tell: Tell, subject: Subject) -> Graded:
    from holecard.review.hand import review_past  # the server itself loads no kernels

    ranges: dict[Street, dict[str | int, str]] = {}
    for given in subject.ranges:
        ranges.setdefault(given.street, {})[given.seat] = given.text
    past = json.decode(zlib.decompress(subject.packed), type=PastHand)
    try:
        found = review_past(past, subject.place, ranges, spare_threads(), tell)
    except InvalidInput as error:
        if error.code != "empty_range":
            raise
        # The library's words are only English, and the page cannot foresee this one.
        raise InvalidInput(
            "empty_range",
            "That range has no hand that is possible with the board and the player's cards.",
        ) from None
    decisions = tuple([replace(one, choices=()) for one in found.decisions])
    return Graded(zlib.compress(json.encode(found)), replace(found, decisions=decisions, ranges=()))
