"""The `holecard` command: it finds the subcommand, and turns every failure into one line."""

import io
import os
import sys
import warnings
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from holecard.errors import HolecardError
from holecard.printable import printable

COMMANDS = {
    "Play": ("serve", "play", "join", "practice", "rules"),
    "Odds": ("edge", "advise", "chart", "count", "indices", "simulate", "equity"),
    "Solver": ("solve", "push-fold", "icm"),
    "Bots and hands": ("match", "exploit", "replay", "stats", "review", "convert", "verify"),
    "Keep a room": ("export", "backup", "host-link"),
}
_BAD_INPUT, _FAILED, _INTERRUPTED = 2, 1, 130


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"holecard {version('holecard')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    """A play-money card room: blackjack, hold'em, Omaha and short deck, with exact odds."""


def _as_meant(word: str) -> str:
    """A command, a flag or a choice, such as Blackjack or hold'em."""
    return word.lower().replace("'", "").replace("’", "")


def build_app(wanted: str | None = None) -> typer.Typer:
    """All the commands, or for a quicker start only the one that is `wanted`."""
    settings = {"help_option_names": ["-h", "--help"], "token_normalize_func": _as_meant}
    app = typer.Typer(callback=_root, context_settings=settings)
    panels = {name: panel for panel, names in COMMANDS.items() for name in names}
    for name in [wanted] if wanted in panels else panels:
        module = import_module(f"holecard.cli.{name.replace('-', '_')}")
        app.command(name, rich_help_panel=panels[name])(module.command)
    return app


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    warnings.showwarning = _warn
    try:
        status = _run(sys.argv[1:] or ["--help"])
        sys.stdout.flush()
    except HolecardError as error:
        status = _report(str(error), _BAD_INPUT)
    except typer.TyperException as error:
        status = _report(error.format_message(), _BAD_INPUT)
    except (KeyboardInterrupt, typer.Abort):
        status = _INTERRUPTED
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = _FAILED
    except OSError as error:
        status = _report(str(error), _FAILED)
    sys.exit(status)


def _run(args: list[str]) -> int:
    command = typer.main.get_command(build_app(args[0]))
    status = command.main(args, prog_name="holecard", standalone_mode=False)
    return status if isinstance(status, int) else 0


def _warn(message: Warning | str, *_: object, **__: object) -> None:
    print("[WARNING]", printable(str(message)), file=sys.stderr)


def _report(message: str, status: int) -> int:
    print("[ERROR]", printable(" ".join(message.split())), file=sys.stderr)
    return status
