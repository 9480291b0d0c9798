"""Showing a solved spot: its values, and one node as a grid, as combinations or as JSON."""

import json
from collections import defaultdict

import numpy as np
from msgspec import to_builtins

from holecard.cli.figures import print_columns
from holecard.cli.grid import show_grid
from holecard.odds.holdem.holdings import HOLDINGS
from holecard.odds.holdem.ranges import parse_range
from holecard.odds.holdem.ranking import CARD_NAMES
from holecard.solver import Solution, Spot
from holecard.solver.layout import Layout
from holecard.solver.node import Holding, Node
from holecard.solver.preflop.starts import start_of
from holecard.solver.spot import PLAYERS, Player

_FACTS = ("line", "board", "pot", "bets", "stacks", "player", "moves", "cards", "frequencies")
_RARE = 0.01  # of the weight of the start that is held most
_MOVES_ACROSS = 3


class Showing:
    """What was asked for. A wrong line or hand is refused here, before the work."""

    def __init__(self, spot: Spot, at: str | None, hand: str | None) -> None:
        self._line = [step.strip() for step in (at or "").split(",") if step.strip()]
        if self._line:
            Layout(spot).tree.follow(self._line)
        self._in_detail = at is not None or hand is not None
        self._wanted = (
            None
            if hand is None
            else {
                CARD_NAMES[high] + CARD_NAMES[low] for high, low in HOLDINGS[parse_range(hand) > 0]
            }
        )

    def as_json(self, solution: Solution, stopped: bool) -> None:
        answer: dict[str, object] = {
            "ev": solution.ev,
            "exploitability": solution.exploitability,
            "root": solution.node().frequencies,
            "iterations": solution.iterations,
            "stopped": stopped,
        }
        if self._in_detail:
            node = solution.node(*self._line)
            hands = {player: to_builtins(self._hands(node, player)) for player in PLAYERS}
            answer["node"] = {name: getattr(node, name) for name in _FACTS} | {"hands": hands}
        print(json.dumps(answer))

    def as_text(self, solution: Solution, stopped: bool) -> None:
        (oop, ip), node = solution.ev, solution.node(*self._line)
        print(f"On average OOP takes {oop:z,.2f} and IP {ip:z,.2f} of {solution.spot.pot:,}.")
        ending = ", when it was stopped" if stopped else ""
        print(
            f"Exploitable by {solution.exploitability:.3f}% of the pot "
            f"after iteration {solution.iterations:,}{ending}.\n"
        )
        _show_place(node)
        if self._wanted is not None:
            for player in [node.player] if node.player else PLAYERS:
                _show_hands(node, player, self._hands(node, player))
        elif node.player:
            show_grid(node.frequencies, _mixes(node.hands(node.player)))

    def _hands(self, node: Node, player: Player) -> dict[str, Holding]:
        hands = node.hands(player).items()
        return {name: one for name, one in hands if self._wanted is None or name in self._wanted}


def _show_place(node: Node) -> None:
    if node.line:
        print(f"After {', '.join(node.line)}")
    stacks = " and ".join(f"{stack:,}" for stack in node.stacks)
    print(f"Board {' '.join(node.board)}, pot {node.pot:,}, stacks {stacks}")
    if node.player:
        print(f"{node.player.upper()} to act")
        if not any(node.frequencies.values()):
            print("The solution never comes here.")
    elif node.cards:
        print(f"A card is due: add one to --at, such as {node.cards[0]}.")
    else:
        print("The betting is over.")


def _mixes(hands: dict[str, Holding]) -> dict[str, list[float]]:
    """Each start's moves, over its combinations by their weights."""
    moves = defaultdict(list)
    for name, holding in hands.items():
        moves[start_of(name)].append(holding.weight * np.array(holding.strategy))
    means = {start: np.mean(rows, axis=0) for start, rows in moves.items()}
    least = _RARE * max((mean.sum() for mean in means.values()), default=0)
    return {start: mean.tolist() for start, mean in means.items() if mean.sum() > least}


def _show_hands(node: Node, player: Player, hands: dict[str, Holding]) -> None:
    if not hands:
        print(f"\n{player.upper()} holds none of those hands on this board.")
        return
    for first in range(0, len(node.moves) or 1, _MOVES_ACROSS):
        shown = slice(first, first + _MOVES_ACROSS)
        rows = [[player.upper(), "Weight", "Value"]]
        rows[0] += [word for move in node.moves[shown] for word in (move, "Value")]
        for name, one in hands.items():
            rows.append([name, f"{one.weight:.1%}", f"{one.value:z,.2f}"])
            for often, value in zip(one.strategy[shown], one.values[shown], strict=True):
                rows[-1] += [f"{often:.1%}", f"{value:z,.2f}"]
        print()
        print_columns(rows)
    print("A value is the chips taken from the pot on average, net of later bets.")
