"""Numba takes most of a second to import, so a package's names wait until they are used."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any


def lazy_names(
    package: dict[str, Any], homes: Mapping[str, str | None]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """`__getattr__` and `__dir__` for a package's globals, given the module of each name.

    A name with none is a module itself.
    """

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package['__name__']!r} has no attribute {name!r}")
        module = import_module(f"{package['__name__']}.{homes[name] or name}")
        package[name] = getattr(module, name) if homes[name] else module
        return package[name]

    return find, lambda: sorted({*package, *homes})
