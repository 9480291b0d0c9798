"""Study on a real server: python benchmarks/study.py [HANDS [DEALS]]

It uploads HANDS of benchmarks/stats.py's hands, asks the page's questions, and deletes them, while
a table makes 20 moves a second. Then it asks about a table that has finished DEALS.
"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path
from statistics import quantiles

import httpx
from msgspec.structs import replace
from server_load import serving
from server_room import SETUP, Opening, scratch_database
from stats import write_hands

from holecard.table.commands import Tick


def long_table(connection, deals):
    """Everyone calls and checks to the showdown, and buys in again when broke."""
    table = Opening(connection, replace(SETUP, settings=replace(SETUP.settings, player_stats=True)))
    while table.table.view(None, time.time()).deal_number <= deals:
        views = zip(table.guests, table.table.views(table.guests, time.time()), strict=True)
        turns = [(guest, view.legal) for guest, view in views if view.legal]
        if not turns:
            table.apply(None, Tick())
        for guest, legal in turns[:1]:
            table.move(guest, quietest([option.type for option in legal]))
    return table


def quietest(kinds):
    return next(kind for kind in ("check", "call", "rebuy") if kind in kinds)


async def play(http, table, waits):
    """Notes how long each move takes to be answered."""
    path, number = f"/tables/{table.id}", 0
    while True:
        await asyncio.sleep(0.05)
        public = (await http.get(path, headers=bearer(table))).json()
        acting = public["deal"]["to_act"]
        if acting is None:
            continue
        name = public["names"][acting]
        headers = bearer(table, int(name.split()[1]) - 1)
        view = (await http.get(path, headers=headers)).json()
        move = {"type": quietest([one["type"] for one in view["legal"]]), "turn": view["turn"]}
        began, number = time.perf_counter(), number + 1
        answer = await http.post(
            f"{path}/commands", json=move | {"id": f"m{number}"}, headers=headers
        )
        answer.raise_for_status()
        waits.append(1000 * (time.perf_counter() - began))


def bearer(table, player=0):
    return {"authorization": f"Bearer {table.tokens[player]}"}


async def measure(http, file, table, long):
    waits = []
    playing = asyncio.create_task(play(http, table, waits))

    async def timed(name, work):
        waits.clear()
        began = time.perf_counter()
        await work
        line = f"{name:<44}{time.perf_counter() - began:7.2f} s"
        if len(waits) > 4:
            cuts = quantiles(waits, n=100, method="inclusive")
            line += f"   moves: {cuts[49]:.1f} ms median, {cuts[98]:.1f} p99, {max(waits):.1f} most"
        print(line, flush=True)

    async def ask(path):
        while (response := await http.get(path, headers=bearer(long))).status_code == 503:
            pass
        return response.raise_for_status().json()

    async def upload():
        with file.open("rb") as opened:
            sent = await http.post("/uploads", files={"file": opened}, headers=bearer(long))
        sent.raise_for_status()

    async def read():
        while (found := (await ask("/uploads"))["uploads"][0])["state"] == "reading":
            await asyncio.sleep(0.7)
        assert found["state"] == "ready" and not found["unread"], found

    await asyncio.sleep(1)
    await timed("nothing else", asyncio.sleep(10))
    await timed(f"sending {file.stat().st_size / 1e6:.0f} MB", upload())
    await timed("reading it", read())
    await timed("the first report, in a new process", ask("/study"))
    await timed("another player's", ask("/study?player=rival1_1"))
    await timed("a report for one position", ask("/study?position=BTN"))
    await timed("a report since a date", ask("/study?since=2020-01-01"))
    await timed("a page of the biggest pots", ask("/study/hands?sort=pot"))
    await timed("deleting it", http.delete("/uploads", headers=bearer(long)))
    statistics = f"/tables/{long.id}/statistics"
    await timed("the long table's statistics, at first", ask(statistics))
    number = (await ask(f"/tables/{long.id}"))["deal_number"]
    moving = asyncio.create_task(play(http, long, []))
    while (await ask(f"/tables/{long.id}"))["deal_number"] == number:
        await asyncio.sleep(0.1)
    moving.cancel()
    await timed("the same, a hand later", ask(statistics))
    await timed("studying that table, at first", ask(f"/tables/{long.id}/study"))
    playing.cancel()


async def main(hands=35_000, deals=3000):
    with tempfile.TemporaryDirectory() as folder, scratch_database() as database:
        write_hands(file := Path(folder) / "hands.txt", hands)
        with database.writing() as connection:
            table, long = Opening(connection), long_table(connection, deals)
        database.close()
        command = [sys.executable, "-m", "holecard", "serve", "--port=0"]
        command += [f"--database={database.file}", "--limit=megabytes_per_upload=100"]
        async with serving(command) as load:
            address = f"http://127.0.0.1:{load.port}/api/v1"
            async with httpx.AsyncClient(base_url=address, timeout=60, trust_env=False) as http:
                await measure(http, file, table, long)


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
