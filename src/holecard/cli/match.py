"""`holecard match`: bots against bots, on duplicate deals."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from holecard.cli.counts import read_count
from holecard.cli.options import (
    GameName,
    JsonOption,
    RulesOption,
    SeedOption,
    SetOption,
    StrictOption,
)

if TYPE_CHECKING:
    from holecard.bots import MatchResult

_SETTINGS = ("seats", "decimals", "stack", "min_bet", "max_bet")  # all that matter with no table


def command(
    bots: Annotated[
        list[str],
        Argument(
            metavar="BOT BOT...",
            help="FILE.py; easy, steady, strong, expert, random, caller or raiser; "
            "or in blackjack, chart or counter.",
        ),
    ],
    hands: Annotated[
        str, Option(metavar="N", help="50000 or 50k, rounded up so that each bot gets each seat.")
    ] = "10000",
    seed: SeedOption = None,
    game: Annotated[
        GameName | None,
        Option("--game", help="By default, that of the house's bots or the preset, or holdem."),
    ] = None,
    rules: RulesOption = None,
    sets: SetOption = None,
    save: Annotated[
        Path | None, Option(metavar="FILE.phhs", help="Write every hand to this file, as PHH.")
    ] = None,
    adjusted: Annotated[
        bool,
        Option("--adjusted", help="Take luck out of the score, as by all-in equity."),
    ] = False,
    strict: StrictOption = False,
    as_json: JsonOption = False,
) -> None:
    """Your own bot is a Python file with def act(view).

    In hold'em, two to nine bots play every deal once from each seat. Any variant and limit will
    do, as in --rules 'PLO 1/2', but strong and expert play only no-limit Texas. In blackjack, one
    to seven each play the dealer, and are compared with the last.
    """
    import msgspec

    from holecard.bots.matches import play_match
    from holecard.bots.seeds import MAX_HANDS
    from holecard.bots.terms import AT_A_TABLE
    from holecard.cli.progress import progress_bar
    from holecard.cli.setup import read_setup
    from holecard.table.games import GAMES

    kind = GAMES[game or _game_of(bots, rules)]
    # What needs a table is not ignored, but refused by the match.
    setup = read_setup(
        kind.name, rules, sets, (*kind.rules.__struct_fields__, *_SETTINGS, *AT_A_TABLE)
    )
    total = read_count("--hands", hands, MAX_HANDS)
    # Whatever the bots print must stay out of the result.
    with redirect_stdout(sys.stderr), progress_bar("Playing", total) as progress:
        result = play_match(
            bots,
            setup,
            hands=total,
            seed=seed,
            strict=strict,
            save=save,
            adjusted=adjusted,
            progress=progress,
        )
    if as_json:
        print(msgspec.json.encode(result).decode())
    else:
        has_blinds = getattr(setup.rules, "big_blind", 0)
        unit = "big blinds" if has_blinds else "least bets"
        verdict = _verdict(result) if kind.name == "holdem" else _against_the_last(result)
        _print_result(result, f"{unit}, adjusted for luck" if adjusted else unit, verdict)


def _game_of(bots: list[str], rules: str | None) -> str:
    from holecard.table.games.blackjack import BLACKJACK

    named = {bot.lower() for bot in bots} & BLACKJACK.bots.keys()
    return "blackjack" if named or (rules or "").lower() in BLACKJACK.presets else "holdem"


def _print_result(result: "MatchResult", unit: str, verdict: str) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table("bot", box=None, pad_edge=False)
    for heading in ("per 100 hands", "95% interval", "faults")[: 2 + any(result.faults)]:
        table.add_column(heading, justify="right")
    for name, won, margin, faults in zip(
        result.names, result.bb_per_100, result.margin, result.faults, strict=True
    ):
        colour = "green" if won > margin else "red" if won < -margin else ""
        cells = (Text(name), Text(f"{won:+,.1f}", colour), f"± {margin:,.1f}", f"{faults:,}")
        table.add_row(*cells[: len(table.columns)])
    console = Console(highlight=False, markup=False)
    console.print(f"{result.hands:,} hands, seed {result.seed}. Winnings are in {unit}.\n")
    console.print(table)
    console.print(f"\n{verdict}", soft_wrap=True)


def _against_the_last(result: "MatchResult") -> str:
    """The cards' luck is much the same for all, so a gap is surer than either figure."""
    *others, (last, base, _) = zip(result.names, result.bb_per_100, result.gap_margin, strict=True)
    gaps = [
        f"{name} against {last}, on the same cards: {won - base:+,.1f} ± {margin:,.1f}."
        for name, won, margin in others
    ]
    return "\n".join(gaps) or _verdict(result)


def _verdict(result: "MatchResult") -> str:
    winners = [
        name
        for name, won, margin in zip(result.names, result.bb_per_100, result.margin, strict=True)
        if won > margin
    ]
    if winners:
        return f"Winning by more than the margin: {', '.join(winners)}."
    return "Nobody is winning by more than the margin."
