"""`holecard join`: a seat at a live table, for a person or for their bot."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from holecard.cli.options import CoachOption, LangOption, StrictOption
from holecard.errors import InvalidInput


def command(
    link: Annotated[
        str, Argument(metavar="LINK", help="A table's or a tournament's link, or a seat's own.")
    ],
    name: Annotated[
        str | None,
        Option("--name", metavar="NAME", help="The same name gets the same seat back."),
    ] = None,
    bot: Annotated[
        Path | None,
        Option("--bot", metavar="FILE.py", help="Let this file's act(view) play the seat."),
    ] = None,
    strict: StrictOption = False,
    coach: CoachOption = False,
    lang: LangOption = None,
) -> None:
    """Sit at a live table from this terminal, or seat your own bot there."""
    from holecard.bots.own import load_bot
    from holecard.table.names import MAX_NAME
    from holecard.terminal.arrival import take_seat
    from holecard.terminal.autopilot import Autopilot
    from holecard.terminal.coaching import Coach
    from holecard.terminal.keyboard import Stop, standard_keyboard
    from holecard.terminal.language import screen_in
    from holecard.terminal.person import Person
    from holecard.terminal.remote import RemoteGame, check_playable

    with screen_in(lang) as screen, suppress(Stop, KeyboardInterrupt):
        if strict and bot is None:
            raise InvalidInput("bad_flags", "--strict is for use with --bot.")
        program = load_bot(bot, strict=strict) if bot else None
        if bot and name is None:
            name = bot.stem[:MAX_NAME]
        check_playable(link)
        keyboard = standard_keyboard()
        with take_seat(screen, keyboard, link, name, for_bot=bool(bot)) as client:
            game = RemoteGame(screen, client, Coach(screen, awake=coach))
            player = Autopilot(game, program) if program else Person(game, keyboard)
            game.play(player.take_part)
