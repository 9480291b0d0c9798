"""The terms of deals played with no table around them: in matches and in environments."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from holecard import holdem
from holecard.cards import Card, Deck
from holecard.errors import InvalidInput, quoted
from holecard.holdem.variant import VARIANTS
from holecard.table.games import GAMES
from holecard.table.presets import preset
from holecard.table.settings import Settings, Setup

# Settings that would change the play, but that need a table to carry them out.
AT_A_TABLE = (
    *("games", "dealers_choice", "game_hands", "straddles", "rabbit"),
    *("bomb_every", "bomb_ante", "bomb_boards"),
)


def setup_for(game: str, rules: str | Struct, changes: Mapping[str, Any]) -> Setup:
    """A preset's name or a game's `Rules`, with some rules or settings changed."""
    if isinstance(rules, str):
        return preset(game, rules, changes)
    if not isinstance(rules, GAMES[game].rules):
        raise InvalidInput(
            "bad_rule",
            "rules must be a preset's name or {game}.Rules, not {value}.",
            game=game,
            value=quoted(rules),
        )
    return preset(game, None, {**asdict(rules), **changes})


def check_needs_no_table(setup: Setup) -> None:
    usual = Settings(seats=2, decimals=0, stack=None, min_bet=1)
    if names := [key for key in AT_A_TABLE if getattr(setup.settings, key) != getattr(usual, key)]:
        raise InvalidInput(
            "bad_rule",
            "Here every hand is of one game and stands alone. Only a table has: {names}.",
            names=", ".join(names),
        )


def most_players(setup: Setup) -> int:
    rules = setup.rules
    assert isinstance(rules, holdem.Rules)
    return min(setup.settings.seats, VARIANTS[rules.variant].most_players(1 + rules.run_twice))


def pack_of(setup: Setup) -> tuple[Card, ...]:
    assert isinstance(setup.rules, holdem.Rules)
    return VARIANTS[setup.rules.variant].pack


def new_hand(setup: Setup, players: int, button: int, deck: Deck) -> holdem.Deal:
    """A hand of hold'em in which everyone has the usual buy-in."""
    rules, stack = setup.rules, setup.settings.stack
    assert isinstance(rules, holdem.Rules) and stack is not None
    least = max(rules.big_blind, setup.settings.min_bet)
    return holdem.Deal(rules, stacks=[stack] * players, button=button, deck=deck, min_bet=least)


def big_blind_of(setup: Setup) -> int:
    """What winnings are counted in. With no blinds, it is the least bet."""
    assert isinstance(setup.rules, holdem.Rules)
    return setup.rules.big_blind or setup.settings.min_bet
