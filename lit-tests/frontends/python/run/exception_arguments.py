# RUN: run-both %s | FileCheck %s --match-full-lines
# An exception shows its constructor's positional arguments, until `BaseException.__init__` replaces them.
class Tagged:
    def __init__(self, tag: str, level: int = 0) -> None:
        self.tag = tag


class Mixed(Tagged, Exception):
    pass


class Missing(Tagged, KeyError):
    pass


class Sometimes(Exception):
    def __init__(self, text: str) -> None:
        if text == "a":
            super().__init__("replaced")


class Early(Exception):
    def __init__(self, place: tuple[int, float | None]) -> None:
        print(str(self))
        super().__init__()


class Logged(Exception):
    def __init__(self, value: int | None = None) -> None:
        super().__init__(value)


class Listed(Logged):
    def __init__(self, items: list[int]) -> None:
        self.items = items
        Logged.__init__(self, len(self.items))


class Plain(Exception):
    def __init__(self, text: str) -> None:
        super().__init__(text)


class Counted(Exception):
    def __init__(self, text: str) -> None:
        super().__init__(text, len(text))


class Both(Plain, Counted):
    pass


print(repr(Mixed("q")), Mixed("q"), repr(Mixed("q", 2)), Mixed("q", 2))
print(repr(Mixed("q", level=2)), repr(Mixed(tag="q")), Missing("k"), Missing("k", 1))
print(repr(Sometimes("q")), repr(Sometimes("a")))
print(repr(Early((1, None))))
print(repr(Logged()), repr(Listed([7, 8])), repr(Plain("p")), repr(Both("bb")))
print(repr(ValueError(None)), ValueError(None), KeyError(None), ValueError(1), ValueError(True, 2.5))

# CHECK: Mixed('q') q Mixed('q', 2) ('q', 2)
# CHECK-NEXT: Mixed('q') Mixed() 'k' ('k', 1)
# CHECK-NEXT: Sometimes('q') Sometimes('replaced')
# CHECK-NEXT: (1, None)
# CHECK-NEXT: Early()
# CHECK-NEXT: Logged(None) Listed(2) Plain('p') Both('bb', 2)
# CHECK-NEXT: ValueError(None) None None 1 (True, 2.5)
