# RUN: run-both %s | FileCheck %s --match-full-lines
# Tuples print, compare, join and can be searched, indexed and iterated.
pair = (1, "a")
print(pair, (), (2.5,), pair + (None,), pair == (1, "a"), pair != (1, "b"), pair == (1,), pair == 1)
print((1, 2) < (1, 3), (1, 2) <= (1, 2), (1, 2) > (1,), (2, "a") >= (1, "z"), "a" in pair, 2 in pair)
for index in range(-2, 2):
    print(pair[index])
for item in (1, 2.5, "x"):
    print(item)
for number, name in [(1, None), (2, "two")]:
    print(number, name)
print(max([(1, "b"), (2, "a")]), bool(()), not pair)
first = second = 3, 4
[x, y] = first
print(x, y, second)

# CHECK: (1, 'a') () (2.5,) (1, 'a', None) True True False False
# CHECK-NEXT: True True True True True False
# CHECK-NEXT: 1
# CHECK-NEXT: a
# CHECK-NEXT: 1
# CHECK-NEXT: a
# CHECK-NEXT: 1
# CHECK-NEXT: 2.5
# CHECK-NEXT: x
# CHECK-NEXT: 1 None
# CHECK-NEXT: 2 two
# CHECK-NEXT: (2, 'a') False False
# CHECK-NEXT: 3 4 (3, 4)
