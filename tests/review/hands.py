"""Hands to review. Ann has the small blind of 5, Bo the big blind of 10, and Cy the button."""

from pathlib import Path

from holecard.history.files import read_part
from holecard.history.formats.part import Part
from tests.history.hands import phh

# Two are left, with a pot of 10 big blinds.
TO_THE_FLOP = "p3 f, p1 cbr 50, p2 cc, d db 2c7d9h"
TO_THE_TURN = f"{TO_THE_FLOP}, p1 cc, p2 cc, d db Ks"
TO_THE_RIVER = f"{TO_THE_TURN}, p1 cc, p2 cc, d db 3s"
# Ann can only catch bluffs, and Bo has the best hand or the worst.
POLAR = {"Ann": "QQ", "Bo": "AA,54s"}


def text(actions, holes="QsQh ???? ????", **changes):
    dealt = ", ".join(f"d dh p{n} {hole}" for n, hole in enumerate(holes.split(), 1))
    return phh(actions, dealt, **{"players": ["Ann", "Bo", "Cy"]} | changes)


def hand(actions, holes="QsQh ???? ????", **changes):
    read = read_part(Part(Path("hand.phh"), "phh", text=text(actions, holes, **changes)))
    if isinstance(read, Exception):
        raise read
    return read


def throughout(ranges):
    """Narrow ranges on every street, which are quick to solve."""
    return dict.fromkeys(("flop", "turn", "river"), ranges)


def mix(decision):
    return {(choice.action, choice.amount): choice.frequency for choice in decision.choices}


def values(decision):
    return {(choice.action, choice.amount): choice.value for choice in decision.choices}
