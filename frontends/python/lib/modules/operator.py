"""`operator`."""

from __future__ import annotations

from typing import final, overload

from _compiler import Inferred
from _functions import _abs
from _objects import _matches
from _protocols import _Iterable


def lt[A, B](a: A, b: B, /) -> Inferred:
    return a < b


def le[A, B](a: A, b: B, /) -> Inferred:
    return a <= b


def eq[A, B](a: A, b: B, /) -> Inferred:
    return a == b


def ne[A, B](a: A, b: B, /) -> Inferred:
    return a != b


def ge[A, B](a: A, b: B, /) -> Inferred:
    return a >= b


def gt[A, B](a: A, b: B, /) -> Inferred:
    return a > b


def add[A, B](a: A, b: B, /) -> Inferred:
    return a + b


def sub[A, B](a: A, b: B, /) -> Inferred:
    return a - b


def mul[A, B](a: A, b: B, /) -> Inferred:
    return a * b


def matmul[A, B](a: A, b: B, /) -> Inferred:
    return a @ b


def truediv[A, B](a: A, b: B, /) -> Inferred:
    return a / b


def floordiv[A, B](a: A, b: B, /) -> Inferred:
    return a // b


def mod[A, B](a: A, b: B, /) -> Inferred:
    return a % b


def pow[A, B](a: A, b: B, /) -> Inferred:
    return a**b


def lshift[A, B](a: A, b: B, /) -> Inferred:
    return a << b


def rshift[A, B](a: A, b: B, /) -> Inferred:
    return a >> b


def and_[A, B](a: A, b: B, /) -> Inferred:
    return a & b


def or_[A, B](a: A, b: B, /) -> Inferred:
    return a | b


def xor[A, B](a: A, b: B, /) -> Inferred:
    return a ^ b


def concat[A, B](a: A, b: B, /) -> Inferred:
    return a + b


def iadd[A, B](a: A, b: B, /) -> Inferred:
    result = a
    result += b
    return result


def isub[A, B](a: A, b: B, /) -> Inferred:
    result = a
    result -= b
    return result


def imul[A, B](a: A, b: B, /) -> Inferred:
    result = a
    result *= b
    return result


def imatmul[A, B](a: A, b: B, /) -> Inferred:
    result = a
    result @= b
    return result


def itruediv[A, B](a: A, b: B, /) -> Inferred:
    result = a
    result /= b
    return result


def ifloordiv[A, B](a: A, b: B, /) -> Inferred:
    result = a
    result //= b
    return result


def imod[A, B](a: A, b: B, /) -> Inferred:
    result = a
    result %= b
    return result


def ipow[A, B](a: A, b: B, /) -> Inferred:
    result = a
    result **= b
    return result


def ilshift[A, B](a: A, b: B, /) -> Inferred:
    result = a
    result <<= b
    return result


def irshift[A, B](a: A, b: B, /) -> Inferred:
    result = a
    result >>= b
    return result


def iand[A, B](a: A, b: B, /) -> Inferred:
    result = a
    result &= b
    return result


def ior[A, B](a: A, b: B, /) -> Inferred:
    result = a
    result |= b
    return result


def ixor[A, B](a: A, b: B, /) -> Inferred:
    result = a
    result ^= b
    return result


def iconcat[A, B](a: A, b: B, /) -> Inferred:
    result = a
    result += b
    return result


def neg[A](a: A, /) -> Inferred:
    return -a


def pos[A](a: A, /) -> Inferred:
    return +a


def invert[A](a: A, /) -> Inferred:
    return ~a


def inv[A](a: A, /) -> Inferred:
    return ~a


def abs[A](a: A, /) -> Inferred:
    return _abs(a)


def index[A](a: A, /) -> int:
    return a.__index__()


def not_[A](a: A, /) -> bool:
    return not a


def truth[A](a: A, /) -> bool:
    return bool(a)


def is_[A, B](a: A, b: B, /) -> bool:
    return a is b


def is_not[A, B](a: A, b: B, /) -> bool:
    return a is not b


def contains[A, B](a: A, b: B, /) -> bool:
    return b in a


def countOf[T, B](a: _Iterable[T], b: B, /) -> int:
    return sum(_matches(item, b) for item in a)


def indexOf[T, B](a: _Iterable[T], b: B, /) -> int:
    for place, item in enumerate(a):
        if _matches(item, b):
            return place
    raise ValueError("sequence.index(x): x not in sequence")


def getitem[A, B](a: A, b: B, /) -> Inferred:
    return a[b]


def setitem[A, B, C](a: A, b: B, c: C, /) -> None:
    a[b] = c


def delitem[A, B](a: A, b: B, /) -> None:
    del a[b]


def call[F](obj: F, /, *args: object, **kwargs: object) -> Inferred:
    return obj(*args, **kwargs)


@final
class _itemgetter[Keys]:
    _keys: Keys

    def __init__(self, keys: Keys) -> None:
        self._keys = keys

    def __call__[T](self, obj: T, /) -> Inferred:
        return _items_at(obj, *self._keys)

    def __repr__(self) -> str:
        return f"operator.itemgetter({', '.join([repr(key) for key in self._keys])})"


@overload
def itemgetter[K](item: K, /) -> Inferred:
    return _itemgetter((item,))


@overload
def itemgetter[K, L](item: K, second: L, /, *items: object) -> Inferred:
    return _itemgetter((item, second, *items))


@overload
def _items_at[T, K](source: T, key: K) -> Inferred:
    return source[key]


@overload
def _items_at[T, K, L](source: T, key: K, last: L) -> Inferred:
    return source[key], source[last]


@overload
def _items_at[T, K](source: T, key: K, *others: object) -> Inferred:
    return source[key], *_items_at(source, *others)
