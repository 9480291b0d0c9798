import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holecard.errors import HolecardError
from tests.terminal.session import errors, play

ROUND = 'blackjack --rules classic --lang ko --cards "2h 7c 3d 8s Ks 9c Ac 8d"'
ANSWERS = ("pobi,jason", "10000", "20000", "y", "n")
PROFITS = "\n## 최종 수익\n딜러: 10000\npobi: 10000\njason: -20000\n\n"


def untyped(transcript):
    return [line for line in transcript.splitlines() if not line.startswith(">")]


@pytest.mark.parametrize(
    ("place", "typed"),
    [
        *[
            (0, names)
            for names in (
                "pobi, jason,",
                ",pobi,,jason",
                "pobi , jason",
                "pobi，jason",
                "pobi、jason",
            )
        ],
        *[
            (1, bet)
            for bet in (
                "$10,000",
                "10k",
                "bet 10000",
                "10000원",
                "10,000",
                "１００００",
                "１０，０００",
            )
        ],
        *[(3, yes) for yes in ("Y", "ｙ", "ㅛ", "예", "h", "Hit me")],
        *[(4, no) for no in ("stay", "stick", "Stand")],
    ],
)
def test_an_answer_as_people_type_it_reads_as_the_clean_one(place, typed):
    answers = [*ANSWERS[:place], typed, *ANSWERS[place + 1 :]]
    played = play(ROUND, *answers)
    assert PROFITS in played
    assert untyped(played) == untyped(play(ROUND, *ANSWERS))


@pytest.mark.parametrize(
    ("place", "typed"),
    [
        *[(0, names) for names in ("", " , ", "pobi,pobi", "pobi,POBI")],
        *[
            (0, names)
            for names in ("딜러,pobi", "dealer", "a\x1b[2Jb", "a,b,c,d,e,f,g,h", "x" * 25)
        ],
        *[(1, bet) for bet in ("0", "1.5", "abc", "-5", "", "1000000001", "9" * 100)],
        *[(3, answer) for answer in ("x", "", "d", "yn")],
    ],
)
def test_a_wrong_answer_gets_one_error_and_the_same_question_again(place, typed):
    played = play(ROUND, *ANSWERS[:place], typed, *ANSWERS[place:])
    (error,) = errors(played)
    lines = played.splitlines()
    at = lines.index(error)
    assert lines[at + 1] == lines[at - 2]
    assert any("가" <= letter <= "힣" for letter in error)
    assert PROFITS in played


def test_a_dealers_natural_ends_the_round_before_anyone_is_asked():
    played = play('blackjack --rules classic --cards "9h Ad 7c Ks"', "Ada", "10")
    assert "Another card?" not in played
    assert "## Final profits\nDealer: 10\nAda: -10\n\nPlay again?" in played


@pytest.mark.parametrize(("dealer", "draws"), [("2h 9c 3h 4s 5s 6s", 3), ("Th 9c 7h", 0)])
def test_each_of_the_dealers_draws_is_announced(dealer, draws):
    played = play(f'blackjack --rules classic --cards "Ts {dealer}"', "Ada", "10", "n")
    assert played.count("The dealer draws") == draws


def test_a_natural_on_five_pays_seven_and_a_half():
    assert "\nDealer: -7.5\nAda: 7.5\n" in play('blackjack --cards "As 9h Kd 7c"', "Ada", "5")


def test_a_reshuffle_is_announced_once_the_cut_card_is_out():
    deal = 'blackjack --set decks=1 --cards "Ts Th Td 9c" --set penetration='
    assert "shuffled" in play(deal + "0.05", "Ada", "10", "s")
    assert "shuffled" not in play(deal + "0.5", "Ada", "10", "s")


def test_a_shoe_that_runs_out_in_a_round_is_announced():
    rules = "blackjack --rules classic --set penetration=1 --seed 1"
    # "s" stands, and does no harm where a natural has left nothing to ask.
    assert "from the shuffled discards" in play(rules, "Ada", *["1", "s", "y"] * 15)


@pytest.mark.parametrize("name", ["<b>x</b>", "=1+1", "[red]x", "A: raises 5", "{name}", "quit"])
def test_an_awkward_name_is_shown_as_typed(name):
    played = play('blackjack --cards "Ts Th Td 9c"', name, "10", "s")
    assert f"\n{name}: 10\n" in played


def test_stopping_in_a_round_calls_it_off():
    played = play('blackjack --cards "Ts Th Td 9c"', "Ada", "10", "quit")
    assert played.endswith("every bet goes back.\n\nThanks for playing.\n")


def test_the_game_ends_when_the_only_player_will_not_rebuy():
    played = play('blackjack --cards "Ts Th 9d Tc"', "Ada", "1000", "s", "y", "n", "unread")
    assert played.endswith("Buy 1000 more? (y/n)\n> n\n\nThanks for playing.\n")


def test_a_seed_repeats_a_game_and_a_mistyped_name_does_not_change_it():
    first = play("blackjack --seed 7", "Ada", "10")
    assert play("blackjack --seed 7", "", "Ada", "10").endswith(first.partition("\n")[2])
    assert play("blackjack --seed 8", "Ada", "10") != first


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("blackjack --bots 2", "no bots"),
        ("blackjack --rules classic --cards 'As As'", "As"),
        ("blackjack --set deck=2", "decks"),
        ("blackjack --lang fr", "en, ko, ja, zh, hi"),
        ("holdem --bots 0", "from 1 to 8"),
        ("holdem --rules duel --bots 2", "from 1 to 1"),
        ("holdem --bot-kind stedy", "steady"),
        ("holdem --lang ko --cards Xx", "카드가 아닙니다"),
    ],
)
def test_a_wrong_option_is_refused_before_any_question(options, cause):
    with pytest.raises(HolecardError, match=cause):
        play(options)


WORDS = [*"ynhsdprcf?", "all", "10", "1000", "out", "back", "leave", "show", "time"]
LINES = st.sampled_from([*WORDS, "", "top 50", "say hi", "r 40", "top"]) | st.text(max_size=8)


@settings(max_examples=50)
@given(
    st.sampled_from(
        [
            *("blackjack", "blackjack --rules home --set stack=10", "blackjack --rules classic"),
            *("holdem --bots 2", "holdem --rules duel", "holdem --rules tournament --bots 2"),
        ]
    ),
    st.integers(0, 99),
    st.lists(LINES, min_size=15, max_size=30),
)
def test_whatever_is_typed_the_game_ends_cleanly_and_steers_no_terminal(game, seed, lines):
    played = play(f"{game} --seed {seed}", "Ada,Bo", *lines)
    assert played.endswith("\nThanks for playing.\n")
    assert all("\x1b" not in line for line in played.split("\n") if line.startswith("[ERROR]"))


def test_help_explains_the_moves_and_offers_only_what_can_be_done():
    played = play('Blackjack --cards "8s 9h 3d 7c 2s"', "Ann", "max", "?", "h", "?")
    first, second = (part.partition("Ann, ")[0] for part in played.split("> ?\n")[1:])
    assert "r, surrender  give up the hand, and get half the bet back" in first
    assert "s, stand  take no more cards" in second
    assert "double" not in first  # the whole stack is bet
    assert "surrender" not in second
    assert "sit out" in first
    assert "come back in" not in first


def test_help_at_a_question_to_everyone_offers_no_command_of_one_player():
    played = play('blackjack --cards "Ts Th 9d Tc Td 9c"', "Ann, Cy", "5", "5", "s", "s", "?")
    help_ = played.partition("Play again? (y/n)\n> ?\n")[2]
    assert "stop playing" in help_
    assert "sit out" not in help_


def bets_in(typed):
    """What the next round offers to bet again, after a dealer's natural, and any errors."""
    shown = play("blackjack --rules six_five --cards '2c 2d Ts 3d 3h As'", "ann", typed, "y", "q")
    return re.findall(r"Enter for (.*)\)", shown), errors(shown)


@pytest.mark.parametrize(
    ("typed", "again"),
    [
        *(
            (typed, "10 / 10")
            for typed in ("10 10", "10/10", "10, 10", "2x10", "bet $10; 10 chips")
        ),
        ("min 10 PP5 21+3=2", "1 / 10 pp 5 21+3 2"),
        ("10 21+3 1 perfect pairs 2 / 5", "10 pp 2 21+3 1 / 5"),
    ],
)
def test_boxes_and_side_bets_are_typed_in_one_line(typed, again):
    assert bets_in(typed) == ([again], [])


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("1 1 1 1", "The most boxes here is 3."),
        ("pp 5", "Add an amount, as in: 1 pp 1"),
        ("10 pp", "Add an amount, as in: 1 pp 1"),
        ("10 21+3 1", "These rules have no side bet 21+3."),
        ("10 / ten", "'ten' is not a number."),
        ("10 pp 11", "The amount must be from 1 to 10."),
        ("1000 1", "The table has no box free, or you lack the chips."),
    ],
)
def test_a_line_of_bets_that_cannot_be_placed_places_none(typed, says):
    shown = play("blackjack --rules european", "ann", typed, "q")
    assert errors(shown) == [f"[ERROR] {says}"]
    assert shown.count("ann, your bet? (1 to 1000)") == 2
    assert "Round 1" not in shown
