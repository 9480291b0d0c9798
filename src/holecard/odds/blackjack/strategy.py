"""The basic chart for a table's rules, from the exact values off the top of a full shoe."""

from functools import lru_cache

from holecard.blackjack.rules import Rules
from holecard.odds.blackjack.chart import (
    MOVES,
    PAIR_LINES,
    TOTAL_LINES,
    UPCARDS,
    Chart,
    Line,
    total_line,
)
from holecard.odds.blackjack.shoe import TEN, full_shoe, without
from holecard.odds.blackjack.upcard import TWO_CARDS, Against, legal_moves, ways_to_hold


@lru_cache(maxsize=64)
def basic_chart(rules: Rules) -> Chart:
    """Each total gets the move that is best on average over the two cards that make it."""
    shoe = full_shoe(rules.decks)
    columns = [Against(rules, upcard, without(shoe, [upcard])) for upcard in UPCARDS]
    lines = TOTAL_LINES + (PAIR_LINES if rules.max_hands > 1 else ())
    return Chart({line: _row(rules, line, columns) for line in lines})


def _row(rules: Rules, line: Line, columns: list[Against]) -> list[str]:
    if line[1] == 21:
        return ["S"] * len(columns)
    hands = _hands(rules, line)
    moves = [m for m in legal_moves(rules, hands[0], TEN) if m != "split" or line[0] == "pair"]
    return [_cell(against, hands, moves) for against in columns]


def _hands(rules: Rules, line: Line) -> list[tuple[int, ...]]:
    kind, number = line
    if kind == "pair":
        return [(number, number)]
    hands: list[tuple[int, ...]] = [ranks for ranks in TWO_CARDS if total_line(ranks) == line]
    unpaired = [ranks for ranks in hands if ranks[0] != ranks[1]]
    return unpaired if unpaired and rules.max_hands > 1 else hands


def _cell(against: Against, hands: list[tuple[int, ...]], moves: list[str]) -> str:
    worth = {
        move: sum(ways_to_hold(against.shoe, *hand) * against.value(move, hand) for hand in hands)
        for move in moves
    }
    codes = [code for code, wishes in MOVES.items() if all(move in worth for move in wishes)]
    return max(codes, key=lambda code: [worth[move] for move in MOVES[code]])
