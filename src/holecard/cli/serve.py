"""`holecard serve`."""

import math
import os
import signal
import socket
import sys
from contextlib import ExitStack
from typing import Annotated

from typer import Option

from holecard.cli.options import DatabaseOption
from holecard.errors import InvalidInput

_LOOPBACK = "127.0.0.1"


def command(
    host: Annotated[
        str | None, Option(metavar="ADDRESS", help=f"Where to listen. By default, {_LOOPBACK}.")
    ] = None,
    port: Annotated[int, Option(min=0, max=65_535, help="0 takes any free port.")] = 8021,
    lan: Annotated[bool, Option("--lan", help="Let friends on this network in.")] = False,
    share: Annotated[
        bool, Option("--share", help="Let friends anywhere in, through a cloudflared tunnel.")
    ] = False,
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The address for invitations, behind a proxy.")
    ] = None,
    database: DatabaseOption = None,
    password: Annotated[
        str | None,
        Option(envvar="HOLECARD_PASSWORD", help="Ask for this to make a table or to solve."),
    ] = None,
    limit: Annotated[
        list[str] | None, Option(metavar="NAME=VALUE", help="Change one limit. May be repeated.")
    ] = None,
    metrics_port: Annotated[
        int | None,
        Option(min=1, max=65_535, help="Serve Prometheus metrics on this port, on loopback."),
    ] = None,
    keep_days: Annotated[
        float | None,
        Option(metavar="N", help="Delete tables idle for longer. By default, all are kept."),
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the browser.")] = False,
    no_solver: Annotated[bool, Option("--no-solver", help="Do not offer the solver.")] = False,
) -> None:
    from holecard.cli.ahead import GROUPS, compile_ahead
    from holecard.server.limits import read_limits
    from holecard.server.transport import network, tunnel

    if lan + share + (public_url is not None) > 1:
        raise InvalidInput("bad_flags", "Choose one of --lan, --share and --public-url.")
    if keep_days is not None and not 0 < keep_days < math.inf:
        raise InvalidInput(
            "bad_flags", "--keep-days must be more than 0. Leave it out to keep every table."
        )
    limits = read_limits(limit or ())
    public = None if public_url is None else network.read_room_url(public_url)
    cloudflared = tunnel.find_cloudflared() if share else None
    host = host if host is not None else "0.0.0.0" if lan else _LOOPBACK
    _end_tidily_on_signals()
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(host, port, database))
        port = listener.getsockname()[1]
        local = network.http_url(_LOOPBACK if host in network.EVERYWHERE else host, port)
        public = public or _address_for_friends(host, port, lan)

        from holecard.server import logs, process
        from holecard.server.room import Options
        from holecard.store.serving import note_address, serve_room

        if metrics_port:
            process.serve_metrics(_LOOPBACK, metrics_port)
        room = stack.enter_context(serve_room(database))
        note_address(room, public or local)
        logs.start_logging()
        if cloudflared:
            print("Opening a tunnel…", flush=True)
            public = stack.enter_context(tunnel.tunnel(cloudflared, local))
            note_address(room, public)

        def ready() -> None:
            if keep_days:
                print(f"Tables that are idle for more than {keep_days:g} days are deleted.")
            _announce(local, public, room.name, with_code=lan or share)
            if compile_ahead(*GROUPS) and sys.stdout.isatty():
                print("The odds are compiling in the background, this once. Play need not wait.")
            if not no_browser and _on_a_desktop():
                _open_browser(local)

        options = Options(limits, public, password or None, not no_solver, keep_days)
        process.run(listener, room, options, ready)


def _listen(host: str, port: int, database: str | None) -> socket.socket:
    from holecard.server.transport import network

    try:
        return network.listen(host, port)
    except InvalidInput:
        from holecard.store.serving import expect_unserved

        # If this very room has the port, "choose another" would be bad advice.
        expect_unserved(database)
        raise


def _end_tidily_on_signals() -> None:
    """Before the server runs, and when its terminal is closed, there may be a tunnel to end."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _address_for_friends(host: str, port: int, lan: bool) -> str | None:
    from holecard.server.transport import network

    if host not in network.EVERYWHERE:
        own = network.http_url(host, port)
        if lan and network.is_local(own):
            raise InvalidInput("bad_flags", "Friends cannot reach that --host. Leave it out.")
        return own if lan else None
    if not lan:
        return None
    if address := network.lan_address():
        return network.http_url(address, port)
    raise InvalidInput(
        "no_network", "This machine is on no network. Join one, or give its address with --host."
    )


def _announce(local: str, public: str | None, database: str, with_code: bool) -> None:
    import segno

    from holecard.server.transport.network import is_local

    print(f"The room is open at {local}")
    if public:
        print(f"Friends come to {public}")
    elif is_local(local):
        print("To invite friends, add --lan (the same network) or --share (anywhere).")
    if public and with_code:
        segno.make_qr(public).terminal(compact=True, border=2)
    print(f"Tables are kept in {database}. Ctrl-C closes the room.", flush=True)


def _on_a_desktop() -> bool:
    screen = sys.platform in ("win32", "darwin") or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY")
    )
    return screen and sys.stdout.isatty() and "SSH_CONNECTION" not in os.environ


def _open_browser(url: str) -> None:
    import threading
    import webbrowser

    # Some browsers return only when they are closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
