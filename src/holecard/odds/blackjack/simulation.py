"""Blackjack played many times over, by a chart and a count."""

import math
import os
from collections.abc import Callable, Sequence

import numpy as np

from holecard.blackjack.rules import Rules, cut_card
from holecard.cards.card import PACK
from holecard.deal import check_whole
from holecard.errors import check_callback
from holecard.odds.blackjack.chartfile import read_chart
from holecard.odds.blackjack.counter import Counter, Estimate, Habits
from holecard.odds.blackjack.playbook import make_house, make_playbook
from holecard.odds.blackjack.results import MAX_ROUNDS, Simulation
from holecard.odds.blackjack.rounds import LONGEST_ROUND, MOST_HANDS, Game
from holecard.odds.blackjack.shoe import rank_of, read_shoe
from holecard.odds.blackjack.shoes import Score, play_shoes
from holecard.odds.blackjack.shuffles import Shoe
from holecard.odds.blackjack.strategy import basic_chart
from holecard.odds.blackjack.tally import BATCHES, Tally
from holecard.odds.kernel import run_chunks, seed_or_new, thread_count
from holecard.textfile import as_path

_CHUNK = 1 << 19  # rounds; each chunk has its own seed, and starts from a fresh shoe
# Left to itself, a run goes on until the error is this share of the win, or else of the bets.
_OF_THE_WIN, _OF_THE_BETS = 0.02, 0.0001
_CHECKED_EVERY = 8  # chunks
_FEWEST_ROUNDS, _MOST_ROUNDS = 20_000_000, 10**9


def simulate(
    rules: Rules,
    rounds: int | None = 10**7,
    seed: int | None = None,
    *,
    chart: str | os.PathLike[str] | None = None,
    spread: int | str | Sequence[int] = 1,
    count: str | Sequence[float] = "hi-lo",
    indices: int | str | os.PathLike[str] | None = None,
    others: int = 0,
    boxes: int = 1,
    estimate: Estimate = "exact",
    sit_out: int | None = None,
    leave: int | None = None,
    threads: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> Simulation:
    """Play by the basic chart for `rules`, or by the `chart` in a CSV file.

    `spread` is a top bet, a range such as "25-300", or the bets at true counts of +1 or less, +2,
    +3 and so on. `count` is a system's name or ten tags. `indices` is how many of the best to play
    by, or a file of them; with none given, a player who spreads has only the one for insurance.
    The player has `boxes` hands, sits after `others`, and judges the decks left to the `estimate`.
    At or below the count `sit_out` they watch, and at or below `leave` they go to a fresh shoe.

    With `rounds=None` it plays until the figures are tight. `progress` is told the rounds done.
    The same seed gives the same result on any number of threads.
    """
    habits = Habits(spread, count, indices, others, boxes, estimate, sit_out, leave)
    return Simulator(rules, habits, seed, chart).run(rounds, threads, progress)


class Simulator:
    def __init__(
        self,
        rules: Rules,
        habits: Habits,
        seed: int | None = None,
        chart: str | os.PathLike[str] | None = None,
    ) -> None:
        read_shoe(rules, None)
        self._rules, self._seed = rules, seed_or_new(seed)
        own = basic_chart(rules) if chart is None else read_chart(as_path(chart), rules)
        self.counter = counter = Counter(rules, habits)
        self._house, self._seat = make_house(rules), counter.seat()
        theirs = basic_chart(rules) if habits.others or habits.sit_out is not None else None
        self._book = make_playbook(rules, own, counter.indices, counter.counts, theirs)
        self.planned = _FEWEST_ROUNDS  # what a run that stops by itself now expects to need
        # A first compile is best done here, where Ctrl-C can stop it.
        self.play(0, 0)

    def play(
        self, stream: int, rounds: int, shoes: int = MAX_ROUNDS, *, recorded: bool = True
    ) -> tuple[Score, Shoe]:
        """The score on one of the seed's streams, and the last shoe as it was dealt."""
        entropy = np.random.SeedSequence([self._seed < 0, abs(self._seed)], spawn_key=[stream])
        seed, shoe = entropy.generate_state(1, np.uint64)[0], self._new_shoe()
        game = Game(self._house, self._book, self._seat, shoe, np.zeros(MOST_HANDS, np.uint16))
        shape = BATCHES, len(self.counter.counts), 3 + 2 * len(self._rules.side_bets)
        score = Score(rounds, np.zeros(shape, np.int64), np.empty((rounds * recorded, 2), np.int16))
        played = play_shoes(game, score, seed, shoes)
        return Score(played, score.sums, score.records[:played]), shoe

    def winnings(self, score: Score) -> np.ndarray:
        """What each round won, in the spread's units."""
        bets = np.array([self.counter.spread.bet(count) for count in self.counter.counts])
        return np.asarray(bets[score.records[:, 0]] * score.records[:, 1] / self._house.bet)

    def session(self, stream: int, rounds: int) -> np.ndarray:
        return self.winnings(self.play(stream, rounds)[0])

    def run(
        self,
        rounds: int | None,
        threads: int | None = None,
        progress: Callable[[int], object] | None = None,
    ) -> Simulation:
        return self.tally(rounds, threads, progress).result(self.counter.spread)

    def tally(
        self,
        rounds: int | None,
        threads: int | None = None,
        progress: Callable[[int], object] | None = None,
    ) -> Tally:
        check_callback("progress", progress)
        if rounds is None and not self.counter.bets_by_count:
            rounds = _FEWEST_ROUNDS
        most = _MOST_ROUNDS if rounds is None else rounds
        check_whole("rounds", most, 1, MAX_ROUNDS)

        def sum_chunk(first: int) -> np.ndarray:
            return self.play(first // _CHUNK, min(_CHUNK, most - first), recorded=False)[0].sums

        batches, firsts = self.play(0, 0)[0].sums, range(0, most, _CHUNK)
        for number, sums in enumerate(run_chunks(sum_chunk, firsts, thread_count(threads)), 1):
            batches += sums
            done = min(number * _CHUNK, most)
            if progress:
                progress(done)
            if rounds is None and not number % _CHECKED_EVERY and done >= self._plan(batches):
                break
        return self._as_tally(batches)

    def _plan(self, batches: np.ndarray) -> int:
        result = self._as_tally(batches).result(self.counter.spread)
        wanted = max(_OF_THE_WIN * abs(result.ev), _OF_THE_BETS)
        needed = result.rounds * (result.standard_error / wanted) ** 2
        self.planned = min(max(math.ceil(needed), _FEWEST_ROUNDS), _MOST_ROUNDS)
        return self.planned

    def _new_shoe(self) -> Shoe:
        rules, system = self._rules, self.counter.system
        ranks = np.array([rank_of(card) for card in PACK], np.uint32)
        faces = np.argsort(ranks, kind="stable").repeat(rules.decks).astype(np.uint8)
        size = len(faces)
        faces = np.pad(faces, (0, size + LONGEST_ROUND))
        return Shoe(
            cards=ranks[faces],
            faces=faces if rules.side_bets else faces[:0],
            picks=np.zeros(len(faces), np.uint32),
            running=np.full(len(faces), 2 * system.start(rules.decks), np.int32),
            tags=np.multiply(system.tags, 2).astype(np.int32),
            size=size,
            cut=cut_card(rules),
        )

    def _as_tally(self, batches: np.ndarray) -> Tally:
        counter, bet = self.counter, self._house.bet
        counts = counter.reported
        starts = [0, *(count - counter.counts[0] for count in counts[1:])]
        sums = np.add.reduceat(batches, starts, axis=1).astype(float)
        sums[..., 1:3] /= bet, bet**2
        plays = np.array([counter.plays(count) for count in counts])
        return Tally(self._seed, counts, plays, counter.habits.boxes, self._rules.side_bets, sums)
