"""The server's memory over many deals: python benchmarks/server_memory.py [DEALS]

The tables are full of pages, which add entropy to each shuffle. It takes a few minutes.
"""

import sys

import uvloop
from server_room import Page, room
from sqlalchemy import func, select

from holecard.store import schema

TABLES = 300
READINGS = 10


def count_deals(database):
    with database.reading() as connection:
        return connection.scalar(select(func.max(schema.deals.c.id))) or 0


async def main(deals):
    async with room(TABLES, Page) as (load, sockets):
        await load.connect(sockets)
        played = moves = 0
        for reading in range(1, READINGS + 1):
            while played < deals * reading / READINGS:
                moves += len((await load.play(2)).waits)
                played = count_deals(load.database)
            print(
                f"{played:8,} deals {moves:10,} moves {load.memory / 1e6:7.1f} MB resident"
                f" {load.database.file.stat().st_size / played / 1000:5.2f} KB a deal on disk",
                flush=True,
            )


if __name__ == "__main__":
    uvloop.run(main(int(sys.argv[1]) if sys.argv[1:] else 20_000))
