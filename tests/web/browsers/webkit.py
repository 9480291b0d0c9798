"""WebKitGTK's MiniBrowser, by its WebDriver, on a virtual screen."""

import math
import re
import shutil
import time
from contextlib import ExitStack, contextmanager, suppress

import httpx
import pytest

from tests.room import PATIENCE, eventually, free_port
from tests.web.browsers.driver import WebDriverTab, running
from tests.web.browsers.tab import DriverError

# Its toolbar would keep the window wider than a phone.
GTK = {
    "gtk.css": "* { min-width: 0; padding: 0; margin: 0; }",
    "settings.ini": "[Settings]\ngtk-enable-animations = 0\n",
}
ENV = {
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "GIO_USE_PROXY_RESOLVER": "dummy",
    "GSETTINGS_BACKEND": "memory",
    "NO_AT_BRIDGE": "1",
}
# The driver has no log, nor a way to run a script first. So each of ours begins with this, and a
# fault while a page loads shows only by what is missing.
WATCH = """if (!window.watched && document.contentType === "text/html" && location.host) {
    window.watched = true;
    const note = (text) => { sessionStorage.faults = `${sessionStorage.faults ?? ""}${text}\n`; };
    addEventListener("error", ({message}) => note(message));
    addEventListener("unhandledrejection", ({reason}) => note(reason));
    addEventListener("securitypolicyviolation", ({blockedURI}) =>
        note(`Content Security Policy: ${blockedURI}`));
}"""
TAKE_FAULTS = "() => { const {faults} = sessionStorage; sessionStorage.clear(); return faults; }"
DOUBLE_CLICK = 0.55  # seconds within which the driver counts clicks on one spot together
RUN = "const done = arguments[0]; ({}).then((text) => done([text]), (error) => done(`${{error}}`))"


@contextmanager
def webkit(folder):
    """Gives a function that opens a tab of some size. Each is a browser, for its own cookies."""
    if not all(map(shutil.which, ("WebKitWebDriver", "Xvfb"))):
        pytest.skip("no WebKitWebDriver or Xvfb: `./run test tests/web/browsers` installs Debian's")
    (settings := folder / "gtk-3.0").mkdir()
    for name, text in GTK.items():
        (settings / name).write_text(text)
    with ExitStack() as stack:
        screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
        stack.enter_context(running(screen, folder / "screen.log"))
        number = eventually(lambda: re.search(r"(?m)^\d+$", (folder / "screen.log").read_text()))
        env = ENV | {
            "DISPLAY": f":{number[0]}",
            "HOME": str(folder),
            "XDG_CONFIG_HOME": str(folder),
        }
        yield lambda size: stack.enter_context(_opened(folder, env, size))


@contextmanager
def _opened(folder, env, size):
    port = free_port()
    http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)
    with running(["WebKitWebDriver", f"--port={port}"], folder / f"{port}.log", env), http:
        eventually(lambda: _is_up(http))
        tab = WebKitTab(http, size)
        try:
            yield tab
        finally:
            tab.close()


def _is_up(http):
    with suppress(httpx.ConnectError):
        return http.get("/status").is_success


class WebKitTab(WebDriverTab):
    host = "127.0.0.1"

    def __init__(self, http, size):
        self._http, self.viewport_size = http, size
        self._session, self._clicked = "/session", None
        self._session += "/" + self._post("", capabilities={})["sessionId"]
        toolbar = self.evaluate("outerHeight - innerHeight")
        self._post("/window/rect", width=size["width"], height=size["height"] + toolbar)
        eventually(lambda: self.evaluate("({width: innerWidth, height: innerHeight})") == size)

    def close(self):
        self._http.delete(self._session)

    def goto(self, url):
        self._post("/url", url=url)

    def set_cookie(self, name, value):
        self._http.delete(f"{self._session}/cookie")
        self._post("/cookie", cookie={"name": name, "value": value})

    def faults(self):
        return (self.evaluate(TAKE_FAULTS) or "").splitlines()

    def _run(self, expression):
        answer = self._post("/execute/async", script=WATCH + RUN.format(expression), args=[])
        if not isinstance(answer, list):
            raise DriverError(answer)
        return answer[0]

    def _click(self, x, y):
        if self._clicked and math.dist(self._clicked, (x, y)) < 20:
            time.sleep(DOUBLE_CLICK)
        self._clicked = x, y
        super()._click(x, y)

    def _perform(self, source):
        self._post("/actions", actions=[source])
        self._http.delete(f"{self._session}/actions")

    def _post(self, path, **body):
        response = self._http.post(self._session + path, json=body)
        if response.is_error:
            raise DriverError(response.text)
        return response.json()["value"]
