"""The betting tree. It is the same whatever cards come, so each deal is one branch of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache

from holecard.cards.card import Card, parse_cards, plain
from holecard.errors import InvalidInput, quoted
from holecard.solver.spot import FLOP, PLAYERS, STREETS, Spot, shares_for

MAX_NODES = 100_000

# What happens at a node. The first two are also the players' numbers.
OOP, IP, DEAL, FOLD, SHOWDOWN = range(5)


@dataclass(slots=True, eq=False)
class Branch:
    kind: int
    depth: int  # the cards dealt since the spot's board
    paid: tuple[int, int]  # by each player since the spot began
    before: int  # by each on earlier streets
    children: dict[str, "Branch"] = field(default_factory=dict)  # by move; a deal's has no name
    number: int = 0  # in the order of a walk that takes each node before what follows it

    def has_folded(self, player: int) -> bool:
        return self.kind == FOLD and self.paid[player] < self.paid[1 - player]


@dataclass(frozen=True)
class Place:
    """Where a line leads."""

    branch: Branch
    dealt: tuple[int, ...]
    line: tuple[str, ...]
    # Each decision on the way, with the cards dealt by then and the number of the move made.
    path: tuple[tuple[Branch, tuple[int, ...], int], ...]


class Tree:
    def __init__(self, spot: Spot, root: Branch | None = None) -> None:
        self.spot = spot
        self.board = parse_cards(spot.board)
        self.streets = streets = STREETS[len(self.board) - FLOP :]
        self._shares = cache(
            lambda depth, player, name: shares_for(spot, streets[depth], PLAYERS[player], name)
        )
        self.branches: list[Branch] = []
        waiting = [root or Branch(OOP, 0, (0, 0), 0)]
        while waiting:
            branch = waiting.pop()
            branch.number, branch.children = len(self.branches), dict(self._children(branch))
            self.branches.append(branch)
            waiting.extend(reversed(branch.children.values()))
            if branch.number >= MAX_NODES:
                raise InvalidInput(
                    "too_large",
                    "The betting has over {limit} nodes. Use fewer sizes, or larger raises.",
                    limit=f"{MAX_NODES:,}",
                )

    def _children(self, at: Branch) -> Iterator[tuple[str, Branch]]:
        price, depth = max(at.paid), at.depth
        if at.kind == DEAL:
            all_in = price == self.spot.stack
            yield (
                "",
                self._end(depth + 1, price) if all_in else Branch(OOP, depth + 1, at.paid, price),
            )
        if at.kind not in (OOP, IP):
            return
        if owed := price - at.paid[at.kind]:
            yield "fold", Branch(FOLD, depth, at.paid, at.before)
            yield "call", self._end(depth, price, at.before)
        elif at.kind == OOP:
            yield "check", Branch(IP, depth, at.paid, price)
        else:
            yield "check", self._end(depth, price)
        verb = "raise" if owed else "bet"
        for total in sorted(self._totals(at, price, owed)) if price < self.spot.stack else ():
            paid = (total, price) if at.kind == OOP else (price, total)
            yield f"{verb} {total - at.before}", Branch(1 - at.kind, depth, paid, at.before)

    def _totals(self, at: Branch, price: int, owed: int) -> set[int]:
        """What a player may have paid since the spot began, after a bet or raise."""
        shares = self._shares(at.depth, at.kind, "raises" if owed else "bets")
        return {self._total(share, price, owed) for share in shares}

    def _end(self, depth: int, paid: int, before: int | None = None) -> Branch:
        """A street's betting is over."""
        kind = SHOWDOWN if self.streets[depth] == "river" else DEAL
        return Branch(kind, depth, (paid, paid), paid if before is None else before)

    def _total(self, share: Fraction | None, price: int, owed: int) -> int:
        if share is None:
            return self.spot.stack
        twice = 2 * share.numerator * (self.spot.pot + 2 * price) // share.denominator
        return min(price + max((twice + 1) // 2, owed, 1), self.spot.stack)

    def follow(self, line: Sequence[str]) -> Place:
        branch, dealt = self.branches[0], tuple[int, ...]()
        names: list[str] = []
        path = []
        for step in line:
            if branch.kind == DEAL:
                card = self._new_card(step, dealt, names)
                names.append(str(card))
                branch, dealt = branch.children[""], (*dealt, card.index)
            else:
                names.append(move := move_named(branch, step, names))
                path.append((branch, dealt, list(branch.children).index(move)))
                branch = branch.children[move]
        return Place(branch, dealt, tuple(names), tuple(path))

    def _new_card(self, step: str, dealt: tuple[int, ...], line: Sequence[str]) -> Card:
        try:
            (card,) = parse_cards(step)
        except ValueError:
            raise _off_the_tree(step, line, "a card is due") from None
        if card in self.board or card.index in dealt:
            raise _off_the_tree(step, line, "that card is on the board")
        return card


def move_named(branch: Branch, step: str, line: Sequence[str]) -> str:
    move = " ".join(plain(step).lower().split()) if isinstance(step, str) else None
    if move in branch.children:
        return move
    moves = ", ".join(branch.children)
    raise _off_the_tree(step, line, f"the moves are {moves}" if moves else "the hand is over")


def _off_the_tree(step: object, line: Sequence[str], reason: str) -> InvalidInput:
    return InvalidInput(
        "bad_line",
        "{step} cannot come {where}: {reason}.",
        step=quoted(step),
        where=f"after {', '.join(line)}" if line else "first",
        reason=reason,
    )
