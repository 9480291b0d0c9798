"""The 13 by 13 grid of starting hands, with a bar of marks under each that says how it plays."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, cycle
from string import ascii_uppercase

_SIDE, _WIDTH = 13, 5
_PASSIVE = {"fold": ("-", "#b8c7d9"), "check": ("x", "#8fd19e"), "call": ("c", "#8fd19e")}
_WARM = ("#ff9e8a", "#ffd966", "#e79be0", "#ffb45e")
_SIZES = "123456789" + ascii_uppercase


def show_grid(shares: Mapping[str, float], mixes: Mapping[str, Sequence[float]]) -> None:
    """`shares` has each move. `mixes` has, for each start that is held, how often it makes each."""
    from rich.console import Console
    from rich.text import Text

    from holecard.solver.preflop.starts import NAMES

    console, keys = Console(highlight=False, soft_wrap=True), _keys(list(shares))
    for row in range(_SIDE):
        names, bars = Text(), Text()
        for name in NAMES[row * _SIDE :][:_SIDE]:
            cell = [keys[move] for move in _bar(mixes[name])] if name in mixes else []
            for letter, (mark, style) in zip(
                name.ljust(_WIDTH), cell or cycle([(" ", "dim")]), strict=False
            ):
                names.append(letter, style)
                bars.append(mark, style)
            names.append(" ")
            bars.append(" ")
        for line in (names, bars):
            if not console.is_terminal:
                line.rstrip()
            console.print(line)
    for (move, share), (mark, style) in zip(shares.items(), keys, strict=True):
        console.print(Text.assemble((mark * _WIDTH, style), f" {share:6.1%}  {move}"))
    blanks = " None: it is hardly held here." if len(mixes) < len(NAMES) else ""
    print(f"Each mark under a hand is a fifth of the time.{blanks}")


def _keys(moves: list[str]) -> list[tuple[str, str]]:
    """Each move's mark and style. Several sizes are numbered from the smallest."""
    sizes = [move for move in moves if move not in _PASSIVE]
    marks = _SIZES if len(sizes) > 1 else [move[0].upper() for move in sizes]
    keys = _PASSIVE | dict(zip(sizes, zip(marks, cycle(_WARM), strict=False), strict=False))
    return [(keys[move][0], f"#000000 on {keys[move][1]}") for move in moves]


def _bar(mix: Sequence[float]) -> list[int]:
    """The move at the middle of each fifth."""
    ends = list(accumulate(mix))
    return [sum(end < (part + 0.5) / _WIDTH * ends[-1] for end in ends) for part in range(_WIDTH)]
