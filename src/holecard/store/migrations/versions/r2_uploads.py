"""The hands that guests upload to study."""

import sqlalchemy as sa
from alembic import op

from holecard.store.migrations.versions.r1_first_schema import create

revision = "2"
down_revision = "1"


def upgrade() -> None:
    create(
        "uploads",
        {"id": sa.Text},
        guest=sa.Text,
        created=sa.Double,
        heard=sa.Double,
        size=sa.BigInteger,
        state=sa.Text,
        body=sa.Text,
        problems=sa.Text,
    )
    create(
        "upload_hands",
        {"upload": sa.Text, "number": sa.Integer},
        version=sa.BigInteger,
        facts=sa.LargeBinary,
        hands=sa.LargeBinary,
    )
    op.create_index("uploads_guest", "uploads", ["guest"])
