"""All-in or fold, dealt and paid by the engine."""

import random
from functools import cache

import numpy as np

from holecard import Deck, holdem, parse_cards, solver
from holecard.solver.preflop.starts import start_of

BLIND = 2520 * 1000  # chips, so that any pot splits evenly


def play(stacks, ante, rng, goes_in):
    """`goes_in(seat, after, start)` is asked of each seat that has a choice.

    Returns the deal, the seats that were asked, and those that are in at the end.
    """
    rules = holdem.Rules(small_blind=BLIND // 2, big_blind=BLIND, ante=round(ante * BLIND))
    chips = [round(stack * BLIND) for stack in stacks]
    deck = Deck()
    deck.shuffle(rng)
    deal = holdem.Deal(rules, stacks=chips, button=max(len(chips) - 3, 0), deck=deck)
    asked, ins = [], list(range(len(chips)))
    while (seat := deal.to_act) is not None:
        options = {option.type: option for option in deal.legal(seat)}
        if "check" in options:
            deal.apply(seat, holdem.Check())
            continue
        asked.append(seat)
        cards = sorted(parse_cards(" ".join(deal.view(seat).hole)), key=lambda card: -card.index)
        after = tuple(other for other in ins if other < seat)
        if not goes_in(seat, after, start_of("".join(map(str, cards)))):
            ins.remove(seat)
            deal.apply(seat, holdem.Fold())
        elif "raise_to" in options:
            deal.apply(seat, holdem.RaiseTo(options["raise_to"].max))
        else:
            deal.apply(seat, holdem.Call())
    return deal, asked, ins


def worth(stacks, after, payouts):
    """Big blinds won, or prizes. Those who go out together are placed by what they began with."""
    if payouts is None:
        return np.subtract(after, stacks)
    prizes = [*payouts, *[0] * len(stacks)]
    values = list(solver.icm(after, payouts))
    out = [stacks[seat] for seat, left in enumerate(after) if not left]
    for seat in np.flatnonzero(np.equal(after, 0)):
        first = len(stacks) - sum(other <= stacks[seat] for other in out)
        values[seat] = np.mean(prizes[first:][: out.count(stacks[seat])])
    return np.array(values)


def played(result, deals, seed=1):
    """Each seat's mean result with the solved strategies, and its standard error."""
    rng, decision = random.Random(seed), cache(result.decision)
    valued = cache(lambda after: worth(result.stacks, after, result.payouts))

    def goes_in(seat, after, start):
        return rng.random() < decision(seat, after).strategy[start]

    results = np.empty((deals, len(result.stacks)))
    for row in results:
        deal, _, _ = play(result.stacks, result.ante, rng, goes_in)
        row[:] = valued(tuple(chips / BLIND for chips in deal.result.stacks))
    return results.mean(axis=0), results.std(axis=0) / deals**0.5
