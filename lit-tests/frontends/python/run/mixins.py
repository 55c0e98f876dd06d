# RUN: run-both %s | FileCheck %s --match-full-lines
# `super()` reaches classes that only a subclass brings in, and `object`'s text methods.
class Named:
    def __init__(self, name: str) -> None:
        self.name = name

    def greet(self, other: str) -> str:
        return f"{self.name} greets {other}"

    def __str__(self) -> str:
        return self.name


class Mute:
    def __init__(self, name: str) -> None:
        pass

    def greet(self, other: str, mark: str = "...") -> str:
        return mark


class Loud:
    def __init__(self, name: str) -> None:
        super().__init__(name + "!")

    def greet(self, other: str) -> str:
        return "<" + super().greet(other + "?") + ">"


class Quoted:
    def greet(self, other: str) -> str:
        return repr(super().greet(other))

    def __str__(self) -> str:
        return "'" + super().__str__() + "'"

    def __repr__(self) -> str:
        return "quoted" if super().__repr__().startswith("<__main__.") else "other"


class Host(Loud, Named):
    pass


class Mime(Loud, Mute):
    pass


class Author(Quoted, Host):
    pass


for greeter in [Host("h"), Mime("m"), Author("a")]:
    print(greeter.greet("x"))
print(Author("a"), Quoted())

# CHECK: <h! greets x?>
# CHECK-NEXT: <...>
# CHECK-NEXT: '<a! greets x?>'
# CHECK-NEXT: 'a!' 'quoted'
