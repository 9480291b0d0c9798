import random

import pytest
from msgspec.structs import replace

from holecard.bots.bot import Choice
from holecard.bots.roster import make_bot
from holecard.table.view import ShoeView
from tests.table.evening import Evening

LOW_CARDS_GONE = (0, 6, 6, 6, 6, 6, 0, 0, 0, 0)


def act(kind, view):
    return make_bot("blackjack", kind, random.Random(1)).act(view)


def having_seen(view, more, shuffle_next=False):
    seen = tuple(map(sum, zip(view.shoe.seen, more, strict=True)))
    return replace(view, shoe=ShoeView(seen, view.shoe.left - sum(more), 312, shuffle_next))


@pytest.mark.parametrize("kind", ["chart", "counter"])
@pytest.mark.parametrize(
    ("preset", "changes"),
    [
        ("casino", {"decks": 1, "penetration": 1, "stack": 500, "resplit_aces": True}),
        ("home", {"stack": 300, "hit_on_21": True}),
        ("six_five", {"decks": 1, "penetration": 1, "surrender": "early", "charlie": 5}),
        ("european", {"decks": 2, "surrender": "early_ten", "original_bets_only": True}),
    ],
)
def test_a_bot_bets_plays_and_rebuys_through_an_evening(kind, preset, changes):
    evening, made = Evening("blackjack", preset, **changes), set()
    while evening.view().deal_number < 150:
        choice = act(kind, evening.view("ann"))
        evening.move("ann", choice.type, choice.amount)
        made.add(choice.type)
    assert made >= {"bet", "deal", "hit", "stand"}
    assert ("rebuy" if preset == "home" else "double") in made


@pytest.mark.parametrize(
    ("cards", "usual", "counted"),
    [("Ts 3h 2d 7c", "hit", "stand"), ("Ts Ah 9d 7c", "decline", "insure")],
)
def test_only_the_counter_changes_its_play_once_the_low_cards_are_gone(cards, usual, counted):
    view = Evening("blackjack", cards=cards).bet("ann")
    assert act("chart", view) == act("counter", view) == Choice(usual)
    rich = having_seen(view, LOW_CARDS_GONE)
    assert (act("chart", rich), act("counter", rich)) == (Choice(usual), Choice(counted))
    assert act("counter", replace(rich, shoe=None)) == Choice(usual)


def test_the_counter_raises_its_bet_with_the_count_until_the_shuffle():
    view = Evening("blackjack").view("ann")
    rich = having_seen(view, LOW_CARDS_GONE)
    assert act("counter", view) == act("chart", rich) == Choice("bet", 100)
    assert act("counter", rich) == Choice("bet", 800)
    assert act("counter", having_seen(view, LOW_CARDS_GONE, shuffle_next=True)).amount == 100


@pytest.mark.parametrize("kind", ["chart", "counter"])
@pytest.mark.parametrize(
    ("cards", "move"), [("Ts Ah 6d 7c", "surrender"), ("Ts Ah 9d 7c", "decline")]
)
def test_a_bot_surrenders_early_only_a_bad_hand(kind, cards, move):
    view = Evening("blackjack", cards=cards, surrender="early").bet("ann")
    assert act(kind, view) == Choice(move)
