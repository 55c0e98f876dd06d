"""The exception classes, and the exceptions that compiled code raises by itself."""

from typing import overload

import _runtime
from _machine import class_name


class BaseException:
    # Both are zero if a subclass's constructor never gets here.
    __has_message: bool
    __message: str

    def __init__(self, message: str | None = None, /) -> None:
        self.__has_message = message is not None
        self.__message = message or ""

    def __str__(self) -> str:
        if not self.__has_message:
            return ""
        return repr(self.__message) if isinstance(self, KeyError) else self.__message

    def __repr__(self) -> str:
        return f"{class_name(self)}({repr(self.__message) if self.__has_message else ''})"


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


def _report_uncaught(error: BaseException) -> int:
    """Ends the traceback, and gives the exit status."""
    message = str(error)
    _runtime.eprint_str(f"{class_name(error)}: {message}\n" if message else f"{class_name(error)}\n")
    return 1


def _unset_field(owner: str, field: str) -> AttributeError:
    return AttributeError(f"'{owner}' object has no attribute '{field}'")


def _undefined_name(name: str) -> NameError:
    return NameError(f"name '{name}' is not defined")


def _unbound_local(name: str) -> UnboundLocalError:
    return UnboundLocalError(f"cannot access local variable '{name}' where it is not associated with a value")


def _changed_since_test() -> TypeError:
    return TypeError("this value has changed its type since it was last tested or assigned")


@overload
def _assertion_error() -> AssertionError:
    return AssertionError()


@overload
def _assertion_error[T](message: T) -> AssertionError:
    return AssertionError(str(message))
