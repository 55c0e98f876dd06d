# RUN: terrace opt %s --verify-diagnostics
# Messages speak of what the program wrote, not of the library behind it.
class Odd:
    def __init__(self) -> None:
        super().__init__(1)  # expected-error {{has an `__init__` that takes arguments}}

    def __bool__(self) -> int:
        return 1

    def __len__(self) -> str:
        return ""

    def __float__(self) -> int:
        return 1

    def __rmod__(self, text: str) -> str:
        return text

    def same(self) -> bool:
        return super().__lt__(self)  # expected-error {{using the `__lt__` that comes from `object` is not supported yet}}


bool(Odd())  # expected-error {{the result of `__bool__` must be `bool`, not `int`}}
len(Odd())  # expected-error {{the result of `__len__` must be `int`, not `str`}}
float(Odd())  # expected-error {{the result of `__float__` must be `float`, not `int`}}
Odd().__sizeof__()  # expected-error {{using the `__sizeof__` that comes from `object`}}
abs(1, 2)  # expected-error {{`abs` takes one positional argument}}
"a".startswith(["a"])  # expected-error {{`prefix` must be `str`, not `list[str]`}}
print((1, 2) * 9223372036854775807)  # expected-error {{this tuple is too long}}
blanks: list[None] = [None]
blanks[0] = 1  # expected-error {{an item of `list[None]` must be `None`, not `int`}}
blanks["0"]  # expected-error {{an index of `list[None]` must be `int`, not `str`}}
