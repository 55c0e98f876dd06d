# RUN: run-both %s | FileCheck %s --match-full-lines
# Loops over ranges cannot overflow, and a range is also a value.
largest = 9223372036854775807
for n in range(largest - 7, largest, 5):
    print(n)
for n in range(-largest - 1, largest, largest):
    print(n)
for n in range(largest, -largest - 1, -largest - 1):
    print(n)
steps = range(10, 0, -3)
print(steps, len(steps), list(steps), steps[-1], 7 in steps, 8 in steps, 4.0 in steps, range(3))
print(range(0) == range(4, 2), range(1, 2, 5) == range(1, 2), bool(range(0)))
for step in steps:
    print(step, end=" ")
first, second = range(2)
print(first, second)

# CHECK: 9223372036854775800
# CHECK-NEXT: 9223372036854775805
# CHECK-NEXT: -9223372036854775808
# CHECK-NEXT: -1
# CHECK-NEXT: 9223372036854775806
# CHECK-NEXT: 9223372036854775807
# CHECK-NEXT: -1
# CHECK-NEXT: range(10, 0, -3) 4 [10, 7, 4, 1] 1 True False True range(0, 3)
# CHECK-NEXT: True True False
# CHECK-NEXT: 10 7 4 1 0 1
