"""A learner's progress, drawn as columns."""

import math
from collections.abc import Iterator

from holecard.coach.practice.progress import Graph
from holecard.terminal.screen import Screen

_ROWS, _WIDTH = 10, 60


def graph_lines(screen: Screen, graph: Graph) -> Iterator[str]:
    yield graph.summary or screen.tr("There is no progress to show yet.")
    if len(graph.values) < 2:
        return
    row_height = max(math.ceil(graph.top / _ROWS), 1)
    heights = [round(value / row_height) for value in graph.values]
    room = min(_WIDTH // len(heights), 4)
    yield screen.paint(graph.label, "dim")
    for row in range(_ROWS, 0, -1):
        bars = ("#" * max(room - 1, 1) if height >= row else "" for height in heights)
        yield f"{row * row_height:>5} |{''.join(bar.ljust(room) for bar in bars)}".rstrip()
    yield f"{0:>5} +{'-' * room * len(heights)}"
    span = screen.tr("Answers 1 to {n}", n=graph.answers[-1])
    yield screen.paint(f"{'':7}{span}", "dim")
