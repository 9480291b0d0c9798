"""A real server in this process, to see what only a full collection of garbage would free."""

import gc
import os
import signal
import socket
import sys
import threading
import time
from contextlib import closing

from holecard.client import Client
from holecard.server import collector, process
from holecard.server.limits import Limits
from holecard.server.room import Options
from holecard.store.database import Database
from tests.room import PATIENCE

WATCHED = {"Requests", "Sockets", "Intake", "ServerProtocol", "LiveTable", "Running", "Seat"}


def visit(address):
    with Client.create(address, "holdem") as host, Client(host.link) as guest:
        host.sit("Ada")
        guest.sit("Bo")
        host.move(host.send("chat", text="hello"), "deal")
        assert WATCHED - {"Requests"} <= set(leftovers())
        host.send("close")


def leftovers():
    return [type(one).__name__ for one in gc.get_objects() if type(one).__name__ in WATCHED]


def look(address):
    try:
        visit(address)
        deadline = time.monotonic() + PATIENCE
        while leftovers() and time.monotonic() < deadline:
            time.sleep(0.2)
        print("left:", *leftovers(), flush=True)
    finally:
        os.kill(os.getpid(), signal.SIGTERM)


def main(file):
    collector.Collector.collect = lambda self: None
    with closing(Database(file)) as database, socket.create_server(("127.0.0.1", 0)) as listener:
        database.prepare()
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        visitor = threading.Thread(target=look, args=[address])
        process.run(listener, database, Options(Limits(idle_seconds=0.2)), visitor.start)


if __name__ == "__main__":
    main(sys.argv[1])
