"""Exact values of a round, of a hand's moves and of insurance, per unit of the first bet.

A hand is played at its best for its own cards. A hand made by a split is played as the same
cards would be unsplit, and is resplit whenever the rules allow.

A round that runs out of cards is void and worth nothing, as in a `Deal` with no reserve.
"""

from collections.abc import Iterable, Sequence

from holecard.blackjack.rules import Rules
from holecard.cards.card import Cards
from holecard.errors import InvalidInput
from holecard.odds.blackjack.hands import BUST, place_of
from holecard.odds.blackjack.shoe import (
    ACE,
    TEN,
    Counts,
    one_upcard,
    points_in,
    rank_of,
    read_ranks,
    read_shoe,
    without,
)
from holecard.odds.blackjack.short_shoe import DEALER_DRAWS_ON, HAND_TAKES, ToTheLastCard
from holecard.odds.blackjack.upcard import (
    TWO_CARDS,
    Against,
    asked_before_the_peek,
    legal_moves,
    ways_to_hold,
)
from holecard.odds.kernel import run_chunks, thread_count


def round_ev(
    rules: Rules, shoe: Iterable[int] | None = None, *, threads: int | None = None
) -> float:
    """What a round dealt from `shoe` wins on average. The house edge is minus this.

    `shoe` is ten counts, A 2 .. 9 T, and is full by default. Insurance is never taken.
    """
    counts, threads = read_shoe(rules, shoe), thread_count(threads)

    def against(upcard: int) -> float:
        return part_of_round(ToTheLastCard(rules, upcard, without(counts, [upcard])))

    # The quickest upcard goes first and alone, so that Ctrl-C can stop a first compile.
    *upcards, quickest = (rank for rank in range(10) if counts[rank])
    return against(quickest) + sum(run_chunks(against, upcards, threads))


def part_of_round(against: ToTheLastCard) -> float:
    """What the rounds with this upcard add to a round's value."""
    left, size = against.shoe, sum(against.shoe)
    dealt = [(ways_to_hold(left, *ranks), ranks) for ranks in TWO_CARDS]
    won = sum(ways * against.dealt_value(ranks) for ways, ranks in dealt if ways)
    return (left[against.upcard] + 1) * won / ((size + 1) * size * (size - 1))


def action_evs(
    rules: Rules, hand: Cards, upcard: Cards, shoe: Iterable[int] | None = None
) -> dict[str, float]:
    """The value of each legal move: stand, hit, double, split and surrender.

    `shoe` is as it was before the deal, with the hand and the upcard still in it. Where the dealer
    peeks, the values are those once the dealer is known to have no natural. But while an early
    surrender is on offer they are all from before the peek, so that they can be compared.
    """
    ranks, up, unseen = _read_deal(rules, hand, upcard, shoe)
    check_playable(ranks)
    legal = legal_moves(rules, tuple(ranks), up)
    moves = sorted(legal, key=lambda move: move != "stand")
    return _move_evs(ToTheLastCard, rules, ranks, up, unseen, moves)


def check_playable(ranks: Sequence[int]) -> None:
    if len(ranks) < 2:
        raise InvalidInput("bad_hand", "A hand has at least two cards, such as T 6.")
    if place_of(ranks) == BUST:
        raise InvalidInput("bad_hand", "That hand is bust, and has no moves.")


def insurance_ev(rules: Rules, hand: Cards = "", shoe: Iterable[int] | None = None) -> float:
    """What insuring adds to a hand's value against an ace. It stakes half the bet, at 2 to 1."""
    _, _, unseen = _read_deal(rules, hand, "A", shoe)
    if not rules.insurance:
        raise InvalidInput("no_insurance", "These rules offer no insurance.")
    return insurance_value(unseen)


def insurance_value(unseen: Sequence[float]) -> float:
    return (3 * unseen[TEN] / sum(unseen) - 1) / 2


def move_evs(
    rules: Rules,
    cards: Sequence[str],
    upcard: str,
    unseen: Sequence[int],
    legal: Iterable[str],
    *,
    hands: int = 1,
    waiting: int = 0,
) -> dict[str, float]:
    """The value of each of `legal` in the middle of a round. The hole card is among `unseen`.

    The seat has `hands` hands, of which `waiting` have yet to get their second card. A table
    goes on from its discards, so these are only estimates where the shoe `could_run_out`.
    """
    ranks, up, moves = [rank_of(card) for card in cards], rank_of(upcard), list(legal)
    if "decline" in moves:
        return _early_evs(rules, ranks, up, tuple(unseen))
    return _move_evs(Against, rules, ranks, up, tuple(unseen), moves, hands, waiting)


def _early_evs(rules: Rules, ranks: list[int], upcard: int, unseen: Counts) -> dict[str, float]:
    """Declining an early surrender is worth the best play that it leaves, insurance included."""
    moves = list(legal_moves(rules, tuple(ranks), upcard))
    evs = _move_evs(Against, rules, ranks, upcard, unseen, moves)
    surrender = evs.pop("surrender")
    insuring = max(insurance_value(unseen), 0) if rules.insurance and upcard == ACE else 0
    return {"decline": max(evs.values()) + insuring, "surrender": surrender}


def could_run_out(
    cards: Sequence[str], upcard: str, unseen: Sequence[int], more_hands: int = 0
) -> bool:
    """Whether this hand, so many more and the dealer might want more cards than are left."""
    showing = sum(rank_of(card) + 1 for card in (*cards, upcard))
    return showing + points_in(unseen) <= 21 + more_hands * HAND_TAKES + DEALER_DRAWS_ON


def _move_evs(
    method: type[Against],
    rules: Rules,
    ranks: list[int],
    upcard: int,
    unseen: Counts,
    moves: list[str],
    hands: int = 1,
    waiting: int = 0,
) -> dict[str, float]:
    shoe = tuple(count + ranks.count(rank) for rank, count in enumerate(unseen))
    against = method(rules, upcard, shoe, ranks[:1] if "split" in moves else ranks)
    values = {move: against.value(move, ranks, hands, waiting) for move in moves}
    natural = against.natural_chance(ranks) if rules.dealer_peeks else 0
    if "surrender" in moves and asked_before_the_peek(rules, ranks, upcard):
        return {move: value - natural for move, value in values.items()}
    if natural == 1:
        raise InvalidInput(
            "dealer_natural", "With this shoe the dealer must have a natural, so nobody moves."
        )
    return {move: value / (1 - natural) for move, value in values.items()}


def _read_deal(
    rules: Rules, hand: Cards, upcard: Cards, shoe: Iterable[int] | None
) -> tuple[list[int], int, Counts]:
    counts = read_shoe(rules, shoe)
    ranks, up = read_ranks(rules.decks if shoe is None else None, hand, upcard)
    unseen = without(counts, [*ranks, one_upcard(up)])
    if not any(unseen):
        raise InvalidInput("short_shoe", "The shoe has no card left for the dealer's hole card.")
    return ranks, up[0], unseen
