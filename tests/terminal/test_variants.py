"""Omaha, short deck, the limits and a home game's extras. The transcripts have whole hands."""

import pytest

from holecard import HolecardError
from holecard.holdem.limit import LIMITS
from holecard.holdem.variant import VARIANTS
from tests.terminal.session import errors, play

CALLERS = "holdem --bots 2 --bot-kind caller --seed 1"
HEADS_UP = "holdem --bots 1 --bot-kind caller --seed 1"
ACES_TWICE = f"{HEADS_UP} --set run_twice=on --cards 'Kd As Kh Ah 2c 7d 9s 4h Jc Ks 3d 8c 5h Td'"


@pytest.mark.parametrize("limit", LIMITS)
@pytest.mark.parametrize("variant", VARIANTS)
def test_every_game_is_played_to_a_showdown(variant, limit):
    played = play(f"{CALLERS} --set variant={variant} --set limit={limit}", "r min", *"ccc")
    dealt = played.partition("Your cards: ")[2].partition("\n")[0]
    assert len(dealt.split(", ")) == VARIANTS[variant].hole_cards
    assert "You raised to 20\n" in played and " with " in played.partition(" won ")[2]
    assert not errors(played)


@pytest.mark.parametrize("typed", ["pot", "r pot", "max"])
def test_the_most_in_pot_limit_is_the_pot_and_not_all_in(typed):
    played = play(f"{CALLERS} --rules omaha", "all", typed)
    assert "[c] call 5, [r N] raise to 20-40, [pot] raise to 40, [f] fold?" in played
    assert errors(played) == ["[ERROR] The limit allows no more than 40."]
    assert "  You raised to 40\n" in played


def test_a_stack_that_is_less_than_the_pot_is_offered_as_all_in():
    played = play(f"{CALLERS} --rules omaha --set stack=35", "pot")
    assert "raise to 20-35, [all] all-in" in played and "You raised to 35 (all-in)" in played


def test_a_fixed_bet_needs_no_amount_and_doubles_on_the_turn():
    played = play(f"{CALLERS} --set limit=fixed", "r", "b", "bet")
    for asked, done in [("[r] raise to 20", "raised to 20"), ("[b] bet 10", "bet 10")]:
        assert f"{asked}, [f] fold?" in played and f"  You {done}\n" in played
    assert "> bet\n  You bet 20\n" in played and "all-in" not in played


@pytest.mark.parametrize(
    ("board", "told"),
    [
        ("Ks 9c 9d 4h 7s", "Caller 1 won 20 with a full house, kings full of nines (no low)\n"),
        (
            "Ks 8c 6d 4h Js",
            "High: Caller 1 won 10 with three of a kind, kings\n"
            "Low: You won 10 with a low of 8-6-4-2-A\n",
        ),
    ],
)
def test_a_split_game_says_who_won_each_half_or_that_there_was_no_low(board, told):
    cards = f"--cards 'As Kh 2d Kd 3c Qc 3d Jd {board}'"
    assert told in play(f"{HEADS_UP} --rules PLO8 {cards}", *"cccc")


@pytest.mark.parametrize(("answer", "boards"), [("", 1), ("once", 1), ("y", 2), ("twice", 2)])
def test_an_all_in_is_run_once_unless_the_player_says_twice(answer, boards):
    hand = play(ACES_TWICE, "all", answer).partition("## Hand 2")[0]
    assert hand.count("River: ") == boards
    assert ("Board 2: You won 1000 with three of a kind, kings" in hand) == (boards == 2)


def test_equity_is_shown_before_the_question_and_as_the_cards_come():
    before, _, after = play(ACES_TWICE, "all", "n").partition("Run it twice?")
    assert before.count("Equity (exact): You 18.1%, Caller 1 81.9%") == 1
    # With one card to come, two kings of 44 cards.
    assert "4♥\n  Equity (exact): You 4.5%, Caller 1 95.5%\n" in after
    assert after.count("Equity") == 2


def test_the_bounty_is_told_with_the_cards_that_won_it():
    cards = "--cards '7c As 2d Kh 7d 7h 2s 9c Jd'"
    played = play(f"{HEADS_UP} --set seven_deuce=50 {cards}", *"cccc")
    assert "You took the seven-deuce bounty, 50\nYou have 1060 (+60)." in played


def test_the_games_come_in_turn_and_each_hand_says_which_it_is():
    played = play(f"{CALLERS} --set games=texas,omaha/pot --set game_hands=1", "f", "f")
    titles = [line for line in played.splitlines() if line.startswith("## Hand")]
    assert [title.partition(" · ")[2] for title in titles] == [
        "No-limit hold'em",
        "Pot-limit Omaha",
        "No-limit hold'em",
    ]


def test_help_lists_the_extras_only_where_the_table_has_them():
    extras = "--set games=texas,plo --set dealers_choice=on --set straddles=on --set rabbit=on"
    plain, home = play(CALLERS, "?"), play(f"{HEADS_UP} {extras}", "?", "f", "?")
    during, _, after = home.partition("> f\n")
    for word in ("  straddle ", "  pick 2 "):
        assert word in during and word not in plain
    assert "  rabbit " in after and "  rabbit " not in during
    assert "  bomb " in plain and "bomb" not in play("blackjack", "Ann", "?")


@pytest.mark.parametrize("typed", ["straddle", "pick 1", "rabbit", "bomb soon"])
def test_an_extra_that_the_table_lacks_is_refused_and_play_goes_on(typed):
    played = play(CALLERS, typed, "c")
    assert len(errors(played)) == 1 and "> c\n  You called 5\n" in played


def test_a_straddle_and_a_bomb_pot_can_be_taken_back():
    arguments = f"{CALLERS} --set straddles=on"
    assert "You straddled for 20" in play(arguments, "straddle", "f")
    assert "Hand 2 · Bomb pot: No-limit hold'em" in play(arguments, "bomb pot", "f")
    undone = play(arguments, "straddle", "bomb", "straddle", "bomb off", "f")
    assert "You will not straddle." in undone and "The bomb pot is called off." in undone
    assert "straddled" not in undone and "## Hand 2\n" in undone


@pytest.mark.parametrize(("answer", "seen"), [("", False), ("y", True), ("rabbit", True)])
def test_the_rabbit_is_offered_before_the_next_hand(answer, seen):
    played = play(f"{HEADS_UP} --set rabbit=on --cards '2c 3c 4c 5c As Ks Qs Js Ts'", "f", answer)
    assert ("What would have come: A♠, K♠, Q♠, J♠, 10♠\n\n## Hand 2" in played) == seen
    assert "## Hand 2" in played


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("--rules omaha --bot-kind strong", "'strong' cannot play this game"),
        ("--set games=texas,6+ --bot-kind strong", "'strong' cannot play this game"),
        ("--rules PLO5 --set run_twice=on --bots 8", "--bots must be .* 1 to 7"),
    ],
)
def test_opponents_who_do_not_fit_the_game_are_refused(arguments, told):
    with pytest.raises(HolecardError, match=told):
        play(f"holdem {arguments}")
