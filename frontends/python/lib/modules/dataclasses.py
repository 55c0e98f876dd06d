"""What `dataclasses` has besides the names that the compiler knows. It gives each dataclass `_field_names_` and
`_field_values_`."""

from __future__ import annotations

from copy import deepcopy
from typing import Never, final

from _compiler import dynamic, has_method, per_class


@final
class Field:
    name: str

    def __init__(self, name: str) -> None:
        self.name = name


@per_class
def is_dataclass[T](obj: T) -> bool:
    return (
        has_method(obj, "_field_values_")
        or has_method(obj, "_allocate_")
        and has_method(obj._allocate_(), "_field_values_")
    )


def fields[T](class_or_instance: T) -> tuple[Field, ...]:
    instance = (
        class_or_instance._allocate_() if has_method(class_or_instance, "_allocate_") else class_or_instance
    )
    return tuple([Field(name) for name in instance._field_names_()])


def asdict[T](obj: T) -> dict[str, object]:
    return {
        name: _as_data(value, True)
        for name, value in zip(obj._field_names_(), obj._field_values_(), strict=True)
    }


def astuple[T](obj: T) -> tuple[object, ...]:
    return tuple([_as_data(value, False) for value in obj._field_values_()])


@dynamic
def _as_data[T](value: T, is_named: bool) -> object:
    if has_method(value, "_field_values_"):
        return asdict(value) if is_named else astuple(value)
    if not isinstance(value, (dict, list, tuple)):
        return deepcopy(value)
    data = _as_plain_data(value, is_named)
    if type(value).__name__ in ("dict", "list", "tuple"):
        return data
    # A subclass is kept, and cannot hold items of other types than its own.
    if data != value:
        raise TypeError(f"a dataclass inside a '{type(value).__name__}' cannot be converted")
    return deepcopy(value)


def _as_plain_data[T](value: T, is_named: bool) -> object:
    if isinstance(value, dict):
        entries: dict[object, object] = {
            _as_data(key, is_named): _as_data(item, is_named) for key, item in value.items()
        }
        return entries
    items: list[object] = [_as_data(item, is_named) for item in value]
    return items if isinstance(value, list) else tuple(items)


class FrozenInstanceError(AttributeError):
    pass


def _fail_frozen(name: str) -> Never:
    raise FrozenInstanceError(f"cannot assign to field '{name}'")
