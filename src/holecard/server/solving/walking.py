"""A saved solution as the page walks it, in the worker that keeps a few of them loaded."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, Struct

from holecard import solver
from holecard.history.stats.facts import starting_hand
from holecard.server.workers.job_process import Tell
from holecard.store.errors import NotFound
from holecard.wire.messages import encode

if TYPE_CHECKING:
    from holecard.solver import Solution
    from holecard.solver.node import Holding, Node

Player = Literal["oop", "ip"]
Line = Annotated[tuple[Annotated[str, Meta(max_length=30)], ...], Meta(max_length=100)]
Hands = dict[str, "Holding"]

_MOST_LOADED = 16
_NODES_REMEMBERED = 32  # a practised hand is played again from its start at each move
_TRACE = 0.001  # of the fullest hand's weight: what a solve leaves of a move that it gave up
_RARE = 0.001  # of all deals


class Saved(Struct, frozen=True):
    file: Path
    memory: int
    most: int  # that all loaded solutions may take


class Visit(Struct, frozen=True, forbid_unknown_fields=True):
    line: Line = ()
    player: Player | None = None  # whose hands; by default, the one to act


_loaded: dict[Saved, "Solution"] = {}  # the least lately used first


def no_solution() -> NotFound:
    return NotFound("no_solution", "The room no longer has that solution. Solve the spot again.")


def load(saved: Saved) -> "Solution":
    if saved in _loaded:
        _loaded[saved] = _loaded.pop(saved)
        return _loaded[saved]
    if not saved.file.exists():
        raise no_solution()
    while _loaded and (
        len(_loaded) >= _MOST_LOADED or sum(one.memory for one in (*_loaded, saved)) > saved.most
    ):
        del _loaded[next(iter(_loaded))]
    _loaded[saved] = solver.load(saved.file)
    return _loaded[saved]


@lru_cache(_NODES_REMEMBERED)
def hands_at(saved: Saved, line: Line, player: Player) -> Hands:
    return load(saved).node(*line).hands(player)


def hole(hand: str) -> tuple[str, str]:
    return hand[:2], hand[2:]


def show(tell: Tell, saved: Saved, visit: Visit) -> bytes:
    node = load(saved).node(*visit.line)
    player = visit.player or node.player or "oop"
    frequencies = [node.frequencies[move] for move in node.moves]
    return encode(
        scene(node)
        | {"cards": node.cards, "frequencies": frequencies, "rare": is_rare(saved, node.line)}
        | {"steps": steps(saved, node.line), "shown": player}
        | {"grid": _grid(hands_at(saved, node.line, player), player == node.player)}
    )


def scene(node: "Node") -> dict[str, object]:
    """What both players can see."""
    return {
        "board": node.board,
        "pot": node.pot,
        "stacks": dict(zip(("oop", "ip"), node.stacks, strict=True)),
        "player": node.player,
        "moves": [_move(node, move) for move in node.moves],
    }


def steps(saved: Saved, line: Line) -> list[dict[str, object]]:
    nodes = (load(saved).node(*line[:depth]) for depth in range(len(line)))
    return [
        _move(node, step) if node.player else {"step": step, "type": "card"}
        for node, step in zip(nodes, line, strict=True)
    ]


def is_rare(saved: Saved, line: Line) -> bool:
    """A solve spends no effort where play never comes, so its figures there are rough."""
    chance = 1.0
    for depth, step in enumerate(line):
        chance *= load(saved).node(*line[:depth]).frequencies.get(step, 1)
    return not chance >= _RARE


def _move(node: "Node", move: str) -> dict[str, object]:
    kind, _, total = move.partition(" ")
    own = node.player == "ip"
    all_in = bool(total) and int(total) == node.bets[own] + node.stacks[own]
    amount = abs(node.bets[0] - node.bets[1]) if kind == "call" else int(total or 0)
    return {"step": move, "type": kind, "player": node.player, "amount": amount, "all_in": all_in}


def _grid(hands: Hands, acting: bool) -> dict[str, object]:
    least = _TRACE * max((held.weight for held in hands.values()), default=0)
    squares: dict[str, Hands] = defaultdict(dict)
    for hand, held in hands.items():
        if held.share > 0:
            squares[starting_hand(hole(hand)) or ""][hand] = held
    return {
        start: _mean(list(square.values()), acting)
        | {"hands": {hand: _mean([held], acting) for hand, held in square.items()}}
        for start, square in squares.items()
        if max(held.weight for held in square.values()) > least
    }


def _mean(hands: Sequence["Holding"], acting: bool) -> dict[str, object]:
    """Each hand counts by how often it is held here."""
    shares = [held.share for held in hands]

    def means(rows: Iterable[Sequence[float]]) -> list[float]:
        return [round(fmean(column, shares), 4) for column in zip(*rows, strict=True)]

    return {
        "weight": round(fmean(held.weight for held in hands), 6),
        "value": means([held.value] for held in hands)[0],
        "strategy": means(held.strategy for held in hands if acting),
        "values": means(held.values for held in hands if acting),
    }
