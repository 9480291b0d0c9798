"""This user's progress at each drill, kept beside their rules."""

from contextlib import suppress
from pathlib import Path

import msgspec

from holecard.coach.practice.progress import Progress, read_progress
from holecard.errors import InvalidInput
from holecard.terminal.kept_rules import keep, rules_file
from holecard.terminal.screen import Screen
from holecard.textfile import read_text

_MAX_FILE = 2**17  # bytes


def progress_file() -> Path:
    return rules_file().with_name("practice-progress.json")


class KeptProgress:
    """One drill's. The others' are saved as they are found, so two sittings can share the file."""

    def __init__(self, screen: Screen, drill: str) -> None:
        self._screen, self._drill, self._saves = screen, drill, True
        try:
            self.progress = read_progress(bytes(self._every_drill().get(drill, b"")))
        except InvalidInput as error:
            screen.error(screen.tr.error(error))
            self.progress = Progress([])

    def save(self) -> None:
        if not (self._saves and self.progress.asked):
            return
        drills = self._every_drill() | {self._drill: msgspec.Raw(self.progress.text())}
        self._saves = keep(progress_file(), msgspec.json.encode(drills).decode())
        if not self._saves:
            self._screen.say(self._screen.tr("Your progress could not be saved for next time."))

    def _every_drill(self) -> dict[str, msgspec.Raw]:
        file = progress_file()
        if not file.is_file():
            return {}
        try:
            return msgspec.json.decode(read_text(file, _MAX_FILE), type=dict[str, msgspec.Raw])
        except (InvalidInput, msgspec.DecodeError, RecursionError):
            self._set_aside(file)
            return {}

    def _set_aside(self, file: Path) -> None:
        """So that it can still be mended by hand."""
        with suppress(OSError):
            file = file.replace(file.with_suffix(".damaged"))
        tr, name = self._screen.tr, repr(str(file))
        self._screen.error(tr("Your progress starts afresh, as {file} is damaged.", file=name))
