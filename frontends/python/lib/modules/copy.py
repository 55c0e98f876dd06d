"""`copy`."""

from __future__ import annotations

from typing import cast

from _compiler import Inferred, has_method, per_class
from _complex import complex
from _reflection import _copy_fields, _is_bound_method, _is_of_program, _map_items, _rebind


class Error(Exception):
    pass


@per_class
def copy[T](x: T) -> T:
    if has_method(x, "__copy__"):
        return x.__copy__()
    if has_method(x, "_enrol_"):
        return x
    if _is_of_program(x) or has_method(x, "_copy_into_") or isinstance(x, BaseException):
        made = type(x)._allocate_()
        _copy_fields(x, made, lambda value: value)
        _add_items(x, made, lambda value: value)
        return made
    if has_method(x, "copy"):
        return x.copy()
    return _unchanging(x)


def deepcopy[T](x: T, memo: dict[int, object] | None = None) -> T:
    return _deep(x, {} if memo is None else memo)


@per_class
def _deep[T](x: T, memo: dict[int, object]) -> T:
    if has_method(x, "_enrol_"):
        return x
    if (
        _is_of_program(x)
        or has_method(x, "clear")
        or has_method(x, "__deepcopy__")
        or has_method(x, "_copy_into_")
        or isinstance(x, BaseException)
    ):
        # The original is kept too, so that its address is not used again.
        if id(x) in memo:
            return cast(T, memo[id(x)])
        memo[-id(x)] = x
        return _deep_object(x, memo)
    if _is_bound_method(x):
        return _rebind(x, lambda owner: _deep(owner, memo))
    if isinstance(x, tuple):
        return _deep_tuple(x, memo)
    return _unchanging(x)


def _deep_object[T](x: T, memo: dict[int, object]) -> T:
    if has_method(x, "__deepcopy__"):
        memo[id(x)] = result = x.__deepcopy__(memo)
        return result
    if _is_of_program(x) or has_method(x, "_copy_into_") or isinstance(x, BaseException):
        memo[id(x)] = made = type(x)._allocate_()
        _copy_fields(x, made, lambda value: _deep(value, memo))
    else:
        # This keeps what a container has besides its items, such as its factory.
        memo[id(x)] = made = x.copy()
        made.clear()
    _add_items(x, made, lambda value: _deep(value, memo))
    return made


def _deep_tuple[T](x: T, memo: dict[int, object]) -> T:
    if has_method(x, "_view"):
        return tuple([_deep(item, memo) for item in x])
    return _map_items(x, lambda item: _deep(item, memo))


def _add_items[T, F](source: T, target: T, copied: F) -> None:
    """Copies what a library class keeps, whose fields `_copy_fields` leaves out."""
    if has_method(source, "_copy_into_"):
        source._copy_into_(target)
    elif isinstance(source, dict):
        _add_entries(source, target, copied)
    elif isinstance(source, set):
        target.update([copied(item) for item in source])
    elif isinstance(source, list) or not _is_of_program(source) and has_method(source, "extend"):
        target.extend([copied(item) for item in source])


def _add_entries[K, V, F](source: dict[K, V], target: dict[K, V], copied: F) -> None:
    for key, value in source.items():
        target[copied(key)] = copied(value)


def _unchanging[T](x: T) -> T:
    is_value = isinstance(x, (int, float, complex, str, bytes, tuple, frozenset, range, slice)) or x is None
    if not is_value and not callable(x):
        raise TypeError(f"cannot copy '{type(x).__name__}' object")
    return x


def replace[T](obj: T, /, **changes: object) -> Inferred:
    return obj.__replace__(**changes)
