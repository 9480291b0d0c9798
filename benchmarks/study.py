"""Study on a real server: python benchmarks/study.py [HANDS [DEALS]]

It uploads HANDS of benchmarks/stats.py's hands, asks the page's questions, and deletes them, while
a table makes 20 moves a second. Then it asks about a table that has finished DEALS. Last it solves
a flop, while another guest walks and practises a solution.
"""

import asyncio
import itertools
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

from holecard.cards.card import PACK
from holecard.table.commands import Tick

FLOP = {
    "board": "Qh9s4h",
    "oop": "88+,77:0.5,A9s+,A5s-A4s,KTs+,K9s:0.5,QTs+,JTs,T9s:0.5,AJo+,KQo",
    "ip": "JJ:0.5,TT-44,AQs-A8s,A5s:0.5,KTs+,QTs+,JTs,T9s,98s,87s,76s:0.5,AQo,KQo:0.5",
    "pot": 230,
    "stack": 890,
    "bets": ["66%"],
    "raises": ["allin"],
}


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


def spread(waits):
    cuts = quantiles(waits, n=100, method="inclusive")
    return f"{cuts[49]:.1f} ms median, {cuts[98]:.1f} p99, {max(waits):.1f} most"


async def measure_solver(http, timed, walker, rival):
    turns = (str(card) for card in PACK if str(card) not in FLOP["board"])
    seeds = itertools.count()

    async def post(path, body, headers=walker):
        path = f"/solver{path}"
        while (response := await http.post(path, json=body, headers=headers)).status_code == 503:
            pass
        return response.raise_for_status().json()

    async def reach(state, spot, headers):
        path = f"/solves/{(await post('/solves', spot, headers))['id']}"
        while True:
            solve = (await http.get(f"/solver{path}", headers=headers)).raise_for_status().json()
            assert not solve["failure"], solve
            if solve["state"] == state and solve["reached"]:
                return path

    async def walk(path):
        """Five questions a second, none twice: a turn's first node, or a new hand to practise."""
        waits = {"node": [], "practice": []}
        for _ in range(24):
            node = {"line": ["check", "check", next(turns)]}
            hand = {"player": "ip", "seed": next(seeds)}
            for route, body in ("node", node), ("practice", hand):
                began = time.perf_counter()
                await post(f"{path}/{route}", body)
                waits[route].append(1000 * (time.perf_counter() - began))
                await asyncio.sleep(0.2)
        for route, times in waits.items():
            print(f"    {route}: {spread(times)}")

    await timed("solving a flop, in a new process", reach("ready", FLOP, walker))
    path = await reach("ready", FLOP, walker)
    await timed("its first node", post(f"{path}/node", {}))
    await timed("walking and practising it", walk(path))
    endless = await reach("solving", FLOP | {"oop": "20%", "ip": "20%", "accuracy": 0.01}, rival)
    await timed("a solve, and nothing else", asyncio.sleep(10))
    await timed("a solve, while another is walked", walk(path))
    still = (await http.get(f"/solver{endless}", headers=rival)).json()
    assert still["state"] == "solving", "the solve ended before the measurement"


async def measure(http, file, table, long):
    waits = []
    playing = asyncio.create_task(play(http, table, waits))

    async def timed(name, work):
        waits.clear()
        began = time.perf_counter()
        await work
        line = f"{name:<44}{time.perf_counter() - began:7.2f} s"
        if len(waits) > 4:
            line += f"   moves: {spread(waits)}"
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
    await measure_solver(http, timed, bearer(long), bearer(long, 1))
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
