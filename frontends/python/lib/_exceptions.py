"""The exception classes, and their tracebacks."""

from __future__ import annotations

from abc import abstractmethod
from typing import Protocol, Self, final, overload

import _runtime
from _compiler import extern
from _machine import class_name


class _Arguments(Protocol):
    """The arguments of an exception, whatever their types."""

    @abstractmethod
    def text(self) -> str: ...

    @abstractmethod
    def listing(self) -> str: ...

    @abstractmethod
    def values(self) -> tuple[object, ...]: ...

    @abstractmethod
    def __len__(self) -> int: ...


@final
class _Given[Values]:
    given: Values

    def __init__(self, given: Values) -> None:
        self.given = given

    def text(self) -> str:
        for value in self.given:
            return str(value) if len(self.given) == 1 else repr(self.given)
        return ""

    def listing(self) -> str:
        return ", ".join([repr(value) for value in self.given])

    def values(self) -> tuple[object, ...]:
        return self.given

    def __len__(self) -> int:
        return len(self.given)


class _Remarks:
    """Lets a program that adds no notes do without the code that shows them."""

    def show(self) -> None:
        pass


@final
class _Notes(_Remarks):
    texts: list[str]

    def show(self) -> None:
        for text in self.texts:
            _runtime.eprint_str(f"{text}\n")


@final
class _traceback:
    _text_: str
    _outer_: _traceback | None


class BaseException:
    # One string, which is the usual case, is kept as it is.
    _message_: str | None
    _arguments_: _Arguments | None
    _innermost_: _traceback | None
    _outermost_: _traceback | None
    _is_reported_: bool
    _notes_: _Remarks | None
    __cause__: BaseException | None
    __context__: BaseException | None
    __suppress_context__: bool

    @overload
    def __init__(self) -> None:
        self._message_, self._arguments_ = None, None

    @overload
    def __init__(self, message: str, /) -> None:
        self._message_, self._arguments_ = message, None

    @overload
    def __init__(self, *values: object) -> None:
        self._message_, self._arguments_ = None, _Given(values)

    @property
    def args(self) -> tuple[object, ...]:
        message, arguments = self._message_, self._arguments_
        if arguments is not None:
            return arguments.values()
        return () if message is None else (message,)

    @property
    def __traceback__(self) -> _traceback | None:
        return self._outermost_

    def with_traceback(self, traceback: _traceback | None, /) -> Self:
        if traceback is None:
            self._innermost_ = self._outermost_ = None
        return self

    def add_note(self, note: str, /) -> None:
        if self._notes_ is None:
            self._notes_ = notes = _Notes()
            notes.texts = []
        self.__notes__.append(note)

    @property
    def __notes__(self) -> list[str]:
        notes = self._notes_
        if not isinstance(notes, _Notes):
            raise AttributeError(f"'{class_name(self)}' object has no attribute '__notes__'")
        return notes.texts

    def _report_(self) -> int:
        """Tells that nothing caught it, and gives the exit status."""
        _print_exception(self)
        return 1

    def __str__(self) -> str:
        message, arguments = self._message_, self._arguments_
        if arguments is not None:
            return (
                arguments.listing()
                if isinstance(self, KeyError) and len(arguments) == 1
                else arguments.text()
            )
        if message is None:
            return ""
        return repr(message) if isinstance(self, KeyError) else message

    def __repr__(self) -> str:
        message, arguments = self._message_, self._arguments_
        listing = arguments.listing() if arguments is not None else "" if message is None else repr(message)
        return f"{class_name(self)}({listing})"


class Exception(BaseException):
    pass


class ArithmeticError(Exception):
    pass


class OverflowError(ArithmeticError):
    pass


class ZeroDivisionError(ArithmeticError):
    pass


class AssertionError(Exception):
    pass


class AttributeError(Exception):
    pass


class LookupError(Exception):
    pass


class IndexError(LookupError):
    pass


class KeyError(LookupError):
    pass


class MemoryError(Exception):
    pass


class NameError(Exception):
    pass


class UnboundLocalError(NameError):
    pass


class RuntimeError(Exception):
    pass


class NotImplementedError(RuntimeError):
    pass


class RecursionError(RuntimeError):
    pass


class TypeError(Exception):
    pass


class ValueError(Exception):
    pass


class GeneratorExit(BaseException):
    pass


class EOFError(Exception):
    pass


class ImportError(Exception):
    pass


class ModuleNotFoundError(ImportError):
    pass


class BufferError(Exception):
    pass


class FloatingPointError(ArithmeticError):
    pass


class PythonFinalizationError(RuntimeError):
    pass


class ReferenceError(Exception):
    pass


class StopAsyncIteration(Exception):
    pass


class SystemError(Exception):
    pass


class StopIteration(Exception):
    @property
    def value(self) -> object:
        return self.args[0] if self.args else None


def _trace(error: BaseException, text: str) -> None:
    frame, last = _traceback(), error._outermost_
    frame._text_, error._outermost_ = text, frame
    if last is None:
        error._innermost_ = frame
    else:
        last._outer_ = frame


def _traceback_of(error: BaseException) -> _traceback | None:
    return error._outermost_


def _caused(error: BaseException, cause: BaseException | None) -> BaseException:
    error.__cause__, error.__suppress_context__ = cause, True
    return error


def _note_context(error: BaseException | None, handled: BaseException | None) -> None:
    """`error` was raised while `handled` was being handled."""
    if error is not None and handled is not None and error is not handled and error.__context__ is None:
        if handled.__context__ is error:
            handled.__context__ = None
        error.__context__ = handled


@extern("terrace_trace_push")
def _push_frame(text: str) -> None: ...


@extern("terrace_trace_print")
def _print_frames() -> None: ...


@extern("terrace_trace_clear")
def _clear_frames() -> None: ...


def _report_uncaught(error: BaseException) -> int:
    return error._report_()


def _print_exception(error: BaseException) -> None:
    """Prints the traceback, after those of what led to it."""
    error._is_reported_ = True
    earlier = error.__cause__ if error.__suppress_context__ else error.__context__
    if earlier is not None and not earlier._is_reported_:
        _print_exception(earlier)
        if error.__suppress_context__:
            _runtime.eprint_str("\nThe above exception was the direct cause of the following exception:\n\n")
        else:
            _runtime.eprint_str("\nDuring handling of the above exception, another exception occurred:\n\n")
    error._is_reported_ = False
    _clear_frames()
    frame = error._innermost_
    while frame is not None:
        _push_frame(frame._text_)
        frame = frame._outer_
    _print_frames()
    try:
        message = error.__str__()
    except BaseException:
        message = "<exception str() failed>"
    _runtime.eprint_str(class_name(error))
    _runtime.eprint_str(": " if message else "")
    _runtime.eprint_str(message)
    _runtime.eprint_str("\n")
    if (notes := error._notes_) is not None:
        notes.show()
