# RUN: run-both %s | FileCheck %s --match-full-lines
from contextlib import contextmanager, ExitStack, AbstractContextManager
from typing import Iterator, ContextManager


@contextmanager
def t(n: str) -> Iterator[str]:
    print("in", n)
    try:
        yield n
    finally:
        print("out", n)


class R(AbstractContextManager["R"]):
    def __exit__(self, *a: object) -> None:
        print("x")


def use(c: ContextManager[str]) -> None:
    with c as v:
        print(v)


try:
    with ExitStack() as s:
        xs = [s.enter_context(t(c)) for c in "ab"]
        s.callback(print, "cb", 1, sep="-")
        raise ValueError(xs)
except ValueError as e:
    print(e)
use(t("q"))
with R() as r:
    print(type(r).__name__)

# CHECK: in a
# CHECK-NEXT: in b
# CHECK-NEXT: cb-1
# CHECK-NEXT: out b
# CHECK-NEXT: out a
# CHECK-NEXT: ['a', 'b']
# CHECK-NEXT: in q
# CHECK-NEXT: q
# CHECK-NEXT: out q
# CHECK-NEXT: R
# CHECK-NEXT: x
