"""What the commands for counters share."""

from pathlib import Path
from typing import Annotated

from typer import Option

CountOption = Annotated[
    str,
    Option(
        "--count",
        metavar="C",
        help="hi-lo, ko, hi-opt-1, hi-opt-2, omega-2, zen, halves, "
        "or ten tags for A, 2 to 9 and T, such as -1,1,1,1,1,1,0,0,0,-1.",
    ),
]
SpreadOption = Annotated[
    str,
    Option(
        "--spread",
        metavar="BETS",
        help="1-8 or 25-300 rises to its top at a Hi-Lo true count of +5; 1,2,4,8 are the bets "
        "at +1 or less, +2, +3, and +4 or more; 1=25,3=100 names the counts.",
    ),
]
IndicesOption = Annotated[
    str | None,
    Option(
        "--indices",
        metavar="N|FILE",
        help="The best N indices, `all`, or a file as `holecard indices --csv` writes it.",
    ),
]
ALL_INDICES = 1000


def number_or_file(indices: str) -> int | Path:
    text = indices.strip().lower()
    if text == "all":
        return ALL_INDICES
    return min(int(text), ALL_INDICES) if text.isdecimal() and len(text) < 10 else Path(indices)
