"""Those who watch one table, and what each is sent when it changes."""

from collections.abc import Callable, Collection, Iterator
from typing import Any, Protocol

from holecard.table.records import Entry
from holecard.table.table import Table
from holecard.table.updates import Update
from holecard.wire.messages import encode_changes, encode_views, with_own_changes


class Watcher(Protocol):
    @property
    def guest(self) -> str | None: ...
    @property
    def post(self) -> Callable[[bytes], None]:
        """Sends without waiting."""

    @property
    def end(self) -> Callable[[], None]: ...


class Audience:
    """Whoever is added has the table's view as it stands."""

    def __init__(self) -> None:
        self._of_views: dict[Watcher, None] = {}
        self._of_changes: dict[Watcher, None] = {}
        self._seq = 0  # when it was last shown,
        self._deal: Any = None  # and a spectator's view of the deal then

    def __iter__(self) -> Iterator[Watcher]:
        return iter([*self._of_views, *self._of_changes])

    def __bool__(self) -> bool:
        return bool(self._of_changes or self._of_views)

    def add(self, watcher: Watcher, takes_changes: bool = False) -> None:
        (self._of_changes if takes_changes else self._of_views)[watcher] = None

    def discard(self, watcher: Watcher) -> None:
        self._of_views.pop(watcher, None)
        self._of_changes.pop(watcher, None)

    def show(self, table: Table, entry: Entry | None, now: float) -> None:
        """`entry` is the command that it has just carried out, if it has."""
        update = None
        if entry and entry.seq == self._seq + 1 and self._of_changes:
            update = table.update_after(entry, self._deal, now)
        if update:
            self._post_changes(update)
        if whole := self._of_views if update else [*self]:
            self._post_views(table, whole, now)
        self._seq = table.seq

    def _post_changes(self, update: Update) -> None:
        self._deal, message = update.deal, encode_changes(update.shared)
        for watcher in self._of_changes:
            if own := update.own.get(watcher.guest or ""):
                watcher.post(with_own_changes(message, own))
            elif update.is_news:
                watcher.post(message)

    def _post_views(self, table: Table, watchers: Collection[Watcher], now: float) -> None:
        public, parts = table.sights([watcher.guest for watcher in watchers], now)
        self._deal = public.deal
        for watcher, text in zip(watchers, encode_views(public, parts), strict=True):
            watcher.post(text)
