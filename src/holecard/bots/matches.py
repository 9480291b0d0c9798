"""Duplicate hold'em matches: every deal is played once from each seat."""

import math
import os
import random
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial
from operator import sub
from pathlib import Path

from msgspec import Struct

from holecard import holdem
from holecard.bots.bot import Bot, HouseBot
from holecard.bots.entrants import Entrant, enter
from holecard.bots.interval import Mean
from holecard.bots.recording import Recorder, recording
from holecard.bots.seeds import MAX_HANDS, checked_seed, decks, seeded_globally
from holecard.bots.terms import (
    big_blind_of,
    check_needs_no_table,
    most_players,
    new_hand,
    setup_for,
)
from holecard.cards import Deck
from holecard.deal import check_whole
from holecard.errors import InvalidInput
from holecard.holdem.actions import action_for
from holecard.holdem.deal import record_of
from holecard.table.games import GAMES
from holecard.table.settings import Setup
from holecard.table.view import View
from holecard.table.view_builder import bare_view
from holecard.textfile import as_path


class MatchResult(Struct, frozen=True, kw_only=True):
    """Each tuple is in the order in which the bots were given."""

    names: tuple[str, ...]
    bb_per_100: tuple[float, ...]  # with no blinds, least bets per 100 hands
    margin: tuple[float, ...]  # half of the 95% interval's width
    faults: tuple[int, ...]  # exceptions and illegal moves
    hands: int
    seed: int


def match(
    bots: Sequence[object],
    *,
    hands: int = 10_000,
    seed: int | None = None,
    rules: str | holdem.Rules = "cash",
    stack: int | None = None,
    strict: bool = False,
    save: str | os.PathLike[str] | None = None,
    adjusted: bool = False,
) -> MatchResult:
    """Play two to nine bots against each other, with fresh stacks for every hand.

    A bot is a built-in one's name, the path of a Python file, a function `act(view)`, or a
    class or object with `act` and perhaps `see`. So that none can remember a deal that it meets
    again, each seat that it takes has its own module, instance or deep copy. A bare function
    cannot be copied, so it should keep no memory of cards.

    `rules` may be of any variant and limit, but `strong` and `expert` play only no-limit Texas.
    `hands` is rounded up to whole sets of one hand from each seat, and to two sets at least.
    An exception or an illegal move costs that turn and is told on standard error, or with
    `strict` is raised as a HolecardError. `save` names a .phhs file for the hands.

    With `adjusted`, the same hands are played, but scored with much of the luck taken out: the
    winnings have the same expectation, within a narrower interval.
    """
    setup = setup_for("holdem", rules, {} if stack is None else {"stack": stack})
    path = None if save is None else as_path(save)
    return play_match(
        bots, setup, hands=hands, seed=seed, strict=strict, save=path, adjusted=adjusted
    )


def play_match(
    bots: Sequence[object],
    setup: Setup,
    *,
    hands: int,
    seed: int | None,
    strict: bool = False,
    save: Path | None = None,
    adjusted: bool = False,
    progress: Callable[[int], None] | None = None,
) -> MatchResult:
    """`progress` is told how many hands have been played."""
    check_needs_no_table(setup)
    _check_entries(bots, setup)
    check_whole("hands", hands, 1, MAX_HANDS)
    seed = checked_seed(seed)
    count = len(bots)
    sets = max(math.ceil(hands / count), 2)
    means = [Mean() for _ in bots]
    with seeded_globally(seed):
        entrants = enter(bots, setup, strict=strict)
        tables = [_Rotation(setup, entrants, turn, seed, adjusted) for turn in range(count)]
        with recording(save, setup.settings.decimals) if save else nullcontext() as record:
            for number, deck in zip(range(1, sets + 1), decks(setup, seed), strict=False):
                profits = [table.play(number, deck.copy(), record) for table in tables]
                for mean, own in zip(means, zip(*profits, strict=True), strict=True):
                    mean.add(sum(own))
                if progress:
                    progress(number * count)
    scale = 100 / (count * big_blind_of(setup))
    return MatchResult(
        names=tuple(entrant.name for entrant in entrants),
        bb_per_100=tuple(mean.value * scale for mean in means),
        margin=tuple(mean.margin * scale for mean in means),
        faults=tuple(entrant.faults for entrant in entrants),
        hands=sets * count,
        seed=seed,
    )


class _Rotation:
    """One seating of the bots. Its players never see a deck twice."""

    def __init__(
        self, setup: Setup, entrants: Sequence[Entrant], turn: int, seed: int, adjusted: bool
    ) -> None:
        seated = [*entrants[turn:], *entrants[:turn]]
        self._setup = setup
        self._turn = turn
        self._names = tuple(entrant.name for entrant in seated)
        self._bots: list[Bot] = [
            entrant.new_bot(random.Random(f"{seed} bot {turn} {seat}"))
            for seat, entrant in enumerate(seated)
        ]
        # A view takes longer to make than a simple bot takes to think, so none is wasted.
        self._watching = [
            s for s, bot in enumerate(self._bots) if type(bot).see is not HouseBot.see
        ]
        self._adjusted, self._audit = adjusted, None
        if adjusted:
            from holecard.bots.probe.audit import audit_for  # a plain match compiles nothing

            self._audit = audit_for(setup, self._bots, seed)

    def play(self, number: int, deck: Deck, record: Recorder | None) -> Sequence[float]:
        """One hand. The profits are in the entrants' order."""
        setup, count = self._setup, len(self._bots)
        deal = new_hand(setup, count, (number - 2) % count, deck)
        view_of = partial(bare_view, setup, deal, number=number, names=self._names)
        profits = self._audit.play(deal, view_of) if self._audit else self._play_out(deal, view_of)
        for seat in self._watching:
            self._bots[seat].see(view_of(seat))
        if record:
            record(deal, self._names)
        first = count - self._turn
        return profits[first:] + profits[:first]

    def _play_out(self, deal: holdem.Deal, view_of: Callable[[int], View]) -> tuple[float, ...]:
        while (seat := deal.to_act) is not None:
            choice = self._bots[seat].act(view_of(seat))
            deal.apply(seat, action_for(choice.type, choice.amount))
        assert deal.result is not None
        if not self._adjusted:
            return deal.result.profits
        from holecard.bots.luck import board_luck

        return tuple(map(sub, deal.result.profits, board_luck(record_of(deal, self._names))))


def _check_entries(bots: Sequence[object], setup: Setup) -> None:
    least, most = GAMES["holdem"].seats[0], most_players(setup)
    if not isinstance(bots, list | tuple):
        raise InvalidInput("bad_players", 'Give the bots as a list, such as ["strong", "easy"].')
    if not least <= len(bots) <= most:
        raise InvalidInput(
            "bad_players",
            "A match under these rules is for {least} to {most} bots, not {count}.",
            least=least,
            most=most,
            count=len(bots),
        )
