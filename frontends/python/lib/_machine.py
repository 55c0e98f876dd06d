"""Unchecked operations, for the library alone."""

from typing import final

from _compiler import intrinsic


@final
class Ptr[T]:
    """The address of a `T`, or of the first of several."""

    @intrinsic("mem.load")
    def __getitem__(self, index: int, /) -> T: ...

    @intrinsic("mem.store")
    def __setitem__(self, index: int, value: T, /) -> None: ...

    @intrinsic("mem.zero")
    def clear(self, index: int, /) -> None:
        """Zeroes an item, so that it keeps nothing alive."""


@intrinsic("mem.alloc")
def allocate[T](count: int) -> Ptr[T]:
    """Zeroed memory on the collected heap."""


@intrinsic("mem.cast")
def cast[From, To](pointer: From) -> Ptr[To]: ...


@intrinsic("mem.cast")
def reinterpret[From, To](reference: From) -> To: ...  # type: ignore[type-var]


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
