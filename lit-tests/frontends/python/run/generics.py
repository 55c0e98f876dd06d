# RUN: run-both %s | FileCheck %s --match-full-lines
# Generic functions and classes are specialised for each use.
class Stack[T]:
    def __init__(self) -> None:
        self.items: list[T] = []

    def push(self, item: T) -> None:
        self.items.append(item)

    def top(self) -> T | None:
        return self.items[-1] if self.items else None

    def paired[U](self, other: U) -> list[tuple[T, U]]:
        pairs: list[tuple[T, U]] = []
        for item in self.items:
            pairs.append((item, other))
        return pairs


class Link[T]:
    def __init__(self, value: T, rest: "Link[T] | None" = None) -> None:
        self.value = value
        self.rest = rest


def first_or[T](items: list[T], fallback: T) -> T:
    return items[0] if items else fallback


def unwrap[T](value: T | None, fallback: T) -> T:
    return fallback if value is None else value


numbers = Stack[int]()
words: Stack[str] = Stack()
numbers.push(4)
print(numbers.top(), words.top(), numbers.paired("x"), unwrap(words.top(), "none"), unwrap(numbers.top(), 0) + 1)
chain = Link(1.5, Link(2.5))
if chain.rest:
    print(chain.value + chain.rest.value)
print(first_or([1], 0), first_or(["a"], "b"), Link((1, "a")).value, isinstance(chain, Link))

# CHECK: 4 None [(4, 'x')] none 5
# CHECK-NEXT: 4.0
# CHECK-NEXT: 1 a (1, 'a') True
