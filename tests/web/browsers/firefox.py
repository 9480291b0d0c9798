"""Stock Firefox, by the WebDriver BiDi that it speaks. Playwright needs a build of its own."""

import itertools
import json
import os
import shutil
from contextlib import ExitStack, contextmanager

import pytest
from websockets.sync.client import connect

from tests.room import PATIENCE, eventually
from tests.web.browsers.driver import WebDriverTab, running
from tests.web.browsers.tab import DriverError, Tab

# Under remote control, Firefox itself turns off its updates, telemetry and first-run pages.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.dns.localDomains": Tab.host,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "ui.prefersReducedMotion": 1,
    "ui.useOverlayScrollbars": 1,
    # Fewer processes, which are most of its cost.
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtab.preload": False,
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
}
# BiDi's log leaves these out.
TELL_BREACHES = """() => addEventListener("securitypolicyviolation", (breach) =>
    breach.documentURI.endsWith("/healthz") ||
    console.error(`Content Security Policy: ${breach.effectiveDirective} ${breach.blockedURI}`))"""


@contextmanager
def firefox(folder):
    """Gives a function that opens a tab of some size."""
    installed = filter(None, map(shutil.which, ("firefox-esr", "firefox")))
    program = os.environ.get("HOLECARD_TEST_FIREFOX") or next(installed, None)
    if not program:
        pytest.skip("Firefox is not installed, and HOLECARD_TEST_FIREFOX is not set")
    lines = (f'user_pref("{name}", {json.dumps(to)});\n' for name, to in PREFERENCES.items())
    (folder / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--no-remote", "--profile", folder]
    command.append("--remote-debugging-port=0")
    env = {"HOME": str(folder), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with ExitStack() as stack:
        process = stack.enter_context(running(command, folder / "out.log", env))
        port = eventually(lambda: _port(folder / "WebDriverBiDiServer.json"))
        link = connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None)
        session = Session(stack.enter_context(link))
        yield lambda size: FirefoxTab(session, size)
        session.call("browser.close")
        process.wait(PATIENCE)


def _port(path):
    return path.exists() and path.stat().st_size and json.loads(path.read_text())["ws_port"]


class Session:
    def __init__(self, link):
        self.errors = []
        self._link, self._numbers = link, itertools.count(1)
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])
        self.call("script.addPreloadScript", functionDeclaration=TELL_BREACHES)

    def call(self, method, **params):
        number = next(self._numbers)
        self._link.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._link.recv(PATIENCE))).get("id") != number:
            if message["type"] == "event" and message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        if message["type"] == "error":
            raise DriverError(message["message"])
        return message["result"]


class FirefoxTab(WebDriverTab):
    def __init__(self, session, size):
        self._session, self.viewport_size = session, size
        self._jar = session.call("browser.createUserContext")["userContext"]
        opened = session.call("browsingContext.create", type="window", userContext=self._jar)
        self._context = opened["context"]
        self._call("browsingContext.setViewport", viewport=size)

    def goto(self, url):
        self._call("browsingContext.navigate", url=url, wait="complete")

    def set_cookie(self, name, value):
        cookie = {"name": name, "value": {"type": "string", "value": value}, "domain": self.host}
        jar = {"type": "storageKey", "userContext": self._jar}
        self._session.call("storage.setCookie", cookie=cookie, partition=jar)

    def faults(self):
        self.evaluate("0")  # they are heard only during a call
        found, self._session.errors = self._session.errors, []
        return [text for text in found if "ws://" not in text]  # links that tests cut

    def _run(self, expression):
        asked = {"expression": expression, "target": {"context": self._context}}
        answer = self._session.call("script.evaluate", **asked, awaitPromise=True)
        if answer["type"] == "exception":
            raise DriverError(answer["exceptionDetails"]["text"])
        return answer["result"]["value"]

    def _perform(self, source):
        self._call("input.performActions", actions=[source])
        self._call("input.releaseActions")  # or the next click there is a double one

    def _call(self, method, **params):
        return self._session.call(method, context=self._context, **params)
