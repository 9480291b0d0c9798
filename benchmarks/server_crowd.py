"""10,000 sockets on one process: python benchmarks/server_crowd.py [--pages]

A wait runs from sending a move until its `done`, so it includes the durable commit and the view.
With --pages, every socket also pings and adds entropy as the page does.
"""

import argparse
import asyncio
import gc
import statistics

import uvloop
from server_load import SEATS
from server_room import Page, Player, room

WARM_UP = 5


async def main(options):
    tables = -(-options.sockets // SEATS)
    player = Page if options.pages else Player
    async with room(tables, player, url=options.database) as (load, sockets):
        await load.connect(sockets[:SEATS])
        empty = load.memory
        await load.connect(sockets[SEATS:])
        await asyncio.sleep(1)
        each = (load.memory - empty) / (len(sockets) - SEATS)
        print(f"{len(sockets):,} sockets: {each / 1000:.1f} KB for each idle one, tables included")
        # The generator's own pauses would be counted as the server's.
        gc.disable()
        # Flat out at first, so that the tables do not all reach the flop together.
        await load.play(2 * WARM_UP)
        await load.play(WARM_UP, options.rate)
        spell = await load.play(options.seconds, options.rate)
        cuts = statistics.quantiles(spell.waits, n=100)
        print(
            f"  {len(spell.waits) / spell.seconds:,.0f} moves a second:"
            f" p50 {1000 * cuts[49]:.1f} ms, p99 {1000 * cuts[98]:.1f} ms,"
            f" longest {1000 * max(spell.waits):.0f} ms\n"
            f"  {spell.cpu_seconds / spell.seconds:.0%} of a core"
            f" ({1e6 / spell.moves_per_cpu_second:,.0f} µs a move),"
            f" {load.memory / 1e6:.0f} MB in all,"
            f" {spell.received / spell.seconds / 1e6:.1f} MB/s out"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sockets", type=int, default=10_000)
    parser.add_argument("--rate", type=int, default=1000, help="moves a second")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--pages", action="store_true")
    parser.add_argument("--database", help="an empty PostgreSQL database, in place of SQLite")
    uvloop.run(main(parser.parse_args()))
