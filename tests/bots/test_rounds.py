import pytest

from holecard import InvalidInput, blackjack, odds
from holecard.blackjack.view import Reshuffled
from holecard.bots import deal_from, match
from tests.conftest import ROOT


def stands(view):
    moves = [entry.type for entry in view.legal]
    return "stand" if "stand" in moves else moves[0]


def by_the_chart(view, bet=1):
    if view.legal[0].type == "bet":
        return "bet", bet * view.legal[0].min
    hand = view.deal.players[0].hands[view.deal.active_hand]
    rules = blackjack.Rules(**view.rules)
    return odds.chart_move(rules, hand.cards, view.deal.dealer.cards[0], view.legal)


def test_bots_that_play_alike_win_alike_beside_one_that_draws_other_cards():
    bots = [stands, lambda view: by_the_chart(view, bet=3), by_the_chart, "chart"]
    result = match(bots, rules="casino", hands=600, seed=1, strict=True)
    never_hits, trebles, own, chart = result.bb_per_100
    assert (result.hands, own, result.gap_margin[2:]) == (600, chart, (0, 0))
    assert trebles == pytest.approx(3 * chart)
    assert chart - never_hits > result.gap_margin[0] > 0
    assert result.gap_margin[0] < max(result.margin[0], result.margin[3])


def test_the_score_is_the_profit_in_least_bets_and_a_seed_repeats_it():
    profits = []

    class Noting:
        act = staticmethod(stands)

        def see(self, view):
            profits.append(view.deal.result.profits[0] / view.settings.min_bet)

    result = match([Noting], rules=blackjack.Rules(decks=2), hands=200, seed=4)
    assert len(profits) == 200 and result.bb_per_100[0] == pytest.approx(sum(profits) / 2)
    assert match([stands], rules=blackjack.Rules(decks=2), hands=200, seed=4).bb_per_100 == (
        result.bb_per_100
    )


def test_every_card_that_leaves_the_shoe_is_counted_until_it_is_shuffled():
    bets, ran_out = [], []

    def counts(view):
        hidden = view.status == "playing"
        assert sum(view.shoe.seen) + view.shoe.left + hidden == 52
        if not hidden:
            bets.append(view.shoe)
            return view.legal[0]
        deal = deal_from(view, 1)
        assert len(deal._deck) == view.shoe.left
        ran_out.append(deal.view().events.count(Reshuffled()))
        return view.legal[0]

    rules = blackjack.Rules(decks=1, penetration=1)
    match([counts, "chart"], rules=rules, hands=200, seed=1, strict=True)
    assert any(ran_out) and min(shoe.left for shoe in bets) < 4
    assert all(shoe.shuffle_next == (shoe.left == 52) for shoe in bets)
    assert 15 < sum(shoe.shuffle_next for shoe in bets) < 30


def test_a_fault_costs_only_its_turn(capsys):
    result = match([lambda view: "fold", stands], rules="classic", hands=20, seed=1)
    assert result.faults[0] >= 20 and result.bb_per_100[0] == result.bb_per_100[1]
    assert capsys.readouterr().err.count("[ERROR]") == 1


@pytest.mark.parametrize(
    ("bots", "options", "code"),
    [
        (["chart", "steady"], {"rules": "casino"}, "unknown_bot"),
        (["chart", "steady"], {}, "unknown_bot"),
        (["chart"] * 8, {"rules": "casino"}, "bad_players"),
        (["chart"], {"rules": "casino", "adjusted": True}, "bad_rule"),
        (["chart"], {"rules": "casino", "save": "rounds.phhs"}, "bad_rule"),
    ],
)
def test_what_is_not_of_the_game_is_refused(bots, options, code):
    with pytest.raises(InvalidInput) as refused:
        match(bots, **options)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("example", "rules"),
    [("blackjack_bot", "european"), ("searching_bot", "six_five"), ("searching_bot", "omaha")],
)
def test_the_examples_play_without_a_fault(example, rules):
    rival = "caller" if rules == "omaha" else "chart"
    hands = 200 if example == "blackjack_bot" else 4
    bots = [ROOT / "examples" / f"{example}.py", rival]
    assert match(bots, rules=rules, hands=hands, seed=1, strict=True).faults == (0, 0)
