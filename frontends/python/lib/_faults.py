"""The exceptions that compiled code raises by itself."""

from typing import Never, overload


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


def _unbound_free_variable(name: str) -> NameError:
    return NameError(
        f"cannot access free variable '{name}' where it is not associated with a value in enclosing scope"
    )


def _import_error(name: str) -> ImportError:
    return ImportError(f"cannot import name '{name}' (most likely due to a circular import)")


def _module_lacks(name: str) -> AttributeError:
    return AttributeError(f"module has no attribute '{name}' (it is not imported, or not yet assigned)")


def _raise_type_error(message: str) -> Never:
    raise TypeError(message)


def _fail_attribute(name: str) -> Never:
    raise AttributeError(f"the class has no attribute '{name}' yet")


def _fail_abstract(name: str) -> Never:
    raise TypeError(f"the abstract method '{name}' has no result")


def _fail_unreachable(value: object) -> Never:
    raise AssertionError(f"Expected code to be unreachable, but got: {value!r}")


@overload
def _assertion_error() -> AssertionError:
    return AssertionError()


@overload
def _assertion_error[T](message: T) -> AssertionError:
    return AssertionError(message)


def _unordered[L, R](left: L, symbol: str, right: R) -> TypeError:
    kinds = f"'{type(left).__name__}' and '{type(right).__name__}'"
    return TypeError(f"'{symbol}' not supported between instances of {kinds}")


def _fail_ordering[L, R](left: L, symbol: str, right: R) -> Never:
    raise _unordered(left, symbol, right)


def _expect_int(number: bool | int | float) -> int:
    if isinstance(number, float):
        raise TypeError(f"{number!r} is used where the program declares an 'int'")
    return number


def _raise_attribute_error(message: str) -> Never:
    raise AttributeError(message)
