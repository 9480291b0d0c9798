"""`holecard play`: a game in this terminal."""

import shlex
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from holecard.cli.options import (
    BotOption,
    CoachOption,
    GameName,
    HandsOption,
    LangOption,
    RulesOption,
    SeedOption,
    SetOption,
    StrictOption,
)
from holecard.errors import InvalidInput


def command(
    game: Annotated[GameName, Argument(help="The game to play.")],
    rules: RulesOption = None,
    sets: SetOption = None,
    lang: LangOption = None,
    seed: SeedOption = None,
    cards: Annotated[
        str, Option("--cards", metavar="CARDS", help="Put these on top for the first deal.")
    ] = "",
    coach: CoachOption = False,
    bots: Annotated[
        int | None,
        Option("--bots", metavar="N", help="Hold'em: 1 to 8 computer players. By default, 5."),
    ] = None,
    bot_kind: Annotated[
        str | None,
        Option(
            "--bot-kind",
            metavar="KIND",
            help="Hold'em: easy, steady (the default), random, caller, raiser, "
            "or in no-limit Texas, strong or expert.",
        ),
    ] = None,
    save: Annotated[
        Path | None,
        Option(
            "--save",
            metavar="FILE",
            help="Hold'em: add each hand to this .phhs file, for `holecard review`.",
        ),
    ] = None,
    bot: BotOption = None,
    hands: HandsOption = None,
    strict: StrictOption = False,
) -> None:
    """Blackjack is for up to seven at one keyboard, and hold'em is against the computer.

    For Omaha and short deck, play holdem with --rules omaha, --rules short_deck or --rules PLO8.
    With --bot, your bot plays your seat while you watch.
    """
    from holecard.cards import parse_cards
    from holecard.cli.ahead import compile_ahead
    from holecard.cli.own_bot import own_bot
    from holecard.cli.setup import read_setup
    from holecard.terminal.coaching import Coach
    from holecard.terminal.games import face_of
    from holecard.terminal.house import House
    from holecard.terminal.keyboard import Stop, standard_keyboard
    from holecard.terminal.language import screen_in
    from holecard.terminal.lineup import seat_players
    from holecard.terminal.local import LocalGame
    from holecard.terminal.screen import harmless
    from holecard.terminal.watching import WatchedGame

    with (
        screen_in(lang) as screen,
        suppress(Stop, KeyboardInterrupt),
        own_bot(bot, strict, seed) as (program, name),
    ):
        # At one's own keyboard the coach is unfair to nobody.
        setup = read_setup(game, rules, ["coach=true", *(sets or ())])
        if coach and not setup.settings.coach:
            raise InvalidInput("coach_off", "The coach is off at this table.")
        logbook = None
        if save:
            from holecard.history.exports.logbook import Logbook

            logbook = Logbook(save, setup)
        if screen.live:
            compile_ahead(game)
        keyboard = standard_keyboard()
        open_house = partial(House, setup, seed=seed, cards=parse_cards(cards))
        house = seat_players(screen, keyboard, setup, open_house, bots, bot_kind, name)
        beside = Coach(screen, awake=coach, shared=face_of(game).shares_keyboard)
        if logbook:
            house.on_deal = partial(logbook.add, house.people[0])
        if program:
            WatchedGame(screen, house, beside, program).play(hands)
        else:
            LocalGame(screen, keyboard, house, beside).play(hands)
        if logbook and logbook.saved:
            line = harmless(shlex.join(["holecard", "review", str(save)]))
            screen.say(screen.tr("Your hands are saved. To review them: {command}", command=line))
