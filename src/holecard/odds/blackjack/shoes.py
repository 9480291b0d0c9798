"""The compiled simulator: a table playing through shoe after shoe."""

from typing import NamedTuple

import numpy as np

from holecard.odds.blackjack.rounds import Game, play_alone, play_round, read_count
from holecard.odds.blackjack.shuffles import INLINE, fetch, shuffle
from holecard.odds.kernel import NO_HEAP, inner, kernel

# Cards: a few more than a box alone takes in a round, and a start that it seldom catches up.
_PACE, _LEAD = 6, 24


class Score(NamedTuple):
    """Amounts are for a bet of `house.bet` on each box, and of 1 on each side bet of the first.

    Whole numbers add up alike in any order, and leave the size of the bet to the caller.
    """

    rounds: int  # to play
    # [batch of shoes, the count's place]: the rounds, then the sum and the sum of squares of what
    # the boxes won, and likewise for each side bet
    sums: np.ndarray
    records: np.ndarray  # the count's place and what the boxes won, for as many rounds as fit


@inner(**INLINE)
def _note(score: Score, sums: np.ndarray, played: int, count: int, won: int) -> None:
    row = sums[np.uint64(count)]
    row[0] += 1
    row[1] += won
    row[2] += won * won
    if played < len(score.records):
        score.records[played, 0], score.records[played, 1] = count, won


@inner(**INLINE)
def _note_side_bets(game: Game, start: int, row: np.ndarray) -> None:
    seat, faces = game.seat, game.shoe.faces[start:]
    places = seat.others + seat.boxes
    for bet in range(len(seat.side_pays)):
        won = seat.side_pays[
            bet, faces[seat.others], faces[seat.others + places + 1], faces[places]
        ]
        row[3 + 2 * bet] += won
        row[4 + 2 * bet] += won * won


@inner(**INLINE)
def _hurry(
    game: Game, score: Score, sums: np.ndarray, places: tuple[int, int, int], played: int
) -> tuple[int, int, int]:
    """Play a lone box up to a round that is not plain. Returns `start`, `fetched`, `played`."""
    shoe, (start, fetched, picked) = game.shoe, places
    stops = max(game.seat.sits_out_to, game.seat.leaves_to)
    while start < shoe.cut and played < score.rounds:
        if fetched <= picked - _PACE:
            fetched = fetch(shoe, fetched, _PACE)
        count = read_count(game, np.uint64(start))
        after, won = play_alone(game, np.uint64(start))
        if (after > fetched) | (count <= stops):
            break
        _note(score, sums, played, count, won)
        start, played = after, played + 1
    return start, fetched, played


@inner(**INLINE)
def _play_picked(
    game: Game, score: Score, sums: np.ndarray, places: tuple[int, int, int], played: int
) -> tuple[int, int, bool]:
    """Play on until the shoe is over, or a round needs more cards than are picked.

    `places` are where the round starts, and how far the cards are fetched and picked. Returns
    where the next round starts, the rounds `played`, and whether the shoe is over.
    """
    seat, shoe, (start, fetched, picked) = game.seat, game.shoe, places
    plain = (seat.others + seat.boxes == 1) & (not game.house.asks_early) & (not len(shoe.faces))
    fetched = fetch(shoe, fetched, min(picked - fetched, _LEAD if plain else picked))
    while True:
        if plain:
            start, fetched, played = _hurry(game, score, sums, (start, fetched, picked), played)
        count = read_count(game, np.uint64(start))
        if played == score.rounds or (start and (start >= shoe.cut or count <= seat.leaves_to)):
            fetch(shoe, fetched, picked - fetched)
            return start, played, True
        plays = count > seat.sits_out_to
        after, won = play_round(game, np.uint64(start), plays)
        if after > fetched and fetched < picked:
            fetched = fetch(shoe, fetched, min(picked - fetched, _LEAD))
        elif after > picked and picked < shoe.size + start:
            return start, played, False
        else:
            finished = after <= picked  # a round that runs out of cards is void
            _note(score, sums, played, count, won * finished)
            if plays and finished:
                _note_side_bets(game, start, sums[count])
            start, played = min(after, picked), played + 1


@kernel(**NO_HEAP)
def play_shoes(game: Game, score: Score, seed: np.uint64, shoes: int) -> int:
    """Keep the `score` of at most so many shuffles. Returns the rounds played.

    Only the cards that are dealt need shuffling, so a round that runs past the shuffled ones is
    played again once more are. Afterwards the game's shoe is the last, in the order of its deal.
    """
    shoe, ahead = game.shoe, 4 * (game.seat.others + game.seat.boxes) + 3
    size, at_first = shoe.size, min(shoe.cut + ahead, shoe.size)
    played, shuffled, start, fetched, picked = 0, 0, 0, 0, at_first
    while shuffled < shoes and played < score.rounds:
        seed = shuffle(shoe, fetched, picked, start, seed)
        sums = score.sums[shuffled % len(score.sums)]
        start, played, over = _play_picked(game, score, sums, (start, fetched, picked), played)
        if over:
            shuffled, start, fetched, picked = shuffled + 1, 0, 0, at_first
        else:
            fetched, picked = picked, min(picked + ahead, size if picked < size else size + start)
    return played
