"""Gives numba a 16 by 16 matrix that lives in the processor's vector registers.

A position has 16 cards and an attention head is 16 wide, so every small matrix of the network is
such a tile. PyTorch spends several times longer on copying them than on their arithmetic.
"""

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

SIDE = 16
WORD = ir.IntType(32)
FLOATS, WORDS, HALVES = (ir.VectorType(t, SIDE) for t in (ir.FloatType(), WORD, ir.IntType(16)))
ROWS = ir.ArrayType(FLOATS, SIDE)
FAST = ("contract",)
"""Lets a product and a sum become one instruction."""
TWO_TO_THE = (0.0790204, 0.2249466, 0.6960328, 1.0)
"""The coefficients of 2 ** x between 0 and 1, which is off by 0.0002 at most."""

Rows = list[Any]


class TileType(types.Type):
    def __init__(self) -> None:
        super().__init__("Tile")


TILE = TileType()
register_model(TileType)(lambda manager, kind: models.PrimitiveModel(manager, kind, ROWS))


def _all(kind: Any, value: float) -> Any:
    return ir.Constant(kind, [value] * SIDE)


def _shuffled(builder: Any, a: Any, b: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(a, b, ir.Constant(WORDS, lanes))


def _call(builder: Any, name: str, row: Any) -> Any:
    kind = ir.FunctionType(FLOATS, [FLOATS])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [row])


def _rows(context: Any, builder: Any, value: Any, kind: Any) -> Rows:
    """Returns the rows of a tile, or of a tile that is filled with a number."""
    if kind == TILE:
        return [builder.extract_value(value, row) for row in range(SIDE)]
    number = context.cast(builder, value, kind, types.float32)
    row = builder.insert_element(_all(FLOATS, 0), number, WORD(0))
    return [_shuffled(builder, row, row, [0] * SIDE)] * SIDE


def _on_tiles(rule: Callable[..., Rows]) -> Callable[..., Any]:
    """Turns a rule from rows to rows into numba's signature and code for it."""

    def code(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        tiles = (_rows(context, builder, *v) for v in zip(values, signature.args, strict=True))
        return cgutils.pack_array(builder, rule(builder, *tiles))

    return lambda *kinds: (TILE(*kinds), code)


def _unary(rule: Callable[[Any, Rows], Rows]) -> Any:
    return intrinsic(lambda typing, a: _on_tiles(rule)(a))


def _define(symbol: Callable[..., Any], rule: Callable[[Any, Rows, Rows], Rows]) -> None:
    applied = intrinsic(lambda typing, a, b: _on_tiles(rule)(a, b))
    overload(symbol, inline="always")(
        lambda a, b: (lambda a, b: applied(a, b)) if TILE in (a, b) else None
    )


def _each(instruction: str) -> Callable[[Any, Rows, Rows], Rows]:
    return lambda builder, a, b: [
        getattr(builder, instruction)(x, y, flags=FAST) for x, y in zip(a, b, strict=True)
    ]


def _product(builder: Any, a: Rows, b: Rows) -> Rows:
    def row_of(x: Any) -> Any:
        lanes = [_shuffled(builder, x, x, [k] * SIDE) for k in range(SIDE)]
        return _sum(builder, _each("fmul")(builder, lanes, b))

    return [row_of(x) for x in a]


def _sum(builder: Any, rows: Rows) -> Any:
    return reduce(lambda x, y: builder.fadd(x, y, flags=FAST), rows)


def _larger(builder: Any, x: Any, y: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", x, y), x, y)


def _transposed(builder: Any, rows: Rows) -> Rows:
    """Interleaves the upper rows with the lower, four times."""
    low = [lane // 2 + lane % 2 * SIDE for lane in range(SIDE)]
    halves = (low, [lane + SIDE // 2 for lane in low])
    for _ in range(4):
        pairs = zip(rows[: SIDE // 2], rows[SIDE // 2 :], strict=True)
        rows = [_shuffled(builder, a, b, lanes) for a, b in pairs for lanes in halves]
    return rows


def _exp(builder: Any, x: Any) -> Any:
    x = _larger(builder, builder.fmul(x, _all(FLOATS, 1.442695)), _all(FLOATS, -60))
    whole = _call(builder, "llvm.floor.v16f32", x)
    part, power = builder.fsub(x, whole), _all(FLOATS, TWO_TO_THE[0])
    for coefficient in TWO_TO_THE[1:]:
        term = builder.fmul(power, part, flags=FAST)
        power = builder.fadd(term, _all(FLOATS, coefficient), flags=FAST)
    exponent = builder.shl(builder.fptosi(whole, WORDS), _all(WORDS, 23))
    return builder.bitcast(builder.add(builder.bitcast(power, WORDS), exponent), FLOATS)


def _column_softmax(builder: Any, rows: Rows) -> Rows:
    highest = reduce(lambda x, y: _larger(builder, x, y), rows)
    weights = [_exp(builder, builder.fsub(row, highest)) for row in rows]
    share = builder.fdiv(_all(FLOATS, 1), _sum(builder, weights))
    return [builder.fmul(row, share) for row in weights]


def _addresses(context: Any, builder: Any, signature: Any, values: Any) -> Rows:
    array = context.make_array(signature.args[0])(context, builder, values[0])
    width, count = builder.extract_value(array.shape, 2), values[1].type
    game, tile = (builder.mul(value, count(SIDE)) for value in values[1:3])
    starts = (builder.mul(builder.add(game, count(row)), width) for row in range(SIDE))
    cells = (builder.gep(array.data, [builder.add(start, tile)]) for start in starts)
    return [builder.bitcast(cell, HALVES.as_pointer()) for cell in cells]


@intrinsic
def load(typing: Any, array: Any, game: Any, tile: Any) -> Any:
    """Reads a tile from a contiguous [games, 16, 16 * tiles] of bfloat16s, held as integers."""

    def code(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        halves = (builder.load(a, align=2) for a in _addresses(context, builder, signature, values))
        words = (builder.shl(builder.zext(row, WORDS), _all(WORDS, 16)) for row in halves)
        return cgutils.pack_array(builder, [builder.bitcast(row, FLOATS) for row in words])

    return TILE(array, types.intp, types.intp), code


@intrinsic
def store(typing: Any, array: Any, game: Any, tile: Any, value: Any) -> Any:
    """Writes a tile where `load` would read it."""

    def code(context: Any, builder: Any, signature: Any, values: Any) -> None:
        rows = _rows(context, builder, values[3], TILE)
        for address, row in zip(_addresses(context, builder, signature, values), rows, strict=True):
            rounded = builder.add(builder.bitcast(row, WORDS), _all(WORDS, 0x8000))
            builder.store(builder.trunc(builder.lshr(rounded, _all(WORDS, 16)), HALVES), address, 2)

    return types.void(array, types.intp, types.intp, TILE), code


_define(operator.add, _each("fadd"))
_define(operator.sub, _each("fsub"))
_define(operator.mul, _each("fmul"))
_define(operator.truediv, _each("fdiv"))
_define(operator.matmul, _product)
transposed = _unary(_transposed)
column_softmax = _unary(_column_softmax)
column_sums = _unary(lambda builder, rows: [_sum(builder, rows)] * SIDE)
square_root = _unary(lambda builder, rows: [_call(builder, "llvm.sqrt.v16f32", r) for r in rows])
