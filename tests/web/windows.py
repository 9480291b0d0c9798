"""One Chromium, whose windows are cleared and used again: a new one costs about a second."""

import os
import shutil

from playwright.sync_api import expect, sync_playwright

PATIENCE = 30_000
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
# This list takes the place of Playwright's own. The address bar's pop-ups, which nobody sees
# here, cost a second in every window; the rest reach for the network or hold back a page.
UNWANTED = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess", "AimEnabled"),
    *("MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "Translate"),
    *("DestroyProfileOnBrowserClose", "AvoidUnnecessaryBeforeUnloadCheckSync"),
)
ARGS = [
    f"--disable-features={','.join(UNWANTED)}",
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    # Unlike localhost, cards.test is not a secure context: it is what friends on a LAN get.
    "--host-resolver-rules=MAP cards.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# What Chromium itself logs for a refusal or a cut link, which tests bring about on purpose.
NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")
# The page's waits, in milliseconds, and what they become here. The buttons do not rest after a
# move, nor an all-in between streets, and a toast stays until a slow machine has read it. A test
# may change `waits`.
WAITS = """
    window.waits = {300: 0, 2000: 0, 3000: 3600000, 6000: 3600000};
    const later = setTimeout;
    window.setTimeout = (step, wait, ...rest) => later(step, waits[wait] ?? wait, ...rest);
"""


def find_chromium():
    """None leaves it to Playwright's own. The headless shell takes a third less time."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    installed = map(shutil.which, names)
    return os.environ.get("HOLECARD_TEST_CHROMIUM") or next(filter(None, installed), None)


class Windows:
    """`faults` gathers uncaught exceptions, missing files and breaches of the security policy."""

    def __init__(self):
        expect.set_options(timeout=PATIENCE)
        self.faults = []
        self._playwright = None
        self._browser = None
        self._spare = {True: [], False: []}
        self._lent = []
        self._new = []

    def new(self, phone, locale="en-US"):
        """A page with a cold cache, in a context that is closed after the test."""
        self._new.append(self._open(phone, locale))
        return self._new[-1]

    def lend(self, phone):
        """A page with no cookies and nothing stored."""
        spare = self._spare[phone]
        page = spare.pop() if spare else self._open(phone, "en-US")
        self._lent.append((phone, page))
        return page

    def clear(self):
        while self._new:
            self._new.pop().context.close()
        while self._lent:
            phone, page = self._lent.pop()
            if page.context.pages != [page]:
                page.context.close()
                continue
            page.evaluate("localStorage.clear()")
            page.goto("about:blank")
            page.context.clear_cookies()
            self._spare[phone].append(page)

    def quit(self):
        if self._browser:
            self._browser.close()
        if self._playwright:
            self._playwright.stop()
        self._playwright = self._browser = None
        self._spare = {True: [], False: []}

    def _open(self, phone, locale):
        self._playwright = self._playwright or sync_playwright().start()
        self._browser = self._browser or self._playwright.chromium.launch(
            executable_path=find_chromium(), args=ARGS
        )
        size = PHONE if phone else DESKTOP
        context = self._browser.new_context(locale=locale, reduced_motion="reduce", **size)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(WAITS)
        context.on("console", self._note)
        context.on("weberror", lambda fault: self.faults.append(fault.error.stack))
        return context.new_page()

    def _note(self, message):
        missing = "status of 404" in message.text and "/static/" in message.location["url"]
        if message.type == "error" and (missing or not message.text.startswith(NETWORK_NOISE)):
            self.faults.append(f"{message.text} {message.location['url']}")


WINDOWS = Windows()
