"""The cards that would improve a hand in any variant, each counted for as much as it is sure."""

from functools import lru_cache

from holecard.bots.nearness import unseen
from holecard.bots.starting import RANKS
from holecard.holdem.variant import BOARD_CARDS, VARIANTS, Cards

LOW_RANKS = "A" + RANKS[:-1]
# What is left of an out for each better draw of its kind, against two cards and against more.
_BEATEN = (0.93, 0.7)
_SPOILED = (0.7, 0.35)  # ... and where the board allows a better kind of hand
_HIGH_SHARE, _LOW_SHARE = 0.75, 0.5  # of a pot that a low may split


@lru_cache(maxsize=256)
def clean_outs(variant: str, hole: Cards, board: Cards) -> float:
    """An out to the nuts for the whole pot counts as one, and any other as less."""
    if len(board) == BOARD_CARDS:
        return 0
    cards, draw = unseen(variant, hole + board), _Draw(variant, hole, board)
    # One card stands for each rank, in the suit least likely to matter, and one for each suit.
    of_rank = {card[0]: card for card in sorted(cards, key=lambda c: -draw.suits.count(c[1]))}
    of_suit = {card[1]: card for card in cards if card[0] not in draw.ranks}
    by_rank = {rank: draw.high(card) for rank, card in of_rank.items()}
    by_suit = {suit: draw.flush(card) for suit, card in of_suit.items()}
    high = sum(max(by_rank[card[0]], by_suit.get(card[1], 0)) for card in cards)
    if len(VARIANTS[variant].contests) == 1:
        return high
    lows = {rank: draw.low(card) for rank, card in of_rank.items()}
    return _HIGH_SHARE * high + _LOW_SHARE * sum(lows[card[0]] for card in cards)


class _Draw:
    """Each method gives what one more card on the board would be worth, from 0 to 1."""

    def __init__(self, variant: str, hole: Cards, board: Cards) -> None:
        self.ranks, self.suits = [card[0] for card in board], [card[1] for card in board]
        self._variant, self._hole, self._board = VARIANTS[variant], hole, board
        self._beaten, self._spoiled = _BEATEN[len(hole) > 2], _SPOILED[len(hole) > 2]

    def high(self, card: str) -> float:
        """For a straight, a full house or better."""
        made = self._variant.made_hand(self._hole, (*self._board, card))
        assert made
        if made.category == "flush" or not self._improves(made.category):
            return 0
        if made.category != "straight":
            return self._safety(made.category)
        board, top = {*self.ranks, card[0]}, RANKS.index(made.ranks)
        runs = (RANKS[low : low + 5] for low in range(max(top - 3, 0), len(RANKS) - 4))
        is_the_best = all(len(board.intersection(run)) < 3 for run in runs)
        return self._safety("straight") * (1 if is_the_best else 0.5)

    def flush(self, card: str) -> float:
        mine = [RANKS.index(held[0]) for held in self._hole if held[1] == card[1]]
        if not mine or self.suits.count(card[1]) < 2 or not self._improves("flush"):
            return 0
        made = self._variant.made_hand(self._hole, (*self._board, card))
        if made is None or not made.category.endswith("flush"):
            return 0
        higher = sum(rank + card[1] not in self._board for rank in RANKS[max(mine) + 1 :])
        return self._safety("flush") * self._beaten**higher

    def low(self, card: str) -> float:
        contest = self._variant.contests[1]
        made = contest.made_hand(self._hole, (*self._board, card))
        if made is None or contest.made_hand(self._hole, self._board):
            return 0
        top = max(LOW_RANKS.index(held[0]) for held in made.cards if held in self._hole)
        return self._beaten ** (2 * sum(rank not in made.ranks for rank in LOW_RANKS[:top]))

    def _improves(self, category: str) -> bool:
        now, place = self._variant.made_hand(self._hole, self._board), self._variant.ladder.index
        assert now
        return place(category) > place(now.category) and place(category) >= place("straight")

    def _safety(self, category: str) -> float:
        place = self._variant.ladder.index
        threats = {
            "full_house": len(set(self.ranks)) < len(self.ranks),
            "flush": max(map(self.suits.count, self.suits)) >= 3,
        }
        spoiled = any(shows and place(kind) > place(category) for kind, shows in threats.items())
        return self._spoiled if spoiled else 1
