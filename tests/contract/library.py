"""The public functions and classes as lines of text, with every class that they hand out."""

import ast
import enum
import inspect
import sys
import textwrap
import typing
from collections import deque
from functools import cached_property
from importlib import import_module
from itertools import product

import msgspec

PACKAGES = (
    "",
    ".blackjack",
    ".holdem",
    ".odds",
    ".history",
    ".bots",
    ".client",
    ".envs",
    ".solver",
    ".review",
)
# Exported for type hints. Callers get them and do not make them, so new fields break nobody.
_RETURNED_ONLY = {
    "holecard.history.RecordedHand",
    "holecard.bots.MatchResult",
    "holecard.review.Review",
    "holecard.review.Summary",
    *(f"holecard.solver.{kind}" for kind in ("Solution", "Node", "PushFold")),
    *(f"holecard.client.{kind}View" for kind in ("", "Seat", "Blackjack", "Holdem")),
}
_PROPERTIES = (property, cached_property)
_PROTOCOLS = {
    f"__{name}__" for name in ("iter", "len", "getitem", "contains", "lt", "str", "enter", "call")
}


def describe():
    surface = _Surface()
    for package in (import_module(f"holecard{name}") for name in PACKAGES):
        for name in package.__all__:
            surface.reach(getattr(package, name), f"{package.__name__}.{name}")
    return surface.lines()


def describe_one(thing, name):
    surface = _Surface()
    surface.reach(thing, name)
    return set(surface.lines())


class _Surface:
    def __init__(self):
        self._names = {}
        self._waiting = deque()

    def reach(self, thing, name=None):
        """A class that nothing exports is named in <>: its members are promised, its home not."""
        if thing not in self._names:
            self._names[thing] = name or f"<{thing.__module__.split('.')[1]} {thing.__name__}>"
            self._waiting.append(thing)
        return self._names[thing].removeprefix("holecard.")

    def lines(self):
        while self._waiting:
            thing = self._waiting.popleft()
            name = self._names[thing]
            if inspect.isclass(thing):
                yield from (name + line for line in self._class(thing, name))
            elif callable(thing):
                yield from (name + line for line in self._function(thing))

    def _class(self, cls, name):
        yield " is a class"
        for base in filter(_is_promised, cls.__bases__):
            yield from (f" is a kind of {kind}" for kind in self._types(base))
        if issubclass(cls, enum.Enum):
            yield from (f".{member.name} = {member.value!r}" for member in cls)
            return
        is_struct = issubclass(cls, msgspec.Struct)
        is_returned_only = name.startswith("<") or name in _RETURNED_ONLY
        if not is_returned_only and (is_struct or "__init__" in vars(cls)):
            yield from self._function(cls)
        hints = _hints(cls)
        for member, value in _members(cls):
            if inspect.isroutine(value) and not isinstance(value, _PROPERTIES):
                yield from (f".{member}{line}" for line in self._function(getattr(cls, member)))
                continue
            yield f".{member}"
            if isinstance(value, _PROPERTIES):
                hints[member] = _hints(getattr(value, "fget", None) or value.func)["return"]
            if member in hints:
                yield from (f".{member}: {kind}" for kind in self._types(hints[member]))

    def _function(self, function):
        is_plain_class = inspect.isclass(function) and "__init__" in vars(function)
        hints = _hints(function.__init__ if is_plain_class else function)
        parameters = inspect.signature(function).parameters.values()
        yield "()"
        for place, one in enumerate((one for one in parameters if one.name != "self"), 1):
            yield from _ways_to_give(one, place)
            if one.name in hints:
                yield from (f"({one.name}): {kind}" for kind in self._types(hints[one.name]))
        if "return" in hints and not inspect.isclass(function):
            yield from (f"() -> {kind}" for kind in self._types(hints["return"]))

    def _types(self, hint):
        """One for each member of a union, however deep; the same on every Python and NumPy."""
        origin, args = typing.get_origin(hint), typing.get_args(hint)
        if isinstance(hint, list):
            return [f"[{', '.join(kinds)}]" for kinds in product(*map(self._types, hint))]
        if "numpy" in repr(hint) and ("_SupportsArray" in repr(hint) or "ArrayLike" in repr(hint)):
            return ["ArrayLike"]
        if origin is typing.Annotated:
            return self._types(args[0])
        if origin is typing.Literal:
            return list(map(repr, args))
        if origin and origin.__name__ in ("Union", "UnionType"):
            return [kind for arg in args for kind in self._types(arg)]
        if origin and origin.__name__ in ("ndarray", "NDArray"):
            return ["ndarray"]
        if origin:
            return [self._types(origin)[0] + inner for inner in self._types(list(args))]
        if inspect.isclass(hint) and _is_ours(hint):
            return [self.reach(hint)]
        return [{type(None): "None", ...: "..."}.get(hint) or hint.__name__]


def _ways_to_give(one, place):
    if one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD):
        yield f"({one.name}) is {one.kind.description}"
        return
    if one.kind != one.KEYWORD_ONLY:
        yield f"({one.name}) is argument {place}"
    if one.kind != one.POSITIONAL_ONLY:
        yield f"({one.name}) is a keyword"
    yield f"() needs {one.name}" if one.default is one.empty else f"({one.name}) = {one.default!r}"


def _is_ours(cls):
    return cls.__module__.startswith("holecard")


def _is_promised(base):
    return issubclass(base, Exception) or base.__module__.startswith(("gymnasium", "pettingzoo"))


def _hints(thing):
    if not inspect.isclass(thing):
        return typing.get_type_hints(thing)
    return {
        name: eval(hint, vars(sys.modules[cls.__module__])) if isinstance(hint, str) else hint
        for cls in filter(_is_ours, reversed(thing.__mro__))
        for name, hint in inspect.get_annotations(cls).items()
    }


def _members(cls):
    """Fields, methods, and whatever the class's own code assigns to `self`."""
    found = dict.fromkeys(_hints(cls))
    for owner in filter(_is_ours, reversed(cls.__mro__)):
        found |= {name: value for name, value in vars(owner).items() if _is_named(name, value)}
        for method in filter(inspect.isfunction, vars(owner).values()):
            # A dataclass's own methods have no source, and assign only its fields.
            if _is_ours(method) and inspect.unwrap(method).__code__.co_filename.endswith(".py"):
                found = dict.fromkeys(_assigned(method)) | found
    return sorted((name, value) for name, value in found.items() if _is_named(name, value))


def _assigned(method):
    for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(method)))):
        match node:
            case ast.Attribute(value=ast.Name(id="self"), ctx=ast.Store()):
                yield node.attr


def _is_named(name, value):
    return not name.startswith("_") or (name in _PROTOCOLS and inspect.isfunction(value))
