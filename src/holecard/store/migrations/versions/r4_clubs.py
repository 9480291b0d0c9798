"""Clubs, with their links, their members' devices and their games' results."""

import sqlalchemy as sa
from alembic import op

from holecard.store.migrations.versions.r1_first_schema import create

revision = "4"
down_revision = "3"


def upgrade() -> None:
    create("clubs", {"id": sa.Text}, created=sa.Double, version=sa.Integer, body=sa.Text)
    create("club_links", {"link": sa.Text}, club=sa.Text)
    create("club_guests", {"club": sa.Text, "guest": sa.Text})
    create(
        "club_games",
        {"id": sa.Text},
        sa.Column("counted", sa.Text),
        sa.Column("statistics", sa.LargeBinary),
        club=sa.Text,
        kind=sa.Text,
        season=sa.Integer,
        created=sa.Double,
        seq=sa.BigInteger,
        version=sa.Integer,
        body=sa.Text,
    )
    op.create_index("club_links_club", "club_links", ["club"])
    op.create_index("club_guests_guest", "club_guests", ["guest"])
    op.create_index("club_games_club", "club_games", ["club"])
