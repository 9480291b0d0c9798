"""A thousand bots play to one winner: python benchmarks/tournament.py [--database URL]

They play on a real server with no pauses, and every step is durable. A move between tables is
timed by the server, from the choice until both tables have shown it, beside an ordinary change in
the same run.
"""

import argparse
import time

import httpx
from prometheus_client.parser import text_string_to_metric_families
from server_room import http_room, scratch_database

SETTINGS = {"clock": 0, "deal_delay": 0, "level_time": 15}
METRICS_PORT = 8029


def play(http, kind, count):
    """The last lobby, and the seconds from the start."""
    path = f"/tournaments/{http.post('/tournaments', json={'settings': SETTINGS}).json()['id']}"
    bots = {"id": "bots", "type": "add_bot", "bot": kind, "count": count}
    http.post(f"{path}/commands", json=bots).raise_for_status()
    start = time.monotonic()
    lobby = http.post(f"{path}/commands", json={"id": "go", "type": "start"}).json()
    print(f"{len(lobby['tables'])} tables were seated in {time.monotonic() - start:.2f} s")
    while lobby["status"] != "over":
        time.sleep(1)
        lobby = http.get(path).json()
        assert sum(one["stack"] for one in lobby["players"]) == count * lobby["settings"]["stack"]
        print(f"\r{lobby['left']:,} players at {len(lobby['tables'])} tables  ", end="", flush=True)
    return lobby, time.monotonic() - start


def metrics():
    text = httpx.get(f"http://127.0.0.1:{METRICS_PORT}/metrics", trust_env=False).text
    samples = (one for family in text_string_to_metric_families(text) for one in family.samples)
    return {(one.name, one.labels.get("le")): one.value for one in samples}


def timing(found, name):
    count = found[f"{name}_count", None]
    buckets = [(float(le), n) for (key, le), n in found.items() if key == f"{name}_bucket"]
    median, worst = (min(le for le, n in buckets if n >= share * count) for share in (0.5, 0.99))
    mean = found[f"{name}_sum", None] / count
    return (
        f"{count:,.0f}, taking {1000 * mean:.1f} ms on average;"
        f" half within {1000 * median:g} ms, and 99% within {1000 * worst:g} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=1000)
    parser.add_argument("--kind", default="steady")
    parser.add_argument("--database", help="an empty one; by default, SQLite")
    options = parser.parse_args()
    with scratch_database(options.database) as database:
        database.close()
        flags = [f"--database={options.database or database.file}", "--limit=bot_seconds=0"]
        with http_room(*flags, f"--metrics-port={METRICS_PORT}") as http:
            lobby, seconds = play(http, options.kind, options.bots)
            found = metrics()
    winner = lobby["players"][0]
    print(f"\n{winner['name']} won all {winner['stack']:,} chips in {seconds:.0f} s")
    print(f"hands: {found['holecard_deals_total', None]:,.0f}")
    print("moves between tables:", timing(found, "holecard_tournament_move_seconds"))
    print("changes at a table:", timing(found, "holecard_commit_seconds"))
    print(
        f"the server took {found['process_cpu_seconds_total', None]:.0f} s of CPU and"
        f" {found['process_resident_memory_bytes', None] / 1e6:.0f} MB"
    )


if __name__ == "__main__":
    main()
