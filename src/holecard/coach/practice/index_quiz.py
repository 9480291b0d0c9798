"""The plays that change with the count, each asked at a count near its index."""

import random
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from holecard.blackjack import Rules
from holecard.blackjack.moves import early_options, hand_options, insurance_options
from holecard.blackjack.stake import Stake
from holecard.coach.blackjack.basics import chart_for, in_figures, signed
from holecard.coach.blackjack.method import Scheme
from holecard.coach.blackjack.words import move_name
from holecard.coach.practice.crib import count_line
from holecard.coach.practice.hard_hands import take_cards
from holecard.coach.practice.quiz import Posed, Question, Quiz
from holecard.deal import Option
from holecard.errors import IllegalAction
from holecard.odds.blackjack.chart import total_line
from holecard.odds.blackjack.indices import Index, hand_name, question_of
from holecard.odds.blackjack.shoe import ACE, RANKS, TEN, cards_of

_NEAR = (-2, -1, -1, 0, 0, 1)  # as often under the index as at or over it
_BET = 2  # and as much to spare, so that every move can be paid for
_TWO_CARDS = [ranks for ranks in combinations_with_replacement(range(10), 2) if ranks != (ACE, TEN)]


class _Decision(NamedTuple):
    ranks: tuple[int, ...]
    up: int
    legal: tuple[str, ...]


class IndexQuiz(Quiz):
    def _list_topics(self) -> list[str]:
        if topics := list(_plays(self._scheme)):
            return topics
        raise IllegalAction("no_indices", "You have no index that comes up under these rules.")

    def crib(self) -> Iterator[str]:
        yield from (self._rule(index) for index, _ in _plays(self._scheme).values())
        if idle := len(self._scheme.indices.ranked()) - len(_plays(self._scheme)):
            yield self._tr("Indices left out, as they decide nothing here: {n}.", n=idle)

    def _pose(self, topic: str, rng: random.Random) -> Posed:
        tr, scheme = self._tr, self._scheme
        index, decisions = _plays(scheme)[topic]
        decision, count = rng.choice(decisions), index.whole + rng.choice(_NEAR)
        upcard, *hand = map(str, take_cards([{decision.up}, *({n} for n in decision.ranks)], rng))
        insuring = "insure" in decision.legal
        question = Question(
            lead=count_line(scheme, count, tr),
            text=tr("What is your play?"),
            hand=tuple(hand),
            upcard=upcard,
            choices={move: self._name(move, insuring) for move in decision.legal},
        )
        move = _move(scheme, decision, count)
        bearing = scheme.indices.bearing_on(chart_for(scheme.rules), hand, upcard, decision.legal)
        answer = tr("The play: {move}.", move=question.choices[move])
        return Posed(question, move, " ".join([answer, *map(self._rule, bearing.values())]))

    def _name(self, move: str, insuring: bool = False) -> str:
        return move_name(move, self._tr, early=not insuring)

    def _rule(self, index: Index) -> str:
        insuring = question_of(index) == "insure"
        facts = {
            "above": self._name(index.above, insuring),
            "below": self._name(index.below, insuring),
            "count": signed(index.whole),
        }
        if insuring:
            return self._tr("{above} from {count} up; otherwise {below}.", **facts)
        is_total = index.hand.isdigit() and int(index.hand) <= 21
        return self._tr(
            "{hand} against {up}: {above} from {count} up; otherwise {below}.",
            hand=index.hand if is_total else in_figures(" ".join(index.hand)),
            up=in_figures(index.up),
            **facts,
        )


@lru_cache(maxsize=64)
def _plays(scheme: Scheme) -> dict[str, tuple[Index, list[_Decision]]]:
    """Each index, by its topic, with decisions that turn on it."""
    return {
        f"{index.hand} {index.up} {question_of(index)}": (index, decisions)
        for index in scheme.indices.ranked()
        if (decisions := _turning_on(scheme, index))
    }


def _turning_on(scheme: Scheme, index: Index) -> list[_Decision]:
    """Of two cards if there are any. But where two are surrendered, it takes three to stand."""
    up = RANKS.index(index.up)
    for hands in (_TWO_CARDS, _three_cards(scheme.rules, up)):
        decisions = (one for ranks in hands for one in _decisions(scheme, index, ranks, up))
        if found := [one for one in decisions if _turns(scheme, one, index)]:
            return found
    return []


def _three_cards(rules: Rules, up: int) -> Iterator[tuple[int, ...]]:
    chart = chart_for(rules)
    for ranks in _TWO_CARDS:
        upcard, *hand = map(str, cards_of([up, *ranks]))
        if chart.move(hand, upcard, _types(_options(rules, ranks, up))) == "hit":
            yield from ((*ranks, third) for third in range(10))


def _decisions(
    scheme: Scheme, index: Index, ranks: tuple[int, ...], up: int
) -> Iterator[_Decision]:
    """Those that a table would put to this hand, if it is the index's."""
    rules = scheme.rules
    if question_of(index) == "insure":
        if rules.insurance:
            yield _Decision(ranks, up, _types(insurance_options(_BET, _BET)))
        return
    pair = hand_name(("pair", ranks[0])) if ranks[1:] == ranks[:1] else None
    if index.hand not in (pair, hand_name(total_line(ranks))):
        return
    if options := early_options(rules, Stake(cards_of(ranks), _BET), *cards_of([up])):
        yield (early := _Decision(ranks, up, _types(options)))
        if "surrender" in (_move(scheme, early, index.whole + off) for off in _NEAR):
            return
    if options := _options(rules, ranks, up):
        yield _Decision(ranks, up, _types(options))


def _options(rules: Rules, ranks: tuple[int, ...], up: int) -> tuple[Option, ...]:
    return hand_options(rules, Stake(cards_of(ranks), _BET), cards_of([up])[0], 1, _BET)


def _types(options: tuple[Option, ...]) -> tuple[str, ...]:
    return tuple(option.type for option in options)


def _turns(scheme: Scheme, decision: _Decision, index: Index) -> bool:
    moves = {_move(scheme, decision, count) for count in (index.whole, index.whole - 1)}
    return len(moves) == 2 and question_of(index) in moves


def _move(scheme: Scheme, decision: _Decision, count: int) -> str:
    upcard, *hand = map(str, cards_of([decision.up, *decision.ranks]))
    return scheme.indices.move(chart_for(scheme.rules), hand, upcard, decision.legal, count)
