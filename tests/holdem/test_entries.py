"""The engine knows a variant and a limit only by their entries, so made-up ones must play."""

import pytest
from msgspec.structs import replace

from holecard import Deck, InvalidInput, holdem
from holecard.holdem.contests import AnyFive
from holecard.holdem.deal import deal_on, record_of
from holecard.holdem.limit import LIMITS
from holecard.holdem.terms import terms_under
from holecard.holdem.variant import VARIANTS, Variant
from tests.holdem.play import decision, events, play


class FirstFive(AnyFive):
    """The third hole card does not play."""

    def worths(self, holes, board):
        return super().worths({seat: hole[:2] for seat, hole in holes.items()}, board)

    def made_hand(self, hole, board):
        return super().made_hand(hole[:2], board)


class MostSpades:
    def worths(self, holes, board):
        return {seat: sum(card[1] == "s" for card in hole) for seat, hole in holes.items()}

    def kicker(self, winner, loser):
        return None

    def made_hand(self, hole, board):
        return None


def three_blinds_at_most(wagers, seat):
    return wagers.price + wagers.full_raise, wagers.price + 30


@pytest.fixture(autouse=True)
def entries(monkeypatch):
    monkeypatch.setitem(VARIANTS, "spades", Variant(3, (FirstFive(), MostSpades())))
    monkeypatch.setitem(LIMITS, "spread", three_blinds_at_most)


def start(holes, stacks=(500, 500, 500)):
    cards = [hole.split()[turn] for turn in range(3) for hole in holes]
    terms = terms_under(holdem.Rules(ante=1), stacks, len(stacks) - 1)
    terms = replace(terms, variant="spades", limit="spread")
    return deal_on(terms, Deck.stacked(" ".join([*cards, "2c 7d 9h Jc Qd"])))


@pytest.mark.parametrize(
    ("holes", "won", "mucked"),
    [
        (["Ah Ad 3h", "3s 4s 5d", "5s 4d 6h"], [(0, 17), (1, 16)], [2]),
        (["Ah Ad 3h", "3s 4h 5d", "5s 4d 6h"], [(0, 17), (1, 8), (2, 8)], []),
        (["Ah Ad 3h", "3d 4h 5d", "5h 4d 6h"], [(0, 33)], [1, 2]),
    ],
)
def test_each_contest_that_someone_qualifies_for_takes_its_share(holes, won, mucked):
    deal = play(start(holes), "c " * 12)
    assert [(event.seat, event.amount) for event in events(deal, "won")] == won
    assert [event.seat for event in events(deal, "mucked")] == mucked
    assert deal.view(1).hole == tuple(holes[1].split())
    assert record_of(deal, "abc").view(1) == deal.view(1)


def test_the_limit_bounds_a_raise_and_the_stack_bounds_the_limit():
    deal = start(["Ah Ad 3h", "3s 4s 5d", "5s 4d 6h"], (500, 61, 500))
    assert decision(deal) == (2, 10, [20, 40])
    assert decision(play(deal, "35 c")) == (1, 25, [60, 60])


def test_the_pack_sets_the_most_players():
    with pytest.raises(InvalidInput, match="2 to 15 players"):
        start(["Ah Ad 3h"], [500] * 16)
