# RUN: run-both %s | FileCheck %s --match-full-lines
# An override keeps the kind of number that it declares, whatever its base declares.
class Base:
    def size(self) -> float:
        return 1.5

    def rank(self) -> tuple[int, str]:
        return 2, "base"

    def show(self, value: float) -> None:
        print(value > 0)


class Whole(Base):
    def size(self) -> int:
        return 1

    def rank(self) -> tuple[bool, str]:
        return True, "whole"

    def show(self, value: int | float) -> None:
        print(value)


for each in [Base(), Whole()]:
    print(each.size(), each.size() * 2, each.rank())
    each.show(3)

# CHECK: 1.5 3.0 (2, 'base')
# CHECK-NEXT: True
# CHECK-NEXT: 1 2 (True, 'whole')
# CHECK-NEXT: 3
