"""One hand of a flop game, from the blinds to the pots."""

from collections.abc import Collection, Mapping, Sequence
from operator import add, sub
from typing import Self

from msgspec.structs import replace

from holecard.cards import Deck
from holecard.deal import LISTS, Option, check_kind, check_whole, choose
from holecard.errors import EmptyDeck, IllegalAction, quoted
from holecard.holdem import bounty
from holecard.holdem import view as seen
from holecard.holdem.actions import Action, Call, Check, Fold, RaiseTo, RunTwice, action_for
from holecard.holdem.betting import Betting
from holecard.holdem.dealing import check_seats, hole_cards, next_cards, source_for
from holecard.holdem.ranking import UNKNOWN
from holecard.holdem.record import HandRecord, as_seat, with_shown_hands
from holecard.holdem.rules import Rules
from holecard.holdem.script import Script
from holecard.holdem.showdown import Judged, award, beaten, judge, known_hands
from holecard.holdem.terms import Forced, Terms, check_forced, terms_under
from holecard.holdem.variant import BOARD_CARDS, VARIANTS, Cards
from holecard.holdem.view import Event, Result, View

_KINDS: dict[type, str] = {
    kind: str(kind.__struct_config__.tag) for kind in (Fold, Check, Call, RaiseTo, RunTwice)
}
# No is a check, so that a program which knows nothing of the question still answers it.
_RUNS = (Option("check"), Option("run_twice"))


class Deal:
    """A hand, dealt at once from `deck` and run on to the first decision.

    `stacks` are those before any blind. `min_bet` is by default the big blind, or 1. With
    `dead_small_blind`, the button's left is the big blind. The seats in `posts` pay a live big
    blind out of turn. Short deck passes over a deck's twos to fives.

    For a recorded hand, `forced` lists (seat, kind, amount) in place of all those bets, in the
    order paid; without `trim_antes`, a player all-in for part of an ante can win every ante; and
    a `Script` stands in for the deck. If unknown cards would decide a pot, the hand stops there,
    with nobody to act and no result.
    """

    __slots__ = (
        "_agreed",
        "_betting",
        "_board",
        "_deck",
        "_events",
        "_holes",
        "_options",
        "_pots",
        "_result",
        "_seat",
        "_second",
        "_terms",
        "_variant",
    )

    def __init__(
        self,
        rules: Rules,
        *,
        stacks: Sequence[int],
        button: int,
        deck: Deck | Script,
        min_bet: int | None = None,
        dead_small_blind: bool = False,
        posts: Collection[int] = (),
        forced: Sequence[Forced] | None = None,
        trim_antes: bool = True,
    ) -> None:
        check_kind("rules", rules, Rules, "holdem.Rules")
        check_kind("stacks", stacks, LISTS, "list[int]")
        check_kind("deck", deck, (Deck, Script), "Deck")
        check_kind("posts", posts, LISTS, "list[int]")
        check_seats(rules.variant, 1 + rules.run_twice, stacks, button)
        if min_bet is not None:
            check_whole("min_bet", min_bet, 1)
        if forced is None:
            terms = terms_under(
                rules, stacks, button, min_bet, dead_small_blind=dead_small_blind, posts=posts
            )
        else:
            check_forced(forced, len(stacks))
            terms = replace(terms_under(rules, stacks, button, min_bet), forced=tuple(forced))
        self._begin(terms if trim_antes else replace(terms, trim_antes=False), deck)

    def _begin(self, terms: Terms, deck: Deck | Script) -> None:
        self._terms, self._variant = terms, VARIANTS[terms.variant]
        self._deck = source_for(self._variant, terms, deck)
        self._betting = Betting(terms)
        self._events: list[Event] = self._betting.post()
        self._holes: Sequence[Cards] = ()
        self._board: Cards = ()
        self._second: Cards = ()
        self._agreed: tuple[int, ...] = ()  # to run it twice
        self._seat: int | None = None
        self._options: tuple[Option, ...] = ()  # until they are asked for
        self._pots: tuple[seen.Pot, ...] | None = None  # fixed once the betting is over
        self._result: Result | None = None
        try:
            self._holes = hole_cards(self._deck, self._variant, terms)
            self._seat = None if terms.bomb_pot else self._betting.turn()
            if self._seat is None:
                self._end_street()
        except EmptyDeck:
            self.void()

    @property
    def to_act(self) -> int | None:
        return self._seat

    @property
    def result(self) -> Result | None:
        return self._result

    def legal(self, seat: int | None) -> tuple[Option, ...]:
        if seat != self._seat or seat is None:
            return ()
        self._options = self._options or self._betting.options()
        return self._options

    def apply(self, seat: int, action: Action | Option) -> list[Event]:
        """Make a move, or an entry of `legal` at its least amount, and run on to the next decision.

        Returns the new events.
        """
        kind = _KINDS.get(type(action))
        if kind is None:
            action = _action_in(action)
            kind = _KINDS[type(action)]
        betting, events = self._betting, self._events
        if seat != self._seat or self._pots is not None:
            choose(self.legal(seat), kind)  # only an answer gets past this
            return self._answer(seat, kind)
        if kind == "fold":
            move = betting.fold()
        elif type(action) is RaiseTo:
            if type(action.amount) is not int or action.amount not in betting.raises():
                choose(self.legal(seat), kind, action.amount)  # which says why not
            move = betting.raise_to(action.amount)
        else:
            if kind != ("call" if betting.owed else "check"):
                choose(self.legal(seat), kind)
            move = betting.call() if betting.owed else betting.check()
        events.append(move)
        self._seat, self._options = betting.turn(), ()
        if self._seat is not None:
            return [move]
        before = len(events) - 1
        try:
            self._end_street()
        except EmptyDeck:
            self.void()
        return events[before:]

    def void(self) -> list[Event]:
        """Call off a hand that is not over. Every bet goes back."""
        if self._result:
            raise IllegalAction("deal_over", "The deal is over.")
        self._events.append(seen.Voided())
        self._seat, self._options, self._pots = None, (), ()
        self._result = Result(self._terms.stacks, (0,) * len(self._terms.stacks), void=True)
        return self._events[-1:]

    def view(self, seat: int | None = None) -> View:
        """What a seat may see. None is a spectator."""
        if seat is not None:
            check_whole("seat", seat, 0, len(self._terms.stacks) - 1)
        pots = self._betting.pots() if self._pots is None else self._pots
        public = View(
            seat=None,
            hole=None,
            hand=None,
            to_act=self._seat,
            button=self._terms.button,
            street=seen.STREETS[len(self._board)],
            board=self._board,
            pot=sum([pot.amount for pot in pots])
            + (0 if self._result else sum(self._betting.bets)),
            pots=pots,
            players=self._players(),
            events=tuple(self._events),
            result=self._result,
            price=0 if self._result else self._betting.price,
            variant=self._terms.variant,
            limit=self._terms.limit,
            bomb_pot=self._terms.bomb_pot,
            second_board=self._second,
            agreed=self._agreed,
        )
        return public if seat is None else seen_from(self, public, seat)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin._betting, twin._events = self._betting.copy(), self._events[:]
        twin._deck = self._deck if isinstance(self._deck, Script) else self._deck.copy()
        twin._terms, twin._variant, twin._holes = self._terms, self._variant, self._holes
        twin._board, twin._seat, twin._options = self._board, self._seat, self._options
        twin._pots, twin._result = self._pots, self._result
        twin._second, twin._agreed = self._second, self._agreed
        return twin

    def _deal_street(self, board: int) -> None:
        if board:
            cards = next_cards(self._deck, board, len(self._second))
            self._second = whole = self._second + cards
        else:
            cards = next_cards(self._deck, board, len(self._board))
            self._board = whole = self._board + cards
        self._events.append(seen.BoardDealt(seen.STREETS[len(whole)], cards, board))

    def _deal_boards(self) -> None:
        self._deal_street(0)
        if self._terms.boards > 1:
            self._deal_street(1)

    def _end_street(self) -> None:
        betting = self._betting
        if returned := betting.gather():
            self._events.append(returned)
        if betting.closed or len(self._board) == BOARD_CARDS:
            self._end_betting()
        else:
            self._deal_boards()
            self._seat = betting.open_street()

    def _end_betting(self) -> None:
        live, self._pots = self._betting.live, self._betting.pots()
        if len(live) == 1:
            self._pay([seen.Won(live[0], 0, pot.amount) for pot in self._pots])
            return
        mucked, judged = self._show_hands()
        if judged:
            self._pay(award(self._pots, mucked, judged))
        elif self._terms.run_twice and len(self._board) < BOARD_CARDS:
            self._seat, self._options = live[0], _RUNS
        else:
            self._run_out(twice=False)

    def _show_hands(self) -> tuple[list[int], Judged]:
        """Who mucks, and the hands' worths if those had to be known for it."""
        betting, live, told = self._betting, self._betting.live, self._told
        # The last to bet shows first (TDA rule 17), and an all-in tables every hand (rule 16).
        first = live.index(betting.aggressor) if betting.aggressor in live else 0
        all_show = betting.someone_is_all_in or UNKNOWN in self._board
        hands = known_hands(live[first:] + live[:first], self._holes, told)
        showing = {seat: cards for seat, cards in hands.items() if cards} if told else hands
        judged = [] if all_show else judge(self._variant, showing, self._board, self._second)
        losers, mucked = () if all_show else beaten(judged), []
        for seat, cards in hands.items():
            if not cards or (seat in losers and seat not in told):
                mucked.append(seat)
                self._events.append(seen.Mucked(seat))
            else:
                self._events.append(seen.Shown(seat, cards))
        return mucked, judged

    def _answer(self, seat: int, kind: str) -> list[Event]:
        """Each live player is asked in turn, and one refusal ends the asking."""
        live, before = self._betting.live, len(self._events)
        self._agreed += (seat,) if kind == "run_twice" else ()
        if kind == "run_twice" and len(self._agreed) < len(live):
            self._seat = live[len(self._agreed)]
            return []
        self._seat, self._options = None, ()
        try:
            self._run_out(twice=kind == "run_twice")
        except EmptyDeck:
            self.void()
        return self._events[before:]

    def _run_out(self, twice: bool) -> None:
        shared, events = self._board, self._events
        while len(self._board) < BOARD_CARDS:
            self._deal_boards()
        if twice:
            self._second = shared
            while len(self._second) < BOARD_CARDS:
                self._deal_street(1)
        mucked = [event.seat for event in events if type(event) is seen.Mucked]
        judged = judge(self._variant, seen.shown_in(events), self._board, self._second)
        self._pay(award(self._pots or (), mucked, judged))

    def _pay(self, won: list[seen.Won] | None) -> None:
        if won is None:
            return
        self._events += won
        live, stacks = self._betting.live, self._betting.stacks[:]
        for seat, cards in self._told.items():
            if cards and (len(live) == 1 or seat not in live):
                self._events.append(seen.Shown(seat, cards))
        for win in won:
            stacks[win.seat] += win.amount
        bounties = self._claim_bounty(won, stacks) if self._terms.bounty else ()
        ending = tuple(map(add, stacks, bounties) if bounties else stacks)
        self._result = Result(ending, tuple(map(sub, ending, self._terms.stacks)), False, bounties)

    def _claim_bounty(self, won: list[seen.Won], stacks: list[int]) -> tuple[int, ...]:
        """It takes showing the hand, which is done for the player."""
        seat = bounty.claimant(won, self._holes)
        if seat is None:
            return ()
        if seat not in seen.shown_in(self._events):
            self._events.append(seen.Shown(seat, self._holes[seat]))
        return bounty.transfers(self._terms.bounty, seat, stacks)

    @property
    def _told(self) -> Mapping[int, Cards | None]:
        return self._deck.showdown if isinstance(self._deck, Script) else {}

    def _players(self) -> tuple[seen.PlayerView, ...]:
        betting, result = self._betting, self._result
        stacks = result.stacks if result else betting.stacks
        players = [
            seen.PlayerView(
                stacks[seat],
                0 if result else betting.bets[seat],
                seat not in betting.live,
                not betting.stacks[seat] and not (result and result.void),
                None,
                None,
            )
            for seat in range(len(stacks))
        ]
        if self._pots is None:
            return tuple(players)
        return with_shown_hands(self._variant, players, self._events, self._board, self._second)


def deal_on(terms: Terms, deck: Deck | Script) -> Deal:
    """A hand on terms that are already worked out."""
    check_seats(terms.variant, terms.most_boards, terms.stacks, terms.button)
    deal = object.__new__(Deal)
    deal._begin(terms, deck)
    return deal


def record_of(deal: Deal, names: Sequence[str], decimals: int = 0) -> HandRecord:
    """The hand so far, with everyone's cards."""
    return HandRecord(
        terms=deal._terms,
        names=tuple(names),
        decimals=decimals,
        holes=tuple(deal._holes) or ((),) * len(deal._terms.stacks),
        events=tuple(deal._events),
        result=deal._result,
        to_act=deal._seat,
        agreed=deal._agreed,
    )


def events_of(deal: Deal) -> Sequence[Event]:
    return deal._events


def owed_in(deal: Deal) -> int:
    """By the player whose turn it is to bet."""
    return deal._betting.owed


def chips_of(deal: Deal) -> tuple[Sequence[int], Sequence[seen.Pot]]:
    """Once the betting is over: the stacks, with no winnings, and the pots."""
    return deal._betting.stacks, deal._pots or ()


def seen_from(deal: Deal, public: View, seat: int) -> View:
    """The same as `deal.view(seat)`, where a spectator's view is at hand."""
    return as_seat(deal._variant, public, seat, deal._holes[seat] if deal._holes else ())


def _action_in(entry: object) -> Action:
    if type(entry) is not Option or entry.type not in _KINDS.values():
        raise IllegalAction(
            "illegal_move", "{move} is not a move in this game.", move=quoted(entry)
        )
    return action_for(entry.type, entry.min)
