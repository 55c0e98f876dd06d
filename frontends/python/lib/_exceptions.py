"""The exception classes, and the exceptions that compiled code raises by itself."""

from typing import Never, overload

import _runtime
from _machine import class_name


class BaseException:
    # The arguments are kept as text. All is zero until the first one is.
    __count: int
    __first_text: str
    __listing: str

    @overload
    def __init__(self) -> None:
        self.__count = 0

    @overload
    def __init__(self, message: str, /) -> None:
        self.__count = 0
        self.__keep(message)

    @overload
    def __init__(self, value: bool | int | float | str | None, /) -> None:
        self.__count = 0
        self.__keep(value)

    @overload
    def __init__(
        self, first: bool | int | float | str | None, second: bool | int | float | str | None, /
    ) -> None:
        self.__count = 0
        self.__keep(first)
        self.__keep(second)

    def __keep[T](self, value: T) -> None:
        if self.__count == 0:
            self.__first_text, self.__listing = str(value), repr(value)
        else:
            self.__listing += ", " + repr(value)
        self.__count += 1

    def __str__(self) -> str:
        if self.__count == 1:
            return self.__listing if isinstance(self, KeyError) else self.__first_text
        return f"({self.__listing})" if self.__count else ""

    def __repr__(self) -> str:
        return f"{class_name(self)}({self.__listing if self.__count else ''})"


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


def _fail_next_method(name: str) -> Never:
    """What `super().name(...)` does when only `object` is left."""
    if name == "__init__":
        raise TypeError("object.__init__() takes exactly one argument (the instance to initialize)")
    raise AttributeError(f"'super' object has no attribute '{name}'")


def _changed_since_test() -> TypeError:
    return TypeError("this value has changed its type since it was last tested or assigned")


@overload
def _assertion_error() -> AssertionError:
    return AssertionError()


@overload
def _assertion_error[T](message: T) -> AssertionError:
    return AssertionError(str(message))
