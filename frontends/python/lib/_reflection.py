"""`getattr` and its kin, and the intrinsics that go through the members of a class."""

from typing import Never, overload

from _compiler import intrinsic, per_class


@intrinsic("reflect.is_of_program")
def _is_of_program[T](value: T) -> bool:
    """Whether the program defines its class. The branch that this rules out is not checked."""


@intrinsic("reflect.map_items")
def _map_items[T, F](items: T, function: F) -> T:
    """For a tuple of fixed length."""


@intrinsic("reflect.copy_fields")
def _copy_fields[T, F](source: T, target: T, function: F) -> None:
    """Gives `target` what `function` makes of each field that `source` has."""


@intrinsic("reflect.member")
def _member[T](value: T, name: str) -> object: ...


@intrinsic("reflect.set_member")
def _set_member[T, V](value: T, name: str, new: V) -> None: ...


def _fail_by_name[T](value: T, name: str, is_assignment: bool) -> Never:
    kind = type(value).__name__
    if is_assignment:
        raise TypeError(f"'{kind}' object has no field '{name}' that can take this value")
    if not _is_of_program(value) and value is not None or name.endswith("__"):
        raise TypeError(f"the built-in attribute '{name}' of '{kind}' cannot be looked up by a computed name")
    raise AttributeError(f"'{kind}' object has no attribute '{name}'")


@per_class
def _get_by_name[T](value: T, name: str) -> object:
    return _member(value, name)


@overload
def getattr[T](value: T, name: str, /) -> object:
    return _get_by_name(value, name)


@overload
def getattr[T](value: T, name: str, default: object, /) -> object:
    try:
        return _get_by_name(value, name)
    except AttributeError:
        return default


@per_class
def setattr[T](value: T, name: str, new: object, /) -> None:
    _set_member(value, name, new)


def hasattr[T](value: T, name: str, /) -> bool:
    try:
        _get_by_name(value, name)
    except AttributeError:
        return False
    return True


@intrinsic("reflect.is_bound")
def _is_bound_method[T](value: T) -> bool: ...


@intrinsic("reflect.rebind")
def _rebind[T, F](method: T, function: F) -> T:
    """The same method, of what `function` makes of its object."""
