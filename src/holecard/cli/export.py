"""`holecard export`: a table's past, from the database."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from holecard.cli.options import DatabaseOption
from holecard.errors import InvalidInput, quoted

if TYPE_CHECKING:
    from holecard.history.exports import Format


def command(
    table: Annotated[str, typer.Argument(metavar="TABLE", help="The table's id or link.")],
    format_name: Annotated[
        str,
        typer.Option(
            "--format",
            metavar="F",
            help="ledger (CSV), rounds (blackjack, CSV), phh or pokerstars (hold'em), shuffles.",
        ),
    ],
    database: DatabaseOption = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", metavar="FILE", help="A new file. By default, standard output."),
    ] = None,
    all_cards: Annotated[
        bool, typer.Option("--all-cards", help="Include the hole cards that were never shown.")
    ] = False,
) -> None:
    """It has only the cards that everyone saw."""
    chosen = _format(format_name)
    from holecard.client.link import table_id_in
    from holecard.history.exports import FORMATS
    from holecard.store.archive import open_archive
    from holecard.store.whole_file import whole_file
    from holecard.table.games import GAMES

    with open_archive(database, table_id_in(table)) as source:
        if chosen not in [FORMATS[name] for name in GAMES[source.setup.game].exports]:
            raise InvalidInput(
                "bad_format",
                "A {game} table cannot be exported as {format}.",
                game=source.setup.game,
                format=chosen.name,
            )
        pieces = (piece.encode() for piece in chosen.write(source, None, everything=all_cards))
        if output is None:
            sys.stdout.buffer.writelines(pieces)
        else:
            with whole_file(output) as draft, draft.open("wb") as file:
                file.writelines(pieces)


def _format(name: str) -> "Format":
    from holecard.history.exports import FORMATS

    for file_name, known in FORMATS.items():
        if name.lower() in (file_name, known.name):
            return known
    raise InvalidInput(
        "bad_format",
        "There is no format {name}. The formats are: {choices}.",
        name=quoted(name),
        choices=", ".join(known.name for known in FORMATS.values()),
    )
