"""The files that hold hands: named, in a folder, or in a zip archive."""

import os
import re
import sqlite3
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from functools import lru_cache
from pathlib import Path
from typing import IO

from msgspec import Struct

from holecard.errors import InvalidInput
from holecard.textfile import pieces_in, read_pieces, unreadable

MAX_FILE = 10_000_000_000  # bytes, unpacked
_SUFFIXES = (".phh", ".phhs", ".txt", ".csv", ".tsv", ".log", ".zip")


class Source(Struct, frozen=True):
    path: Path
    size: int  # bytes
    member: str | None = None  # of a zip archive
    named: bool = True  # or else it was only found, and may well be no history

    @property
    def file(self) -> Path:
        return self.path if self.member is None else self.path / self.member.lstrip("/")

    def pieces(self) -> Iterator[str]:
        """Its text, a block at a time."""
        if (member := self.member) is not None:
            yield from self._unpacked(
                lambda: _archive(self.path, self.path.stat().st_mtime_ns).open(member), MAX_FILE
            )
        elif not os.path.isdir(self.path):  # noqa: PTH112 - Path.is_dir raises for a long name
            yield from read_pieces(self.path, MAX_FILE)

    def _unpacked(self, opened: Callable[[], IO[bytes]], limit: int) -> Iterator[str]:
        name = repr(str(self.file))
        try:
            with opened() as file:
                yield from pieces_in(file, name, self.size, limit)
        except InvalidInput:
            raise
        except Exception as error:  # a password, or damage, for which each unpacker has its own
            raise unreadable(name, error) from None


def sources_in(paths: Iterable[Path]) -> Iterator[Source]:
    """In the order that people expect, 2 before 10. A folder with none stands for itself."""
    for path in paths:
        source = None
        for source in _at(path, _in_order):
            yield source
        if source is None:
            yield Source(path, 0)


def size_of(paths: Iterable[Path]) -> int:
    return sum(source.size for path in paths for source in _at(path, iter))


def _at(path: Path, arranged: Callable[[Iterator[str]], Iterable[str]]) -> Iterable[Source]:
    if not os.path.isdir(path):  # noqa: PTH112
        return _in_file(path, named=True)
    files = map(Path, arranged(_below(str(path))))
    return (source for file in files for source in _in_file(file, named=False))


def _below(folder: str) -> Iterator[str]:
    """The files that are wanted. Unlike `rglob` and `walk`, it holds no list of them."""
    with suppress(PermissionError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                yield from _below(entry.path)
            elif _is_wanted(entry.name) and not os.path.isdir(entry):  # noqa: PTH112
                yield entry.path


def _in_order(files: Iterator[str]) -> Iterator[str]:
    """SQLite sorts on disk what is too much for memory, as a million names are."""
    rows = ((os.fsencode(_order(file)), os.fsencode(file)) for file in files)
    with closing(sqlite3.connect("", check_same_thread=False)) as names:
        try:
            names.execute("CREATE TABLE t (place, file)")
            names.executemany("INSERT INTO t VALUES (?, ?)", rows)
            for (file,) in names.execute("SELECT file FROM t ORDER BY place, file"):
                yield os.fsdecode(file)
        except sqlite3.OperationalError as error:
            raise OSError(f"So many files need room in the temporary folder: {error}.") from None


def _in_file(path: Path, named: bool) -> list[Source]:
    try:
        size = path.stat().st_size
        if size and (named or path.suffix.lower() == ".zip") and zipfile.is_zipfile(path):
            return _members(path)
    except (zipfile.BadZipFile, NotImplementedError, OSError, ValueError):
        size = 0  # reading it will say what is wrong
    return [Source(path, size, named=named)]


def _members(path: Path) -> list[Source]:
    with zipfile.ZipFile(path) as archive:
        found = wanted_in(archive)
    found.sort(key=lambda one: _order(one.filename))
    return [Source(path, one.file_size, one.filename, named=False) for one in found]


@lru_cache(maxsize=1)
def _archive(path: Path, version: object) -> zipfile.ZipFile:
    """Opening it for each of many members would read its list each time."""
    return zipfile.ZipFile(path)


def wanted_in(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    return [one for one in archive.infolist() if _is_wanted(one.filename.rpartition("/")[2])]


def _is_wanted(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES) and not name.startswith(".")


def _order(path: object) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(20), str(path))
