"""A learner alone at a real table, on credit, with one flat bet and no clock."""

import random
from collections.abc import Iterator

from msgspec.structs import asdict, replace

from holecard.blackjack import Rules
from holecard.blackjack.rules import cut_card
from holecard.coach.blackjack.method import Method, resolve
from holecard.coach.blackjack.tutor import Tutor
from holecard.coach.practice.counting import Count, count_of, mark_quiz
from holecard.coach.practice.crib import how_to_count
from holecard.coach.practice.hard_hands import HardHands
from holecard.coach.practice.progress import Progress
from holecard.coach.practice.shoe_tutor import ShoeTutor
from holecard.coach.practice.terms import SETTINGS
from holecard.coach.report import Remark, Report, Standard, Translate
from holecard.deal import Option, choose
from holecard.errors import IllegalAction
from holecard.table.commands import Move, PlayerCommand, Sit
from holecard.table.presets import preset
from holecard.table.table import Table
from holecard.table.view import ShoeView, View

_LEARNER = "learner"
_BET = 10  # chips
_ROUNDS_TO_A_QUIZ = (2, 5)
_USUAL = Method()


class Drill:
    """Between rounds the one legal move is `deal`."""

    def __init__(self, rules: Rules, name: str, rng: random.Random, tutor: Tutor) -> None:
        self.tutor, self._rng = tutor, rng
        self.progress = Progress([])  # a face that keeps the learner's own puts it here
        setup = preset("blackjack", None, asdict(replace(rules, side_bets=())) | SETTINGS)
        self._table, _ = Table.open(setup, _LEARNER, 0, self._mint)
        self._apply(Sit(name))

    @property
    def view(self) -> View:
        view = self._table.view(_LEARNER, 0)
        legal = view.legal if view.status == "playing" else (Option("deal"),)
        seats = tuple(seat and replace(seat, host=False) for seat in view.seats)
        return replace(view, legal=legal, seats=seats, can=(), shuffle=None, host=False)

    @property
    def count(self) -> Count | None:
        """Where there is a shoe to count."""
        return None

    @property
    def quiz_is_due(self) -> bool:
        return False

    def report(self, against: Standard, tr: Translate) -> Report:
        report = self.tutor.report(self.view, against, tr)
        assert report.account
        notes = (*report.account.notes, *self.notes(tr))
        return replace(report, account=replace(report.account, notes=notes))

    def notes(self, tr: Translate) -> Iterator[str]:
        """What the learner should know of how this drill deals and counts."""
        raise NotImplementedError

    def crib(self, tr: Translate) -> tuple[str, ...]:
        """How to count, where there is a shoe to count."""
        return ()

    def grade_by_count(self, on: bool) -> None:
        """While it is on, the learner's indices take the place of any other standard."""
        if on:
            raise IllegalAction("not_graded", "Only the shoe is graded by your indices.")

    def play(self, move: str, against: Standard) -> None:
        view = self.view
        choose(view.legal, move)
        if move == "deal":
            self._prepare_round()
            self._apply(Move("bet", view.turn, _BET * view.settings.chip))
        right = move == "deal" or move not in self.report(against, str.format).warnings
        self._apply(Move(move, self.view.turn))
        if move != "deal":
            self._note_move(right)
        self.report(against, str.format)  # the tutor sees each round end, asked or not

    def answer(self, running: float, true: int | None, tr: Translate) -> tuple[Remark, ...]:
        raise IllegalAction("no_quiz", "There is no quiz to answer now.")

    def _prepare_round(self) -> None:
        """Called before the cards come."""

    def _note_move(self, right: bool) -> None:
        self.progress.note(right)

    def _apply(self, command: PlayerCommand) -> None:
        self._table.apply(_LEARNER, command, 0, self._mint)

    def _mint(self) -> str:
        return self._rng.randbytes(32).hex()


class HandsDrill(Drill):
    """Each hard hand comes off a fresh shoe, where insurance is never a hard question."""

    def __init__(self, rules: Rules, name: str, rng: random.Random) -> None:
        fresh = replace(rules, penetration=0, insurance=False)
        super().__init__(fresh, name, rng, Tutor(honest=False))
        self._hands, self._flawless = HardHands(fresh, rng), True

    def notes(self, tr: Translate) -> Iterator[str]:
        yield tr("Each hand comes from a fresh shoe, so penetration and insurance do not apply.")

    def _prepare_round(self) -> None:
        self._table.put_on_top(self._hands.next_cards(self.progress))
        self._flawless = True

    def _note_move(self, right: bool) -> None:
        """A hand is one answer: wrong at its first mistake, or else right when it is over."""
        if self._flawless and not (right and self.view.status == "playing"):
            self.progress.note(right, self._hands.topic)
        self._flawless &= right


class ShoeDrill(Drill):
    def __init__(
        self, rules: Rules, name: str, rng: random.Random, method: Method = _USUAL
    ) -> None:
        self._method, self._grader = method, ShoeTutor()
        super().__init__(rules, name, rng, self._grader)
        self._scheme, self._before = resolve(method, rules), self._shoe
        self._put_off_quiz()

    @property
    def count(self) -> Count:
        return count_of(self.view, self._before, self._scheme.system)

    @property
    def _shoe(self) -> ShoeView:
        shoe = self.view.shoe
        assert shoe
        return shoe

    def notes(self, tr: Translate) -> Iterator[str]:
        if self._scheme.system.balanced:
            yield tr("The true count is rounded down.")
        if not cut_card(self._scheme.rules):
            yield tr("These rules shuffle after every round. Raise penetration to count a shoe.")

    def crib(self, tr: Translate) -> tuple[str, ...]:
        return tuple(how_to_count(self._scheme, tr))

    def grade_by_count(self, on: bool) -> None:
        self._grader.method = self._method if on else None

    @property
    def quiz_is_due(self) -> bool:
        view = self.view
        counted = view.status != "playing" and not self._shoe.shuffle_next
        return counted and view.deal_number >= self._quiz_after

    def answer(self, running: float, true: int | None, tr: Translate) -> tuple[Remark, ...]:
        if not self.quiz_is_due:
            return super().answer(running, true, tr)
        self._put_off_quiz()
        marks = mark_quiz(self.count, running, true, tr)
        for mark in marks:
            self.progress.note(mark.right)
        return marks

    def _prepare_round(self) -> None:
        self._before = self._shoe
        if self.quiz_is_due:
            self._put_off_quiz()

    def _put_off_quiz(self) -> None:
        self._quiz_after = self.view.deal_number + self._rng.randint(*_ROUNDS_TO_A_QUIZ)


def open_drill(kind: str, rules: Rules, name: str, rng: random.Random, method: Method) -> Drill:
    return ShoeDrill(rules, name, rng, method) if kind == "shoe" else HandsDrill(rules, name, rng)
