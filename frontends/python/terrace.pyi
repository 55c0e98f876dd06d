"""Terrace's systems layer, as editors and type checkers should see it. `terrace stub` prints this file."""

from collections.abc import Callable, Iterator
from dataclasses import field
from typing import Any, Self, dataclass_transform, overload
from typing import Final as Final

# Sized numbers mix freely with `int` and `float`, which a stub can say only by making them the same.
i8 = int
i16 = int
i32 = int
i64 = int
u8 = int
u16 = int
u32 = int
u64 = int
f32 = float

type Volatile[T] = T
"""A field or an item whose reads and writes all happen, in their order."""

type CFunction[**Parameters, Result] = Callable[Parameters, Result]
"""A pointer to a function with C's convention."""

class Ptr[T]:
    """The address of a `T`, or of the first of several. Nothing checks its uses."""

    def __init__(self, address: Ptr[Any] | int = 0, /) -> None: ...
    def __getitem__(self, index: int, /) -> T: ...
    def __setitem__(self, index: int, item: T, /) -> None: ...
    def __add__(self, count: int, /) -> Self: ...
    def __radd__(self, count: int, /) -> Self: ...
    @overload
    def __sub__(self, count: int, /) -> Self: ...
    @overload
    def __sub__(self, other: Self, /) -> int: ...
    def __lt__(self, other: Self, /) -> bool: ...
    def __le__(self, other: Self, /) -> bool: ...
    def __int__(self) -> int: ...
    def __bool__(self) -> bool: ...

VoidPtr = Ptr[Any]

class Array[T, Length]:
    """A fixed number of items, stored inline and copied whole. Write its length as `Literal[4]`."""

    def __init__(self, *items: T) -> None: ...
    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, index: int, /) -> T: ...
    @overload
    def __getitem__(self, part: slice, /) -> list[T]: ...
    def __setitem__(self, index: int, item: T, /) -> None: ...
    def __iter__(self) -> Iterator[T]: ...

@dataclass_transform(field_specifiers=(field,))
def struct[C](cls: type[C], /) -> type[C]:
    """Makes a class a value with C's layout, which is copied when it is assigned."""

@dataclass_transform(field_specifiers=(field,))
def packed[C](cls: type[C], /) -> type[C]:
    """Makes a class a struct without padding."""

def union[C](cls: type[C], /) -> type[C]:
    """Makes a class a value whose fields share their bytes."""

@overload
def novirtual[C](cls: type[C], /) -> type[C]:
    """Gives a class no header and no vtable."""

@overload
def novirtual[C](*, depth_first: bool) -> Callable[[type[C]], type[C]]: ...
def ir_type[C](text: str, /) -> Callable[[type[C]], type[C]]:
    """Makes a class stand for a type of the IR."""

def intrinsic[F](op: str, /, **attributes: bool | int | float | str) -> Callable[[F], F]:
    """Makes each call of a function one op of the IR."""

@overload
def extern[F](name: str, /) -> Callable[[F], F]:
    """Declares a function that C defines."""

@overload
def extern[**P, R](function: Callable[P, R], /) -> Callable[P, R]: ...
@overload
def export[F](name: str, /) -> Callable[[F], F]:
    """Lets C call a function."""

@overload
def export[**P, R](function: Callable[P, R], /) -> Callable[P, R]: ...
def sizeof(kind: object, /) -> int: ...
def alignof(kind: object, /) -> int: ...
def offsetof(kind: type, field: str, /) -> int: ...
def addressof[T](place: T, /) -> Ptr[T]: ...
def zeroed[T](kind: type[T], /) -> T: ...
def alloc[T](kind: type[T], count: int = 1, /) -> Ptr[T]:
    """Zeroed memory from C's heap, which stays until it is given to `free`."""

def free(memory: Ptr[Any], /) -> None: ...
def c_string(text: str, /) -> Ptr[u8]:
    """A copy in UTF-8 that ends in a zero. It lasts as long as the program keeps the pointer."""

def from_c_string(start: Ptr[Any], limit: int = ..., /) -> str: ...
