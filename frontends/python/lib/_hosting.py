"""What a host needs of a script, to copy lists, call function values, run coroutines and raise its own failures."""

from _compiler import dynamic
from _generators import _generator, _result_of
from _iterators import _step
from _protocols import _Iterator


def empty[T]() -> list[T]:
    return []


def append[T](items: list[T], item: T) -> None:
    items.append(item)


def length[T](items: list[T]) -> int:
    return len(items)


def item[T](items: list[T], index: int) -> T:
    return items[index]


def call[F, A, R](function: F, arguments: A) -> R:
    return function(*arguments)


def resume_generator[Y, S, R](
    generator: _generator[Y, S, R], sent: tuple[S] | None
) -> tuple[tuple[Y] | None, tuple[R] | None]:
    if generator._is_finished:
        return None, None
    value = None if sent is None else sent[0]
    if value is not None and not generator._is_started:
        raise TypeError("a coroutine must be resumed once before it is sent a value")
    yielded = generator._run(value, None)
    if yielded is None:
        return None, (_result_of(generator),)
    return yielded, None


def close_generator[Y, S, R](generator: _generator[Y, S, R]) -> None:
    generator.close()


def as_iterator[Y, S, R](generator: _generator[Y, S, R]) -> _Iterator[Y]:
    """Nothing calls this. It tells the compiler that a host may hand a generator back as an iterator."""
    return generator


def resume_iterator[Y, It](
    iterator: It, sent: tuple[None] | None
) -> tuple[tuple[Y] | None, tuple[None] | None]:
    if _has_ended(iterator):
        return None, None
    yielded: tuple[Y] | None = _step(iterator)
    if yielded is None:
        return None, (None,)
    return yielded, None


def close_iterator[Y, It](iterator: It) -> None:
    _close(iterator)


@dynamic
def _has_ended[Y](iterator: _Iterator[Y]) -> bool:
    if isinstance(iterator, _generator):
        return iterator._is_finished
    return False


@dynamic
def _close[Y](iterator: _Iterator[Y]) -> None:
    if isinstance(iterator, _generator):
        iterator.close()


def failure(message: str) -> RuntimeError:
    return RuntimeError(message)
