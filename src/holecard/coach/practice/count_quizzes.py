"""The steps from cards to a bet: the running count, the decks left, the true count, the spread."""

import math
import random
from collections.abc import Iterator, Sequence

from holecard.blackjack import Rules
from holecard.blackjack.hand import tally
from holecard.blackjack.rules import cut_card
from holecard.cards.card import PACK
from holecard.coach.blackjack.basics import in_figures, reading_line, signed
from holecard.coach.practice.counting import true_count_line
from holecard.coach.practice.crib import count_line, ramp_lines, tags_line
from holecard.coach.practice.quiz import Posed, Question, Quiz, Tray
from holecard.coach.report import Translate
from holecard.errors import IllegalAction
from holecard.odds.blackjack.systems import DECK, System

_HELD_BACK = (3, 8)  # cards
_TRUE_COUNTS = (-5, 8)  # in Hi-Lo


class DeckQuiz(Quiz):
    def _list_topics(self) -> list[str]:
        return ["deck"]

    def crib(self) -> Iterator[str]:
        yield tags_line(self._scheme, self._tr)
        yield self._tr("Aim for 30 seconds a deck, with no mistake.")

    def _pose(self, topic: str, rng: random.Random) -> Posed:
        tr, system = self._tr, self._scheme.system
        pack, held = rng.sample(PACK, DECK), rng.randint(*_HELD_BACK)
        running = system.running(tally(pack[held:]), 1)
        question = Question(
            lead=tr("Count from 0 through one deck. A few of its cards are held back."),
            text=tr("What is the running count?"),
            deck=tuple(map(str, pack[held:])),
            step=system.step,
        )
        reason = tr(
            "The running count is {running}. Held back: {cards}.",
            running=signed(running),
            cards=" ".join(in_figures(str(card)[0]) for card in pack[:held]),
        )
        return Posed(question, running, reason)


class TrayQuiz(Quiz):
    def _list_topics(self) -> list[str]:
        return _topics(_decks_left(self._scheme.rules))

    def crib(self) -> Iterator[str]:
        yield self._tr("The whole shoe would fill the tray. What is not in it is left.")

    def _pose(self, topic: str, rng: random.Random) -> Posed:
        tr, decks, left = self._tr, self._scheme.rules.decks, float(topic)
        step = _deck_step(self._scheme.rules)
        slack = int(DECK * step / 5)  # never so much that another answer is near
        discards = round(DECK * (decks - left)) + rng.randint(-slack, slack)
        question = Question(
            lead=tr("Decks in the shoe: {decks}.", decks=decks),
            text=tr("How many decks are left, to the nearest {step}?", step=step),
            tray=Tray(discards, DECK * decks),
            step=step,
        )
        reason = tr(
            "Decks left: {left}. In the tray: {gone}.", left=topic, gone=f"{decks - left:g}"
        )
        return Posed(question, left, reason)


class TrueCountQuiz(Quiz):
    def _list_topics(self) -> list[str]:
        if not self._scheme.system.balanced:
            raise IllegalAction(
                "no_true_count",
                "{name} is unbalanced, so it has no true count to practise: "
                "you play and bet by the running count.",
                name=self._scheme.system.name,
            )
        return _topics(_decks_left(self._scheme.rules))

    def crib(self) -> Iterator[str]:
        yield self._tr("Divide the running count by the decks left, and round down: -1.5 is -2.")

    def _pose(self, topic: str, rng: random.Random) -> Posed:
        tr, system, left = self._tr, self._scheme.system, float(topic)
        least, most = (system.like_hi_lo(count, self._scheme.rules) for count in _TRUE_COUNTS)
        counts = range(least, most + 1)
        true, running = rng.choice([(n, one) for n in counts for one in _runnings(n, left, system)])
        question = Question(
            lead=_given(running, left, tr), text=tr("What is the true count, rounded down?")
        )
        return Posed(question, true, true_count_line(true, running, topic, tr))


class BetQuiz(Quiz):
    def _list_topics(self) -> list[str]:
        """The counts on both sides of each change of bet."""
        rises = [count for count, _ in self._scheme.spread.steps[1:]]
        if not rises:
            raise IllegalAction("flat_spread", "Your spread has only one bet. Give it a range.")
        return _topics(sorted({count + off for count in rises for off in (-2, -1, 0, 1)}))

    def crib(self) -> Iterator[str]:
        yield reading_line(self._scheme, self._tr)
        yield from ramp_lines(self._scheme, self._tr)

    def _pose(self, topic: str, rng: random.Random) -> Posed:
        tr, spread, count = self._tr, self._scheme.spread, int(topic)
        bets = [str(bet) for bet in sorted({bet for _, bet in spread.steps})]
        question = Question(
            lead=self._lead(count, rng), text=tr("What do you bet?"), choices={b: b for b in bets}
        )
        bet = spread.bet(count)
        reason = count_line(self._scheme, count, tr) + " " + tr("Your bet is {bet}.", bet=bet)
        return Posed(question, str(bet), reason)

    def _lead(self, count: int, rng: random.Random) -> str:
        """A true count is left to be worked out, as at the table."""
        system, lefts = self._scheme.system, _decks_left(self._scheme.rules)
        shoes = [(one, left) for left in lefts for one in _runnings(count, left, system)]
        if system.balanced and shoes:
            return _given(*rng.choice(shoes), self._tr)
        return count_line(self._scheme, count, self._tr)


def _topics(numbers: Sequence[float]) -> list[str]:
    return [f"{number:g}" for number in numbers]


def _deck_step(rules: Rules) -> float:
    return 0.5 if rules.decks > 2 else 0.25


def _decks_left(rules: Rules) -> list[float]:
    """Down to the cut card; or through the shoe, where that would leave too little to ask."""
    step = _deck_step(rules)
    gone = [step * number for number in range(1, round(rules.decks / step))]
    dealt = [decks for decks in gone if DECK * decks <= cut_card(rules)]
    return [rules.decks - decks for decks in (dealt if len(dealt) > 2 else gone)]


def _runnings(true: int, left: float, system: System) -> list[float]:
    """Every running count that gives this true count."""
    step = system.step
    first, end = (math.ceil(count * left / step) for count in (true, true + 1))
    return [step * number for number in range(first, end)]


def _given(running: float, left: float, tr: Translate) -> str:
    facts = {"running": signed(running), "left": f"{left:g}"}
    return tr("Running count: {running}. Decks left: {left}.", **facts)
