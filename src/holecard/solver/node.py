"""One node of a solution: who is to act, and how each hand plays there and what it is worth."""

from functools import cached_property

import numpy as np
from msgspec import Struct

from holecard.deal import check_choice
from holecard.odds.holdem.holdings import BITS, CARDS, HOLDINGS, bits_of
from holecard.odds.holdem.ranking import CARD_NAMES
from holecard.solver.decisions import FOLLOW
from holecard.solver.floats import Array, recalled
from holecard.solver.game import Crew, Game
from holecard.solver.spot import PLAYERS, Player
from holecard.solver.tree import DEAL, IP, OOP, Branch, Place


class Holding(Struct, frozen=True):
    """One hand at one node. Values are the chips that it takes from the pot, net of later bets."""

    weight: float  # in the range, times the chance that it would have played this way
    share: float  # of the times that this node is reached, with card removal
    value: float
    strategy: tuple[float, ...] = ()  # for the player to act, in the order of the node's moves
    values: tuple[float, ...] = ()  # likewise


class Node:
    """Pairs have the player out of position first."""

    def __init__(self, game: Game, place: Place) -> None:
        self._game, self._place, self._runouts = game, place, game.layout.runouts
        at, spot = place.branch, game.layout.spot
        cards = [*self._runouts.board, *place.dealt]
        self.line: tuple[str, ...] = place.line
        self.board: tuple[str, ...] = tuple(CARD_NAMES[card] for card in cards)
        self.pot: int = spot.pot + sum(at.paid)  # with this street's bets
        self.bets: tuple[int, int] = at.paid[OOP] - at.before, at.paid[IP] - at.before
        self.stacks: tuple[int, int] = spot.stack - at.paid[OOP], spot.stack - at.paid[IP]
        self.player: Player | None = PLAYERS[at.kind] if at.kind in (OOP, IP) else None
        self.moves: tuple[str, ...] = tuple(at.children) if self.player else ()
        coming = [card for card in reversed(range(CARDS)) if at.kind == DEAL and card not in cards]
        self.cards: tuple[str, ...] = tuple(CARD_NAMES[card] for card in coming)
        self._live = [BITS[hands] & bits_of(cards) == 0 for hands in self._runouts.hands]

    @property
    def frequencies(self) -> dict[str, float]:
        """How often each move is made here."""
        if not self.player:
            return {}
        at = self._place.branch
        shares = self._strategy(at, self._place.dealt) @ self._shares(at.kind)
        return dict(zip(self.moves, shares.tolist(), strict=True))

    def hands(self, player: Player) -> dict[str, Holding]:
        """Each hand of a player's range that the board allows, the highest first."""
        check_choice("player", player, PLAYERS)
        hero, at = PLAYERS.index(player), self._place.branch
        if player == self.player:
            strategy = self._strategy(at, self._place.dealt)
            values = np.array([self._values(hero, child) for child in at.children.values()])
            value = (strategy * values).sum(axis=0)
        else:
            value = self._values(hero, at)
            strategy = values = np.empty((0, len(value)))
        weights = self._reach[hero] * self._runouts.weights[hero].max()
        columns = weights, self._shares(hero), value, strategy.T, values.T
        rows = list(zip(*(column.tolist() for column in columns), strict=True))
        hands = {}
        for hand in np.flatnonzero(self._live[hero])[::-1]:
            high, low = HOLDINGS[self._runouts.hands[hero][hand]]
            weight, share, worth, mix, worths = rows[hand]
            name = CARD_NAMES[high] + CARD_NAMES[low]
            hands[name] = Holding(weight, share, worth, tuple(mix), tuple(worths))
        return hands

    def _strategy(self, branch: Branch, dealt: tuple[int, ...]) -> Array:
        """By move and hand."""
        layout, player = self._game.layout, branch.kind
        board, renaming = self._runouts.standing_for(dealt)
        block = self._game.averages()[branch.depth, player][board - layout.first_board(len(dealt))]
        kept = recalled(block[layout.before[branch] :][: len(branch.children)])
        shares: Array = (kept / kept.sum(axis=0))[:, self._runouts.renamed(player, renaming)]
        return shares

    @cached_property
    def _reach(self) -> list[Array]:
        reach = [
            weights * live for weights, live in zip(self._game.weights, self._live, strict=True)
        ]
        for branch, dealt, move in self._place.path:
            reach[branch.kind] *= self._strategy(branch, dealt)[move]
        return reach

    def _shares(self, hero: int) -> Array:
        pairs = self._reach[hero] * self._runouts.rivals(hero, self._reach[1 - hero])
        shares: Array = pairs / (pairs.sum() or 1)
        return shares

    def _values(self, hero: int, branch: Branch, mode: int = FOLLOW) -> Array:
        """From this node or one of its children on. A hand that can meet no rival has 0."""
        if branch.has_folded(hero):
            return np.zeros(len(self._live[hero]))
        board, renaming = self._runouts.standing_for(self._place.dealt)
        # A line that is hardly ever taken keeps its precision.
        reach = self._reach[1 - hero] / (self._reach[1 - hero].max() or 1)
        renamed = np.empty_like(reach)
        renamed[self._runouts.renamed(1 - hero, renaming)] = reach
        with Crew(self._game, branch, board) as crew:
            gains = crew.values(hero, mode, renamed)[self._runouts.renamed(hero, renaming)]
        rivals = self._runouts.rivals(hero, reach)
        own = self._game.layout.spot.pot / 2 + self._place.branch.paid[hero]
        return np.where(rivals > 0, gains / np.where(rivals > 0, rivals, 1) + own, 0)

    def __repr__(self) -> str:
        return f"<Node {' '.join(self.board)}: {', '.join(self.line) or 'the start'}>"
