"""`holecard review`: grade a player's decisions in some hand histories."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Annotated

from msgspec import json
from typer import Exit, Option

from holecard.cli.hands import HandFiles, Reading
from holecard.cli.options import JsonOption, ThreadsOption
from holecard.cli.progress import progress_bar
from holecard.errors import InvalidInput, quoted

if TYPE_CHECKING:
    from collections.abc import Generator

    from holecard.history.heading import PastHand
    from holecard.holdem.view import Street
    from holecard.review.given import Ranges
    from holecard.review.results import Omission, Review

_STEPS = 100  # of the progress bar, for each hand
_BAD_INPUT, _INTERRUPTED = 2, 130


def command(
    paths: HandFiles,
    player: Annotated[
        str | None,
        Option("--player", metavar="NAME", help="As the files write it. By default, their owner."),
    ] = None,
    hand: Annotated[
        str | None,
        Option(
            "--hand", metavar="N", help="Only this hand, with each move's value and the ranges."
        ),
    ] = None,
    ranges: Annotated[
        list[str] | None,
        Option(
            "--range",
            metavar="RANGE",
            help="For one hand, what a player holds as a street begins, such as "
            "'turn:Ann=QQ+,AK'. May repeat.",
        ),
    ] = None,
    summary: Annotated[
        bool, Option("--summary", help="Only luck and mistakes, the costliest hands and the leaks.")
    ] = False,
    threads: ThreadsOption = None,
    as_json: JsonOption = False,
) -> None:
    """It judges only by what the player could know. Ctrl-C sums up the hands that are done."""
    from holecard.odds.kernel import thread_count

    given, threads = _read_ranges(ranges or ()), thread_count(threads)
    reading = Reading(paths, "Reading")
    name, pasts, faults = _hands_of(reading, player)
    hands = _labelled(pasts) if hand is None else _chosen(_labelled(pasts), hand, name)
    if given and len(hands) > 1:
        raise InvalidInput("bad_flags", "--range is for one hand. Choose it with --hand.")
    report = _Report(name, list(hands), as_json=as_json, each=not summary)
    with suppress(KeyboardInterrupt), closing(_reviews(hands, name, given, threads)) as reviews:
        for review in reviews:
            report.add(review)
    report.end()
    if reading.broken or reading.repeated:
        print(reading.left_out(), file=sys.stderr)
    if report.done < len(hands):
        print(f"Stopped after {report.done:,} of {len(hands):,} hands.", file=sys.stderr)
        raise Exit(_INTERRUPTED)
    if faults:
        raise Exit(_BAD_INPUT)


def _read_ranges(texts: Iterable[str]) -> "Ranges":
    from holecard.cards.card import plain
    from holecard.holdem.view import STREETS

    streets = {str(street): street for street in STREETS.values()}
    ranges: dict[Street, dict[str | int, str]] = {}
    for text in texts:
        word, _, rest = text.partition(":")
        name, equals, hands = rest.rpartition("=")
        street = streets.get(plain(word).strip().lower().replace("-", ""))
        if not street or not equals:
            raise InvalidInput(
                "bad_range",
                "--range takes a street, a name and hands, as in 'turn:Ann=QQ+,AK', not {text}.",
                text=quoted(text),
            )
        ranges.setdefault(street, {})[name.strip()] = hands.strip()
    return ranges


def _hands_of(reading: Reading, player: str | None) -> tuple[str, list["PastHand"], int]:
    """The player's name and hands, and how many hands of games that are dealt here were faulty."""
    from holecard.history.stats.sifting import owner_of
    from holecard.history.stats.survey import unknown_player

    pasts: list[PastHand] = []
    names: Counter[str] = Counter()
    faults = 0
    for _, hand in reading:
        if isinstance(hand, InvalidInput):
            faults += hand.code != "other_variant"
            continue
        names.update(() if pasts and player else hand.players)
        if player in hand.players or (player is None and owner_of(hand._past) is not None):
            pasts.append(hand._past)
    if not names:
        raise Exit(_BAD_INPUT)  # each fault has been named
    if player is not None and not pasts:
        raise unknown_player(player, names)
    owners = Counter(filter(None, map(owner_of, pasts)))
    if player is None and len(owners) != 1:
        raise InvalidInput(
            "unknown_player",
            "Say whose decisions to review with --player, such as {names}.",
            names=" or ".join(quoted(name) for name, _ in (owners or names).most_common(3)),
        )
    return min(owners) if player is None else player, pasts, faults


def _labelled(pasts: list["PastHand"]) -> dict[str, "PastHand"]:
    """By the site's numbers, or where those do not tell them apart, counted from 1."""
    by_id = {past.heading.id: past for past in pasts if past.heading.id}
    return by_id if len(by_id) == len(pasts) else {str(n): past for n, past in enumerate(pasts, 1)}


def _chosen(hands: dict[str, "PastHand"], typed: str, name: str) -> dict[str, "PastHand"]:
    wanted = typed.strip().removeprefix("#")
    alike = [label for label, past in hands.items() if past.heading.id == wanted]
    label = alike[0] if wanted not in hands and len(alike) == 1 else wanted
    if label not in hands:
        raise InvalidInput(
            "unknown_hand",
            "{name} has no hand {typed} here. The first is {first}, and the last {last}.",
            name=quoted(name),
            typed=quoted(typed),
            first=quoted(next(iter(hands))),
            last=quoted(next(reversed(hands))),
        )
    return {label: hands[label]}


def _reviews(
    hands: dict[str, "PastHand"], name: str, ranges: "Ranges", threads: int
) -> "Generator[Review]":
    from holecard.review.hand import review_past

    done = 0
    with progress_bar("Reviewing", _STEPS * len(hands)) as tell:

        def progress(share: float) -> None:
            tell(int((done + share) * _STEPS))

        for past in hands.values():
            yield review_past(past, name, ranges, threads, progress)
            done += 1


class _Report:
    """It prints each hand as it is done, since an evening may take minutes."""

    def __init__(self, name: str, labels: list[str], *, as_json: bool, each: bool) -> None:
        from holecard.review.evening import Evening

        self._name, self._labels, self._as_json, self._each = name, labels, as_json, each
        self._evening, self._coarse = Evening(), False
        self._omissions: set[Omission] = set()

    @property
    def done(self) -> int:
        return self._evening.hands

    def add(self, review: "Review") -> None:
        from holecard.review.telling import hand_lines

        label, alone = self._labels[self.done], len(self._labels) == 1
        self._evening.add(review)
        self._omissions.update(review.leaves_out)
        self._coarse |= any("coarse" in decision.caveats for decision in review.decisions)
        if self._each and self._as_json:
            print(json.encode(review).decode(), flush=True)
        elif self._each and (alone or review.decisions):
            print(*hand_lines(review, label, whole=alone), "", sep="\n", flush=True)

    def end(self) -> None:
        if self.done and not self._as_json:
            print(*self._ending(), sep="\n")
        elif self.done and not self._each:
            print(json.encode(self._evening.summary()).decode())

    def _ending(self) -> Iterator[str]:
        from holecard.review.telling import footnote, summary_lines

        several = len(self._labels) > 1
        if several or not self._each:
            yield from (*summary_lines(self._name, self._evening.summary(), self._labels), "")
        yield from footnote(self._omissions, self._coarse)
        if several:
            yield "--hand N gives one hand in full, with the ranges that were assumed."
        elif self._each:
            yield "Ranges are shown roughly: --json has each holding, and --range changes one."
