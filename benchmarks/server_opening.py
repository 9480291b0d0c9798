"""Opening a table of 10,000 deals beside a new one: python benchmarks/server_opening.py

To open is to go from nothing in memory to a player's view. Both tables are in a fresh hand, with
one finished hand to show and a full window of chat.
"""

import asyncio
import statistics
import time

from server_room import Opening, scratch_database

from holecard.server.live import LiveTable, Services
from holecard.server.room import Options, Room
from holecard.table.commands import Chat, Tick
from holecard.table.players import CHAT_LINES

DEALS = 10_000
ROUNDS = 300


def aged(connection, deals):
    opening = Opening(connection)
    for _ in range(CHAT_LINES):
        opening.apply(opening.guests[0], Chat("good luck"))
    for _ in range(deals):
        opening.apply(opening.guests[0], Chat("nice hand"))
        while (seat := opening.table.view(None, time.time()).deal.to_act) is not None:
            opening.move(opening.guests[seat], "fold")
        opening.apply(None, Tick())
    return opening


async def time_to_open(room, opening):
    live = LiveTable(opening.id, Services(room.store, room.limits, room.workers, print))
    start = time.process_time()
    view = await live.view(opening.guests[0])
    took = time.process_time() - start
    live.stop()
    return view.deal_number - 1, took


async def main(database, openings):
    room = Room(database, Options())
    async with room.running():
        rounds = [[await time_to_open(room, one) for one in openings] for _ in range(ROUNDS)]
    medians = [statistics.median(took for _, took in own) for own in zip(*rounds, strict=True)]
    for (deals, _), median in zip(rounds[0], medians, strict=True):
        print(f"finished deals: {deals:6,}   {1000 * median:.2f} ms of CPU to open")
    print(f"ratio {medians[1] / medians[0]:.2f}")


if __name__ == "__main__":
    with scratch_database() as database:
        with database.writing() as connection:
            openings = [aged(connection, deals) for deals in (1, DEALS)]
        asyncio.run(main(database, openings))
