"""Duplicate matches: every deal is played once by each bot, in hold'em from each seat."""

import math
import os
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from operator import sub
from pathlib import Path

from msgspec import Struct

from holecard import blackjack, holdem
from holecard.bots.bot import Bot, HouseBot
from holecard.bots.entrants import Entrant, enter
from holecard.bots.interval import Mean
from holecard.bots.recording import Recorder, recording
from holecard.bots.rounds import play_rounds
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
    bb_per_100: tuple[float, ...]  # in blackjack or with no blinds, least bets per 100 hands
    margin: tuple[float, ...]  # half of the 95% interval's width
    gap_margin: tuple[float, ...] = ()  # the same for its lead over the last bot
    faults: tuple[int, ...]  # exceptions and illegal moves
    hands: int
    seed: int


def match(
    bots: Sequence[object],
    *,
    hands: int = 10_000,
    seed: int | None = None,
    rules: str | holdem.Rules | blackjack.Rules = "cash",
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

    With blackjack's rules or one of its presets, one to seven bots each play the dealer on the
    same cards, and there is no `save` or `adjusted`.

    With `adjusted`, the same hands are played, but scored with much of the luck taken out: the
    winnings have the same expectation, within a narrower interval.
    """
    is_preset = isinstance(rules, str) and rules in GAMES["blackjack"].presets
    game = "blackjack" if is_preset or isinstance(rules, blackjack.Rules) else "holdem"
    setup = setup_for(game, rules, {} if stack is None else {"stack": stack})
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
    is_holdem, seed = setup.game == "holdem", checked_seed(seed)
    if not is_holdem and (save or adjusted):
        raise InvalidInput("bad_rule", "Only a hold'em match can be saved or adjusted.")
    size = len(bots) if is_holdem else 1  # the hands in a set
    sets = max(math.ceil(hands / size), 2)
    means, gaps = [Mean() for _ in bots], [Mean() for _ in bots]
    with seeded_globally(seed), ExitStack() as stack:
        entrants = enter(bots, setup, strict=strict)
        played: Iterator[Sequence[float]] = play_rounds(setup, entrants, seed)
        if is_holdem:
            tables = [_Rotation(setup, entrants, turn, seed, adjusted) for turn in range(size)]
            record = stack.enter_context(recording(save, setup.settings.decimals)) if save else None
            played = _play_sets(tables, decks(setup, seed), record)
        for number, profits in zip(range(1, sets + 1), played, strict=False):
            for mean, gap, profit in zip(means, gaps, profits, strict=True):
                mean.add(profit)
                gap.add(profit - profits[-1])
            if progress:
                progress(number * size)
    scale = 100 / (size * (big_blind_of(setup) if is_holdem else setup.settings.min_bet))
    return MatchResult(
        names=tuple(entrant.name for entrant in entrants),
        bb_per_100=tuple(mean.value * scale for mean in means),
        margin=tuple(mean.margin * scale for mean in means),
        gap_margin=tuple(gap.margin * scale for gap in gaps),
        faults=tuple(entrant.faults for entrant in entrants),
        hands=sets * size,
        seed=seed,
    )


def _play_sets(
    tables: Sequence["_Rotation"], packs: Iterator[Deck], record: Recorder | None
) -> Iterator[list[float]]:
    """Each bot's profit from one deal in every seat."""
    for number, deck in enumerate(packs, 1):
        profits = [table.play(number, deck.copy(), record) for table in tables]
        yield [sum(own) for own in zip(*profits, strict=True)]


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
    seats = GAMES[setup.game].seats
    least, most = seats[0], most_players(setup) if setup.game == "holdem" else seats[-1]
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
