"""What a socket's `post` puts on the wire, read back by the websockets library."""

import asyncio
import random
import re
import socket
import tomllib
from importlib.metadata import version
from unittest.mock import Mock

import pytest
from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.server import ServerProtocol

from holecard.server.transport.accepting import accept_for_ever
from holecard.server.transport.connections import Config, Requests, Sockets, text_frame
from tests.room import ROOT


@pytest.mark.parametrize("length", [0, 1, 125, 126, 127, 65_535, 65_536, 1_000_000])
def test_a_frame_of_any_length_is_the_same_as_the_librarys(length):
    text = b"x" * length
    assert text_frame(text) == Frame(Opcode.TEXT, text).serialize(mask=False)


def open_socket():
    socket = Sockets(Config(Mock(), log_config=None, interface="asgi3"), ServerState(), {})
    socket.conn.state = State.OPEN
    facts = {"sockname": ("127.0.0.1", 1), "peername": ("127.0.0.1", 2)}
    socket.connection_made(
        Mock(is_closing=lambda: False, get_write_buffer_size=lambda: 0, get_extra_info=facts.get)
    )
    return socket


async def writes_so_far(socket):
    await asyncio.sleep(0)
    return [call.args[0] for call in socket.transport.write.call_args_list]


def test_what_is_posted_together_leaves_in_order_in_one_write():
    async def scenario():
        socket = open_socket()
        socket.post(b"view")
        socket.post(b"done")
        assert await writes_so_far(socket) == [b"\x81\x04view\x81\x04done"]
        socket.post(b"pong")
        assert (await writes_so_far(socket))[1:] == [b"\x81\x04pong"]

    asyncio.run(scenario())


def test_nothing_follows_a_closing_frame():
    async def scenario():
        socket = open_socket()
        socket.post(b"view")
        socket.conn.send_close(1012)
        assert await writes_so_far(socket) == []

    asyncio.run(scenario())


@pytest.mark.parametrize("then", ["beat", "more", "end"])
def test_in_a_crowd_a_message_waits_for_the_beat_but_is_never_overtaken_or_lost(then):
    async def scenario():
        socket, beat = open_socket(), Mock(period=1)
        socket.handshake_initiated, socket._intake.parse = True, (parsed := []).append
        socket.keep_to(beat)
        socket.data_received(b"first")
        assert not parsed
        if then == "more":
            socket.data_received(b"second")
        elif then == "end":
            socket.eof_received()
        assert bool(parsed) == (then != "beat")
        beat.hold.call_args.args[0]()
        assert parsed == [b"first", b"second"][: 1 + (then == "more")]

    asyncio.run(scenario())


def any_frames(rng):
    """Messages of every kind, and some whose bytes look like a frame."""
    text = rng.choice(["call", "안녕", "x" * 125, "y" * 126, ""]).encode()
    lookalike = Frame(Opcode.TEXT, b"fold").serialize(mask=True)
    whole = [[Frame(Opcode.TEXT, text)]] * 12 + [[Frame(Opcode.PING, b"?")]] * 2
    parts = [Frame(Opcode.TEXT, text, fin=False), Frame(Opcode.CONT, b"!")]
    chunks = [frame.serialize(mask=True) for frame in rng.choice([*whole, parts])]
    return rng.choice([chunks] * 20 + [[b"\x82\x8a\0\0\0\0", lookalike], [b"".join(chunks) * 2]])


@pytest.mark.parametrize("ending", [b"", b"\xff", "inside"])
@pytest.mark.parametrize("seed", range(8))
def test_the_short_cut_reads_just_what_the_library_does(seed, ending):
    rng = random.Random(seed)
    chunks = [chunk for _ in range(20) for chunk in any_frames(rng)]
    if ending == "inside":
        chunks.append(Frame(Opcode.TEXT, b"unfinished", fin=False).serialize(mask=True))
    chunks.append(
        Frame(Opcode.TEXT, b"last" if ending == "inside" else ending).serialize(mask=True)
    )

    async def read(short_cut):
        socket, messages = open_socket(), []
        socket.conn = ServerProtocol(state=State.OPEN)
        socket.handshake_initiated, socket._between_messages = True, short_cut
        for chunk in chunks:
            socket.data_received(chunk)
            while not socket.queue.empty():
                messages.append(await socket.receive())
        return messages

    assert asyncio.run(read(True)) == asyncio.run(read(False)) != []


def test_the_uvicorn_under_test_is_the_newest_that_its_cap_allows():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    major, minor = re.search(r"^uvicorn\S*<(\d+)\.(\d+)", "\n".join(needs), re.MULTILINE).groups()
    assert version("uvicorn").startswith(f"{major}.{int(minor) - 1}.")


def test_a_peer_that_resets_as_it_is_accepted_does_not_stop_the_accepting():
    class Listener(socket.socket):
        resets = 2

        def accept(self):
            self.resets -= 1
            if self.resets >= 0:
                raise ConnectionResetError
            return super().accept()

    class Greeter(asyncio.Protocol):
        def connection_made(self, transport):
            transport.write(b"hello")
            transport.close()

    async def scenario(listener):
        accepting = asyncio.create_task(accept_for_ever(listener, Greeter))
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        assert await reader.read() == b"hello"
        writer.close()
        accepting.cancel()

    with Listener(fileno=socket.create_server(("127.0.0.1", 0)).detach()) as listener:
        asyncio.run(scenario(listener))


def test_a_download_goes_on_for_as_long_as_its_reader_takes_anything():
    async def scenario(listener, reader):
        config = Config(Mock(), log_config=None, interface="asgi3")
        config.stall_seconds = 3600
        transport, served = await asyncio.get_running_loop().connect_accepted_socket(
            lambda: Requests(config, ServerState(), {}), listener.accept()[0]
        )

        def time_is_up():
            deadline = served._deadline
            deadline._run()
            deadline.cancel()

        transport.write(bytes(20_000_000))
        # Far less than the system holds, so that nothing more can be written to it.
        for _ in range(200):
            reader.recv(1000)
        time_is_up()
        assert not transport.is_closing()
        for _ in range(100):
            if not transport.is_closing():
                time_is_up()
        assert transport.is_closing()

    with socket.create_server(("127.0.0.1", 0)) as listener, socket.socket() as reader:
        reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        reader.connect(listener.getsockname())
        asyncio.run(scenario(listener, reader))
