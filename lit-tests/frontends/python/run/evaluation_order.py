# RUN: run-both %s | FileCheck %s --match-full-lines
# Defaults are evaluated once; operands, targets and arguments are evaluated in CPython's order.
class Cell:
    def __init__(self) -> None:
        self.__secret = 1
        self.value = 0

    def secret(self) -> int:
        return self.__secret


class Subcell(Cell):
    def __init__(self) -> None:
        super().__init__()
        self.__secret = "other"


def noted[T](label: str, value: T) -> T:
    print(label, end=" ")
    return value


def collect(item: int, into: list[int] = noted("default", [0])) -> list[int]:
    into.append(item)
    return into


print(collect(1), collect(2), collect(3, []))
cell, items = Cell(), [0, 0]
noted("object", cell).value = noted("value", 1)
noted("object", cell).value += noted("value", 1)
noted("list", items)[noted("index", 0)] = noted("value", 5)
noted("list", items)[noted("index", 1)] += noted("value", 6)
print(noted("left", 1) + noted("right", 2.5), noted("item", 5) in noted("list", items), cell.value, items)
index = 0
index, items[index] = 1, 9
print(items, Subcell().secret())

# CHECK: default [0, 1, 2] [0, 1, 2] [3]
# CHECK-NEXT: value object object value value list index list index value left right item list 3.5 True 2 [5, 6]
# CHECK-NEXT: [5, 9] 1
