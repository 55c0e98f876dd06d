"""What the compiler needs for values of `Any`."""

from typing import Never, overload

from _machine import class_name
from _protocols import _Iterable


def _fail_for_class[T](value: T, message: str, is_attribute: bool) -> Never:
    message = message.replace("{}", class_name(value))
    raise AttributeError(message) if is_attribute else TypeError(message)


@overload
def _of_any[T](items: list[T]) -> list[object]:
    return [item for item in items]


@overload
def _of_any[K, V](entries: dict[K, V]) -> dict[object, object]:
    return {key: value for key, value in entries.items()}


@overload
def _of_any[T](items: set[T]) -> set[object]:
    return {item for item in items}


@overload
def _of_any[T](items: tuple[T, ...]) -> tuple[object, ...]:
    return _tuple_of_any(items)


def _tuple_of_any[T](items: _Iterable[T]) -> tuple[object, ...]:
    copied: list[object] = [item for item in items]
    return tuple(copied)
