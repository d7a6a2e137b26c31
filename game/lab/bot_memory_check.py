"""Finds out whether a bot could remember one game in the next.

Someone's own object always could. A class or a function gives a new bot for each game, but that
bot may reach a variable that outlives it: of its class, module or closure, or a bound argument.
Those are found by reading the code, without running it. Libraries' code is not read.
"""

import dis
import sys
from collections.abc import Hashable, Iterable, Iterator, Sized
from enum import Enum, IntEnum
from functools import cached_property, partial
from random import Random
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from game.bot_lookup import own_class
from game.core.game import Game
from game.core.player_interfaces import Bot
from game.lab.entrants import Entrant

LIBRARIES = {*sys.stdlib_module_names, "game"}
LIBRARY_FOLDERS = ("site-packages", "dist-packages")

Variable = tuple[str, Any]


class Memory(IntEnum):
    NONE = 0
    UNLIKELY = 1
    """All that it holds looks like constants or caches, though it could be changed."""
    LIKELY = 2


def memory_of(game: Game, entrant: Entrant) -> Memory:
    if isinstance(entrant, str) and entrant in game.bot_names:
        return Memory.NONE
    maker = own_class(entrant) if isinstance(entrant, str) else entrant
    if issubclass(maker if isinstance(maker, type) else type(maker), Bot):
        return Memory.NONE  # Ours keep no notes, and an object of ours is copied for each game.
    if not isinstance(maker, type | FunctionType | partial):
        return Memory.LIKELY
    memory, waiting, seen = Memory.NONE, [("", maker)], dict[int, object]()
    while waiting:
        name, value = waiting.pop()
        memory = max(memory, _memory_in(name, value))
        if id(value) not in seen:
            seen[id(value)] = value
            waiting += _reached_from(name, value)
    return memory


def _memory_in(name: str, value: Any) -> Memory:
    if isinstance(value, FunctionType):
        return Memory.LIKELY if _is_own(value) and _assigns_outside(value) else Memory.NONE
    if isinstance(value, Random):  # It goes on from where the last game left it.
        return Memory.LIKELY
    if hasattr(type(value), "cache_info"):
        return Memory.UNLIKELY
    if not _is_changeable(value):
        return Memory.NONE
    # An array of one number has no length, though it claims to.
    is_empty = isinstance(value, Sized) and getattr(value, "shape", None) != () and not len(value)
    return Memory.UNLIKELY if name.isupper() and not is_empty else Memory.LIKELY


def _is_changeable(value: object) -> bool:
    """Tell whether it is a mutable container, or an object of someone's own class."""
    if isinstance(value, type | Enum | tuple):
        return False
    return not isinstance(value, Hashable) or _is_own(type(value))


def _reached_from(name: str, value: Any) -> Iterable[Variable]:
    match value:
        case partial():
            arguments = (value.func, *value.args, *value.keywords.values())
            return [(name, argument) for argument in arguments]
        case tuple():
            return [(name, item) for item in value]
        case MethodType() if _is_own(type(value.__self__)):
            return [(name, value.__self__)]
        case staticmethod() | classmethod():
            return [(name, value.__func__)]
        case property():
            return [(name, value.fget)]
        case cached_property():
            return [(name, value.func)]
        case FunctionType() if _is_own(value):
            return _variables_of(value)
        case FunctionType():  # A library's decorator may stand in front of someone's own.
            return [(name, getattr(value, "__wrapped__", None))]
        case type() if _is_own(value) and not issubclass(value, Enum | tuple):
            return [*_members_of(value), *(("", base) for base in value.__bases__)]
    return ()


def _members_of(kind: type) -> Iterator[Variable]:
    for name, member in vars(kind).items():
        if callable(member) or not (name.startswith("__") and name.endswith("__")):
            yield name, member


def _variables_of(function: FunctionType) -> Iterator[Variable]:
    """Yield its defaults, its closure, and the globals that it names, in other modules too."""
    defaults = (*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values())
    yield from (("", default) for default in defaults)
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        try:
            yield name, cell.cell_contents
        except ValueError:  # It has not been assigned yet.
            continue
    attributes = _names(function, "LOAD_ATTR", "LOAD_METHOD")
    for name in _names(function, "LOAD_GLOBAL") & function.__globals__.keys():
        value = function.__globals__[name]
        yield name, value
        if isinstance(value, ModuleType) and _is_own(value):
            yield from ((each, vars(value)[each]) for each in attributes & vars(value).keys())


def _assigns_outside(function: FunctionType) -> bool:
    """Tell whether it assigns to a global, its closure, or an attribute of a class it names."""
    enclosing = set(function.__code__.co_freevars)
    if _names(function, "STORE_GLOBAL") or _names(function, "STORE_DEREF") & enclosing:
        return True
    assigned = _names(function, "STORE_ATTR")
    named = (value for name, value in _variables_of(function) if name != "__class__")
    return any(isinstance(value, type) and assigned & vars(value).keys() for value in named)


def _names(function: FunctionType, *operations: str) -> set[str]:
    steps = _instructions(function.__code__)
    return {step.argval for step in steps if step.opname in operations}


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)


def _is_own(code: type | FunctionType | ModuleType) -> bool:
    if isinstance(code, FunctionType):  # Its `__module__` may be that of a function it wraps.
        module = code.__globals__.get("__name__", "")
    else:
        module = code.__name__ if isinstance(code, ModuleType) else code.__module__
    file = getattr(sys.modules.get(module), "__file__", None) or ""
    is_installed = any(folder in file for folder in LIBRARY_FOLDERS)
    return module.partition(".")[0] not in LIBRARIES and not is_installed
