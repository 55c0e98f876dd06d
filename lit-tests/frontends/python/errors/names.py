# RUN: terrace opt %s --verify-diagnostics
# Names must be defined once, and before they are used.
import socket  # expected-error {{cannot find the module `socket`}}
from typing import Final, Optinal  # expected-error {{`typing.Optinal` is unknown}}

LIMIT: Final = 1
LIMIT = 2  # expected-error {{`LIMIT` is final}}
count = 0
print(cuont)  # expected-error {{`cuont` is not defined}}
early()  # expected-error {{`early` is used before it is defined}}
print(eval("1"))  # expected-error {{`eval` needs an interpreter}}
print(max)  # expected-error {{`max` may not be assigned yet}}
max = 3


def early() -> None:
    pass


def twice() -> None:
    pass


def twice() -> None:  # expected-error {{`twice` is defined more than once}}
    pass


def late_global() -> None:
    print(count)
    global count  # expected-error {{`count` is used before its `global` declaration}}


def both(count: int) -> None:
    global count  # expected-error {{`count` is both a parameter and global}}


def annotated_global() -> None:
    global count
    count: int = 1  # expected-error {{`count` is global, so it cannot be annotated here}}


def forgets_global() -> None:
    count += 1  # expected-error {{`count` is used before it is assigned}}
