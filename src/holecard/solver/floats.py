"""Arithmetic on 16 floats at once, for kernels. No bounds are checked.

As in `odds/holdem/lanes.py`, these emit LLVM's own vector instructions, which suit any processor.

Regrets and strategies are never negative, and are kept in either of two widths. One of 16 bits is
a float with no sign, 5 bits of exponent and 11 of fraction, from `LEAST` up to 64. Neither width
reads back as less than `LEAST`, so no sum of them is zero.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba import extending, types
from numpy.typing import NDArray

WIDTH = 16
LEAST = 2.0**-26

Floats: TypeAlias = Any
Array: TypeAlias = NDArray[Any]

_CUT = 12  # bits of a float's fraction that the short form drops
_BIAS = int(np.float32(LEAST).view(np.int32))
_FLOAT = ir.FloatType()
_FLOATS, _INTS = ir.VectorType(_FLOAT, WIDTH), ir.VectorType(ir.IntType(32), WIDTH)
_BLOCK = 8  # the side of a square that is transposed at once


class _FloatsType(types.Type):  # type: ignore[misc]
    """What Numba calls such a vector."""


@extending.register_model(_FloatsType)
class _FloatsModel(extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _FloatsType) -> None:
        super().__init__(manager, kind, _FLOATS)


_VECTOR = _FloatsType("Floats")


def _emitted(result: Any) -> Callable[[Callable[..., Any]], Any]:
    """Let kernels call a function of a builder and values. It receives an array as a pointer."""

    def declare(function: Callable[..., Any]) -> Any:
        def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            pairs = zip(signature.args, values, strict=True)
            return function(builder, *(_lowered(context, builder, *pair) for pair in pairs))

        extending.type_callable(function)(lambda context: lambda a, b=None, c=None, d=None: result)
        extending.lower_builtin(function, types.VarArg(types.Any))(emit)
        return function

    return declare


def _lowered(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    if isinstance(kind, types.Array):
        return context.make_array(kind)(context, builder, value).data
    if isinstance(kind, types.Number):
        wanted = types.int64 if isinstance(kind, types.Integer) else types.float32
        return context.cast(builder, value, kind, wanted)
    return value


def _define(symbol: Callable[[Any, Any], Any], instruction: str) -> None:
    def typer(left: Any, right: Any) -> Any:
        return _VECTOR if left == right == _VECTOR else None

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return getattr(builder, instruction)(*values, flags=("contract",))

    extending.type_callable(symbol)(lambda context: typer)
    extending.lower_builtin(symbol, _VECTOR, _VECTOR)(emit)


for _name, _instruction in (("add", "fadd"), ("sub", "fsub"), ("mul", "fmul"), ("truediv", "fdiv")):
    _define(getattr(operator, _name), _instruction)
    _define(getattr(operator, f"i{_name}"), _instruction)


def _all(shape: Any, number: float) -> Any:
    return ir.Constant(shape, [number] * shape.count)


def _picked(builder: Any, left: Any, right: Any, places: list[int]) -> Any:
    order = ir.Constant(ir.VectorType(ir.IntType(32), len(places)), places)
    return builder.shuffle_vector(left, right, order)


def _pointer(builder: Any, array: Any, at: Any, count: int = WIDTH) -> Any:
    shape = ir.VectorType(array.type.pointee, count)
    return builder.bitcast(builder.gep(array, [at]), shape.as_pointer())


@_emitted(_VECTOR)
def every(builder: Any, number: Any) -> Any:
    """A float in every lane."""
    first = builder.insert_element(_all(_FLOATS, 0), number, ir.IntType(32)(0))
    return _picked(builder, first, first, [0] * WIDTH)


@_emitted(_VECTOR)
def greater(builder: Any, left: Any, right: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", left, right), left, right)


@_emitted(_VECTOR)
def load(builder: Any, array: Any, at: Any) -> Any:
    return builder.load(_pointer(builder, array, at), align=1)


@_emitted(types.none)
def store(builder: Any, array: Any, at: Any, floats: Any) -> None:
    builder.store(floats, _pointer(builder, array, at), align=1)


@_emitted(_VECTOR)
def recall(builder: Any, array: Any, at: Any) -> Any:
    """Load regrets or a strategy."""
    kept = load(builder, array, at)
    if kept.type == _FLOATS:
        return greater(builder, kept, _all(_FLOATS, LEAST))
    bits = builder.shl(builder.zext(kept, _INTS), _all(_INTS, _CUT))
    return builder.bitcast(builder.add(bits, _all(_INTS, _BIAS)), _FLOATS)


@_emitted(types.none)
def keep(builder: Any, array: Any, at: Any, floats: Any) -> None:
    """Store regrets or a strategy. They must not be negative."""
    if array.type.pointee != _FLOAT:
        bits = builder.add(builder.bitcast(floats, _INTS), _all(_INTS, (1 << _CUT - 1) - _BIAS))
        code = builder.ashr(bits, _all(_INTS, _CUT))
        for beyond, bound in ((">", _all(_INTS, 0xFFFF)), ("<", _all(_INTS, 0))):
            code = builder.select(builder.icmp_signed(beyond, code, bound), bound, code)
        floats = builder.trunc(code, ir.VectorType(array.type.pointee, WIDTH))
    store(builder, array, at, floats)


def recalled(kept: Array) -> Array:
    """What `recall` gives, for Python."""
    if kept.dtype == np.float32:
        return np.maximum(kept, LEAST, dtype=np.float64)
    return ((kept.astype(np.int32) << _CUT) + _BIAS).view(np.float32).astype(np.float64)


@_emitted(types.none)
def to_lanes(builder: Any, rows: Any, starts: Any, column: Any, lanes: Any) -> None:
    """Transpose WIDTH columns of the rows at `starts`, so that each becomes a vector of `lanes`."""
    for in_rows, in_lanes in _squares(builder, rows, starts, column, lanes):
        _transpose(builder, in_rows, in_lanes)


@_emitted(types.none)
def to_rows(builder: Any, rows: Any, starts: Any, column: Any, lanes: Any) -> None:
    """The reverse."""
    for in_rows, in_lanes in _squares(builder, rows, starts, column, lanes):
        _transpose(builder, in_lanes, in_rows)


def _squares(builder: Any, rows: Any, starts: Any, column: Any, lanes: Any) -> Any:
    number = column.type
    for lane in range(0, WIDTH, _BLOCK):
        firsts = [builder.load(builder.gep(starts, [number(lane + n)])) for n in range(_BLOCK)]
        for step in range(0, WIDTH, _BLOCK):
            at = builder.add(column, number(step))
            yield (
                [builder.gep(rows, [builder.add(first, at)]) for first in firsts],
                [builder.gep(lanes, [number((step + n) * WIDTH + lane)]) for n in range(_BLOCK)],
            )


def _transpose(builder: Any, sources: list[Any], targets: list[Any]) -> None:
    """Halves are joined as they are loaded, since a shuffle across halves is the slow kind."""
    number = ir.IntType(64)
    for half in (0, 4):
        parts = [builder.load(_pointer(builder, at, number(half), 4), align=1) for at in sources]
        rows = [_picked(builder, parts[n], parts[n + 4], list(range(8))) for n in range(4)]
        for _ in range(2):
            rows = [
                _picked(
                    builder, rows[n], rows[n + 2], [at + low for at in (0, 8, 1, 9, 4, 12, 5, 13)]
                )
                for n in (0, 1)
                for low in (0, 2)
            ]
        for row, target in zip(rows, targets[half:], strict=False):
            builder.store(row, _pointer(builder, target, number(0), _BLOCK), align=1)


@_emitted(types.int64)
def take_ticket(builder: Any, counter: Any) -> Any:
    """Read an array's first number and add one to it, as one step among all threads."""
    return builder.atomic_rmw("add", counter, counter.type.pointee(1), "monotonic")


def padded(count: int) -> int:
    return -(-count // WIDTH) * WIDTH
