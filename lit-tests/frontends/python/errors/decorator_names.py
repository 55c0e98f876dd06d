# RUN: terrace opt %s --verify-diagnostics
# A decorator that is known by its spelling is refused where that misleads.
from collections.abc import Callable
from functools import cached_property as lazy


def overload(function: Callable[[], int]) -> Callable[[], int]:
    print("decorated")
    return function


@overload  # expected-error {{an `@overload` other than that of `typing` is not supported yet}}
def one() -> int:
    return 1


class Box:
    @lazy  # expected-error {{here, the decorator `@lazy` is not supported yet}}
    def size(self) -> int:
        return 1
