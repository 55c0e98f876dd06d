# RUN: run-both %s | FileCheck %s --match-full-lines
from typing import TypedDict


def named(b: int = 2, **others: int) -> None:
    print(b, others)


def pair(a: int, b: int) -> None:
    print(a, b)


def greet(name: str) -> None:
    print(name)


class Person(TypedDict):
    name: str


class A:
    def __init__(self, **options: int) -> None:
        self.options = options


class B(A):
    def __init__(self, n: int = 0, **options: int) -> None:
        super().__init__(**options)
        self.n = n


class C(B):
    def __init__(self, **options: int) -> None:
        super().__init__(**options)


def enclose(fallback: int) -> None:
    def take(one: int, two: int = fallback) -> None:
        print(one, two)

    take(**{"two": 1, "one": 2})
    take(**{"one": 3})


first, second = {"a": 1}, {"b": 5}
named(**second)
named(**first, **second)
pair(**second, **first)
person: Person = {"name": "Ada"}
greet(**person)
made = C(n=1, z=2)
print(made.n, made.options)
enclose(9)
try:
    named(**first, **first)
except TypeError:
    print("twice")

# CHECK: 5 {}
# CHECK-NEXT: 5 {'a': 1}
# CHECK-NEXT: 1 5
# CHECK-NEXT: Ada
# CHECK-NEXT: 1 {'z': 2}
# CHECK-NEXT: 2 1
# CHECK-NEXT: 3 9
# CHECK-NEXT: twice
