"""What a player does in any browser, made of the few things that every driver can do."""

import json
import time
from abc import ABC, abstractmethod

from tests.web.windows import PATIENCE, WAITS

_SHOWN = """const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((it) => it.checkVisibility({visibilityProperty: true}));
const words = (it) => it.textContent.replace(/\\s+/g, " ").trim();"""
_READ = f"""(selector) => {{ {_SHOWN}
    return shown(selector).map((it) => it.dataset.card ?? words(it));
}}"""
# The middle of a control, once it holds still and nothing lies over it.
_AIM = f"""async ([selector, name]) => {{ {_SHOWN}
    if (!window.waits) {{ {WAITS} }}
    const control = shown(selector)
        .filter((it) => !it.matches(":disabled, [aria-disabled=true]"))
        .findLast((it) => (it.ariaLabel ?? words(it)).includes(name));
    control?.scrollIntoView({{block: "nearest"}});
    const middle = async () => {{
        await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
        const {{x, y, width, height}} = control.getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)];
    }};
    if (!control) return null;
    const [before, now] = [await middle(), await middle()];
    const still = String(before) === String(now);
    return still && control.contains(document.elementFromPoint(...now)) && now;
}}"""


class DriverError(Exception):
    """A driver's refusal, such as of a script whose page has just been left."""


class Tab(ABC):
    """One window, with its own cookies. `evaluate` and `viewport_size` are as in Playwright."""

    # Where the browser can be told of the name, it is not a secure context, as on a LAN.
    host = "cards.test"

    @abstractmethod
    def goto(self, url): ...

    @abstractmethod
    def set_cookie(self, name, value): ...

    @abstractmethod
    def faults(self):
        """Uncaught exceptions and breaches of the security policy, since the last call."""

    @abstractmethod
    def _run(self, expression):
        """The text that a JavaScript promise comes to."""

    @abstractmethod
    def _click(self, x, y): ...

    @abstractmethod
    def _type(self, text): ...

    def visit(self, guest, path):
        origin = f"http://{self.host}:{guest.room.port}"
        self.goto(f"{origin}/healthz")
        self.evaluate("localStorage.clear()")
        self.set_cookie("holecard", guest.token)
        self.goto(origin + path)
        return self

    def evaluate(self, script, arg=None):
        call = f"(it) => typeof it === 'function' ? it({json.dumps(arg)}) : it"
        as_text = "(value) => JSON.stringify(value ?? null)"
        return json.loads(self._run(f"Promise.resolve({script}).then({call}).then({as_text})"))

    def expect(self, selector, *texts):
        """Just so many such elements are shown, each with its text or card in it."""

        def matches(found):
            return len(found) == len(texts) and all(map(str.__contains__, found, texts))

        self._until(_READ, selector, matches, f"{selector} should show {texts}")

    def press(self, *names, among="button, a"):
        for name in names:
            self._click(*self._until(_AIM, [among, name], bool, f"{among} should offer {name!r}"))

    def write(self, field, text):
        self.press("", among=field)
        self._type(text)

    def _until(self, script, arg, check, wish):
        deadline = time.monotonic() + PATIENCE / 1000
        while True:
            try:
                if check(found := self.evaluate(script, arg)):
                    return found
            except DriverError as error:
                found = error
            assert time.monotonic() < deadline, f"{wish}, not {found!r}"
            time.sleep(0.1)
