"""The commands as Typer reads them."""

import inspect
from importlib import import_module
from typing import Annotated

import typer

from holecard.cli.catalogue import ABOUT, COMMANDS, OPTIONS


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"holecard {version('holecard')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option(
            "--version", help=OPTIONS["--version"], callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    """Only the options that come before a command."""


def _as_meant(word: str) -> str:
    """A command, a flag or a choice, such as Blackjack or hold'em."""
    return word.lower().replace("'", "").replace("’", "")


def build_app(wanted: str | None = None) -> typer.Typer:
    """All the commands, or for a quicker start only the one that is `wanted`."""
    settings = {"help_option_names": ["-h", "--help"], "token_normalize_func": _as_meant}
    app = typer.Typer(callback=_root, help=ABOUT, context_settings=settings)
    for name in [wanted] if wanted in COMMANDS else COMMANDS:
        group, line = COMMANDS[name]
        command = import_module(f"holecard.cli.{name.replace('-', '_')}").command
        text = f"{line}\n\n{inspect.getdoc(command) or ''}"
        app.command(name, help=text, rich_help_panel=group)(command)
    return app
