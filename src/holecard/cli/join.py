"""`holecard join`: a seat at a live table, for a person or for their bot."""

from contextlib import suppress
from typing import Annotated

from typer import Argument, Option

from holecard.cli.options import BotOption, CoachOption, HandsOption, LangOption, StrictOption


def command(
    link: Annotated[
        str, Argument(metavar="LINK", help="A table's or a tournament's link, or a seat's own.")
    ],
    name: Annotated[
        str | None,
        Option("--name", metavar="NAME", help="The same name gets the same seat back."),
    ] = None,
    bot: BotOption = None,
    hands: HandsOption = None,
    strict: StrictOption = False,
    coach: CoachOption = False,
    lang: LangOption = None,
) -> None:
    from holecard.cli.own_bot import own_bot
    from holecard.terminal.arrival import take_seat
    from holecard.terminal.autopilot import Autopilot
    from holecard.terminal.coaching import Coach
    from holecard.terminal.keyboard import Stop, standard_keyboard
    from holecard.terminal.language import screen_in
    from holecard.terminal.person import Person
    from holecard.terminal.remote import RemoteGame, check_playable

    with (
        screen_in(lang) as screen,
        suppress(Stop, KeyboardInterrupt),
        own_bot(bot, strict) as (program, stem),
    ):
        name = stem if name is None else name
        check_playable(link)
        keyboard = standard_keyboard()
        with take_seat(screen, keyboard, link, name, for_bot=bool(bot)) as client:
            game = RemoteGame(screen, client, Coach(screen, awake=coach), types=not program)
            player = Autopilot(game, program) if program else Person(game, keyboard)
            game.play(player.take_part, hands)
