# RUN: terrace opt %s --verify-diagnostics
# Signatures need annotations, and those must be types that Python can evaluate.
def untyped(value) -> None:  # expected-error {{the parameter `value` of `untyped` needs a type annotation}}
    print(value + 1)


def no_result():  # expected-error {{`no_result` returns a value, so it needs a result annotation}}
    return 1


class Node:
    def link(self, other: Node) -> None:  # expected-error {{`Node` is used before it is defined}}
        pass

    def parent(self) -> "Node" | None:  # expected-error {{`|` cannot join a quoted type}}
        return None

    def static() -> None:  # expected-error {{the method `static` needs a `self` parameter}}
        pass


def repeated(a: int, a: int) -> None:  # expected-error {{the parameter `a` is declared twice}}
    pass


c: 3 = 3  # expected-error {{this is not a type}}
d: int = 1
d: str = "one"  # expected-error {{`d` already has a different annotation}}
e = 99999999999999999999  # expected-error {{does not fit in an `int`}}
