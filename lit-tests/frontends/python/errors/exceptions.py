# RUN: terrace opt %s --verify-diagnostics
class Keeping(Exception):
    def __init__(self, items: list[int]) -> None:
        self.items = items


class Hidden(ValueError, Keeping):  # expected-error {{inheriting from `ValueError` before `Keeping`, whose methods it hides}}
    pass


class Visible(Keeping, ValueError):
    pass


try:
    Visible([1])
except int:  # expected-error {{only exceptions can be caught, not `int`}}
    raise 1  # The clause cannot run.
except ValueError as error:
    raise KeyError from "cause"  # expected-error {{only exceptions can be raised, not `str`}}
print(error)  # expected-error {{`error` is used before it is assigned}}


def again() -> None:
    raise  # expected-error {{outside an `except` clause, `raise` without an exception is not supported yet}}
