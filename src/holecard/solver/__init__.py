"""Equilibrium play in hold'em: heads-up after the flop, all-in or fold before it, and ICM."""

from typing import TYPE_CHECKING

from holecard.odds.lazy import lazy_names

if TYPE_CHECKING:
    from holecard.solver.node import Node
    from holecard.solver.preflop.decisions import PushFold
    from holecard.solver.preflop.icm import icm
    from holecard.solver.preflop.push_fold import push_fold
    from holecard.solver.solution import Solution, load
    from holecard.solver.solving import memory_needed, solve
    from holecard.solver.spot import Lock, Sizes, Spot
    from holecard.solver.spot_file import read_spot

__all__ = [
    "Lock",
    "Node",
    "PushFold",
    "Sizes",
    "Solution",
    "Spot",
    "icm",
    "load",
    "memory_needed",
    "push_fold",
    "read_spot",
    "solve",
]

_HOMES = {
    "Node": "node",
    **dict.fromkeys(("Solution", "load"), "solution"),
    **dict.fromkeys(("memory_needed", "solve"), "solving"),
    **dict.fromkeys(("Lock", "Sizes", "Spot"), "spot"),
    "read_spot": "spot_file",
    "PushFold": "preflop.decisions",
    "icm": "preflop.icm",
    "push_fold": "preflop.push_fold",
}

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_names(globals(), _HOMES)
