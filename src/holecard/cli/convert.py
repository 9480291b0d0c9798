"""`holecard convert`: write hands from any site as PHH or as PokerStars' text."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from holecard.cli.hands import HandFiles, Reading
from holecard.deal import check_choice
from holecard.errors import InvalidInput


def command(
    paths: HandFiles,
    format_name: Annotated[
        str | None,
        typer.Option(
            "--format",
            "--to",
            metavar="F",
            help="phh, or pokerstars for a tracker. By default phh, unless the output is a .txt.",
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", metavar="FILE", help="A new file. By default, standard output."),
    ] = None,
) -> None:
    from holecard.store.whole_file import whole_file

    is_text = output is not None and output.suffix.lower() == ".txt"
    name = (format_name or ("pokerstars" if is_text else "phh")).lower()
    check_choice("--format", name, ("phh", "pokerstars"))
    reading = Reading(paths, "Converting")
    if output is None:
        sys.stdout.buffer.writelines(_texts(reading, name))
    else:
        with whole_file(output) as draft, draft.open("wb") as file:
            file.writelines(_texts(reading, name))
    if reading.broken:
        raise typer.Exit(2)


def _texts(reading: Reading, name: str) -> Iterator[bytes]:
    from holecard.history.formats import phh_writer, pokerstars_writer
    from holecard.history.formats.part import named

    written = 0
    for part, hand in reading:
        if isinstance(hand, InvalidInput):
            continue
        try:
            text = (
                phh_writer.past_text(hand._past, written + 1)
                if name == "phh"
                else pokerstars_writer.past_text(hand._past, hand._key)
            )
        except InvalidInput as error:
            reading.refuse(named(error, part, part.line))
            continue
        written += 1
        yield text.encode()
    print(f"Written: {written:,}. {reading.left_out()}", file=sys.stderr)
    if not written:
        raise typer.Exit(2)
