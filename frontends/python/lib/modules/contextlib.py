"""`contextlib`."""

from __future__ import annotations

from abc import abstractmethod
from functools import wraps
from typing import Callable, Protocol, final

from _compiler import Inferred, has_method
from _exceptions import _note_context
from _generators import _forward
from _printing import _redirect
from _protocols import _Iterator


@final
class _GeneratorContextManager[T]:
    _steps: _Iterator[T]

    def __init__(self, steps: _Iterator[T]) -> None:
        self._steps = steps

    def __enter__(self) -> T:
        item = _forward(self._steps, None, None)
        if item is None:
            raise RuntimeError("generator didn't yield")
        return item[0]

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        try:
            item = _forward(self._steps, None, error)
        except BaseException as raised:
            is_passed_on = isinstance(error, StopIteration) and raised.__cause__ is error
            if raised is error or is_passed_on:
                return False
            raise
        if item is not None:
            raise RuntimeError(
                "generator didn't stop" if error is None else "generator didn't stop after throw()"
            )
        return error is not None


def contextmanager[F](function: F, /) -> Inferred:
    @wraps(function)
    def start(*arguments: object, **keywords: object) -> Inferred:
        return _GeneratorContextManager(function(*arguments, **keywords))

    return start


@final
class _Suppression[Kinds]:
    _kinds: Kinds

    def __init__(self, kinds: Kinds) -> None:
        self._kinds = kinds

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        for suppressed in self._kinds:
            if isinstance(error, suppressed):
                return True
        return False


def suppress(*kinds: object) -> Inferred:
    return _Suppression(kinds)


@final
class redirect_stdout[T]:
    _target: T
    _earlier: list[Callable[[str], object] | None]

    def __init__(self, new_target: T) -> None:
        self._target, self._earlier = new_target, []

    def __enter__(self) -> T:
        self._earlier.append(_redirect(self._target.write))
        return self._target

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        _redirect(self._earlier.pop())


@final
class closing[T]:
    thing: T

    def __init__(self, thing: T) -> None:
        self.thing = thing

    def __enter__(self) -> T:
        return self.thing

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self.thing.close()


@final
class nullcontext[T]:
    enter_result: T

    def __init__(self, enter_result: T = None) -> None:
        self.enter_result = enter_result

    def __enter__(self) -> T:
        return self.enter_result

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        pass


class AbstractContextManager[T](Protocol):
    def __enter__(self) -> T:
        return self

    @abstractmethod
    def __exit__[K, E, B](self, kind: K, error: E, traceback: B, /) -> bool | None: ...


@final
class ExitStack:
    # Each is given the exception on its way, and says whether it swallows that.
    _exits: list[Callable[[BaseException | None], bool]]

    def __init__(self) -> None:
        self._exits = []

    def __enter__(self) -> ExitStack:
        return self

    def enter_context[M](self, cm: M) -> Inferred:
        entered = cm.__enter__()
        self.push(cm)
        return entered

    def push[M](self, exit: M) -> M:
        def leave(error: BaseException | None) -> bool:
            method = exit.__exit__ if has_method(exit, "__exit__") else exit
            if error is None:
                return bool(method(None, None, None))
            return bool(method(type(error), error, error.__traceback__))

        self._exits.append(leave)
        return exit

    def callback[F](self, callback: F, /, *arguments: object, **keywords: object) -> F:
        def leave(error: BaseException | None) -> bool:
            callback(*arguments, **keywords)
            return False

        self._exits.append(leave)
        return callback

    def pop_all(self) -> ExitStack:
        other = ExitStack()
        other._exits, self._exits = self._exits, []
        return other

    def close(self) -> None:
        self.__exit__(None, None, None)

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        pending = error
        while self._exits:
            try:
                if self._exits.pop()(pending):
                    pending = None
            except BaseException as raised:
                _note_context(raised, pending)
                pending = raised
        if pending is not None and pending is not error:
            raise pending
        return pending is None and error is not None
