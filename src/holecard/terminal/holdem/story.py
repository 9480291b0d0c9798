"""A hand of hold'em, told line by line."""

from collections.abc import Iterable, Iterator
from itertools import chain

from holecard.errors import N_
from holecard.holdem import view as seen
from holecard.holdem.naming import game_name
from holecard.holdem.steps import Step, steps_in
from holecard.table.view import View
from holecard.terminal.drawing import chips, deal_ended, dealt_name, draw_cards, gain
from holecard.terminal.holdem.all_in import equity_lines
from holecard.terminal.holdem.hands import board_name, hands_of, with_hands
from holecard.terminal.holdem.wins import win_line
from holecard.terminal.screen import Screen

# In the past tense, which in English suits "You" as well as a name.
_POSTS = {
    "ante": N_("{name} posted an ante of {amount}"),
    "big_blind_ante": N_("{name} posted an ante of {amount}"),
    "small_blind": N_("{name} posted the small blind, {amount}"),
    "big_blind": N_("{name} posted the big blind, {amount}"),
    "straddle": N_("{name} straddled for {amount}"),
    "post": N_("{name} posted {amount} to come in"),
}
_MISSED = N_("{name} made up the small blind that they missed, {amount}")
_MOVES = {
    "fold": N_("{name} folded"),
    "check": N_("{name} checked"),
    "call": N_("{name} called {amount}"),
    "bet": N_("{name} bet {amount}"),
    "raise_to": N_("{name} raised to {amount}"),
}
_STREETS = {"flop": N_("Flop: {cards}"), "turn": N_("Turn: {cards}"), "river": N_("River: {cards}")}


def tell(screen: Screen, view: View, before: View, told: int) -> Iterator[str]:
    """The hand's events from number `told` on. `before` is the view that was last shown."""
    assert isinstance(view.deal, seen.View)
    story = _Story(screen, view, view.deal)
    if view.deal_number != before.deal_number:
        yield from story.opening()
    yield from story.since(told)
    if view.deal.result and deal_ended(before, view):
        yield from story.closing(view.deal.result)


class _Story:
    def __init__(self, screen: Screen, view: View, deal: seen.View) -> None:
        self._screen, self._tr, self._view, self._deal = screen, screen.tr, view, deal
        self._board_is_out = False  # at the step being told, which the view may be well past
        self._unnamed: list[int] = []  # seats that showed before the board was complete
        self._mucks_shown: set[int] = set()

    def opening(self) -> Iterator[str]:
        tr, deal = self._tr, self._deal
        title, game = tr("Hand {number}", number=self._view.deal_number), (deal.variant, deal.limit)
        if game != ("texas", "no") or deal.bomb_pot or self._view.settings.games:
            name = game_name(*game, tr)
            title += " · " + (tr("Bomb pot: {game}", game=name) if deal.bomb_pot else name)
        yield from ("", self._screen.paint(f"## {title}", "bold"))
        if self._deal.hole:
            yield self._tr("Your cards: {cards}", cards=draw_cards(self._screen, self._deal.hole))

    def since(self, told: int) -> Iterator[str]:
        deal = self._deal
        equities = equity_lines(self._screen, self._view, deal)
        for index, step in enumerate(steps_in(deal)):
            boards = step.before.board, step.before.second_board
            self._board_is_out = boards == (deal.board, deal.second_board)
            if index >= told:
                yield from self._lines(step)
                yield from filter(None, [equities.get(index + 1)])
            if type(step.event) is seen.Shown and not self._board_is_out:
                self._unnamed.append(step.event.seat)

    def closing(self, result: seen.Result) -> Iterator[str]:
        for winner, amount in enumerate(result.bounties):
            if amount > 0:
                yield self._move(N_("{name} took the seven-deuce bounty, {amount}"), winner, amount)
        seat = self._deal.seat
        if seat is not None and not result.void:
            yield self._tr(
                "You have {stack} ({change}).",
                stack=chips(self._view, result.stacks[seat]),
                change=gain(self._screen, self._view, result.profits[seat]),
            )
        yield ""

    def _lines(self, step: Step) -> Iterator[str]:
        tr, screen, event = self._tr, self._screen, step.event
        match event:
            case seen.Posted(seat, kind, amount, all_in, missed):
                yield self._move(_MISSED if missed else _POSTS[kind], seat, amount, all_in)
            case seen.Acted(seat, "raise_to", _, total, all_in):
                yield self._move(_MOVES["bet" if step.opens else "raise_to"], seat, total, all_in)
            case seen.Acted(seat, action, cost, _, all_in):
                yield self._move(_MOVES[action], seat, cost, all_in)
            case seen.Returned(seat, amount):
                yield self._move(N_("{name} took back {amount} that nobody called"), seat, amount)
            case seen.BoardDealt():
                yield from self._street(step, event)
            case seen.Shown(seat) if seat not in self._mucks_shown:
                yield from self._shown(seat)
            case seen.Mucked(seat):
                yield from self._mucked(seat)
            case seen.Won():
                yield from chain(*map(self._shown, self._unnamed))
                self._unnamed = []
                yield screen.paint(win_line(screen, self._view, self._deal, event), "bold")
            case seen.Voided():
                yield tr("The hand is called off, and every bet goes back.")

    def _move(self, text: str, seat: int, amount: int = 0, all_in: bool = False) -> str:
        line = self._tr(text, name=dealt_name(self._view, seat), amount=chips(self._view, amount))
        return "  " + (self._tr("{move} (all-in)", move=line) if all_in else line)

    def _mucked(self, seat: int) -> Iterable[str]:
        """A hand that has been shown since is told in its turn at the showdown."""
        if self._deal.players[seat].cards is None:
            return [self._move(N_("{name} mucked"), seat)]
        self._mucks_shown.add(seat)
        return self._shown(seat)

    def _shown(self, seat: int) -> Iterator[str]:
        player = self._deal.players[seat]
        name, cards = dealt_name(self._view, seat), draw_cards(self._screen, player.cards or ())
        line = "  " + self._tr("{name} showed {cards}", name=name, cards=cards)
        return with_hands(self._screen, line, hands_of(player) if self._board_is_out else [])

    def _street(self, step: Step, dealt: seen.BoardDealt) -> Iterator[str]:
        screen, deal = self._screen, self._deal
        cards = step.after.second_board if dealt.board else step.after.board
        line = self._tr(_STREETS[dealt.street], cards=draw_cards(screen, cards))
        is_all_in = bool(self._unnamed)
        # Run twice, the streets before the all-in belong to both boards.
        if deal.second_board and (is_all_in or not deal.agreed):
            line = f"{board_name(screen, dealt.board)} · {line}"
        yield from ("", line) if is_all_in or not dealt.board else (line,)
