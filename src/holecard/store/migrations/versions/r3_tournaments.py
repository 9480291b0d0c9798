"""Tournaments of many tables, and links to a seat that show none of its cards."""

import sqlalchemy as sa
from alembic import op

from holecard.store.migrations.versions.r1_first_schema import create

revision = "3"
down_revision = "2"


def upgrade() -> None:
    record = {"version": sa.Integer, "body": sa.Text}
    create("tournaments", {"id": sa.Text}, created=sa.Double, director=sa.Text, **record)
    create("entrants", {"tournament": sa.Text, "player": sa.Text}, guest=sa.Text, **record)
    op.create_index("tournaments_director", "tournaments", ["director"])
    op.create_index("entrants_guest", "entrants", ["guest"])
    op.add_column("links", sa.Column("blind", sa.Boolean))
