"""The tables and the model, against the odds of real cards."""

import random

import numpy as np
import pytest

from holecard import odds, parse_cards
from holecard.odds.holdem.ranges import FULL_WEIGHT, parse_range
from holecard.solver.preflop.crowds import sample
from holecard.solver.preflop.duels import duels
from holecard.solver.preflop.game import Game
from holecard.solver.preflop.starts import COMBOS, MEMBERS, NAMES, START_OF, range_text
from holecard.solver.preflop.values import Values


def weights(text):
    return parse_range(text)[MEMBERS[:, 0]] / FULL_WEIGHT


@pytest.mark.parametrize("pair", ["AA KK", "AKs AKo", "72o 76s", "22 32s", "T9s T9s", "A5o 55"])
def test_a_duel_is_counted_exactly(pair):
    own, other = map(NAMES.index, pair.split())
    table, equity = duels(), odds.equity(pair.split())
    counted = np.array([table.wins[other, own], table.losses[other, own]])
    assert counted / table.meetings[other, own] == pytest.approx(
        np.divide(equity.wins, equity.deals), abs=1e-12
    )


def test_three_ranges_are_sampled_as_real_deals_fall():
    texts, deals = ["AA,AKs,55", "KK+,AQo", "A5s,76s,QQ"], np.full(3, 60_000)
    ending = Game(np.full(3, 10.0), 0, None).endings[0b111]
    ranges = np.array([weights(text) * COMBOS for text in texts])
    tally = sample(ending, ranges, np.ones(13), deals, [1])
    shares = (tally.outcomes @ ending.payoffs / tally.outcomes.sum() + 10) / 30
    assert shares == pytest.approx(odds.equity(texts, samples=10**6, seed=1).shares, abs=0.005)
    for place, start in enumerate(["AKo", "98s", "22"]):
        equity = odds.equity([*texts[:place], start, *texts[place + 1 :]], samples=10**6, seed=1)
        won = (tally.totals / tally.counts)[place, NAMES.index(start)]
        assert (won + 10) / 30 == pytest.approx(equity.shares[place], abs=0.008)


def test_ranges_that_cannot_all_be_dealt_still_give_a_value():
    ending = Game(np.full(4, 10.0), 0, None).endings[0b1111]
    tally = sample(ending, np.tile(weights("AA"), (4, 1)), np.ones(13), np.full(4, 300), [1])
    assert tally.counts[:, NAMES.index("72o")].min() > 100


def test_folds_of_hands_with_no_ace_leave_more_aces_to_come():
    """Three seats fold all but an ace, the small blind pushes a pair, and the big blind has A5."""
    hole = [card.index for card in parse_cards("As5h")]
    pack = np.setdiff1d(np.arange(52), hole)
    cards = np.random.default_rng(1).permuted(np.tile(pack, (150_000, 1)), axis=1)
    pair = [card.index for card in parse_cards("9c9d")]
    cards = cards[~np.isin(cards[:, :11], pair).any(axis=1) & (cards[:, :6] < 48).all(axis=1)]
    own, theirs = (
        odds.rank_many(np.column_stack([cards[:, 6:11], np.tile(hand, (len(cards), 1))]))
        for hand in (hole, pair)
    )
    # These suits are kinder to A5 than the mean of all, by what they are with nobody folding.
    suits = odds.equity(["As5h", "9c9d"]).shares[0] - odds.equity(["A5o", "99"]).shares[0]
    real = np.mean(np.sign(own - theirs) + 1) / 2 - suits
    aces = weights("A2+,AA")
    strategies = [aces, aces, aces, weights("99"), aces]
    game = Game(np.full(5, 10.0), 0, None)
    values = Values(game, [np.tile(one, (1 << seat, 1)) for seat, one in enumerate(strategies)])
    values.fight(4)
    share = (values.of_moves(4)[1][0b0001, NAMES.index("A5o")] + 10) / 20
    assert share == pytest.approx(real, abs=0.007)
    assert share > odds.equity(["A5o", "99"]).shares[0] + 0.02


@pytest.mark.parametrize("seed", range(10))
def test_a_range_as_text_reads_back_the_same(seed):
    rng = random.Random(seed)
    held = rng.choices([0, 1, 0.35], [rng.random(), rng.random(), 0.1], k=len(NAMES))
    text = range_text(dict(zip(NAMES, held, strict=True)))
    assert parse_range(text) / FULL_WEIGHT == pytest.approx(np.array(held)[START_OF])


@pytest.mark.parametrize("text", ["random", "TT+,77-55,A2s+,K9s-K7s,AKo,QJo:0.4"])
def test_a_range_is_written_as_players_write_it(text):
    assert range_text(dict(zip(NAMES, weights(text), strict=True))) == text
