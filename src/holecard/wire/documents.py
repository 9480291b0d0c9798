"""Strict reading of JSON from outside, with errors that name the field at fault."""

from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from holecard.errors import InvalidInput, quoted

MAX_BYTES = 8 * 1024
MAX_DEPTH = 4
_MAX_INTEGER = 2**53  # the last that every JSON reader keeps exact

Shape = TypeVar("Shape", bound=Struct)


def too_large(most: int = MAX_BYTES) -> InvalidInput:
    return InvalidInput("too_large", "A message is at most {most} bytes.", most=most)


def read_document(
    data: bytes | str, most: int = MAX_BYTES, depth: int = MAX_DEPTH
) -> dict[str, Any]:
    """A JSON object within the limits of size, nesting and numbers."""
    raw = data.encode(errors="surrogatepass") if isinstance(data, str) else data
    if len(raw) > most:
        raise too_large(most)
    try:
        # Windows' editors and shells write a byte order mark, or UTF-16.
        wide = raw.startswith((b"\xff\xfe", b"\xfe\xff"))
        text = raw.decode("utf-16" if wide else "utf-8").removeprefix("\ufeff")
        document = msgspec.json.decode(text)
    except RecursionError:
        raise _too_deep(depth) from None
    except (msgspec.DecodeError, ValueError):
        raise InvalidInput("bad_message", "The message is not valid JSON.") from None
    if not isinstance(document, dict):
        raise InvalidInput("bad_message", "A message must be a JSON object.")
    _check_values(document, 1, depth)
    return document


def read_fields(document: dict[str, Any], shape: type[Shape]) -> Shape:
    """A document as a struct that forbids unknown fields."""
    try:
        return msgspec.convert(document, shape)
    except msgspec.ValidationError:
        raise _fault(document, shape) from None


def _too_deep(most: int) -> InvalidInput:
    return InvalidInput("bad_message", "A message nests at most {most} deep.", most=most)


def _check_values(holder: dict[str, Any] | list[Any], depth: int, most: int) -> None:
    if depth > most:
        raise _too_deep(most)
    for value in holder.values() if isinstance(holder, dict) else holder:
        if isinstance(value, int) and abs(value) > _MAX_INTEGER:
            raise InvalidInput("bad_message", "A number in the message is too large.")
        if isinstance(value, dict | list):
            _check_values(value, depth + 1, most)


def _fault(document: dict[str, Any], shape: type[Struct]) -> InvalidInput:
    fields = msgspec.structs.fields(shape)
    known = {field.name for field in fields} | {shape.__struct_config__.tag_field}
    for name in document:
        if name not in known:
            return InvalidInput(
                "bad_message", "This message takes no field {name}.", name=quoted(name)
            )
    for field in fields:
        if field.name not in document and field.required:
            return InvalidInput(
                "bad_message", "This message needs the field {name}.", name=quoted(field.name)
            )
        if field.name in document and not _fits(document[field.name], field.type):
            return InvalidInput(
                "bad_message",
                "The field {name} cannot be {value}.",
                name=quoted(field.name),
                value=quoted(document[field.name]),
            )
    raise AssertionError(f"no fault found in a refused {shape.__name__}")


def _fits(value: object, kind: Any) -> bool:
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError:
        return False
    return True
