"""Moves for each second of the server's CPU: python benchmarks/server_moves.py [PEER.py]

Every move is durable before it is confirmed. PEER.py is another server to measure in the same run:
it defines `NAME` and `room(tables)`, as server_room.py does. The two take turns, and CPU time is
compared, so that the ratio means something on a busy machine.
"""

import runpy
import statistics
import sys
from contextlib import AsyncExitStack
from functools import partial
from itertools import product

import server_room
import uvloop
from server_load import SEATS

ROUNDS = 30
# A title, tables, moves a second (None is flat out), and seconds for each side in each round.
CASES = [
    ("600 sockets, saturated", 100, None, 1),
    ("2,004 sockets, 300 moves a second", 334, 300, 2),
]


async def compare(rooms, tables, rate, seconds):
    async with AsyncExitStack() as stack:
        loads = {}
        for name, room in rooms.items():
            loads[name], sockets = await stack.enter_async_context(room(tables))
            await loads[name].connect(sockets)
            # Caches fill, a JIT compiles, and the tables fall out of step.
            await loads[name].play(4)
        rounds = [
            {name: await load.play(seconds, rate) for name, load in loads.items()}
            for _ in range(ROUNDS)
        ]
    return {name: [spells[name] for spells in rounds] for name in rooms}


def report(results):
    speeds = {name: [s.moves_per_cpu_second for s in spells] for name, spells in results.items()}
    for name, spells in results.items():
        moves, speed = sum(len(spell.waits) for spell in spells), statistics.median(speeds[name])
        print(
            f"  {name:<22}{speed:7,.0f} moves a CPU-second ({1e6 / speed:,.0f} µs each),"
            f" {moves / sum(spell.seconds for spell in spells):,.0f} a second,"
            f" {sum(spell.received for spell in spells) / moves / SEATS:,.0f} bytes to each socket"
        )
    names = list(speeds)
    for ours, theirs in product(names[:2], names[2:]):
        ratios = (a / b for a, b in zip(speeds[ours], speeds[theirs], strict=True))
        low, median, high = statistics.quantiles(ratios)
        print(f"  {ours}: {median:.2f} of {theirs} (the middle half: {low:.2f} to {high:.2f})")


async def main(peers):
    rooms = {
        "holecard": server_room.room,
        "with whole views": partial(server_room.room, player=server_room.OldPlayer),
    }
    rooms |= {peer["NAME"]: peer["room"] for peer in map(runpy.run_path, peers)}
    for title, *case in CASES:
        print(title, flush=True)
        report(await compare(rooms, *case))


if __name__ == "__main__":
    uvloop.run(main(sys.argv[1:]))
