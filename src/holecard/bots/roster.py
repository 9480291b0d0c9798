"""The built-in bots, by name."""

import random
from pkgutil import resolve_name

from holecard.bots.bot import Bot
from holecard.deal import check_choice
from holecard.errors import N_, InvalidInput, nearest, quoted
from holecard.table.games import GAMES
from holecard.table.settings import Setup


def make_bot(game: str, kind: str, rng: random.Random) -> Bot:
    """A new player for one seat. All of its randomness comes from `rng`."""
    check_kind(game, kind)
    bot: Bot = resolve_name(GAMES[game].bots[kind])(rng)
    return bot


def check_can_play(setup: Setup, kind: str) -> None:
    check_kind(setup.game, kind)
    able = GAMES[setup.game].bots_for(setup)
    if kind not in able:
        raise InvalidInput(
            "unfit_bot",
            "The bot {name} cannot play this game. These can: {choices}.",
            name=quoted(kind),
            choices=", ".join(able),
        )


def check_kind(game: str, kind: str) -> None:
    check_choice("game", game, list(GAMES))
    kinds = GAMES[game].bots
    if kind not in kinds:
        guess = nearest(kind, kinds)
        raise InvalidInput(
            "unknown_bot",
            N_("There is no bot {name}. Did you mean {nearest}? The bots are: {choices}.")
            if guess
            else N_("There is no bot {name}. The bots are: {choices}."),
            name=quoted(kind),
            nearest=guess,
            choices=", ".join(kinds),
        )
