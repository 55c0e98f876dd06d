"""Unchecked operations. Programs get only `Ptr`, from `terrace`."""

from __future__ import annotations

from typing import Self, final, overload

from _compiler import has_method, intrinsic, ir_type


@final
class Ptr[T]:
    """The address of a `T`, or of the first of several."""

    @overload
    @intrinsic("null")
    def __new__(cls) -> Self: ...

    @overload
    @intrinsic("mem.cast")
    def __new__[Other](cls, pointer: Ptr[Other], /) -> Self: ...

    @overload
    def __new__[Address](cls, address: Address, /) -> Self:
        return cls._at_(address._bits_() if has_method(address, "_bits_") else address.__index__())

    @classmethod
    @intrinsic("mem.from_integer")
    def _at_(cls, address: int) -> Self: ...

    @intrinsic("mem.element")
    def _address_(self, index: int, /) -> Ptr[T]:
        """The compiler reads and writes items through this."""

    def __getitem__(self, index: int, /) -> T:
        return self[index]

    def __setitem__(self, index: int, item: T, /) -> None:
        self[index] = item

    @intrinsic("mem.element")
    def __add__(self, count: int, /) -> Ptr[T]: ...

    def __radd__(self, count: int, /) -> Ptr[T]:
        return self + count

    @overload
    def __sub__(self, count: int, /) -> Ptr[T]:
        return self + -count

    @overload
    def __sub__(self, other: Ptr[T], /) -> int:
        return (int(self) - int(other)) // self._item_size_()

    @intrinsic("mem.size_of")
    def _item_size_(self) -> int: ...

    @intrinsic("mem.to_integer")
    def __int__(self) -> int: ...

    def __bool__(self) -> bool:
        return int(self) != 0

    def __eq__[Other](self, other: Ptr[Other], /) -> bool:
        return int(self) == int(other)

    def __lt__(self, other: Ptr[T], /) -> bool:
        return unsigned_less(int(self), int(other))

    def __le__(self, other: Ptr[T], /) -> bool:
        return not other < self

    def __hash__(self) -> int:
        return hash(int(self))

    def __repr__(self) -> str:
        return f"Ptr({int(self):#x})"

    def _clear(self, index: int, /) -> None:
        """Zeroes an item, so that it keeps nothing alive."""
        self[index] = self._zero_()

    @intrinsic("zero")
    def _zero_(self) -> T: ...


@intrinsic("mem.alloc")
def allocate[T](count: int) -> Ptr[T]:
    """Zeroed memory on the collected heap."""


@intrinsic("mem.cast")
def cast[From, To](pointer: From) -> Ptr[To]: ...


@intrinsic("mem.cast")
def reinterpret[From, To](reference: From) -> To: ...


@intrinsic("class.name_of")
def class_name[T](instance: T) -> str: ...


@intrinsic("arith.addi")
def wrapping_add(left: int, right: int) -> int: ...


@intrinsic("arith.subi")
def wrapping_subtract(left: int, right: int) -> int: ...


@intrinsic("arith.muli")
def wrapping_multiply(left: int, right: int) -> int: ...


@intrinsic("arith.divui")
def unsigned_divide(left: int, right: int) -> int: ...


@intrinsic("arith.cmpi ult")
def unsigned_less(left: int, right: int) -> bool: ...


@intrinsic("arith.shli")
def shift_left(value: int, count: int) -> int: ...


@intrinsic("arith.shrsi")
def shift_right(value: int, count: int) -> int: ...


@intrinsic("arith.shrui")
def unsigned_shift_right(value: int, count: int) -> int: ...


@intrinsic("arith.divf")
def divide(left: float, right: float) -> float: ...


@intrinsic("arith.sitofp")
def to_float(value: int) -> float: ...


@intrinsic("arith.fptosi")
def truncate(value: float) -> int: ...


@ir_type("i8")
class Byte:
    """What `bytes` and buffers hold."""


@intrinsic("resize")
def to_byte(value: int) -> Byte: ...


@intrinsic("resize unsigned")
def from_byte(value: Byte) -> int: ...


@intrinsic("mem.copy")
def copy_items[T](target: Ptr[T], source: Ptr[T], count: int) -> None:
    """The two runs may overlap."""
