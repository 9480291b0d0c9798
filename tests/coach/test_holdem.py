import random

import pytest

from holecard import Deck, holdem, odds
from holecard.coach.holdem.price import price_of_call
from holecard.coach.holdem.tutor import Tutor
from holecard.holdem import Call, Check, Fold, RaiseTo
from holecard.holdem.variant import VARIANTS
from holecard.odds.next_cards import find_outs
from holecard.table.view_builder import bare_view
from tests.coach.deals import SETUP, bomb_pot, play, played, rules


def advice(deal, seat=None):
    view = bare_view(SETUP, deal, deal.to_act if seat is None else seat)
    return Tutor().report(view, "chart", str.format).advice


def values(brief):
    return {figure.key: figure.value for figure in brief.figures}


def test_equity_is_against_the_hands_still_in_and_is_called_an_estimate():
    cards = "As 2c 3c 4c Ah 7d 8d 9d"
    # Aces win 63.9% against three random hands, and 85.2% against one.
    assert values(advice(played([500] * 4, cards=cards), 0))["equity"] == pytest.approx(
        0.639, abs=0.012
    )
    brief = advice(played([500] * 4, Fold(), Fold(), cards=cards))
    assert values(brief)["equity"] == pytest.approx(0.852, abs=0.01)
    said = " ".join([brief.summary, *brief.notes])
    assert "sampled" in said and "any two cards" in said and "exact" not in said
    assert brief.figures[0].note == "±0.5%"


@pytest.mark.parametrize("streets", [1, 2, 3])
def test_heads_up_from_the_flop_on_equity_is_counted_and_has_no_margin(streets):
    moves = [Call(), *[Check()] * (2 * streets - 1)]
    deal = played([500] * 2, *moves, cards="As 3c Kd 4c 2c 7s 9s 8h 2d")
    brief, board = advice(deal), "".join(deal.view().board)
    assert values(brief)["equity"] == odds.equity(["AsKd", "random"], board).shares[0]
    assert brief.figures[0].note == "" and "counted over every deal" in brief.notes[0]


def test_a_bettor_is_also_given_a_strong_range_that_is_spelt_out():
    brief = advice(played([500] * 3, RaiseTo(30), Fold(), cards="2c Ks 3c 7d Td 8d"))
    strong = brief.notes[2].partition(": ")[2].rstrip(".")
    sampled = odds.equity(["KsTd", strong], samples=200_000, seed=2).shares[0]
    assert values(brief)["equity_strong"] == pytest.approx(sampled, abs=0.012)
    assert values(brief)["equity_strong"] < values(brief)["equity"] - 0.15


def test_facing_a_bet_the_line_has_both_equities_beside_the_price():
    deal = played([500] * 2, Call(), Check(), RaiseTo(11), cards="2c Qs 2h Jd Th 7c 3d")
    brief = advice(deal)
    assert deal.view(deal.to_act).hole == ("Qs", "Jd")
    found = values(brief)
    assert found["equity_strong"] < found["needed"] < found["equity"]
    assert brief.summary == (
        f"Equity about {found['equity']:.0%} against random hands, "
        f"{found['equity_strong']:.0%} against a strong start. A call needs 26%."
    )


def test_the_others_cards_and_the_undealt_ones_change_no_advice():
    moves = Call(), Fold(), Check(), RaiseTo(20)
    one = advice(played([500] * 3, *moves, cards="2c Ks 9h 7d Kd 8h 7h 6h 2d Th 5h"))
    other = advice(played([500] * 3, *moves, cards="Ah 3s 9h Kh 4d 8h 7h 6h 2d Js Jc"))
    assert one.outs and one == other


def test_there_is_no_advice_after_folding():
    assert advice(played([500] * 3, Fold()), 2) is None


@pytest.mark.parametrize(
    ("stacks", "actions", "needed"),
    [
        ([500, 500, 500], [RaiseTo(30), Fold()], 20 / 65),
        # Only 50 of the 500 can be won by a stack of 50.
        ([500, 50, 500], [RaiseTo(500), Fold()], 40 / 105),
        ([500, 50, 500], [RaiseTo(500), Call()], 40 / 150),
        ([500, 500, 40], [RaiseTo(40), RaiseTo(200)], 190 / 440),
        ([500, 7, 500, 500], [Fold(), Call()], 5 / 27),
    ],
)
def test_a_call_needs_its_share_of_the_chips_that_it_can_win(stacks, actions, needed):
    assert values(advice(played(stacks, *actions)))["needed"] == pytest.approx(needed)


def test_a_side_pot_is_contested_only_by_those_who_are_in_it():
    deal = played([500, 500, 40], RaiseTo(40), RaiseTo(200), cards="2c As 3c 7d Ah 8d")
    expected = (120 * 0.734 + 320 * 0.852) / 440
    assert values(advice(deal))["equity_pots"] == pytest.approx(expected, abs=0.01)


def test_the_price_of_a_closing_call_is_what_the_engine_then_pays_the_best_hand():
    rng, checked = random.Random(1), 0
    rules = holdem.Rules(small_blind=5, big_blind=10, ante=1, big_blind_ante=4)
    for _ in range(1500):
        deck = Deck()
        deck.shuffle(rng)
        stacks = [rng.randint(3, 120) for _ in range(4)]
        deal = holdem.Deal(rules, stacks=stacks, button=0, deck=deck)
        while (seat := deal.to_act) is not None:
            option, before = rng.choice(deal.legal(seat)), deal.view(seat)
            plain = {"fold": Fold(), "check": Check(), "call": Call()}
            deal.apply(seat, plain.get(option.type) or RaiseTo(option.max))
            mover = seat
        end = deal.view(None)
        if not end.board or option.type != "call":
            continue
        live = [place for place, player in enumerate(end.players) if not player.folded]
        hands = {n: holdem.rank(" ".join([*deal.view(n).hole, *end.board])) for n in live}
        if all(hands[mover] > hands[other] for other in live if other != mover):
            price = price_of_call(before, mover, option.cost)
            gained = deal.result.stacks[mover] - before.players[mover].stack
            assert gained == price.prize - price.risk or not price.risk
            checked += 1
    assert checked > 100


@pytest.mark.parametrize(
    ("hole", "board", "counts"),
    [
        ("Ah Kh", "7h 2h 9c", {"flush": 9, "pair": 6}),
        ("9h 8h", "7h 6h 2c", {"straight_flush": 2, "flush": 7, "straight": 6, "pair": 6}),
        ("9s 9d", "9h Kc 4d", {"four_of_a_kind": 1, "full_house": 6}),
        ("As 7d", "Ah Kc 4d 2s", {"three_of_a_kind": 2, "two_pair": 3}),
        ("9s 9d", "5h 5c Kd", {"full_house": 2}),
        # A straight on the board is everyone's.
        ("2s 2d", "9h Tc Jd Qs", {"three_of_a_kind": 2}),
    ],
)
def test_outs_are_the_cards_that_improve_this_hand_and_not_everyones(hole, board, counts):
    assert outs_counted("texas", hole, board) == counts


def outs_counted(variant, hole, board):
    outs = find_outs(VARIANTS[variant], tuple(hole.split()), tuple(board.split()))
    return {made: len(cards) for made, cards in outs.items()}


@pytest.mark.parametrize(
    ("variant", "hole", "board", "counts"),
    [
        # One heart makes no flush, however many are on the board.
        ("omaha", "Ah Ac Ad As", "7h 2h 9h", {}),
        ("omaha", "Jd Th 7c 6s", "9s 8d 2c", {"straight": 20}),
        ("omaha", "9s 9d 9h 9c", "5h 5c Kd", {"full_house": 2}),
        ("omaha_hi_lo", "As Ad Ac 2h", "7h 8c Kd", {"three_of_a_kind": 1, "low": 16}),
        ("short_deck", "Ah Kh", "7h 6h 9c", {"flush": 5, "straight": 3, "pair": 6}),
        ("short_deck", "9h 9d", "9s Kc Kd", {"four_of_a_kind": 1}),
    ],
)
def test_outs_follow_the_variants_own_rules(variant, hole, board, counts):
    assert outs_counted(variant, hole, board) == counts


@pytest.mark.parametrize("variant", [name for name in VARIANTS if name != "texas"])
@pytest.mark.parametrize(("limit", "bet"), [("no", 60), ("pot", 20), ("fixed", 10)])
def test_each_game_has_its_own_equity_and_a_price_but_no_strong_start(variant, limit, bet):
    game = rules(variant=variant, limit=limit)
    deal = played([500] * 2, Call(), Check(), RaiseTo(bet), rules=game)
    view, found = deal.view(deal.to_act), values(advice(deal))
    fair = odds.equity([view.hole, "random"], view.board, variant=variant, samples=50_000, seed=2)
    assert found.keys() == {"equity", "needed", "outs"}
    assert found["equity"] == pytest.approx(fair.shares[0], abs=0.015)
    assert found["needed"] == pytest.approx(bet / (20 + 2 * bet))


def test_the_chance_of_an_out_is_from_the_short_pack():
    cards, game = "Ah Qs Kh Qd 7h 6h 9c", rules(variant="short_deck")
    outs = advice(played([500] * 2, Call(), Check(), cards=cards, rules=game)).figures[-1]
    assert (outs.value, outs.note) == (14, f"{14 / 31:.0%} on the next card")


def test_with_two_boards_equity_is_the_mean_and_there_are_no_outs():
    deal = play(bomb_pot([500] * 2, "Kd As Kc Ah  2c 9s Jh  Ks 7d 3d"), RaiseTo(40))
    brief, boards = advice(deal), ["2c9sJh", "Ks7d3d"]
    each = [odds.equity(["AsAh", "random"], a, dead=b).shares[0] for a, b in (boards, boards[::-1])]
    assert values(brief) == pytest.approx({"equity": sum(each) / 2, "needed": 40 / 120})
    assert not brief.outs and "two boards" in brief.notes[2]


def test_a_full_table_with_two_boards_still_has_cards_to_sample():
    deal = play(bomb_pot([500] * 8, variant="omaha_five_hi_lo"), *[Check()] * 16)
    assert deal.view().street == "river" and 0 <= values(advice(deal))["equity"] <= 1


def test_asked_to_run_it_twice_a_player_gets_the_equity_against_the_hands_shown():
    moves = Call(), Check(), RaiseTo(490), Call()
    deal = played([500] * 2, *moves, cards="As Kd Ah Kc 2c 9s Jh", rules=rules(run_twice=True))
    assert values(advice(deal, 0)) == pytest.approx({"equity": 891 / 990})
    assert advice(deal, 1).summary.startswith("Equity 10% in the main pot against the hands shown")
