"""Options that several commands take."""

import io
import sys
from pathlib import Path
from typing import Annotated, Literal

from typer import Option


def _write_utf8(as_json: bool) -> bool:
    """JSON is UTF-8, even where a pipe would get the system's code page, as on Windows."""
    if as_json and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    return as_json


# Named here, so that --help need not load the games.
GameName = Literal["blackjack", "holdem"]
RulesOption = Annotated[
    str | None,
    Option(
        "--rules",
        metavar="R",
        help="A preset's name, a TOML file, or shorthand such as '6D H17 DAS LS' or 'PLO 1/2'.",
    ),
]
SetOption = Annotated[
    list[str] | None,
    Option(
        "--set",
        metavar="KEY=VALUE",
        help="Change one of the keys that `holecard rules` lists. May be repeated.",
    ),
]
JsonOption = Annotated[
    bool, Option("--json", help="Print JSON and nothing else.", callback=_write_utf8)
]
SeedOption = Annotated[
    int | None, Option("--seed", metavar="N", help="The same seed gives the same cards.")
]
ThreadsOption = Annotated[
    int | None, Option("--threads", metavar="N", help="By default, one for each core.")
]
StrictOption = Annotated[
    bool, Option("--strict", help="Stop at a bot's first exception or illegal move.")
]
BotOption = Annotated[
    Path | None, Option("--bot", metavar="FILE.py", help="Let this file's act(view) play the seat.")
]
HandsOption = Annotated[
    int | None, Option("--hands", metavar="N", min=1, help="Stop after so many hands or rounds.")
]
LangOption = Annotated[
    str | None,
    Option("--lang", metavar="L", help="en, ko, ja, zh or hi. By default, the locale's."),
]
CoachOption = Annotated[
    bool,
    Option("--coach", help="Have the coach grade each move, or in hold'em give your odds."),
]
DatabaseOption = Annotated[
    str | None,
    Option(
        "--database",
        metavar="URL",
        envvar="HOLECARD_DATABASE",
        help="A SQLAlchemy URL. By default, a SQLite file in your data folder.",
    ),
]
