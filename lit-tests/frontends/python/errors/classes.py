# RUN: terrace opt %s --verify-diagnostics
# A class must agree with its bases, and each call with every method that it may reach.
from typing import final


class Base:
    def __init__(self) -> None:
        self.size: int = 0

    def name(self) -> str:
        return super().name()  # expected-error {{no class after `Base` in the method resolution order has a method `name`}}

    def resize(self, size: int) -> None:
        pass


class Changed(Base):
    size: str  # expected-error {{the field `size` is `str` here, but `int` in `Base`}}

    def name(self) -> int:  # expected-error {{`Changed.name` returns `int`, but it overrides `Base.name`}}
        return 0

    def resize(self, width: int) -> None:
        pass

    def __eq__(self, other: Base) -> bool:
        return True


class Shadowing(Base):
    def size(self) -> int:  # expected-error {{`size` cannot be both a field and a method}}
        return 0


class Labelled:
    def __init__(self) -> None:
        self.size = "large"


class Conflicted(Base, Labelled):  # expected-error {{inherits the field `size` as `int` from `Base` and as `str` from `Labelled`}}
    pass


class Backwards(Base, Changed):  # expected-error {{`Backwards` has no consistent method resolution order}}
    pass


class Repeated(Base, Base):  # expected-error {{the base class `Base` is listed twice}}
    pass


@final
class Leaf:
    def __lt__(self, other: "Leaf") -> bool:
        return False


class Twig(Leaf):  # expected-error {{`Leaf` is final}}
    pass


class Mixin:
    def __init__(self) -> None:
        super().__init__()  # expected-error {{this call may run `Needy.__init__`, and `Needy.__init__` needs an argument for `size`}}


class Needy:
    def __init__(self, size: int) -> None:
        pass

    def __lt__(self, other: "Needy") -> bool:
        return False


class Mixed(Mixin, Needy):
    def __gt__(self, other: Needy) -> bool:
        return False


def use(base: Base, needy: Needy) -> None:
    base.resize(1)
    base.resize(size=1)  # expected-error {{this call may run `Changed.resize`}}
    print(base == base)
    print(needy < needy)  # expected-error {{`Mixed` defines `__gt__` but its base `Needy` does not}}
    super(Leaf, base).name()  # expected-error {{the object given to `super` must be an instance of `Leaf`}}


# A call is checked against the classes that have objects.
use(Changed(), Mixed())
