"""`holecard play`: a game in this terminal."""

import shlex
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from holecard.cli.options import (
    CoachOption,
    GameName,
    LangOption,
    RulesOption,
    SeedOption,
    SetOption,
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
) -> None:
    """Play here: blackjack for up to seven at one keyboard, or hold'em against the computer.

    For Omaha and short deck, play holdem with --rules omaha, --rules short_deck or --rules PLO8.
    """
    from holecard.cards import parse_cards
    from holecard.cli.progress import notice_for
    from holecard.cli.setup import read_setup
    from holecard.terminal.coaching import Coach
    from holecard.terminal.games import face_of
    from holecard.terminal.house import House
    from holecard.terminal.keyboard import Stop, standard_keyboard
    from holecard.terminal.language import screen_in
    from holecard.terminal.lineup import seat_players
    from holecard.terminal.local import LocalGame
    from holecard.terminal.screen import harmless

    with screen_in(lang) as screen, suppress(Stop, KeyboardInterrupt):
        # At one's own keyboard the coach is unfair to nobody.
        setup = read_setup(game, rules, ["coach=true", *(sets or ())])
        if coach and not setup.settings.coach:
            raise InvalidInput("coach_off", "The coach is off at this table.")
        logbook = None
        if save:
            from holecard.history.exports.logbook import Logbook

            logbook = Logbook(save, setup)
        keyboard = standard_keyboard()
        open_house = partial(House, setup, seed=seed, cards=parse_cards(cards))
        with notice_for([bot_kind]):
            house = seat_players(screen, keyboard, setup, open_house, bots, bot_kind)
        beside = Coach(screen, awake=coach, shared=face_of(game).shares_keyboard)
        if logbook:
            house.on_deal = partial(logbook.add, house.people[0])
        LocalGame(screen, keyboard, house, beside).play()
        if logbook and logbook.saved:
            line = harmless(shlex.join(["holecard", "review", str(save)]))
            screen.say(screen.tr("Your hands are saved. To review them: {command}", command=line))
