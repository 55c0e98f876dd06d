"""What a generator does besides running its statements, and `yield from`."""

from __future__ import annotations

from typing import final, overload

from _compiler import SHOWS_CONTEXTS, dynamic, intrinsic
from _contexts import _resume_with_own_context
from _iterators import _step
from _protocols import _Iterator


@final
class _generator[Y, S, R]:
    _is_started: bool
    _is_running: bool
    _is_finished: bool
    _result: tuple[R] | None
    _handled: BaseException | None

    @intrinsic("resume")
    def _resume(self, sent: S | None, thrown: BaseException | None) -> tuple[Y] | None: ...

    def _run(self, sent: S | None, thrown: BaseException | None) -> tuple[Y] | None:
        if self._is_running:
            raise ValueError("generator already executing")
        if self._is_finished or (thrown is not None and not self._is_started):
            self._is_finished, self._result = True, None
            if thrown is not None:
                raise thrown
            return None
        self._is_started = self._is_running = True
        try:
            item = (
                _resume_with_own_context(self, sent, thrown) if SHOWS_CONTEXTS else self._resume(sent, thrown)
            )
        except BaseException as error:
            self._is_running, self._is_finished = False, True
            if isinstance(error, StopIteration):
                raise RuntimeError("generator raised StopIteration") from error
            raise
        self._is_running, self._is_finished = False, item is None
        return item

    def _finish(self, result: R) -> None:
        self._result = (result,)

    def _step_(self) -> tuple[Y] | None:
        return self._run(None, None)

    def _item_of(self, item: tuple[Y] | None) -> Y:
        if item is not None:
            return item[0]
        result = self._result
        raise StopIteration if result is None or result[0] is None else StopIteration(result[0])

    def __iter__(self) -> _generator[Y, S, R]:
        return self

    def __next__(self) -> Y:
        return self._item_of(self._run(None, None))

    def send(self, value: S | None, /) -> Y:
        if value is not None and not self._is_started and not self._is_finished:
            raise TypeError("can't send non-None value to a just-started generator")
        return self._item_of(self._run(value, None))

    @overload
    def throw(self, error: BaseException, /) -> Y:
        return self._item_of(self._run(None, error))

    @overload
    def throw[C](self, kind: C, /) -> Y:
        return self._item_of(self._run(None, kind()))

    def close(self) -> R | None:
        try:
            item = self._run(None, GeneratorExit())
        except GeneratorExit:
            return None
        if item is not None:
            raise RuntimeError("generator ignored GeneratorExit")
        result = self._result
        return None if result is None else result[0]


def _sent[S](value: S | None) -> S:
    if value is None:
        raise TypeError("this generator must be sent a value, and was sent None")
    return value


@dynamic
def _forward[T](inner: _Iterator[T], sent: object, thrown: BaseException | None) -> tuple[T] | None:
    """One step of `yield from`."""
    if isinstance(inner, _generator):
        if not isinstance(thrown, GeneratorExit):
            return _deliver(inner, sent, thrown)
        inner.close()
    if thrown is not None:
        raise thrown
    if sent is not None:
        raise AttributeError(f"'{type(inner).__name__}' object has no attribute 'send'")
    return _step(inner)


@overload
def _deliver[Y, R](
    inner: _generator[Y, None, R], sent: object, thrown: BaseException | None
) -> tuple[Y] | None:
    return inner._run(None, thrown)


@overload
def _deliver[Y, S, R](
    inner: _generator[Y, S, R], sent: object, thrown: BaseException | None
) -> tuple[Y] | None:
    return inner._run(sent, thrown)


@overload
def _result_of[Y, S](inner: _generator[Y, S, None]) -> None:
    pass


@overload
def _result_of[Y, S, R](inner: _generator[Y, S, R]) -> R:
    result = inner._result
    if result is None:
        raise TypeError("this generator had already ended, so it has no result")
    return result[0]


@overload
def _result_of(inner: object) -> None:
    pass
