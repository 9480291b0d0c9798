"""PokerKit deals, plays and writes random hands, and we replay them.

For a longer run: POKERKIT_HANDS=2000 ./run test tests/history/test_against_pokerkit.py -s
"""

import dataclasses
import os
import random
import tomllib
from collections import Counter
from pathlib import Path

import pokerkit
import pytest

from holecard import InvalidInput
from holecard.history import RecordedHand
from holecard.holdem.actions import RaiseTo
from holecard.holdem.deal import record_of
from tests.holdem.peer import has_a_pot_with_no_low_of_its_own, odd_chips
from tests.holdem.play import decision

HANDS = int(os.environ.get("POKERKIT_HANDS", "60"))
AUTOMATIONS = tuple(pokerkit.Automation)
GAMES = {
    "PO": pokerkit.PotLimitOmahaHoldem(AUTOMATIONS, True, 0, (5, 10), 10),
    "NS": pokerkit.NoLimitShortDeckHoldem(AUTOMATIONS, True, 10, {-1: 10}, 10),
    "FT": pokerkit.FixedLimitTexasHoldem(AUTOMATIONS, True, 1, (5, 10), 10, 20),
    "FO/8": pokerkit.FixedLimitOmahaHoldemHighLowSplitEightOrBetter(
        AUTOMATIONS, True, 0, (5, 10), 10, 20
    ),
}
# As it comes, PokerKit's FO/8 allows any raise up to the pot, with no cap. That is no fixed limit.
GAMES["FO/8"].betting_structure = pokerkit.BettingStructure.FIXED_LIMIT
GAMES["FO/8"].streets = tuple(
    dataclasses.replace(street, max_completion_betting_or_raising_count=4)
    for street in GAMES["FO/8"].streets
)


@pytest.fixture(autouse=True)
def seeded_shuffles():
    before = random.getstate()
    random.seed(1)
    yield
    random.setstate(before)


def their_hand(rng, game):
    """Its fields, its last state, and each of its decisions. Every stack covers its blinds."""
    depth = rng.choice([80, 300, 3000])
    stacks = [rng.randint(21, depth) for _ in range(rng.randint(2, 8))]
    state, decisions = game(stacks, len(stacks)), []
    while state.status:
        least = state.min_completion_betting_or_raising_to_amount
        limits = least and [least, state.max_completion_betting_or_raising_to_amount]
        decisions.append((state.actor_index, state.checking_or_calling_amount, limits))
        chance = rng.random()
        if limits and chance < 0.3:
            state.complete_bet_or_raise_to(rng.choice([*limits, least, rng.randint(*limits)]))
        elif state.checking_or_calling_amount and chance > 0.8:
            state.fold()
        else:
            state.check_or_call()
    return (
        tomllib.loads(pokerkit.HandHistory.from_game_state(game, state).dumps()),
        state,
        decisions,
    )


def follows_a_short_all_in(deal):
    """On this street. What then may be raised, and by whom, is in test_betting and test_limit."""
    steps = record_of(deal, ()).steps()
    return any(
        step.event.type == "acted" and step.event.all_in and step.event.action == "raise_to"
        and step.after.street == steps[-1].after.street
        and step.event.total - step.before.price < full_raise_before(steps, step, deal)
        for step in steps
    )  # fmt: skip


def full_raise_before(steps, step, deal):
    if deal.view().limit == "fixed":
        return 10 if len(step.before.board) < 4 else 20
    earlier = [one for one in steps[: steps.index(step)] if one.after.street == step.after.street]
    return max([10, *(one.after.price - one.before.price for one in earlier if one.after.raises)])


def longest_legal_part(fields):
    try:
        return RecordedHand(fields, Path("peer.phh"))
    except InvalidInput as error:
        legal = fields["actions"][: error.params["number"] - 1]
        return RecordedHand(fields | {"actions": legal}, Path("peer.phh"))


def test_a_file_may_raise_four_times_before_the_flop_where_our_tables_stop_at_three():
    """PHH states no cap, so it has PokerKit's. Robert's Rules count the blind as the first bet."""
    game = GAMES["FT"]
    state = game([500] * 3, 3)
    while state.can_complete_bet_or_raise_to():
        state.complete_bet_or_raise_to()
    fields = tomllib.loads(pokerkit.HandHistory.from_game_state(game, state).dumps())
    assert decision(RecordedHand(fields, Path("peer.phh")).end()) == (0, 20, None)
    assert fields["actions"][-1] == "p3 cbr 50"
    with pytest.raises(InvalidInput, match="may only call or fold"):
        RecordedHand(fields | {"_blind_is_a_bet": True}, Path("peer.phh"))


def compare(fields, state, theirs, tally):
    hand = longest_legal_part(fields)
    # PokerKit also asks a player whose rivals are all-in and matched to check, which comes last.
    for deal, their_decision in zip(hand, theirs, strict=False):
        if deal.to_act is not None and decision(deal) != their_decision:
            assert decision(deal)[:2] == their_decision[:2], fields
            assert follows_a_short_all_in(deal), fields
            tally["other raises after a short all-in"] += 1
        elif deal.to_act is not None:
            tally["same decisions"] += 1
    if hand.fields["actions"] != fields["actions"]:
        assert " cbr " in fields["actions"][len(hand.fields["actions"])], fields
        assert follows_a_short_all_in(hand.end()), fields
        return "refused at such a raise"
    view = hand.end().view()
    tally["raises"] += sum(type(action) is RaiseTo for _, action in hand.actions)
    tally["side pots"] += len(view.pots) > 1
    gap = max(abs(ours - its) for ours, its in zip(hand.stacks, state.stacks, strict=True))
    if gap <= odd_chips(view):
        return "other odd chips" if gap else "same stacks"
    assert has_a_pot_with_no_low_of_its_own(view), fields
    return "a side pot with no low"


@pytest.mark.parametrize("code", GAMES)
def test_replay_agrees_in_every_legal_raise_and_in_the_final_stacks(code):
    rng, tally = random.Random(code), Counter()
    for _ in range(HANDS):
        fields, state, decisions = their_hand(rng, GAMES[code])
        assert fields["variant"] == code
        tally[compare(fields, state, decisions, tally)] += 1
    print(code, dict(tally))
    assert tally["same stacks"] > 0.75 * HANDS
    assert tally["side pots"] > HANDS / 10
    assert tally["raises"] > 2 * HANDS
    assert tally["same decisions"] > 20 * tally["other raises after a short all-in"]
