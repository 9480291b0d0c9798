"""What must hold in every game, under random rules and random legal moves."""

import random
import re
from collections import Counter
from functools import partial
from typing import get_args

import msgspec
import pytest

from holecard import Card, Deck, IllegalAction, blackjack, holdem
from holecard.blackjack.actions import ACTIONS
from holecard.blackjack.rules import CHARLIES, CHOICES
from holecard.blackjack.side_bets import SIDE_BETS
from holecard.blackjack.view import Dealt, Outcome, Special, hole_card_at
from holecard.holdem.actions import action_for
from holecard.holdem.deal import deal_on
from holecard.holdem.variant import VARIANTS
from tests.holdem.play import random_hand, random_terms

DEALS = 80
WEIGHTS = {"fold": 1, "raise_to": 2, "split": 20, "run_twice": 40}
CARD = re.compile(rb'"([2-9TJQKA][cdhs])"')


class Blackjack:
    kinds, breadth = tuple(ACTIONS), 2

    def __init__(self, rng):
        defaults = msgspec.structs.asdict(blackjack.Rules())
        switches = {
            key: rng.random() < 0.6 for key, value in defaults.items() if type(value) is bool
        }
        rules = blackjack.Rules(
            decks=rng.choice([1, 1, 2, 6]),
            max_hands=rng.randint(1, 4),
            natural_pays=rng.choice(["3:2", "6:5", "1:1"]),
            charlie=rng.choice(CHARLIES),
            side_bets=tuple(rng.sample(list(SIDE_BETS), rng.randint(0, 2))),
            **switches,
            **{key: rng.choice(choices) for key, choices in CHOICES.items()},
        )
        boxes = rng.choice([[1] * rng.randint(1, 7), rng.choices([1, 2, 3], k=rng.randint(1, 2))])
        bets = [[rng.randint(1, 50) for _ in range(count)] for count in boxes]
        sides = [
            [
                {name: rng.randint(1, 5) for name in rules.side_bets if rng.random() < 0.7}
                for _ in one
            ]
            for one in bets
        ]
        self.stacks = [
            sum(own) * rng.choice([1, 2, 9])
            + rng.randrange(own[0])
            + sum(sum(s.values()) for s in aside)
            for own, aside in zip(bets, sides, strict=True)
        ]
        # So few ranks make for many splits, naturals and Charlies.
        ranks = "A2TK" if rules.decks == 6 else "A23456789TJQK"
        self.pack = tuple(card for card in Deck(rules.decks) if str(card)[0] in ranks)
        self.start = partial(blackjack.Deal, rules, bets=bets, side_bets=sides, stacks=self.stacks)

    def action(self, kind, amount):
        return ACTIONS[kind]

    def staked(self, view):
        on_hands = sum(p.insurance + sum(hand.bet for hand in p.hands) for p in view.players)
        return on_hands + sum(side.bet for side in self.side_bets(view))

    def side_bets(self, view):
        return [side for event in view.events if type(event) is Dealt for side in event.side_bets]

    def house(self, view):
        settled = [event for event in view.events if event.type.endswith("settled")]
        return -sum(one.profit for one in (*settled, *self.side_bets(view)))

    def on_table(self, deal):
        view = deal.view(None)
        hands = [hand.cards for player in view.players for hand in player.hands]
        return [card for cards in (view.dealer.cards, *hands) for card in cards if card != "??"]

    def known_places(self, deal, seat):
        """Where in the deck the cards lay that a seat has seen."""
        view = deal.view(None)
        drawn = len(view.dealer.cards) + sum(type(event) is Dealt for event in view.events)
        hole = {hole_card_at(view)} if "??" in view.dealer.cards else set()
        return set(range(drawn)) - hole


class Holdem:
    kinds = ("fold", "check", "call", "raise_to")
    pack, hole_cards = tuple(Deck()), 2
    breadth = 1

    def __init__(self, rng):
        rules, options = random_hand(rng)
        self.stacks = options["stacks"]
        self.start = partial(holdem.Deal, rules, **options)

    def action(self, kind, amount):
        return action_for(kind, amount)

    def staked(self, view):
        assert view.pot == sum(pot.amount for pot in view.pots) + sum(p.bet for p in view.players)
        return view.pot

    def house(self, view):
        return 0

    def on_table(self, deal):
        holes = [card for seat in range(len(self.stacks)) for card in deal.view(seat).hole]
        return [*holes, *self.on_boards(deal.view(None))]

    def on_boards(self, view):
        return [card for event in view.events if event.type == "board" for card in event.cards]

    def known_places(self, deal, seat):
        view, count = deal.view(None), len(self.stacks)
        seen = [n for n, player in enumerate(view.players) if player.cards or n == seat]
        firsts = [(n - view.button - 1) % count for n in seen]
        dealt = self.hole_cards * count
        holes = [place for first in firsts for place in range(first, dealt, count)]
        return {*holes, *range(dealt, dealt + len(self.on_boards(view)))}


class HomeGame(Holdem):
    """Every variant and limit, with second boards, bomb pots, straddles and bounties."""

    kinds = (*Holdem.kinds, "run_twice")
    breadth = 3

    def __init__(self, rng):
        terms = random_terms(rng)
        variant = VARIANTS[terms.variant]
        self.stacks, self.pack, self.hole_cards = [*terms.stacks], variant.pack, variant.hole_cards
        self.start = partial(deal_on, terms)


class Play:
    """One deal, with random rules and cards."""

    def __init__(self, game, seed):
        self.rng = random.Random(seed)
        self.game = game(self.rng)
        self.cards = list(self.game.pack)
        self.rng.shuffle(self.cards)
        self.deck = Deck(cards=self.cards)
        self.deal = self.game.start(deck=self.deck)
        self.seats = [None, *range(len(self.game.stacks))]
        self.moves = []

    def __iter__(self):
        """The deal at each decision, and at its end."""
        yield self.deal
        while self.deal.to_act is not None:
            self.moves.append(self.choose(self.deal))
            self.deal.apply(*self.moves[-1])
            yield self.deal

    def choose(self, deal):
        options = deal.legal(deal.to_act)
        weights = [WEIGHTS.get(one.type, 5) for one in options]
        [option] = self.rng.choices(options, weights)
        amount = option.min and self.rng.choice(
            [option.min, self.rng.randint(option.min, option.max)]
        )
        return deal.to_act, self.game.action(option.type, amount)

    def all_seen(self, deal):
        return [(deal.view(seat), deal.legal(seat)) for seat in (None, deal.to_act)]


@pytest.fixture(params=[Blackjack, Holdem, HomeGame])
def plays(request):
    return (Play(request.param, seed) for seed in range(DEALS * request.param.breadth))


def test_the_home_games_cover_every_variant_limit_and_option():
    endings = [[*Play(HomeGame, seed)][-1].view() for seed in range(DEALS * HomeGame.breadth)]
    assert len({(view.variant, view.limit) for view in endings}) == 18
    assert {(view.bomb_pot, bool(view.agreed)) for view in endings if view.second_board} >= {
        *((True, False), (False, True))
    }
    assert any(view.result.bounties for view in endings)
    parts = {(won.board, won.half) for view in endings for won in view.events if won.type == "won"}
    assert len(parts) == 9


def test_the_rounds_of_blackjack_cover_every_outcome_and_offer_on_a_later_box():
    endings = [[*Play(Blackjack, seed)][-1].view() for seed in range(DEALS * Blackjack.breadth)]
    events = [event for view in endings for event in view.events]
    verdicts = {event.special or event.outcome for event in events if event.type == "settled"}
    assert verdicts == {*get_args(Outcome), *get_args(Special)}
    assert any(event.type == "acted" and event.early and event.hand for event in events)
    assert any(event.type == "insurance_settled" and event.box for event in events)
    assert any(event.type == "dealt" and event.side_bets and event.hand for event in events)


def test_chips_are_conserved_at_every_moment(plays):
    for play in plays:
        for deal in play:
            view = deal.view(None)
            stacks = [player.stack for player in view.players]
            elsewhere = play.game.house(view) if deal.result else play.game.staked(view)
            assert sum(stacks) + elsewhere == sum(play.game.stacks)
            assert min(stacks) >= 0
        assert list(deal.result.stacks) == stacks
        assert list(map(int.__sub__, stacks, deal.result.profits)) == play.game.stacks


def test_every_listed_move_is_accepted_and_adds_the_events_it_returns(plays):
    kinds = set()
    for play in plays:
        for deal in play:
            assert bool(deal.legal(deal.to_act)) == (deal.result is None)
            for option in deal.legal(deal.to_act):
                kinds.add(option.type)
                for amount in {option.min, option.max}:
                    twin = deal.copy()
                    new = twin.apply(deal.to_act, play.game.action(option.type, amount))
                    assert twin.view(None).events == (*deal.view(None).events, *new)
    assert kinds == set(play.game.kinds)


def unlisted_moves(play, deal):
    for seat in (deal.to_act, play.rng.choice([*play.seats, -1, 99])):
        options = {option.type: option for option in deal.legal(seat)}
        assert not options or seat == deal.to_act
        for kind in play.game.kinds:
            if kind not in options:
                yield seat, play.game.action(kind, 10)
            elif options[kind].min:
                yield seat, play.game.action(kind, options[kind].min - 1)
                yield seat, play.game.action(kind, options[kind].max + 1)


def test_any_other_move_is_refused_and_changes_nothing(plays):
    for play in plays:
        for deal in play:
            before = play.all_seen(deal), len(play.deck)
            for move in unlisted_moves(play, deal):
                with pytest.raises(IllegalAction):
                    deal.apply(*move)
            assert (play.all_seen(deal), len(play.deck)) == before


def test_no_card_is_dealt_twice_and_none_is_lost(plays):
    for play in plays:
        *_, deal = play
        dealt = map(Card.parse, play.game.on_table(deal))
        assert Counter(dealt) + Counter(play.deck) == Counter(play.cards)


def with_unseen_cards_swapped(play, known):
    """The same deal and moves, from a deck in which only the `known` places are the same."""
    unseen = [card for place, card in enumerate(play.cards) if place not in known]
    play.rng.shuffle(unseen)
    cards = [card if place in known else unseen.pop() for place, card in enumerate(play.cards)]
    twin = play.game.start(deck=Deck(cards=cards))
    for move in play.moves:
        # Unseen cards may rightly end a deal, as when the dealer peeks and finds a natural.
        if twin.result is None:
            twin.apply(*move)
    return twin


def test_swapping_the_cards_that_a_seat_cannot_see_changes_nothing_for_it(plays):
    compared = skipped = 0
    for play in plays:
        for deal in play:
            seat = play.rng.choice(play.seats)
            known = play.game.known_places(deal, seat)
            seen = msgspec.json.encode([deal.view(seat), deal.legal(seat)])
            assert set(CARD.findall(seen)) <= {str(play.cards[place]).encode() for place in known}
            twin = with_unseen_cards_swapped(play, known)
            # Or the swap has turned a hand that was hidden into one that must be shown.
            if twin.result and play.game.known_places(twin, seat) != known:
                skipped += 1
                continue
            assert msgspec.json.encode([twin.view(seat), twin.legal(seat)]) == seen
            compared += 1
    assert compared > 20 * skipped


def test_a_copy_is_independent_and_plays_on_alike(plays):
    for play in plays:
        copies = []
        for deal in play:
            before = play.all_seen(deal), len(play.deck)
            copies.append(deal.copy())
            explorer = deal.copy()
            while explorer.to_act is not None:
                explorer.apply(*play.choose(explorer))
            assert (play.all_seen(deal), len(play.deck)) == before
        for made, twin in enumerate(copies):
            for move in play.moves[made:]:
                twin.apply(*move)
            assert play.all_seen(twin) == play.all_seen(deal)


def test_a_deal_called_off_at_any_moment_gives_every_chip_back(plays):
    for play in plays:
        for deal in play:
            if deal.result is None:
                twin = deal.copy()
                twin.void()
                assert (twin.result.void, twin.to_act) == (True, None)
                assert [player.stack for player in twin.view(None).players] == play.game.stacks
