"""A club's part in deleting a game or forgetting a guest. Each runs in that transaction."""

from sqlalchemy import Connection


def game_is_going(connection: Connection, game_id: str, *, expired: bool) -> None:
    """Before the rows of a table or a tournament go. Results outlive one that merely expired."""


def forget_guest(connection: Connection, guest: str) -> None:
    """Before their tables are rewritten."""
