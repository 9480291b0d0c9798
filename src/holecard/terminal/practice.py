"""A drill in a terminal: round after round, with the coach, until the learner stops."""

from functools import partial

from holecard.coach.blackjack.basics import signed
from holecard.coach.practice.counting import Count, read_count
from holecard.coach.practice.drill import Drill
from holecard.errors import N_
from holecard.table.commands import Move
from holecard.terminal import briefs
from holecard.terminal.blackjack import story
from holecard.terminal.blackjack.decision import decision
from holecard.terminal.coaching import Coach
from holecard.terminal.drawing import own_name
from holecard.terminal.kept_progress import KeptProgress
from holecard.terminal.keyboard import Keyboard
from holecard.terminal.questions import read_go_on
from holecard.terminal.screen import Screen
from holecard.terminal.sitting import Sitting

_COUNTING = {
    "count": N_("show or hide the counts"),
    "quiz": N_("turn the quizzes on or off"),
    "mycount": N_("grade plays by your indices, or stop that"),
}
_CARDS_A_MARK = 13  # in the picture of the tray


class Practice(Sitting):
    def __init__(
        self, screen: Screen, keyboard: Keyboard, kept: KeptProgress, drill: Drill
    ) -> None:
        super().__init__(screen, keyboard, kept)
        self._drill, drill.progress = drill, kept.progress
        self._coach = Coach(screen, awake=True)
        self._coach.tutors[own_name(drill.view)] = drill.tutor
        self._switches = {"count": True, "quiz": True, "mycount": False} if drill.count else {}

    def _begin(self) -> None:
        tr, view = self._tr, self._drill.view
        lines = [*story.terms(self._screen, view), tr("Type ? for help."), *self._drill.crib(tr)]
        if self._switches:
            lines.append(tr("Type count to hide the counts, and keep them in your head."))
            lines.append(tr("Type mycount to have your plays graded by your indices."))
        self._say_softly([*lines, *self._drill.notes(tr)])
        self._coach.greet(view)

    def _end(self) -> None:
        self._coach.after_game()

    def _play_round(self) -> None:
        self._play("deal")
        while (view := self._drill.view).status == "playing":
            self._coach.before_decision(view)
            self._show_count()
            question = decision(self._screen, view)
            while True:
                move = self._ask(question.text, question.read, question)
                assert isinstance(move, Move)
                if not self._coach.objects_to(view, move):
                    break
            self._play(move.kind)
        if self._switches.get("quiz") and self._drill.quiz_is_due:
            self._quiz()
        else:
            self._show_count()
        self._ask(self._tr("Play again? (y/n)"), read_go_on)

    def _play(self, move: str) -> None:
        before = self._drill.view
        self._drill.play(move, self._coach.against)
        self._kept.save()
        view = self._drill.view
        self._coach.see(view)
        told = len(before.deal.events) if before.deal and move != "deal" else 0
        self._screen.say(*story.tell(self._screen, view, before, told))

    def _quiz(self) -> None:
        tr, count, true = self._tr, self._drill.count, None
        assert count
        self._show_count(numbers=False)
        running = self._ask(tr("What is the running count?"), partial(read_count, step=count.step))
        if count.true is not None:
            true = int(self._ask(tr("What is the true count?"), read_count))
        marks = self._drill.answer(running, true, tr)
        self._kept.save()
        self._screen.say(*(briefs.remark_line(self._screen, mark) for mark in marks))

    def _show_count(self, *, numbers: bool = True) -> None:
        if (count := self._drill.count) is None:
            return
        line = self._tr("Discards: {tray}", tray=self._tray(count))
        if numbers and self._switches["count"]:
            line += "  " + self._numbers(count)
        self._screen.say(line)

    def _numbers(self, count: Count) -> str:
        tr, running = self._tr, signed(count.running)
        if count.true is None:
            return tr("Running count {running}", running=running)
        true = signed(count.true)
        return tr("Running count {running}, true count {true}", running=running, true=true)

    def _tray(self, count: Count) -> str:
        """Four marks to a deck."""
        decks = self._drill.view.rules["decks"]
        marks = ("#" * round(count.discards / _CARDS_A_MARK)).ljust(4 * decks, ".")
        return f"[{'|'.join(marks[4 * deck : 4 * deck + 4] for deck in range(decks))}]"

    def _words(self) -> dict[str, str]:
        return self._coach.words(self._drill.view) | {w: _COUNTING[w] for w in self._switches}

    def _hear(self, word: str) -> None:
        if word in self._switches:
            self._switch(word)
            return
        if word == "exact" and self._switches.get("mycount"):
            self._switch("mycount")
        self._coach.hear(word, self._drill.view)

    def _switch(self, word: str) -> None:
        tr = self._tr
        on = self._switches[word] = not self._switches[word]
        if word == "quiz":
            self._screen.say(tr("Quizzes are on.") if on else tr("Quizzes are off."))
        elif word == "mycount":
            self._drill.grade_by_count(on)
            self._screen.say(tr("Your indices are on.") if on else tr("Your indices are off."))
        elif on:
            self._show_count()
        else:
            self._screen.say(tr("The counts are hidden."))
