"""`holecard replay`: play recorded hands again."""

import sys

import typer

from holecard.cli.hands import HandFiles, Reading
from holecard.cli.options import JsonOption
from holecard.errors import InvalidInput
from holecard.printable import printable


def command(paths: HandFiles, as_json: JsonOption = False) -> None:
    """The stacks are computed, and a hand that records others is reported."""
    import msgspec

    from holecard.history.telling import difference, story, summary

    reading, replayed, differing = Reading(paths, "Replaying"), 0, 0
    encode = msgspec.json.Encoder(decimal_format="number").encode
    for part, hand in reading:
        if as_json:
            told = (
                {"error": printable(str(hand))} if isinstance(hand, InvalidInput) else summary(hand)
            )
            print(encode(told | {"file": printable(str(part.file)), "hand": part.name}).decode())
        if isinstance(hand, InvalidInput):
            continue
        replayed += 1
        if not as_json:
            print(story(hand), end="\n\n")
        if hand.differs:
            differing += 1
            print(f"[WARNING] {printable(difference(hand))}", file=sys.stderr)
    if not as_json and replayed + reading.broken + reading.repeated > 1:
        counts = f"Replayed: {replayed:,}. With other recorded stacks: {differing:,}."
        print(counts, reading.left_out())
    if reading.broken:
        raise typer.Exit(2)
