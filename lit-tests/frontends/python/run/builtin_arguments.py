# RUN: run-both %s | FileCheck %s --match-full-lines
# Built-in functions take every kind of sequence, and `abs` any class with `__abs__`.
class Vector:
    def __abs__(self) -> str:
        return "length"

    def __len__(self) -> bool:
        return True


print(abs(Vector()), abs(-2), abs(-2.5), abs(True), len(Vector()))
print(max(range(3)), min(range(9, 0, -2)), min((3, 1, 2)), max((1, 2.5)), max("abc"), min("cab"))
print(min((1, 2), (0, 5)), list((1, 2)), list((1, "a")))
print(sum((1, 2)), sum([1.5], 0.0), sum([1, 2.5]), sum([1, 2], 0.5), sum([0.1] * 10), sum((0.5, 1), start=2))
print(sum([1e100, 1, 1.0, -1e100]), sum([-0.0]), sum([-0.0], -0.0))
print("-".join("abc"), "-".join(("a", "b")), "-".join([]) == "")
print("a".startswith(("b", "a")), "a".endswith(("b", "c")), "a".startswith(()))
print([1, 1].index(1, 1), [1, 2, 1].index(1, -2, 9), (1,) * 2, 2 * (1, "a"), (1,) * -1)
huge = range(-9223372036854775807 - 1, 9223372036854775807)
print(huge[-1], huge[0], huge[9223372036854775807], huge[-9223372036854775807 - 1])

# CHECK: length 2 2.5 1 1
# CHECK-NEXT: 2 1 1 2.5 c a
# CHECK-NEXT: (0, 5) [1, 2] [1, 'a']
# CHECK-NEXT: 3 1.5 3.5 3.5 1.0 3.5
# CHECK-NEXT: 1.0 0.0 -0.0
# CHECK-NEXT: a-b-c a-b True
# CHECK-NEXT: True False False
# CHECK-NEXT: 1 2 (1, 1) (1, 'a', 1, 'a') ()
# CHECK-NEXT: 9223372036854775806 -9223372036854775808 -1 -1
