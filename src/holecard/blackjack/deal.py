"""One round of blackjack, from the first card to the payouts."""

import copy
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Literal, Self

from msgspec.structs import replace

from holecard.blackjack import view as seen
from holecard.blackjack.actions import Action
from holecard.blackjack.boxes import Bets, SideBets, read_boxes
from holecard.blackjack.hand import count, is_natural
from holecard.blackjack.moves import early_options, hand_options, insurance_options, peeks_under
from holecard.blackjack.rules import Rules
from holecard.blackjack.side_bets import SIDE_BETS
from holecard.blackjack.stake import Stake, awaits_dealer, dealer_draws, is_charlie, judge, profit
from holecard.blackjack.view import Event, Result, View
from holecard.cards import Card, Deck, Rank
from holecard.cards.card import Cards
from holecard.deal import Option, check_kind, check_whole, choose
from holecard.errors import EmptyDeck, IllegalAction, quoted


class Deal:
    """A round, dealt at once from `deck` and run on to the first decision.

    `stacks` are those before the bets. `reserve` is the discards, already shuffled: the round
    goes on from them if the deck runs out, and is void if they run out too.

    A seat on several boxes has a list for its entry of `bets`. `side_bets` has the same shape,
    with amounts by name: `bets=[10, [5, 5]], side_bets=[{"21+3": 2}, [{}, {"21+3": 1}]]`.
    """

    def __init__(
        self,
        rules: Rules,
        *,
        bets: Sequence[Bets],
        stacks: Sequence[int],
        deck: Deck,
        reserve: Cards = (),
        side_bets: Sequence[SideBets] = (),
    ) -> None:
        check_kind("rules", rules, Rules, "blackjack.Rules")
        check_kind("deck", deck, Deck, "Deck")
        self._rules = rules
        # A seat's boxes and stakes are replaced and never changed, so that copies can share them.
        self._boxes = read_boxes(rules, bets, side_bets, stacks)
        self._stakes = [tuple([Stake((), box.bet) for box in held]) for held in self._boxes]
        self._stacks = tuple(stacks)
        self._deck = deck
        self._reserve = Deck(cards=reserve)
        self._dealer: tuple[Card, ...] = ()
        self._events: list[Event] = []
        self._phase: Literal["surrender", "insurance", "play", "over"] = "surrender"
        self._seat = self._hand = 0
        self._options: tuple[Option, ...] = ()
        self._settled: dict[tuple[int, int], seen.Settled] = {}
        self._result: Result | None = None
        try:
            self._deal_first_cards()
            self._run_on()
        except EmptyDeck:
            self.void()

    @property
    def to_act(self) -> int | None:
        return None if self._result else self._seat

    @property
    def result(self) -> Result | None:
        return self._result

    def legal(self, seat: int | None) -> tuple[Option, ...]:
        return self._options if seat == self._seat else ()

    def apply(self, seat: int, action: Action | Option) -> list[Event]:
        """Make a move, or an entry of `legal`, and run on to the next decision.

        Returns the new events.
        """
        if not isinstance(action, Action | Option):
            raise IllegalAction(
                "illegal_move", "{move} is not a move in this game.", move=quoted(action)
            )
        option = choose(self.legal(seat), action.type)
        before = len(self._events)
        early = self._phase == "surrender"
        self._events.append(
            seen.Acted(self._seat, self._hand, option.type, option.cost or 0, early)
        )
        try:
            self._make(option)
            self._run_on()
        except EmptyDeck:
            self.void()
        return self._events[before:]

    def void(self) -> list[Event]:
        """Call off a round that is not over. Every bet goes back."""
        if self._result:
            raise IllegalAction("deal_over", "The deal is over.")
        self._events.append(seen.Voided())
        self._boxes = [tuple(map(_undecided, held)) for held in self._boxes]
        self._end(Result(self._stacks, (0,) * len(self._boxes), void=True))
        return self._events[-1:]

    def view(self, seat: int | None = None) -> View:
        """What a seat may see, which in blackjack is what everyone may."""
        if seat is not None:
            check_whole("seat", seat, 0, len(self._boxes) - 1)
        return View(
            seat=seat,
            to_act=self.to_act,
            active_hand=None if self._result else self._hand,
            phase="play" if self._phase == "surrender" else self._phase,
            dealer=self._dealer_view(),
            players=tuple(map(self._player_view, range(len(self._boxes)))),
            events=tuple(self._events),
            result=self._result,
            early=self._phase == "surrender",
        )

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._deck = self._deck.copy()
        twin._reserve = self._reserve.copy()
        twin._stakes = self._stakes.copy()
        twin._boxes = self._boxes.copy()
        twin._events = self._events.copy()
        return twin

    def _deal_first_cards(self) -> None:
        for is_upcard in (True, False):
            for seat, boxes in enumerate(self._boxes):
                for box in range(len(boxes)):
                    self._give(seat, box)
            self._dealer += (self._draw(),)
            if is_upcard:
                self._announce("upcard")

    def _draw(self) -> Card:
        if not self._deck and self._reserve:
            self._deck, self._reserve = self._reserve, Deck(cards=())
            self._events.append(seen.Reshuffled())
        return self._deck.draw()

    def _give(self, seat: int, hand: int) -> None:
        card = self._draw()
        stake = self._stakes[seat][hand]
        cards = (*stake.cards, card)
        self._put(seat, hand, replace(stake, cards=cards))
        decided = self._decide(seat, hand, cards) if len(cards) == 2 and not stake.split else ()
        self._events.append(seen.Dealt(seat, hand, str(card), *count(cards), decided))

    def _decide(self, seat: int, box: int, cards: tuple[Card, ...]) -> tuple[seen.SideBet, ...]:
        if not (placed := self._boxes[seat][box].side_bets):
            return ()
        three = cards[0], cards[1], self._dealer[0]
        decided = tuple(
            replace(one, profit=one.bet * SIDE_BETS[one.name](*three)) for one in placed
        )
        self._change_box(seat, box, side_bets=decided)
        return decided

    def _change_box(self, seat: int, box: int, **changes: object) -> None:
        held = self._boxes[seat]
        self._boxes[seat] = (*held[:box], replace(held[box], **changes), *held[box + 1 :])

    def _put(self, seat: int, hand: int, *stakes: Stake) -> None:
        held = self._stakes[seat]
        self._stakes[seat] = (*held[:hand], *stakes, *held[hand + 1 :])

    def _announce(self, kind: Literal["upcard", "hole", "draw"]) -> None:
        self._events.append(seen.DealerCard(kind, str(self._dealer[-1]), count(self._dealer)[0]))

    def _spare(self, seat: int) -> int:
        staked = sum([stake.bet for stake in self._stakes[seat]])
        for box in self._boxes[seat]:
            staked += box.insurance
            for side in box.side_bets:
                staked += side.bet
        return self._stacks[seat] - staked

    def _make(self, option: Option) -> None:
        seat, hand = self._seat, self._hand
        stake = self._stakes[seat][hand]
        match option.type:
            case "insure" | "decline":
                self._change_box(seat, hand, insurance=option.cost or 0)
                self._next_hand()
            case "hit":
                self._give(seat, hand)
            case "stand":
                self._put(seat, hand, replace(stake, stood=True))
            case "double":
                self._put(seat, hand, replace(stake, bet=2 * stake.bet, doubled=True))
                self._give(seat, hand)
            case "split":
                first, second = (replace(stake, cards=(c,), split=True) for c in stake.cards)
                self._put(seat, hand, first, replace(second, added=True))
            case "surrender":
                self._put(seat, hand, replace(stake, surrendered=True))

    def _run_on(self) -> None:
        if self._phase == "surrender":
            if self._offer_each(self._early_options):
                return
            self._phase, self._seat = "insurance", 0
        if self._phase == "insurance":
            if self._offer_each(self._insurance_options):
                return
            self._phase, self._seat = "play", 0
            if self._peek():
                self._settle()
                return
        if not self._offer_each(self._take_up):
            self._settle()

    def _offer_each(self, options: Callable[[int, int], tuple[Option, ...]]) -> bool:
        """Stop at the next hand that has something to decide, if there is one."""
        while self._seat < len(self._boxes):
            self._options = options(self._seat, self._hand)
            if self._options:
                return True
            self._next_hand()
        return False

    def _next_hand(self) -> None:
        self._hand += 1
        if self._hand == len(self._stakes[self._seat]):
            self._seat, self._hand = self._seat + 1, 0

    def _early_options(self, seat: int, box: int) -> tuple[Option, ...]:
        stake = self._stakes[seat][box]
        return () if stake.surrendered else early_options(self._rules, stake, self._dealer[0])

    def _insurance_options(self, seat: int, box: int) -> tuple[Option, ...]:
        stake = self._stakes[seat][box]
        offered = self._rules.insurance and self._dealer[0].rank is Rank.ACE
        if not offered or stake.surrendered:
            return ()
        return insurance_options(stake.bet, self._spare(seat))

    def _peek(self) -> bool:
        if not peeks_under(self._rules, self._dealer[0]):
            return False
        natural = is_natural(self._dealer)
        self._events.append(seen.Peeked(natural))
        return natural

    def _take_up(self, seat: int, hand: int) -> tuple[Option, ...]:
        """A split hand gets its second card only when its turn comes."""
        if len(self._stakes[seat][hand].cards) == 1:
            self._give(seat, hand)
        held = self._stakes[seat]
        boxes = _box_of_each(held)
        in_box = boxes.count(boxes[hand])
        return hand_options(self._rules, held[hand], self._dealer[0], in_box, self._spare(seat))

    def _settle(self) -> None:
        self._announce("hole")
        contested = any(awaits_dealer(self._rules, one) for held in self._stakes for one in held)
        while contested and dealer_draws(self._rules, self._dealer):
            self._dealer += (self._draw(),)
            self._announce("draw")
        self._settled = {}  # a new one, since copies share the old
        profits = tuple(map(self._settle_seat, range(len(self._boxes))))
        self._end(Result(tuple(map(sum, zip(self._stacks, profits, strict=True))), profits))

    def _settle_seat(self, seat: int) -> int:
        won = 0
        for place, box in enumerate(self._boxes[seat]):
            won += sum([side.profit or 0 for side in box.side_bets])
            if box.insurance:
                paid = 2 * box.insurance if is_natural(self._dealer) else -box.insurance
                self._events.append(seen.InsuranceSettled(seat, paid, place))
                won += paid
        for hand, stake in enumerate(self._stakes[seat]):
            verdict = judge(self._rules, stake, self._dealer)
            outcome, special = _in_words(verdict)
            settled = seen.Settled(
                seat, hand, outcome, profit(self._rules, stake, verdict), special
            )
            self._settled[seat, hand] = settled
            self._events.append(settled)
            won += settled.profit
        return won

    def _end(self, result: Result) -> None:
        self._phase, self._options, self._result = "over", (), result

    def _dealer_view(self) -> seen.DealerView:
        turned = self._result and any(
            type(event) is seen.DealerCard and event.kind == "hole" for event in self._events
        )
        showing = self._dealer if turned else self._dealer[:1]
        cards = (*map(str, showing), *["??"] * (len(self._dealer) - len(showing)))
        return seen.DealerView(cards, *count(showing), natural=is_natural(showing))

    def _player_view(self, seat: int) -> seen.PlayerView:
        held = self._stakes[seat]
        hands = tuple(
            _hand_view(self._rules, held[hand], self._settled.get((seat, hand)), box)
            for hand, box in enumerate(_box_of_each(held))
        )
        boxes = self._boxes[seat]
        stack = self._result.stacks[seat] if self._result else self._spare(seat)
        bet, insurance = sum([box.bet for box in boxes]), sum([box.insurance for box in boxes])
        return seen.PlayerView(stack, bet, insurance, hands, boxes)


def _undecided(box: seen.BoxView) -> seen.BoxView:
    return replace(box, side_bets=tuple(replace(side, profit=None) for side in box.side_bets))


def _box_of_each(held: Sequence[Stake]) -> list[int]:
    """A box's first hand is its only one whose bet was not added for a split."""
    if len(held) == 1:
        return [0]
    return list(accumulate([not stake.added for stake in held[1:]], initial=0))


def _in_words(verdict: seen.Verdict) -> tuple[seen.Outcome, seen.Special | None]:
    if verdict == "charlie":
        return "higher", verdict
    return ("push", verdict) if verdict == "returned" else (verdict, None)


def _known_at_once(rules: Rules, stake: Stake) -> tuple[seen.Outcome | None, seen.Special | None]:
    if is_charlie(rules, stake):
        return _in_words("charlie")
    return ("bust" if stake.total > 21 else None), None


def _hand_view(rules: Rules, stake: Stake, settled: seen.Settled | None, box: int) -> seen.HandView:
    total, soft = count(stake.cards)
    outcome, special = (
        (settled.outcome, settled.special) if settled else _known_at_once(rules, stake)
    )
    return seen.HandView(
        cards=tuple(map(str, stake.cards)),
        total=total,
        soft=soft,
        bet=stake.bet,
        natural=stake.natural,
        doubled=stake.doubled,
        outcome=outcome,
        profit=settled.profit if settled else None,
        box=box,
        special=special,
    )
