"""The built-in bots, and matches, outside no-limit Texas hold'em."""

import random

import pytest
from msgspec.structs import replace

from holecard import InvalidInput, history, holdem
from holecard.bots import match
from holecard.bots.bot import Choice
from holecard.bots.draws import clean_outs
from holecard.bots.nearness import nearness
from holecard.bots.starting_points import place_in
from holecard.holdem.limit import LIMITS
from holecard.holdem.variant import VARIANTS
from holecard.table.games.holdem import HOLDEM
from tests.bots.spots import bot, spot
from tests.bots.test_roster import play_on
from tests.conftest import ROOT
from tests.table.evening import Evening

TO_THE_RIVER = "c x | x x | x x"
BOTH = pytest.mark.parametrize("kind", ["easy", "steady"])


def cards(text):
    return tuple(text.split())


def near(variant, hole, *boards):
    return nearness(variant, cards(hole), tuple(map(cards, boards)))


@pytest.mark.parametrize(
    ("variant", "best_first"),
    [
        ("omaha", ["As Ah Ks Kh", "Js Ts 9h 8h", "Js Td 9h 8c", "As Ah Ad Ac", "2s 2h 2d 7c"]),
        ("omaha_five", ["As Ah Ks Kh Qd", "Js Ts 9h 8h 7d", "Ks 9d 5c 2h 2s"]),
        ("omaha_hi_lo", ["As Ah 2s 3h", "As 2d 9c Jh", "Js Ts 9h 8h", "9s 9d 8c 7h"]),
        ("short_deck", ["As Ah", "As Kd", "Js Ts", "6s 6h", "Js 6d"]),
    ],
)
def test_starting_hands_are_in_an_order_that_fits_the_game(variant, best_first):
    places = [place_in(variant, cards(hole)) for hole in best_first]
    assert places == sorted(set(places))
    assert places[0] < 0.02 and places[-1] > 0.7


def test_an_ace_and_a_two_are_a_good_start_only_where_a_low_wins():
    hole = cards("As 2d 9c Jh")
    assert place_in("omaha_hi_lo", hole) < 0.15 and place_in("omaha", hole) > 0.5


def test_a_flush_is_weighed_by_the_better_ones_that_may_be_out():
    nuts, second, low, one_heart = (
        near("omaha", f"{two} Qc 3d", "Jh 9h 4h 8c 2d")
        for two in ("Ah 5h", "Kh 5h", "6h 5h", "Ah 5c")
    )
    assert nuts == 1 > second > 0.85 > 0.7 > low > 0.1 > one_heart


def test_the_short_pack_puts_a_flush_over_a_full_house():
    board = "Kh 9h 7h Kc 6d"
    assert near("short_deck", "Ah Qh", board) > near("short_deck", "Ks 9s", board)
    assert near("texas", "Ah Qh", board) < near("texas", "Ks 9s", board)


def test_the_nuts_for_a_part_of_the_pot_is_good_and_for_all_of_it_is_best():
    board = "3h 5h 8h Kc Qd"
    both, low, neither = (
        near("omaha_hi_lo", hole, board) for hole in ("Ah 2h 9c Td", "Ac 2d 9c Td", "Js Jd 9c Td")
    )
    assert both == 1 > low > 0.7 > 0.1 > neither
    hole, flush, blank = "Ah 2h 9c Td", "3h 5h Jh", "Ks Kd 4s"
    assert near("omaha", hole, flush, "Kh 7h 4h") == 1 > near("omaha", hole, blank, flush) > 0.85


@pytest.mark.parametrize(
    ("variant", "hole", "board", "outs"),
    [
        ("omaha", "Ah 3h Kc Kd", "Jh 7h 2c", 9),
        ("omaha", "Ah 3c Qc Qd", "Jh 7h 2c", 0),  # one heart draws to nothing
        ("omaha", "Qs Jd Tc 2d", "9h 8s 3c", 4 + 3 * 3),  # every out is to the nuts
        ("omaha_hi_lo", "As 2d Kc Qh", "7h 8s Qc", 16 / 2),
        ("short_deck", "As Kd", "6h 7s 8c", 4 / 2),  # a nine makes the lowest straight
    ],
)
def test_outs_are_those_of_the_variant(variant, hole, board, outs):
    assert clean_outs(variant, cards(hole), cards(board)) == pytest.approx(outs)


def test_a_draw_that_is_not_to_the_nuts_counts_for_less():
    assert 0 < clean_outs("omaha", cards("5h 3h Kc Kd"), cards("Jh 8h Qc")) < 3


@BOTH
@pytest.mark.parametrize("limit", ["pot", "no"])
def test_one_card_of_a_suit_is_no_flush_in_omaha(kind, limit):
    how = {"board": "Kh 9h 7h 4h Qc", "variant": "omaha", "limit": limit}
    assert bot(kind).act(spot("Ah 3c 2d 6s", f"{TO_THE_RIVER} | x 20", **how)) == Choice("fold")
    assert bot(kind).act(spot("Ah 3h 2d 6s", f"{TO_THE_RIVER} | x 20", **how)).type != "fold"


@BOTH
def test_the_nut_low_calls_only_where_a_low_wins(kind):
    hole, moves, board = "Ac 2d Jc Td", f"{TO_THE_RIVER} | x 20", "4h 5h 8h Ks 8s"
    assert bot(kind).act(spot(hole, moves, board=board, variant="omaha")).type == "fold"
    assert bot(kind).act(spot(hole, moves, board=board, variant="omaha_hi_lo")).type != "fold"


def test_steady_calls_down_with_less_in_fixed_limit():
    hole, moves, board = "Ac 6d", "20 c | x 10 c | x 20 c | x 20", "Kh 9s 7h 4c Qc"
    assert bot("steady").act(spot(hole, moves, board=board)).type == "fold"
    assert bot("steady").act(spot(hole, moves, board=board, limit="fixed")).type == "call"


def test_with_antes_and_a_button_blind_steady_limps_a_hand_that_it_would_fold_to_blinds():
    how = {"players": 6, "variant": "short_deck"}
    assert bot("steady").act(spot("Js Td", rules="short_deck", **how)).type == "call"
    assert bot("steady").act(spot("Js Td", seat=2, **how)).type == "fold"


@pytest.mark.parametrize("change", [{"variant": "omaha"}, {"limit": "pot"}, {"bomb_pot": True}])
def test_strong_plays_another_game_as_steady_does_and_learns_nothing_from_it(change):
    def altered(view):
        return replace(view, deal=replace(view.deal, **change))

    strong, steady, fresh = bot("strong"), bot("steady"), bot("strong")
    for hole in ("Ac Kd", "Qs Js", "7c 2d", "9c 9d"):
        view = altered(spot(hole, "30 c | x 40", board="Ks 9h 4d"))
        assert strong.act(view) == steady.act(view)
    shoved = spot("7c 2d", "1000 f")
    for _ in range(50):
        strong.see(altered(shoved))
        fresh.see(shoved)
    facing = spot("Kc Td", "1000")
    assert (strong.act(facing), fresh.act(facing)) == (Choice("fold"), Choice("call"))


@pytest.mark.parametrize("limit", LIMITS)
def test_every_bot_keeps_a_mixed_table_going_with_legal_moves(limit):
    kinds = [*HOLDEM.bots]
    random.Random(limit).shuffle(kinds)
    bots = {f"p{n}" if n else "ann": bot(kind, n) for n, kind in enumerate(kinds)}
    home = {"games": [*VARIANTS], "game_hands": 1, "bomb_every": 5, "bomb_boards": 2}
    rules = {"limit": limit, "run_twice": True, "seven_deuce": 10, "button_blind": limit == "no"}
    evening = Evening("holdem", "cash", " ".join(bots), clock=0, **home, **rules)
    play_on(evening, bots, 350)
    assert evening.view().deal_number > len(VARIANTS)


@pytest.mark.parametrize(
    ("game", "bots", "hands"),
    [
        ("texas/fixed", ["easy", "raiser"], 300),
        ("omaha_hi_lo/fixed", ["steady", *["raiser"] * 5], 600),
        ("omaha/pot", ["steady", "caller"], 150),
        ("omaha_five/fixed", ["easy", "random"], 100),
        ("omaha_hi_lo/fixed", ["steady", "random"], 100),
        ("omaha_five_hi_lo/no", ["steady", "caller"], 150),
        ("short_deck/no", ["easy", "raiser"], 600),
    ],
)
def test_the_sensible_bots_beat_the_yardsticks(game, bots, hands):
    variant, limit = game.split("/")
    result = match(bots, hands=hands, seed=1, rules=holdem.Rules(variant=variant, limit=limit))
    assert result.bb_per_100[0] > result.margin[0]


def test_seeded_play_in_no_limit_texas_is_as_it_was_released():
    result = match(["easy", "steady"], hands=600, seed=3)
    assert result.bb_per_100[1] == pytest.approx(44.4667, abs=1e-4)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_luck_of_the_cards_cancels_in_every_variant(variant):
    result = match(["caller"] * 3, hands=12, seed=1, rules=holdem.Rules(variant=variant))
    assert result.bb_per_100 == result.margin == (0, 0, 0)


@pytest.mark.parametrize("limit", LIMITS)
@pytest.mark.parametrize("variant", VARIANTS)
def test_saved_hands_replay_to_the_reported_result(variant, limit, tmp_path):
    rules, path = holdem.Rules(variant=variant, limit=limit, run_twice=True), tmp_path / "a.phhs"
    bots = [ROOT / "examples" / "small_bot.py", "raiser", "random"]
    result = match(bots, hands=6, seed=2, rules=rules, stack=60, save=path, strict=True)
    hands = list(history.read(path))
    assert len(hands) == 6 and not any(hand.differs for hand in hands)
    won = sum(hand.stacks[hand.fields["players"].index("raiser")] - 60 for hand in hands)
    assert result.bb_per_100[1] == pytest.approx(100 * won / 10 / 6)


@pytest.mark.parametrize(("answer", "boards"), [("run_twice", 2), ("check", 1), ("fold", 1)])
@pytest.mark.parametrize("rival", ["random", "caller", "raiser", "easy", "steady"])
def test_built_in_bots_agree_to_run_it_twice_and_a_fault_runs_it_once(rival, answer, boards):
    seen = []

    class Mine:
        def act(self, view):
            return answer if view.legal[-1].type == "run_twice" else view.legal[-1]

        def see(self, view):
            seen.append(1 + bool(view.deal.second_board))

    rules = holdem.Rules(small_blind=10, run_twice=True)
    result = match([Mine, rival], hands=4, seed=1, rules=rules, stack=10)
    assert seen == [boards] * 4
    assert result.faults == (4 * (answer == "fold"), 0)


@pytest.mark.parametrize("rules", ["omaha", "short_deck", holdem.Rules(limit="fixed")])
def test_a_match_refuses_strong_for_a_game_that_it_does_not_know(rules):
    with pytest.raises(InvalidInput, match=r"'strong' cannot play this game\. These can: easy, "):
        match(["strong", "easy"], rules=rules)
