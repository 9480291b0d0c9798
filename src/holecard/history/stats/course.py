"""One player's winnings hand by hand, and their graph."""

from array import array
from collections import defaultdict
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from holecard.history.stats.facts import PLAY_CHIPS, TOURNAMENT, HandFacts, PlayerFacts
from holecard.printable import printable

if TYPE_CHECKING:
    from holecard.odds.variants.worths import Numbers

_POINTS = 4000  # on a line
_UNITS = {PLAY_CHIPS: "Play chips", TOURNAMENT: "Big blinds, in tournaments"}


class Course:
    def __init__(self, name: str) -> None:
        self.name, self.hands = name, 0
        # For each kind of money: a hand's time, net and expected net, then the next hand's.
        self._rows: defaultdict[str, array[float]] = defaultdict(lambda: array("d"))

    def add(self, hand: HandFacts, player: PlayerFacts) -> None:
        unit = hand.big_blind if hand.money == TOURNAMENT else 10**hand.decimals
        when = hand.when.timestamp() if hand.when else inf
        self._rows[hand.money].extend((when, player.net / unit, player.expected / unit))
        self.hands += 1

    def lines(self) -> dict[str, "Numbers"]:
        """By kind of money: the net and expected net so far, from 0, in the order of time."""
        import numpy as np

        lines = {}
        for money, flat in sorted(self._rows.items()):
            rows = np.frombuffer(flat).reshape(-1, 3)
            in_turn = rows[rows[:, 0].argsort(kind="stable"), 1:]
            lines[money] = np.concatenate([np.zeros((1, 2)), in_turn]).cumsum(axis=0)
        return lines

    def draw(self, path: Path) -> None:
        import numpy as np

        from holecard.odds.blackjack.pictures import new_figure, save_figure

        lines = self.lines()
        figure = new_figure(_title(printable(self.name)), 9, 2 + 3 * len(lines))
        panels = figure.subplots(len(lines), squeeze=False)[:, 0]
        for axes, (money, line) in zip(panels, lines.items(), strict=True):
            shown = np.unique(np.linspace(0, len(line) - 1, _POINTS).astype(int))
            axes.axhline(0, color="#999999", lw=0.6)
            axes.plot(shown, line[shown, 0], color="#2a6fb0", lw=1.6, label="Won")
            label = "Expected, without all-in luck"
            axes.plot(shown, line[shown, 1], "--", color="#d9822b", lw=1.1, label=label)
            axes.set(xlabel="Hands", ylabel=_UNITS.get(money, money), xlim=(0, len(line) - 1))
            axes.locator_params(axis="x", integer=True)
            axes.xaxis.set_major_formatter("{x:,.0f}")
        panels[0].legend()
        save_figure(figure, path)


def _title(name: str) -> str:
    """A name that the font lacks letters for is left out."""
    from matplotlib.font_manager import FontProperties, findfont, get_font

    font = get_font(findfont(FontProperties()))
    if not all(font.get_char_index(ord(letter)) for letter in name):
        return "Winnings, hand by hand"
    # Between two dollar signs, matplotlib would read a formula.
    return name.replace("$", r"\$") + ": winnings, hand by hand"
