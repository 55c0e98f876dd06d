# RUN: terrace opt %s --verify-diagnostics
# Exceptions whose text could differ from CPython's are refused.
class Keeping(Exception):
    def __init__(self, items: list[int]) -> None:
        self.items = items


class Peeking(Exception):
    def __init__(self, items: list[int]) -> None:
        print(self)
        super().__init__("late")


class Hidden(ValueError, Keeping):  # expected-error {{inheriting from `ValueError` before `Keeping`, whose methods it hides}}
    pass


class Visible(Keeping, ValueError):
    pass


Keeping([1])  # expected-error {{an exception that may keep a `list[int]` as an argument is not supported yet}}
Keeping(items=[1])
Peeking([1])  # expected-error {{an exception that may keep a `list[int]`}}
ValueError([1])  # expected-error {{`ValueError` cannot be called with `(list[int])`}}
