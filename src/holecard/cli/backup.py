"""`holecard backup`."""

import time
from pathlib import Path
from typing import Annotated

from typer import Argument

from holecard.cli.options import DatabaseOption


def command(
    file: Annotated[
        Path, Argument(help="The copy's name, or a folder for one named by the time.")
    ] = Path(),
    database: DatabaseOption = None,
) -> None:
    from holecard.store.backup import back_up
    from holecard.store.database import open_room

    if file.is_dir():
        file /= time.strftime("room-%Y-%m-%d-%H%M%S.db")
    with open_room(database) as room:
        back_up(room, file)
    print(f"The room is copied to {file}")
