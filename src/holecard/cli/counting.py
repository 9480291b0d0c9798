"""What the commands for counters share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from holecard.blackjack.rules import Rules
from holecard.cli.blackjack_odds import describe
from holecard.odds.blackjack.indices import MOST_INDICES

if TYPE_CHECKING:
    from holecard.odds.blackjack.systems import System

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


def number_or_file(indices: str) -> int | Path:
    text = indices.strip().lower()
    if text == "all":
        return MOST_INDICES
    return min(int(text), MOST_INDICES) if text.isdecimal() and len(text) < 10 else Path(indices)


def dealt_line(rules: Rules) -> str:
    return f"{describe(rules)}, {rules.penetration:.0%} dealt between shuffles"


def how_it_is_read(system: "System", rules: Rules, estimate: str = "exact") -> str:
    if not system.balanced:
        start = system.start(rules.decks)
        return (
            f"This count is unbalanced: the running count is used as it is, and starts at {start}."
        )
    judged = "" if estimate == "exact" else f" (to the nearest {estimate} deck)"
    return f"The true count is the running count over the decks unseen{judged}, rounded down."
