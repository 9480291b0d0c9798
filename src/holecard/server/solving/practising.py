"""A hand played against a solution. Nothing is kept: its seed and moves play it again."""

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from holecard.errors import InvalidInput, quoted
from holecard.holdem.ranking import rank
from holecard.server.solving import walking
from holecard.server.solving.walking import Line, Player, Saved, hands_at, hole, load
from holecard.server.workers.job_process import Tell
from holecard.wire.messages import encode

if TYPE_CHECKING:
    from holecard.solver.node import Holding, Node

Verdict = Literal["usual", "mixed", "close", "mistake"]

# An unfinished solve leaves a trace of moves that lose. One played this often is no such trace.
_PART_OF_THE_MIX = 0.05
_SELDOM = 0.005  # what the solution itself does this often is never called a mistake
_CLOSE = 0.005  # of the pot
_OTHER: dict[Player, Player] = {"oop": "ip", "ip": "oop"}


class Attempt(Struct, frozen=True, forbid_unknown_fields=True):
    player: Player
    seed: int
    line: Line = ()  # where the hand begins
    moves: Line = ()  # the player's own, since then


def play(tell: Tell, saved: Saved, attempt: Attempt) -> bytes:
    """Up to the player's next decision, or the end. Only then is the other hand shown."""
    rng, you, moves = random.Random(attempt.seed), attempt.player, list(attempt.moves)
    node = load(saved).node(*attempt.line)
    own, other = _deal(saved, node.line, you, rng)
    held, grades = {*hole(own), *hole(other)}, []
    while node.cards or (node.player and (moves or node.player != you)):
        if node.player == you:
            step = moves.pop(0)
            grades.append(_grade(saved, node, hands_at(saved, node.line, you)[own], step))
        elif node.player:
            strategy = hands_at(saved, node.line, node.player)[other].strategy
            [step] = rng.choices(node.moves, strategy)
        else:
            step = rng.choice([card for card in node.cards if card not in held])
        node = load(saved).node(*node.line, step)
    if moves:
        raise _no_such_move(moves[0])
    steps = walking.steps(saved, node.line)
    shown = walking.scene(node) | {"hand": hole(own), "steps": steps, "grades": grades}
    if not node.player:
        folded = node.line[-1:] == ("fold",)
        shown |= {"other": hole(other), "showdown": None if folded else _showdown(node, own, other)}
    return encode(shown)


def _deal(saved: Saved, line: Line, you: Player, rng: random.Random) -> tuple[str, str]:
    """Each pair of hands with no card in common comes by the product of their weights."""
    shares = {hand: held.share for hand, held in hands_at(saved, line, you).items()}
    own = _draw(shares, rng)
    others = hands_at(saved, line, _OTHER[you]).items()
    free = set(hole(own)).isdisjoint
    return own, _draw({hand: held.weight for hand, held in others if free(hole(hand))}, rng)


def _draw(weights: dict[str, float], rng: random.Random) -> str:
    if not sum(weights.values()) > 0:
        raise InvalidInput("bad_line", "No hand is played this way. Go back a step.")
    return rng.choices(list(weights), list(weights.values()))[0]


def _grade(saved: Saved, node: "Node", held: "Holding", move: str) -> dict[str, object]:
    if move not in node.moves:
        raise _no_such_move(move)
    played = node.moves.index(move)
    verdict, cost = judge(held.strategy, held.values, played, node.pot)
    return walking.scene(node) | {
        "played": played,
        "strategy": held.strategy,
        "values": held.values,
        "verdict": verdict,
        "cost": cost,
        "rare": walking.is_rare(saved, node.line),
    }


def judge(
    strategy: Sequence[float], values: Sequence[float], played: int, pot: int
) -> tuple[Verdict, float]:
    """Moves that are mixed are worth the same, so any gap between them is the solve's own error."""
    gap, often = max(values) - values[played], strategy[played]
    close = gap <= _CLOSE * pot
    if often == max(strategy):
        return "usual", 0
    if often >= (_SELDOM if close else _PART_OF_THE_MIX):
        return "mixed", 0
    return "close" if close or often >= _SELDOM else "mistake", gap


def _showdown(node: "Node", own: str, other: str) -> dict[str, object]:
    yours, theirs = (rank("".join([hand, *node.board])) for hand in (own, other))
    hands = [{"category": made.category, "ranks": made.ranks} for made in (yours, theirs)]
    outcome = "tie" if yours == theirs else "win" if yours > theirs else "loss"
    return {"outcome": outcome, "hands": hands}


def _no_such_move(move: str) -> InvalidInput:
    return InvalidInput("bad_line", "The move {move} cannot be made there.", move=quoted(move))
