"""`enum`. The compiler gives each enum its members, their `_value_`, and the lists `_members_` and `_named_`."""

from __future__ import annotations

from typing import Self

from _compiler import Inferred, has_method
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
    def _next_value_(cls) -> int:
        return max([member._value_ for member in cls._members_]) + 1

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
        if has_method(cls._allocate_(), "_missing_") and (found := cls._missing_(value)) is not None:
            return found
        raise ValueError(f"{value!r} is not a valid {cls.__name__}")

    @classmethod
    def _meta_getitem_(cls, name: str) -> Self:
        for known, member in cls._named_:
            if known == name:
                return member
        raise KeyError(name)

    @classmethod
    def _meta_members_(cls) -> dict[str, Self]:
        return {name: member for name, member in cls._named_ if name}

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


class Flag(Enum):
    """`_members_` has the flags of one bit. A combination is made when it is first needed, and is kept in `_named_`
    under an empty name if it has no other."""

    def _enrol_(self) -> Self:
        for _, member in self._named_:
            if member._value_ == self._value_:
                break
        else:
            member = self
            if self._value_.bit_count() == 1:
                self._members_.append(member)
        self._named_.append((self._name_, member))
        return member

    @classmethod
    def _next_value_(cls) -> int:
        return 1 << max([member._value_ for _, member in cls._named_]).bit_length()

    @classmethod
    def _all_bits_(cls) -> int:
        bits = 0
        for member in cls._members_:
            bits |= member._value_
        return bits

    @classmethod
    def _meta_call_(cls, value: object) -> Self:
        return cls._of_(value._value_ if isinstance(value, Flag) else value)

    @classmethod
    def _of_(cls, bits: int) -> Self:
        if bits < 0:
            bits &= (1 << cls._all_bits_().bit_length()) - 1
        for _, member in cls._named_:
            if member._value_ == bits:
                return member
        unknown = bits & ~cls._all_bits_()
        if unknown and not issubclass(cls, IntFlag):
            raise ValueError(f"<flag '{cls.__name__}'> invalid value {bits}")
        made = cls._allocate_()
        made._value_ = bits
        parts = list(made)
        # With a bit that has no flag of its own, the named combinations are listed too.
        for name, member in cls._named_:
            if unknown and name and member._value_ and member in made and member not in parts:
                parts.append(member)
        for member in parts:
            unknown &= ~member._value_
        names = [member._name_ for member in parts]
        made._name_ = "|".join([*names, str(unknown)] if unknown and names else names)
        cls._named_.append(("", made))
        return made

    @property
    def name(self) -> str | None:
        return self._name_ or None

    def __iter__(self: Self) -> _Iterator[Self]:
        return iter([member for member in self._members_ if member._value_ & self._value_])

    def __len__(self: Self) -> int:
        return self._value_.bit_count()

    def __bool__(self: Self) -> bool:
        return self._value_ != 0

    def __contains__(self, other: Self, /) -> bool:
        return other._value_ & self._value_ == other._value_

    def __or__(self, other: Self, /) -> Self:
        return self._of_(self._value_ | other._value_)

    def __and__(self, other: Self, /) -> Self:
        return self._of_(self._value_ & other._value_)

    def __xor__(self, other: Self, /) -> Self:
        return self._of_(self._value_ ^ other._value_)

    def __invert__(self) -> Self:
        return self._of_(self._all_bits_() & ~self._value_)

    def __repr__(self: Self) -> str:
        return f"<{type(self).__name__}{'.' if self._name_ else ''}{self._name_}: {self._value_}>"

    def __str__(self: Self) -> str:
        return f"{type(self).__name__}{f'.{self._name_}' if self._name_ else f'({self._value_})'}"


class IntFlag(ReprEnum, Flag):
    def __or__[T](self: Self, other: T, /) -> Self:
        return self._of_(self._value_ | int(other))

    def __and__[T](self: Self, other: T, /) -> Self:
        return self._of_(self._value_ & int(other))

    def __xor__[T](self: Self, other: T, /) -> Self:
        return self._of_(self._value_ ^ int(other))

    def __ror__(self, other: int, /) -> Self:
        return self | other

    def __rand__(self, other: int, /) -> Self:
        return self & other

    def __rxor__(self, other: int, /) -> Self:
        return self ^ other
