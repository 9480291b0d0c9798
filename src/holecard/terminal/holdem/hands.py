"""A player's hands in words: the high and the low, on one board or two."""

from collections.abc import Iterable, Iterator

from holecard.holdem import view as seen
from holecard.holdem.naming import describe
from holecard.terminal.screen import Screen


def hands_of(holder: seen.View | seen.PlayerView) -> list[seen.MadeHand]:
    return [holder.hand, *holder.other_hands] if holder.hand else []


def hand_names(screen: Screen, hands: Iterable[seen.MadeHand]) -> str:
    return "; ".join(describe(hand.category, hand.ranks, screen.tr) for hand in hands)


def board_name(screen: Screen, board: int) -> str:
    return screen.tr("Board {number}", number=board + 1)


def labelled(screen: Screen, label: str, text: str) -> str:
    return screen.tr("{pot}: {result}", pot=label, result=text)


def with_hands(screen: Screen, line: str, hands: list[seen.MadeHand]) -> Iterator[str]:
    """A line of cards and what they make, which for two boards takes a line each."""
    if not any(hand.board for hand in hands):
        yield f"{line} ({hand_names(screen, hands)})" if hands else line
        return
    yield line
    for board in (0, 1):
        made = hand_names(screen, (hand for hand in hands if hand.board == board))
        yield "    " + labelled(screen, board_name(screen, board), made)
