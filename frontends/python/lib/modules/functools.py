"""`functools`."""

from __future__ import annotations

from typing import Callable, NamedTuple, cast, final, overload

from _compiler import Inferred, has_method
from _machine import wrapping_add, wrapping_multiply
from _protocols import _Iterable


@overload
def reduce[T](function: object, iterable: _Iterable[T], /) -> Inferred:
    total = None
    for item in iterable:
        total = (item,) if total is None else (function(total[0], item),)
    if total is None:
        raise TypeError("reduce() of empty iterable with no initial value")
    return total[0]


@overload
def reduce[T, S](function: Callable[[S, T], S], iterable: _Iterable[T], initial: S, /) -> S:
    for item in iterable:
        initial = function(initial, item)
    return initial


@overload
def reduce[T, S](function: object, iterable: _Iterable[T], initial: S, /) -> Inferred:
    total = initial
    for item in iterable:
        total = function(total, item)
    return total


@final
class _partial[F, Arguments, Keywords]:
    func: F
    args: Arguments
    keywords: Keywords

    def __init__(self, function: F, arguments: Arguments, keywords: Keywords) -> None:
        self.func, self.args, self.keywords = function, arguments, keywords

    def __call__(self, /, *arguments: object, **keywords: object) -> Inferred:
        return self.func(*self.args, *arguments, **self.keywords, **keywords)

    def __repr__(self) -> str:
        parts = [repr(self.func)] + [repr(value) for value in self.args]
        parts += [f"{name}={value!r}" for name, value in self.keywords.items()]
        return f"functools.partial({', '.join(parts)})"


def partial[F](func: F, /, *args: object, **keywords: object) -> Inferred:
    return _partial(func, args, keywords)


@final
class _KeyWrapper[F, T]:
    _compare: F
    obj: T

    def __init__(self, compare: F, obj: T) -> None:
        self._compare, self.obj = compare, obj

    def __lt__(self, other: _KeyWrapper[F, T], /) -> bool:
        return self._compare(self.obj, other.obj) < 0

    def __le__(self, other: _KeyWrapper[F, T], /) -> bool:
        return self._compare(self.obj, other.obj) <= 0

    def __eq__(self, other: _KeyWrapper[F, T], /) -> bool:
        return self._compare(self.obj, other.obj) == 0

    def __ge__(self, other: _KeyWrapper[F, T], /) -> bool:
        return self._compare(self.obj, other.obj) >= 0

    def __gt__(self, other: _KeyWrapper[F, T], /) -> bool:
        return self._compare(self.obj, other.obj) > 0


def cmp_to_key[F](mycmp: F) -> Inferred:
    return lambda obj: _KeyWrapper(mycmp, obj)


class _CacheInfo(NamedTuple):
    hits: int
    misses: int
    maxsize: int | None
    currsize: int


@final
class _Call:
    """The key of a call that does not give exactly the function's parameters, by position."""

    _names: str
    _values: list[object]

    def __init__(self, names: str, values: list[object]) -> None:
        self._names, self._values = names, values

    @overload
    def __eq__(self, other: _Call, /) -> bool:
        return self._names == other._names and self._values == other._values

    @overload
    def __eq__(self, other: tuple[object, ...], /) -> bool:
        return not self._names and self._values == list(other)

    def __hash__(self) -> int:
        return hash(self._names)


@final
class _lru_cache_wrapper[F, Parameters, R]:
    __wrapped__: F
    # The least recently used comes first.
    _results: dict[Parameters | _Call, R]
    _limit: int | None
    _is_typed: bool
    _hits: int
    _misses: int

    def __init__(
        self, function: F, results: dict[Parameters | _Call, R], limit: int | None, typed: bool
    ) -> None:
        self.__wrapped__, self._results, self._is_typed = function, results, typed
        self._limit = None if limit is None else max(limit, 0)

    def _binds_(self) -> None:
        pass

    @property
    def __name__(self) -> str:
        return self.__wrapped__.__name__

    @property
    def __qualname__(self) -> str:
        return self.__wrapped__.__qualname__

    @overload
    def _key(self, arguments: Parameters) -> Parameters:
        return arguments

    @overload
    def _key[Arguments](self, arguments: Arguments) -> _Call:
        values: list[object] = [value for value in arguments]
        return _Call("", values)

    @overload
    def __call__(self, /, *arguments: object) -> Inferred:
        return self._result(self._key(arguments), self._code(arguments), lambda: self.__wrapped__(*arguments))

    @overload
    def __call__(self, /, *arguments: object, **keywords: object) -> Inferred:
        if not keywords:
            return self(*arguments)
        values: list[object] = [*arguments, *keywords.values()]
        code = wrapping_add(self._code(arguments), self._code(tuple(keywords.values()))) & 0x7FFFFFFFFFFFFFFF
        return self._result(
            _Call(" ".join(keywords), values), code, lambda: self.__wrapped__(*arguments, **keywords)
        )

    def _code[Arguments](self, arguments: Arguments) -> int:
        """Equal keys with different hashes are different entries, as `f(1)` and `f(1.0)` are in CPython."""
        code = _arguments_hash(arguments)
        if self._is_typed:
            for value in arguments:
                code = wrapping_add(wrapping_multiply(code, 1000003), hash(type(value).__name__))
        return -2 if code == -1 else code

    def _result[Key, T](self, key: Key, code: int, compute: Callable[[], T]) -> T:
        results, limit = self._results, self._limit
        entry = results._find(key, code)[0]
        if entry >= 0:
            self._hits += 1
            result = cast(T, results._values[entry])
            if limit is not None and entry != results._used - 1:
                stored = results._keys[entry]
                results._append(stored, code, results._remove(entry))
            return result
        self._misses += 1
        result = compute()
        # The function may have made this same call meanwhile.
        if limit != 0 and results._find(key, code)[0] < 0:
            if results._length == limit:
                results._remove(results._first)
            results._append(key, code, result)
        return result

    def cache_info(self) -> _CacheInfo:
        return _CacheInfo(self._hits, self._misses, self._limit, len(self._results))

    def cache_clear(self) -> None:
        self._results.clear()
        self._hits = self._misses = 0

    def cache_parameters(self) -> dict[str, int | bool | None]:
        return {"maxsize": self._limit, "typed": self._is_typed}


@overload
def _arguments_hash[T](arguments: tuple[T]) -> int:
    only = arguments[0]
    return hash(only) if isinstance(only, (int, str)) and not isinstance(only, bool) else hash(arguments)


@overload
def _arguments_hash[Arguments](arguments: Arguments) -> int:
    if has_method(arguments, "_view") and len(arguments) == 1:
        return _arguments_hash((arguments[0],))
    return hash(arguments)


@overload
def _cached[P, R](function: Callable[P, R], limit: int | None, typed: bool) -> Inferred:  # type: ignore[valid-type]
    results: dict[P | _Call, R] = {}
    return _lru_cache_wrapper(function, results, limit, typed)


@overload
def _cached[R](function: Callable[..., R], limit: int | None, typed: bool) -> Inferred:
    results: dict[tuple[()] | _Call, R] = {}
    return _lru_cache_wrapper(function, results, limit, typed)


@overload
def _cached[F](function: F, limit: int | None, typed: bool) -> Inferred:
    """The result of a lambda or a generic function depends on the call."""
    results: dict[tuple[()] | _Call, object] = {}
    return _lru_cache_wrapper(function, results, limit, typed)


def cache[F](user_function: F, /) -> Inferred:
    return _cached(user_function, None, False)


@overload
def lru_cache(maxsize: int | None = 128, typed: bool = False) -> Inferred:
    return lambda function: _cached(function, maxsize, typed)


@overload
def lru_cache[F](maxsize: F, typed: bool = False) -> Inferred:
    return _cached(maxsize, 128, typed)
