"""What Firefox's and WebKit's drivers share."""

import os
import subprocess
from abc import abstractmethod
from contextlib import contextmanager

from tests.web.browsers.tab import Tab


@contextmanager
def running(command, log, env=None):
    """A program that writes to the file `log`, and is stopped afterwards."""
    with log.open("w") as out:
        streams = {"stdin": subprocess.DEVNULL, "stdout": out, "stderr": out}
        with subprocess.Popen(command, env=os.environ | (env or {}), **streams) as process:
            try:
                yield process
            finally:
                process.terminate()


class WebDriverTab(Tab):
    @abstractmethod
    def _perform(self, source):
        """One of WebDriver's sources of input, with its actions."""

    def _click(self, x, y):
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        actions = [{"type": "pointerMove", "x": x, "y": y}, *presses]
        self._perform({"type": "pointer", "id": "mouse", "actions": actions})

    def _type(self, text):
        keys = text.replace("\n", "\ue007")  # WebDriver's Enter
        actions = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self._perform({"type": "key", "id": "keyboard", "actions": actions})
