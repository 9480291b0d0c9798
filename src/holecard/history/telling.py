"""A recorded hand in words, and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from holecard.history.amounts import Number, as_chips
from holecard.history.formats.part import place
from holecard.history.recorded import RecordedHand
from holecard.holdem import Deal
from holecard.holdem.naming import describe_rank, game_name
from holecard.holdem.ranking import UNKNOWN
from holecard.holdem.steps import Step
from holecard.holdem.view import (
    Acted,
    BoardDealt,
    Mucked,
    Posted,
    Returned,
    Shown,
    Won,
    winning_hand,
)
from holecard.printable import printable

_POSTS = {
    "ante": "an ante",
    "big_blind_ante": "the big-blind ante",
    "small_blind": "the small blind",
    "big_blind": "the big blind",
    "straddle": "a straddle",
    "post": "a live blind",
}
_BOARDS = ("first", "second", "third")


def summary(hand: RecordedHand) -> dict[str, Any]:
    """How the hand ended, or the decision at which its record stops. Amounts are in chips."""
    deal = hand.end()
    told: dict[str, Any] = {"finishing_stacks": hand.stacks}
    if not hand._record.result:
        told = _decision(deal, hand.decimals) | {"stacks": hand.stacks}
    if hand.differs:
        told["recorded_stacks"] = hand.recorded_stacks
    return told | {"id": hand.id, "net": hand.net, "rake": hand.rake, "site": hand.site}


def _decision(deal: Deal, decimals: int) -> dict[str, Any]:
    if deal.to_act is None:
        return {"to_act": None, "call": None, "raise_to": None}
    options = deal.legal(deal.to_act)
    limits = [limit for limit in (options[-1].min, options[-1].max) if limit]
    return {
        "to_act": f"p{deal.to_act + 1}",
        "call": as_chips(max(option.cost or 0 for option in options), decimals),
        "raise_to": [as_chips(limit, decimals) for limit in limits] or None,
    }


def difference(hand: RecordedHand) -> str:
    recorded, ours = (
        ", ".join(map(_figure, row or ())) for row in (hand.recorded_stacks, hand.stacks)
    )
    where = place(hand.file, hand.name)
    return f"{where}: The file's stacks ({recorded}) differ from the replay's ({ours})."


def story(hand: RecordedHand) -> str:
    return "\n".join(map(printable, _Story(hand).lines()))


def _figure(chips: Number | None) -> str:
    if chips is None:
        return "unknown"
    if chips == int(chips):
        return f"{int(chips):,}"
    return f"{chips:,.2f}" if chips == round(chips, 2) else f"{chips:,f}"


class _Story:
    def __init__(self, hand: RecordedHand) -> None:
        self._hand, self._deal, self._names = hand, hand.end(), hand.players
        self._record = hand._record
        self._view = self._record.view()

    def lines(self) -> Iterator[str]:
        hand, view = self._hand, self._view
        yield f"## {place(hand.file, hand.name)}"
        if (view.variant, view.limit) != ("texas", "no") or view.bomb_pot:
            yield f"{game_name(view.variant, view.limit)}{', a bomb pot' if view.bomb_pot else ''}."
        for seat, stack in enumerate(self._record.terms.stacks):
            hole = self._record.holes[seat]
            cards = "unknown cards" if set(hole) == {UNKNOWN} else " ".join(hole)
            button = " (button)" if seat == self._view.button else ""
            chips = "an unknown stack" if hand.stacks[seat] is None else self._chips(stack)
            yield f"{self._names[seat]}{button} has {chips} and {cards}."
        yield from filter(None, map(self._tell, self._record.steps()))
        if not view.result:
            yield self._stop()
        yield from self._side_money()
        yield f"Stacks: {self._by_name(hand.stacks)}."

    def _side_money(self) -> Iterator[str]:
        record = self._record
        for seat, units in enumerate(record.result.bounties if record.result else ()):
            if units > 0:
                yield self._move(seat, f"collects a seven-deuce bounty of {self._chips(units)}")
        for seat, units in enumerate(record.from_site):
            if units:
                deed = "gets {} from" if units > 0 else "pays {} to"
                yield self._move(
                    seat, f"{deed.format(self._chips(abs(units)))} the site, cashing out"
                )
        if record.terms.added:
            yield f"The site added {self._chips(record.terms.added)} to the pot."
        if record.rake:
            yield f"Rake: {self._chips(record.rake)}."

    def _by_name(self, stacks: Sequence[Number | None]) -> str:
        pairs = zip(self._names, stacks, strict=True)
        return "; ".join(f"{name} {_figure(stack)}" for name, stack in pairs)

    def _chips(self, units: int) -> str:
        return _figure(as_chips(units, self._hand.decimals))

    def _tell(self, step: Step) -> str | None:
        match event := step.event:
            case Posted(seat, kind, amount, all_in, missed):
                what = "a missed small blind" if missed else _POSTS[kind]
                return self._move(seat, f"posts {what} of {self._chips(amount)}", all_in)
            case Acted(seat):
                return self._move(seat, self._verb(event, step.opens), event.all_in)
            case Returned(seat, amount):
                return self._move(seat, f"takes back {self._chips(amount)}, uncalled")
            case BoardDealt(street, cards, board) if set(cards) != {UNKNOWN}:
                name = f"{_BOARDS[board]} {street}" if board else street
                return f"{name.capitalize()}: {' '.join(cards)}"
            case Shown(seat, cards):
                return self._move(seat, self._showing(seat, cards))
            case Mucked(seat):
                return self._move(seat, "mucks")
            case Won(seat):
                return self._move(seat, self._winning(event))
        return None

    def _move(self, seat: int, words: str, all_in: bool = False) -> str:
        return f"  {self._names[seat]} {words}{' and is all-in' if all_in else ''}."

    def _verb(self, move: Acted, opens: bool) -> str:
        if move.action == "raise_to":
            return f"{'bets' if opens else 'raises to'} {self._chips(move.total)}"
        return f"calls {self._chips(move.cost)}" if move.cost else f"{move.action}s"

    def _showing(self, seat: int, cards: tuple[str, ...]) -> str:
        if set(cards) == {UNKNOWN}:
            return "does not show"
        made = self._view.players[seat].hand
        before_the_board = any(p.all_in for p in self._view.players)
        name = (
            f": {made.name}" if made and not (before_the_board or self._view.second_board) else ""
        )
        return f"shows {' '.join(cards)}{name}"

    def _winning(self, won: Won) -> str:
        pot = f"side pot {won.pot}" if won.pot else "the main pot"
        source = f" from {pot}" if len(self._view.pots) > 1 else ""
        source += "" if won.board is None else f" on the {_BOARDS[won.board]} board"
        source += f" for {won.half}" if won.half else ""
        made = winning_hand(self._view, won)
        contested = len(self._view.pots[won.pot].seats) > 1
        hand = f" with {made.name}" if made and contested else ""
        kicker = f" ({describe_rank(won.kicker)} kicker)" if won.kicker else ""
        return f"wins {self._chips(won.amount)}{source}{hand}{kicker}"

    def _stop(self) -> str:
        seat = self._deal.to_act
        if seat is None:
            return "The record stops here, and unknown cards would decide the pot."
        told = _decision(self._deal, self._hand.decimals)
        call = f"call {_figure(told['call'])}" if told["call"] else "check"
        limits = " to ".join(map(_figure, dict.fromkeys(told["raise_to"] or ())))
        raising = f", or make the bet {limits}" if limits else ""
        return f"The record stops here. {self._names[seat]} may fold or {call}{raising}."
