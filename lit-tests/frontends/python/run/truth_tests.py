# RUN: run-both %s | FileCheck %s --match-full-lines
# `__bool__` runs as often as in CPython: an operand's result is tested again, except in a condition.
class Loud:
    def __init__(self, truth: bool) -> None:
        self.truth = truth

    def __bool__(self) -> bool:
        print("T" if self.truth else "F", end="")
        return self.truth

    def __lt__(self, other: "Loud") -> "Loud":
        return self


no, yes = Loud(False), Loud(True)
print("", not (no and no))
print("", not not (yes or no))
print("", 1 if not (no and no) else 2)
print("", not no < no < no)
print("", 1 if no < no < no else 2)
print("", 1 if yes < no < no else 2)
print("", 1 if (no and no if yes else no) else 2)
print("", ((no and no) or yes) is yes)

# CHECK: FF True
# CHECK-NEXT: TT True
# CHECK-NEXT: F 1
# CHECK-NEXT: FF True
# CHECK-NEXT: F 2
# CHECK-NEXT: TF 2
# CHECK-NEXT: TF 2
# CHECK-NEXT: FF True
