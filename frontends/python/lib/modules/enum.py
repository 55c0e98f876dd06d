"""`enum`. The compiler gives each enum its members, their `_value_`, and the lists `_members_` and `_named_`."""

from __future__ import annotations

from typing import Self

from _compiler import Inferred
from _objects import _Plain
from _protocols import _Iterator


class Enum:
    _name_: str

    @property
    def name(self) -> str:
        return self._name_

    @property
    def value(self: Self) -> Inferred:
        return self._value_

    def _initialize_(self: Self) -> None:
        value = self._value_
        if isinstance(value, tuple):
            self.__init__(*value)
        else:
            self.__init__(value)

    def _enrol_(self) -> Self:
        """The member for this one's name. If an earlier one has its value, the name is an alias of that."""
        name = self._name_
        for member in self._members_:
            if member._value_ == self._value_:
                break
        else:
            member = self
            self._members_.append(member)
        self._named_.append((name, member))
        return member

    @classmethod
    def _highest_(cls) -> int:
        return max([member._value_ for member in cls._members_])

    @classmethod
    def _check_unique_(cls) -> None:
        aliases = [f"{name} -> {member._name_}" for name, member in cls._named_ if name != member._name_]
        if aliases:
            raise ValueError(f"duplicate values found in {cls!r}: {', '.join(aliases)}")

    @classmethod
    def _meta_call_(cls, value: object) -> Self:
        for member in cls._members_:
            if member is value or member._value_ == value:
                return member
        raise ValueError(f"{value!r} is not a valid {cls.__name__}")

    @classmethod
    def _meta_getitem_(cls, name: str) -> Self:
        for known, member in cls._named_:
            if known == name:
                return member
        raise KeyError(name)

    @classmethod
    def _meta_contains_(cls, value: object) -> bool:
        return any([member is value or member._value_ == value for member in cls._members_])

    @classmethod
    def _meta_iter_(cls) -> _Iterator[Self]:
        return iter(cls._members_)

    @classmethod
    def _meta_reversed_(cls) -> _Iterator[Self]:
        return reversed(cls._members_)

    @classmethod
    def _meta_len_(cls) -> int:
        return len(cls._members_)

    def __repr__(self: Self) -> str:
        return f"<{type(self).__name__}.{self._name_}: {self._value_!r}>"

    def __str__(self) -> str:
        return f"{type(self).__name__}.{self._name_}"

    def __format__(self, specification: str, /) -> str:
        return format(str(self), specification)

    def __hash__(self) -> int:
        return hash(self._name_)


class _MixedEnum(_Plain, Enum):
    """`class Name(str, Enum)`, whose members act as their values."""

    def _plain_(self: Self) -> Inferred:
        return self._value_


class ReprEnum(_MixedEnum):
    def __str__(self: Self) -> str:
        return str(self._value_)

    def __format__(self: Self, specification: str, /) -> str:
        return format(self._value_, specification)


class IntEnum(ReprEnum):
    pass


class StrEnum(ReprEnum):
    pass
