"""The value of each hand at folds and showdowns, with card removal exact.

All the leaves on one board share the hands' order and cards. So WIDTH of them are transposed, to
lie side by side in a vector for each hand, and one sweep through the hands serves them all.
"""

from typing import Any

from holecard.odds.holdem.holdings import CARDS
from holecard.odds.kernel import NO_HEAP, inner
from holecard.solver.floats import WIDTH, Array, Floats, every, load, store, to_lanes, to_rows
from holecard.solver.orders import DEAD, Orders
from holecard.solver.tree import SHOWDOWN

step = inner(forceinline=True, **NO_HEAP)


@inner(**NO_HEAP)
def settle(game: Any, desk: Any, board: int, hero: int, kind: int, start: int, stop: int) -> None:
    """At each leaf of a kind, turn the rival's reach into the hero's values."""
    count = 0
    for number in range(start, stop):
        node = game.nodes[number]
        if node.kind == kind:
            desk.starts[count] = node.row
            desk.payoffs[count] = node.payoff[hero] * game.scales[hero]
            count += 1
        if count == WIDTH or (count and number + 1 == stop):
            for spare in range(count, WIDTH):
                desk.starts[spare], desk.payoffs[spare] = desk.starts[0], desk.payoffs[0]
            _settle_lanes(game, desk, board, hero, kind == SHOWDOWN)
            count = 0


@step
def _settle_lanes(game: Any, desk: Any, board: int, hero: int, is_showdown: bool) -> None:
    orders, held = game.orders, desk.held
    for column in range(0, game.widths[1 - hero], WIDTH):
        to_lanes(desk.rows, desk.starts, column, desk.reach[column * WIDTH :])
    for card in range(CARDS):
        store(held, card * WIDTH, every(0.0))
    total = (
        _sweep(orders, desk, board, hero) if is_showdown else _add_all(orders, desk, board, hero)
    )
    store(held, CARDS * WIDTH, total)  # so that nobody has no rivals
    payoffs, twins = load(desk.payoffs, 0), orders.twins[board, hero]
    cards, same = orders.cards[hero], orders.same[hero]
    for column in range(0, game.widths[hero], WIDTH):
        for lane in range(WIDTH):
            hand = twins[column + lane]
            rivals = _unblocked(held, cards, hand, total)
            if is_showdown:
                net = load(desk.gains, hand * WIDTH) - rivals
            else:
                # The same two cards were taken off twice.
                net = rivals + load(desk.reach, same[hand] * WIDTH)
            store(desk.square, lane * WIDTH, net * payoffs)
        to_rows(desk.rows, desk.starts, column, desk.square)


@step
def _add_all(orders: Orders, desk: Any, board: int, hero: int) -> Floats:
    rivals, strengths = orders.hands[board, 1 - hero], orders.strengths[board, 1 - hero]
    total, rival = every(0.0), 0
    while strengths[rival] < DEAD:
        total += _add(desk, orders.cards[1 - hero], rivals[rival])
        rival += 1
    return total


@step
def _sweep(orders: Orders, desk: Any, board: int, hero: int) -> Floats:
    """Give each hand its rivals that are weaker plus those that are no stronger.

    Less all its rivals, that is those that it beats less those that beat it.
    """
    hands, ours = orders.hands[board, hero], orders.strengths[board, hero]
    rivals, theirs = orders.hands[board, 1 - hero], orders.strengths[board, 1 - hero]
    cards, their_cards = orders.cards[hero], orders.cards[1 - hero]
    held, gains = desk.held, desk.gains
    total, first, rival = every(0.0), 0, 0
    while True:
        strength = ours[first]
        while theirs[rival] < strength:
            total += _add(desk, their_cards, rivals[rival])
            rival += 1
        if strength == DEAD:
            return total
        last = first
        while ours[last] == strength:
            store(gains, hands[last] * WIDTH, _unblocked(held, cards, hands[last], total))
            last += 1
        while theirs[rival] == strength:
            total += _add(desk, their_cards, rivals[rival])
            rival += 1
        for hand in hands[first:last]:
            weaker = load(gains, hand * WIDTH)
            store(gains, hand * WIDTH, weaker + _unblocked(held, cards, hand, total))
        first = last


@step
def _add(desk: Any, cards: Array, hand: int) -> Floats:
    """Count a rival's reach under each of its cards, and return it."""
    reach = load(desk.reach, hand * WIDTH)
    for at in (cards[hand, 0] * WIDTH, cards[hand, 1] * WIDTH):
        store(desk.held, at, load(desk.held, at) + reach)
    return reach


@step
def _unblocked(held: Array, cards: Array, hand: int, total: Floats) -> Floats:
    return total - load(held, cards[hand, 0] * WIDTH) - load(held, cards[hand, 1] * WIDTH)
