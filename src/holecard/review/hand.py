"""The review of one hand for one seat."""

from collections.abc import Callable
from functools import cached_property
from typing import get_args

from msgspec.structs import replace

from holecard.coach.holdem.chances import Seen
from holecard.coach.holdem.price import Price, price_of_call
from holecard.deal import check_kind
from holecard.history.heading import PastHand
from holecard.history.recorded import RecordedHand
from holecard.history.stats.luck import luck_in
from holecard.holdem.ranking import UNKNOWN
from holecard.holdem.steps import Position, Step
from holecard.holdem.view import Acted, Pot, Street, View
from holecard.review.chances import with_equity, with_price
from holecard.review.effort import Effort, Stopped
from holecard.review.given import Given, Ranges, seat_of
from holecard.review.grading import Verdict, action_of, cost_of_call, graded
from holecard.review.postflop import Postflop
from holecard.review.preflop import by_equity, by_tables, lone_all_in, ranges_after
from holecard.review.ranges import Held, assumed, grid_of
from holecard.review.results import DIGITS, Caveat, Decision, Omission, Range, Reason, Review
from holecard.review.short_stacks import by_push_fold
from holecard.solver.quick.options import Move

# Big blinds, up to which all-in or fold is a sound model: beside the tables, and in their absence.
_SHORT, _SHORT_OFF_TABLES = 10, 15


def review_hand(
    hand: RecordedHand,
    player: str | int,
    *,
    ranges: Ranges | None = None,
    threads: int | None = None,
    progress: Callable[[float], object] | None = None,
    stop: Callable[[], object] | None = None,
) -> Review:
    """Grade the decisions of a player, given by name or by place among the hand's players.

    `ranges`, such as `{"turn": {"Ann": "QQ+,AK"}}`, replace those assumed as a street begins.
    `progress` is told the share that is done. Once `stop` says so, the rest is left ungraded.
    The same question always gets the same answer.
    """
    check_kind("The hand", hand, RecordedHand, "a RecordedHand")
    return review_past(hand._past, player, ranges, threads, progress, stop)


def review_past(
    past: PastHand,
    player: str | int,
    ranges: Ranges | None = None,
    threads: int | None = None,
    progress: Callable[[float], object] | None = None,
    stop: Callable[[], object] | None = None,
) -> Review:
    seat = seat_of(past.record, player)
    turns = sum(type(event) is Acted and event.seat == seat for event in past.record.events)
    effort = Effort(turns, threads, progress, stop)
    return _Reviewer(past, seat, Given(past.record, seat, ranges), effort).review()


class _Reviewer:
    def __init__(self, past: PastHand, seat: int, given: Given, effort: Effort) -> None:
        self._past, self._seat, self._given, self._effort = past, seat, given, effort
        self._record = record = past.record
        self._hole, self._steps = record.holes[seat], record.steps()
        self._blind = past.heading.blinds[1] or record.terms.min_bet
        self._rounds: dict[Street, list[Step]] = {}
        self._turns: list[int] = []  # the player's moves, by their places among the steps
        for number, step in enumerate(self._steps):
            if type(step.event) is Acted:
                self._rounds.setdefault(step.before.street, []).append(step)
                self._turns += [number] * (step.event.seat == seat)
        self._shown: dict[Street, list[Range]] = {}

    def review(self) -> Review:
        record, seat = self._record, self._seat
        self._given.check(self._editable)
        decisions = tuple(map(self._decision, self._turns))
        return Review(
            id=self._past.heading.id or None,
            player=record.names[seat],
            seat=seat,
            hole=self._hole,
            big_blind=self._blind / 10**record.decimals,
            net=self._blinds(record.result.profits[seat]) if record.result else None,
            luck=self._blinds(self._luck()),
            loss=round(sum(decision.loss or 0.0 for decision in decisions) + 0.0, DIGITS),
            leaves_out=self._omissions(),
            decisions=decisions,
            ranges=tuple(one for ranges in self._shown.values() for one in ranges),
        )

    def _luck(self) -> float:
        result, seat = self._record.result, self._seat
        stayed = self._steps and seat in self._steps[-1].after.live
        return luck_in(self._record).get(seat, 0) if stayed and result and not result.void else 0

    def _omissions(self) -> tuple[Omission, ...]:
        amounts: dict[Omission, object] = {
            "rake": self._record.rake,
            "prizes": self._past.heading.tournament,
            "bounty": self._record.terms.bounty,
        }
        return tuple(omission for omission, amount in amounts.items() if amount)

    def _blinds(self, units: float) -> float:
        return round(units / self._blind, DIGITS) + 0.0

    def _obstacle(self, now: Position) -> Reason | None:
        """What rules out ranges altogether."""
        terms = self._record.terms
        obstacles: dict[Reason, bool] = {
            "hidden_cards": UNKNOWN in (*self._hole, *now.board, *now.second_board),
            "variant": terms.variant != "texas",
            "limit": terms.limit != "no",
            "two_boards": terms.boards > 1,
            "bounty": bool(terms.bounty) and sorted(card[0] for card in self._hole) == ["2", "7"],
        }
        return next((reason for reason, holds in obstacles.items() if holds), None)

    @cached_property
    def _editable(self) -> dict[tuple[Street, int], tuple[str, ...]]:
        """The board, by the street and seat of each range that may be given."""
        boards: dict[tuple[Street, int], tuple[str, ...]] = {}
        for now in (self._steps[number].before for number in self._turns):
            alone = lone_all_in(now, self._seat)
            seats = self._rounds[now.street][0].before.live if now.board else (alone,)
            if not self._obstacle(now):
                boards |= {(now.street, seat): now.board for seat in seats if seat is not None}
        return boards

    def _decision(self, number: int) -> Decision:
        step = self._steps[number]
        act, now = step.event, step.before
        assert type(act) is Acted
        amounts = {"call": act.cost, "raise_to": act.total}
        plain = Decision(
            _event=number,
            street=now.street,
            board=now.board,
            pot=self._blinds(now.pot),
            to_call=self._blinds(cost_of_call(now, self._seat)),
            played=action_of(Move(act.action), now),
            amount=self._blinds(amounts.get(act.action, 0)),
        )
        plain = with_price(plain, self._price(number))
        try:
            self._effort.tell(0)
            decision = self._judged(plain, now)
        except Stopped:
            return replace(plain, reason="stopped")
        self._effort.finish_part()
        return decision

    def _judged(self, decision: Decision, now: Position) -> Decision:
        if reason := self._obstacle(now):
            decision = replace(decision, reason=reason)
            return decision if reason == "hidden_cards" else self._with_equity(decision, {})
        if not now.board:
            return self._before_flop(decision, now)
        return self._after_flop(decision, now)

    def _before_flop(self, decision: Decision, now: Position) -> Decision:
        verdict, ranges = self._first_verdict(decision, now)
        self._show(now, ranges)
        if not verdict:
            return self._with_equity(replace(decision, reason="off_tables"), ranges)
        decision = graded(decision, verdict, now, self._seat, self._blind)
        # With more to act, a showdown among all of them is not what is being weighed.
        return self._with_equity(decision, ranges) if len(now.live) == 2 else decision

    def _first_verdict(
        self, decision: Decision, now: Position
    ) -> tuple[Verdict | None, dict[int, Held]]:
        """With the ranges of the opponents who have moved."""
        steps, hole = self._steps[: decision._event + 1], self._hole
        rival, price = lone_all_in(now, self._seat), self._price(decision._event)
        if rival is not None and price and (held := self._given.held(rival, ())):
            return by_equity(hole, held.text, price, decision.played != "fold"), {rival: held}
        acts = [step for step in steps if type(step.event) is Acted]
        verdict = by_tables(steps, hole, self._blind)
        deepest = _SHORT if verdict else _SHORT_OFF_TABLES
        if solved := by_push_fold(self._record.terms, acts, hole, deepest, self._effort):
            verdict, weights = solved
        else:
            moved = {step.event.seat for step in steps[:-1] if type(step.event) is Acted}
            everyone, _ = ranges_after(steps[:-1], self._blind)
            weights = {seat: everyone[seat] for seat in now.live if seat in moved - {self._seat}}
        return verdict, {seat: assumed(held, (), hole) for seat, held in weights.items()}

    def _after_flop(self, decision: Decision, now: Position) -> Decision:
        ranges = self._postflop.ranges(now.street)
        self._show(now, ranges)
        if len(ranges) > 2:
            return self._with_equity(replace(decision, reason="multiway"), ranges)
        first = self._steps.index(self._rounds[now.street][0])
        verdict, theirs = self._postflop.duel(now.street).verdict(decision._event - first)
        doubts = self._postflop.caveats(now.street).union(verdict.caveats)
        verdict = verdict._replace(caveats=tuple(one for one in get_args(Caveat) if one in doubts))
        decision = graded(decision, verdict, now, self._seat, self._blind)
        (rival,) = set(ranges) - {self._seat}
        return self._with_equity(decision, {rival: assumed(theirs, now.board, self._hole)})

    @cached_property
    def _postflop(self) -> Postflop:
        opening, rough = ranges_after(self._steps, self._blind)
        return Postflop(
            self._rounds,
            self._seat,
            self._hole,
            self._record.terms.min_bet,
            opening,
            rough,
            self._given,
            self._effort,
        )

    def _price(self, number: int) -> Price | None:
        cost = cost_of_call(self._steps[number].before, self._seat)
        return price_of_call(self._views[number], self._seat, cost) if cost else None

    @cached_property
    def _views(self) -> list[View]:
        return self._record.views_before(None)

    def _with_equity(self, decision: Decision, ranges: dict[int, Held]) -> Decision:
        now, price = self._steps[decision._event].before, self._price(decision._event)
        seen = Seen(self._record.terms.variant, self._hole, now.board, now.second_board)
        pots = price.pots if price else (Pot(1, now.live),)
        texts = {seat: held.text for seat, held in ranges.items()}
        return with_equity(decision, seen, self._seat, pots, texts)

    def _show(self, now: Position, ranges: dict[int, Held]) -> None:
        self._shown[now.street] = [
            Range(
                street=now.street,
                seat=seat,
                player=self._record.names[seat],
                given=held.given,
                _editable=(now.street, seat) in self._editable,
                combos=round(float(held.weights.sum()), 1),
                text=held.text,
                _grid=grid_of(held.weights, now.board),
            )
            for seat, held in ranges.items()
        ]
