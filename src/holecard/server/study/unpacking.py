"""The files in an upload's body. They stay in memory, so a crash leaves nothing on the disk."""

import re
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import IO

from holecard.errors import InvalidInput
from holecard.history.sources import Source, wanted_in

_FILE_NAME = re.compile(rb'filename="([^"\r\n]*)"', re.IGNORECASE)
_LONGEST_NAME = 120


class Uploaded(Source, frozen=True, kw_only=True):
    opened: Callable[[], IO[bytes]]

    def pieces(self) -> Iterator[str]:
        return self._unpacked(self.opened, self.size + 1)


def not_a_form() -> InvalidInput:
    return InvalidInput("bad_upload", "An upload must be files, sent as multipart/form-data.")


def files_in(body: bytes, boundary: bytes) -> list[tuple[str, bytes]]:
    """RFC 7578. Fields that are not files are passed over."""
    *parts, end = (b"\r\n" + body).split(b"\r\n--" + boundary)
    files = []
    for part in parts[1:]:
        head, _, content = part.partition(b"\r\n\r\n")
        if named := _FILE_NAME.search(head):
            name = named[1].decode(errors="replace").replace("%22", '"')
            files.append((name[-_LONGEST_NAME:] or "?", content))
    if not files or not end.startswith(b"--"):
        raise not_a_form()
    return files


def sources_of(name: str, content: bytes) -> list[Source]:
    """The file itself, or what a zip archive holds."""
    whole = Uploaded(Path(name), len(content), opened=partial(BytesIO, content))
    try:
        archive = zipfile.ZipFile(BytesIO(content))
    except Exception:  # if it is a damaged zip, reading it says that it is not text
        return [whole]
    return [
        Uploaded(
            whole.path,
            one.file_size,
            one.filename[-_LONGEST_NAME:],
            named=False,
            opened=partial(archive.open, one),
        )
        for one in wanted_in(archive)
    ] or [Uploaded(whole.path, 0, opened=BytesIO)]
