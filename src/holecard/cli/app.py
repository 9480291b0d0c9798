"""The `holecard` command: it finds the subcommand, and turns every failure into one line."""

import io
import os
import sys
import warnings
from typing import NoReturn

from holecard.cli.catalogue import overview
from holecard.errors import HolecardError
from holecard.printable import printable

_BAD_INPUT, _FAILED, _INTERRUPTED = 2, 1, 130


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
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = _FAILED
    except OSError as error:
        status = _report(str(error), _FAILED)
    sys.exit(status)


def _run(args: list[str]) -> int:
    # A shell asks for completions with that variable, and no arguments.
    if args[0] in ("-h", "--help") and "_HOLECARD_COMPLETE" not in os.environ:
        print(overview())
        return 0
    return _run_command(args)


def _run_command(args: list[str]) -> int:
    import typer

    from holecard.cli.parsing import build_app
    from holecard.odds.notice import compile_notice

    command = typer.main.get_command(build_app(args[0]))
    try:
        with compile_notice():
            status = command.main(args, prog_name="holecard", standalone_mode=False)
    except typer.TyperException as error:
        return _report(error.format_message(), _BAD_INPUT)
    except typer.Abort:
        return _INTERRUPTED
    return status if isinstance(status, int) else 0


def _warn(message: Warning | str, *_: object, **__: object) -> None:
    print("[WARNING]", printable(str(message)), file=sys.stderr)


def _report(message: str, status: int) -> int:
    print("[ERROR]", printable(" ".join(message.split())), file=sys.stderr)
    return status
