# RUN: run-both %s | FileCheck %s --match-full-lines
# A variable that starts as `[]` takes its item type from how it is used.
class Animal:
    def __repr__(self) -> str:
        return "animal"


class Dog(Animal):
    pass


class Cat(Animal):
    pass


def squares(count: int) -> list[int]:
    result = []
    for n in range(count):
        result.append(n * n)
    return result


def nothing() -> list[str]:
    result = []
    return result


def grid(size: int) -> list[list[int]]:
    rows = []
    for y in range(size):
        row = []
        for x in range(size):
            row.append(x * y)
        rows.append(row)
    return rows


pets = []
pets.append(Dog())
pets.append(Cat())
mixed = []
mixed.append(1)
mixed.append(2.5)
print(squares(4), nothing(), grid(2), pets, mixed)
mixed = []
print(mixed)

# CHECK: [0, 1, 4, 9] [] {{\[\[}}0, 0], [0, 1]] [animal, animal] [1, 2.5]
# CHECK-NEXT: []
