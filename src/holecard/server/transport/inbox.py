"""A short cut for the usual message. The libraries' own way takes a tenth of a move's time."""

import asyncio
from typing import Any

_FINAL = _MASKED = 0x80
_TEXT = _FINAL | 1
_HEAD = 6  # bytes, with the mask
_LONGEST = 125


def lone_text(data: bytes) -> str | None:
    """The message, if this is just one short frame of text from a client: RFC 6455, 5.2."""
    size = len(data) - _HEAD
    if not 0 < size <= _LONGEST or data[0] != _TEXT or data[1] != _MASKED | size:
        return None
    mask = (data[2:_HEAD] * 32)[:size]
    try:
        return (int.from_bytes(data[_HEAD:]) ^ int.from_bytes(mask)).to_bytes(size).decode()
    except UnicodeDecodeError:
        return None


def is_whole(data: bytes) -> bool:
    """Whether it is all short, final frames, so that what follows begins a message."""
    at = 0
    while at + 1 < len(data) and data[at] & _FINAL and 0 <= data[at + 1] - _MASKED <= _LONGEST:
        at += _HEAD + data[at + 1] - _MASKED
    return at == len(data)


class Inbox:
    """As much of `asyncio.Queue` as uvicorn uses, for one reader."""

    __slots__ = ("_loop", "_messages", "_waiter")

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._messages: list[Any] = []
        self._waiter: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self._messages

    def put_nowait(self, message: Any) -> None:
        self._messages.append(message)
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    async def get(self) -> Any:
        if not self._messages:
            self._waiter = self._loop.create_future()
            await self._waiter
        return self._messages.pop(0)
