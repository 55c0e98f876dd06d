"""The root class, the classes of what is not an object, and what every value can do."""

from __future__ import annotations

from typing import Self, final

import _runtime
from _compiler import Inferred, dynamic, extern, has_method
from _machine import Ptr, cast, class_name, reinterpret
from _protocols import _Callable, _WithEquality


class object:
    def __new__(cls) -> Self:
        return cls._allocate_()

    def __init__(self) -> None:
        pass

    @classmethod
    def __init_subclass__(cls) -> None:
        pass

    def __repr__(self: Self) -> str:
        return f"<{type(self)._full_name_()} object at {hex(id(self))}>"

    def __str__(self: Self) -> str:
        return self.__repr__()

    def __format__(self: Self, specification: str, /) -> str:
        if specification:
            raise TypeError(f"unsupported format string passed to {type(self).__name__}.__format__")
        return self.__str__()

    def __hash__(self: Self) -> int:
        return id(self) >> 4

    def __eq__(self: Self, other: object, /) -> bool:
        return True if self is other else NotImplemented

    def __ne__(self: Self, other: object, /) -> bool:
        answer = self.__eq__(other)
        return NotImplemented if answer is NotImplemented else not answer


@final
class _object:
    """What `object()` makes. It has no subclasses, where the root has all."""


def _new_object() -> _object:
    return _object()


@final
class _NoneType:
    def __repr__(self) -> str:
        return "None"

    def __hash__(self) -> int:
        return 0xFCA86420


@final
class _NotImplementedType:
    def __repr__(self) -> str:
        return "NotImplemented"


@final
class _function:
    def __repr__(self: Self) -> str:
        return f"<function {self.__name__}>"

    def __hash__(self: Self) -> int:
        return hash(self.__name__)


@final
class _class:
    def __repr__(self: Self) -> str:
        return (
            f"<enum '{self.__name__}'>" if has_method(self, "__len__") else f"<class '{self._full_name_()}'>"
        )

    def __hash__(self: Self) -> int:
        return self._class_id_()


@final
class _Box[T]:
    """Holds a value that is not an object, where a protocol is wanted."""

    value: T


@final
class _Cell[T]:
    """Holds a variable that closures share."""

    value: T
    is_bound: bool


class _Plain:
    """A base of what acts as the value that its `_plain_` gives."""

    def _has_equality_(self) -> None:
        pass

    def __eq__(self: Self, other: object, /) -> bool:
        if isinstance(other, _WithEquality) and not isinstance(other, _Plain):
            return NotImplemented
        return True if self._plain_() == other else False

    def __ne__(self: Self, other: object, /) -> bool:
        if isinstance(other, _WithEquality) and not isinstance(other, _Plain):
            return NotImplemented
        return True if self._plain_() != other else False

    def __hash__(self: Self) -> int:
        return hash(self._plain_())


def _plain_of[T](value: T) -> Inferred:
    return value._plain_()


def _scratch() -> None:
    """The place of the code that belongs to no function."""


@dynamic
def _truth[T](value: T) -> bool:
    if has_method(value, "__bool__"):
        return value.__bool__()
    if has_method(value, "__len__"):
        return len(value) != 0
    return value is not None


@dynamic
def _is(left: object, right: object) -> bool:
    return left is right


@dynamic
def _equals(left: object, right: object) -> bool:
    return True if left == right else False


@dynamic
def _is_equalled(right: object, left: object) -> bool:
    return True if left == right else False


def _equals_by_class[T](left: T, right: object) -> bool:
    """`==` for an object that can equal only its own class. This spares a function for each pair of classes."""
    if isinstance(right, _WithEquality):
        return _is_equalled(right, left)
    return True if isinstance(right, type(left)) and left == right else False


def _matches(item: object, other: object) -> bool:
    """Equality as containers see it, for which an object always equals itself."""
    return True if item is other or item == other else False


def _outranks[R, L](right: R, left: L) -> bool:
    """Whether a comparison asks its right operand first."""
    return type(right) is not type(left) and isinstance(right, type(left))


def _is_subclass[T, B](subclass: type[T], base: B) -> bool:
    """Any object of a class stands for it, so this is a test of that object."""
    instance: T = reinterpret(subclass)
    return isinstance(instance, base)


def _allocate[C](kind: C) -> Inferred:
    return kind._allocate_()


def _name_of[C](kind: C) -> str:
    return class_name(kind)


def _expect_same_class[A, B](decorated: A, original: B) -> None:
    if decorated is not original:
        raise TypeError("a class decorator that returns something else is not supported yet")


def _type[T](value: T, /) -> Inferred:
    return type(value)


def repr(value: object, /) -> str:
    return value.__repr__()


def ascii(value: object, /) -> str:
    return _runtime.ascii_of(repr(value))


def format[T](value: T, specification: str = "", /) -> str:
    return value.__format__(specification)


def hash[T](value: T, /) -> int:
    code: int = value.__hash__()
    return -2 if code == -1 else code


@extern("terrace_address", pure=True)
def _address(pointer: Ptr[int]) -> int: ...


def id[T](instance: T, /) -> int:
    return _address(cast(instance))


def callable(value: object, /) -> bool:
    return isinstance(value, _Callable)


def _is_any_instance[T, K](value: T, kinds: tuple[K, ...]) -> bool:
    return any([isinstance(value, kind) for kind in kinds])
