"""The games' presets, and changes to their rules and settings."""

from collections.abc import Mapping
from typing import Any, Literal, overload

from msgspec.structs import asdict

from holecard import blackjack, holdem
from holecard.deal import amounts_in, check_choice, check_whole
from holecard.errors import N_, InvalidInput, nearest, quoted
from holecard.table.chips import to_chips
from holecard.table.games import GAMES
from holecard.table.settings import MAX_DECIMALS, Settings, Setup


@overload
def presets(game: Literal["blackjack"]) -> dict[str, blackjack.Rules]: ...
@overload
def presets(game: Literal["holdem"]) -> dict[str, holdem.Rules]: ...
@overload
def presets(game: str) -> dict[str, Any]: ...
def presets(game: str) -> dict[str, Any]:
    """Each preset's `Rules`, by name, for "blackjack" or "holdem". The first is the default."""
    check_choice("game", game, list(GAMES))
    return {name: preset(game, name).rules for name in GAMES[game].presets}


def preset(game: str, name: str | None = None, changes: Mapping[str, Any] | None = None) -> Setup:
    """A preset with some rules or settings changed. Amounts are in units, as on the wire."""
    base, changes = preset_values(game, name), changes or {}
    decimals = changes.get("decimals", base["decimals"])
    check_whole("decimals", decimals, 0, MAX_DECIMALS)
    scaled = {
        key: value * 10**decimals if key in amounts_of(game) and value else value
        for key, value in base.items()
    }
    return _build(game, scaled, changes)


def changed(setup: Setup, changes: Mapping[str, Any]) -> Setup:
    return _build(setup.game, values_of(setup), changes)


def values_of(setup: Setup) -> dict[str, Any]:
    return asdict(setup.rules) | asdict(setup.settings)


def preset_values(game: str, name: str | None) -> dict[str, Any]:
    check_choice("game", game, list(GAMES))
    presets = GAMES[game].presets
    if name is None:
        return next(iter(presets.values()))
    if name not in presets:
        guess = nearest(name, presets)
        raise InvalidInput(
            "unknown_preset",
            N_("There is no preset {name}. Did you mean {nearest}? The presets are: {choices}.")
            if guess
            else N_("There is no preset {name}. The presets are: {choices}."),
            name=quoted(name),
            nearest=guess,
            choices=", ".join(presets),
        )
    return presets[name]


def _build(game: str, current: Mapping[str, Any], changes: Mapping[str, Any]) -> Setup:
    kind = GAMES[game]
    check_keys(game, current, changes)
    values = {**current, **changes}
    rules = {key: values.pop(key) for key in kind.rules.__struct_fields__ if key in values}
    check_whole("seats", values["seats"], kind.seats[0], kind.seats[-1])
    if not kind.credit:
        check_whole("stack", values["stack"], 1)
    setup = Setup(game, kind.rules(**rules), Settings(**values))
    if kind.whole_bets:
        _check_whole_chips(setup.settings)
    return setup


def check_keys(game: str, current: Mapping[str, Any], changes: Mapping[str, Any]) -> None:
    known = (*GAMES[game].rules.__struct_fields__, *GAMES[game].settings)
    # A view lists the other game's settings too, and may be sent back as it came.
    unused = {**asdict(Settings(seats=2, decimals=0, stack=None, min_bet=1)), **current}
    for key, value in changes.items():
        same = key in unused and unused[key] == (tuple(value) if type(value) is list else value)
        if key not in known and not same:
            guess = nearest(key, known)
            raise InvalidInput(
                "unknown_rule",
                N_("This game has no rule or setting {name}. Did you mean {nearest}?")
                if guess
                else N_("This game has no rule or setting {name}."),
                name=quoted(key),
                nearest=guess,
            )


def _check_whole_chips(settings: Settings) -> None:
    for name in ("min_bet", "max_bet"):
        amount = getattr(settings, name)
        if amount is None or amount % settings.chip:
            raise InvalidInput(
                "bad_rule",
                "{name} must be a whole number of chips, not {value}.",
                name=name,
                value="none" if amount is None else to_chips(amount, settings.decimals),
            )


def amounts_of(game: str) -> frozenset[str]:
    """The rules and settings that are counted in chips."""
    return frozenset(amounts_in(GAMES[game].rules) + amounts_in(Settings))
