"""What the compiler calls to unpack a value into targets, or into the arguments of a call."""

from __future__ import annotations

from typing import Never, overload

from _compiler import Inferred
from _protocols import _Iterable
from _tuples import _freeze


def _at_least[T](iterable: _Iterable[T], count: int) -> list[T]:
    items: list[T] = list(iterable)
    if len(items) < count:
        raise ValueError(f"not enough values to unpack (expected at least {count}, got {len(items)})")
    return items


def _at_most_one_more[T](iterable: _Iterable[T], count: int) -> list[T]:
    items: list[T] = []
    for item in iterable:
        items.append(item)
        if len(items) > count:
            break
    return items


def _check_unpacking(length: int, expected: int) -> None:
    if length < expected:
        raise ValueError(f"not enough values to unpack (expected {expected}, got {length})")
    if length > expected:
        raise ValueError(f"too many values to unpack (expected {expected})")


@overload
def _columns[A, B](rows: list[tuple[A, B]]) -> tuple[tuple[A, ...], tuple[B, ...]]:
    """`zip(*rows)` where it is unpacked, so that each column keeps its own type."""
    _check_unpacking(2 if rows else 0, 2)
    return _freeze([row[0] for row in rows]), _freeze([row[1] for row in rows])


@overload
def _columns[A, B, C](rows: list[tuple[A, B, C]]) -> tuple[tuple[A, ...], tuple[B, ...], tuple[C, ...]]:
    _check_unpacking(3 if rows else 0, 3)
    return (
        _freeze([row[0] for row in rows]),
        _freeze([row[1] for row in rows]),
        _freeze([row[2] for row in rows]),
    )


@overload
def _columns[A, B, C, D](
    rows: list[tuple[A, B, C, D]],
) -> tuple[tuple[A, ...], tuple[B, ...], tuple[C, ...], tuple[D, ...]]:
    _check_unpacking(4 if rows else 0, 4)
    return (
        _freeze([row[0] for row in rows]),
        _freeze([row[1] for row in rows]),
        _freeze([row[2] for row in rows]),
        _freeze([row[3] for row in rows]),
    )


@overload
def _columns[A, B, C, D, E](
    rows: list[tuple[A, B, C, D, E]],
) -> tuple[tuple[A, ...], tuple[B, ...], tuple[C, ...], tuple[D, ...], tuple[E, ...]]:
    _check_unpacking(5 if rows else 0, 5)
    return (
        _freeze([row[0] for row in rows]),
        _freeze([row[1] for row in rows]),
        _freeze([row[2] for row in rows]),
        _freeze([row[3] for row in rows]),
        _freeze([row[4] for row in rows]),
    )


def _check_argument_count(given: int, expected: int) -> None:
    if given != expected:
        raise TypeError(f"{given} arguments were unpacked where {expected} are needed")


def _first_argument[T](values: list[T], name: str) -> T:
    """Takes the receiver of an unbound method from its unpacked arguments."""
    if not values:
        raise TypeError(f"unbound method {name}() needs an argument")
    return values.pop(0)


def _fail_argument_count(given: int) -> Never:
    raise TypeError(f"the function cannot take the {given} arguments that were unpacked")


def _keyword_in[V](entries: dict[str, V], name: str) -> V:
    if name not in entries:
        raise TypeError(f"the call lacks the argument '{name}'")
    return entries[name]


def _other_keywords[V, Taken, Given](
    entries: dict[str, V], taken: Taken, given: Given, function: str, takes_any: bool
) -> dict[str, V]:
    """The entries that no named parameter has taken."""
    others = {name: value for name, value in entries.items() if name not in taken}
    for name in others:
        if name in given:
            raise TypeError(f"{function}() got multiple values for argument '{name}'")
        if not takes_any:
            raise TypeError(f"{function}() got an unexpected keyword argument '{name}'")
    return others


def _joined_keywords[V, W](first: dict[str, V], second: dict[str, W]) -> dict[str, V | W]:
    joined: dict[str, V | W] = {name: value for name, value in first.items()}
    for name, value in second.items():
        if name in joined:
            raise TypeError(f"the call got multiple values for keyword argument '{name}'")
        joined[name] = value
    return joined


def _keywords_of[M](mapping: M) -> Inferred:
    return {_keyword(name): mapping[name] for name in mapping.keys()}


def _keyword(name: str) -> str:
    return name
