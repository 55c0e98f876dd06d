# RUN: terrace run --backend=vm -O0 %s | FileCheck %s --match-full-lines
numbers, halves = [3, 1, 2], [1.5, -2.0]
first, second = {"a": 1, "b": 2}, {"b": 2, "c": 3}
maybe: list[int | None] = [1, None, 0]
rows = [[1, 2], [3, 4]]
sets = [{1, 2}, {2, 3}]

print(list(map(lambda a, b, c, d: f"{a}{b}{c}{d}", numbers, "ab", halves, numbers)), list(map(max, *rows)))
print([a + d for a, _, _, d, _ in zip(numbers, "ab", halves, numbers, "xy")], list(zip()), list(zip(numbers)))
ages, names = zip(*[(1, "a"), (2, "b")])
print(sum(ages), "".join(names), [n + 1 for n in filter(None, maybe)], sum(rows, []), sum([(1,), (2,)], ()))
print(max(1, *numbers), min(*numbers), max(*["ab"]), max(first, key=first.get), sorted(numbers, reverse=1))
try:
    list(zip("a", "b", "c", "d", "", strict=True))
except ValueError as error:
    print(error)
try:
    max(*numbers[:1])
except TypeError as error:
    print(error)

print(
    set().union(*sets),
    set.intersection(*sets),
    {1} | {2.5},
    {1.0, 2} & {1},
    {8, 0, 16, 1} & {0, 8},
    {1, 2} in {frozenset({1, 2})},
)
print(
    hash(frozenset([1, 2])),
    first.keys() & second,
    first.items() - second.items(),
    ["a", "z"] - first.keys(),
    first.keys() > {"a"},
)
print(
    {"a": [1]}.items() <= {"a": [1], "b": [2]}.items(),
    first.keys().isdisjoint(second),
    ("a", 1) in first.items(),
)
unset: dict[str, int | None] = dict.fromkeys("a")
unset.update(first, z=0)
print(
    unset.setdefault("q"),
    unset,
    dict(first, b=0),
    dict(pair.split("=") for pair in ["k=v"]),
    dict(["ab"]),
    dict([]),
)

steps, window = range(1, 10, 3), slice(1, None)
print(
    steps.start,
    steps.stop,
    steps.step,
    steps.index(7),
    steps.count(5),
    hash(steps),
    window,
    window.indices(5),
    numbers[window],
)
spliced = list(range(8))
spliced[2:3] = [7, 7, 7]
spliced[5:1] = spliced[:2]
del spliced[1:4]
spliced[-3:] = []
print(spliced)

for value in (0.1, -0.0, 5e-324, 1.7976931348623157e308, -3.0, float("inf")):
    print(value.hex(), float.fromhex(value.hex()) == value)
print((-0.75).as_integer_ratio(), (0.1).as_integer_ratio(), (1.5).real, (-1.5).__floor__(), (-1.5).__ceil__())
for text in (
    " -.8P+1 ",
    "1.00000000000008",
    "1.000000000000080001",
    "1.00000000000018",
    "0x1p-1075",
    "3p-1076",
    "1.fffffffffffff8p1023",
    "0x",
    "1p",
    "1_0",
):
    try:
        print(float.fromhex(text))
    except (ValueError, OverflowError) as error:
        print(repr(error))

# CHECK: ['3a1.53', '1b-2.01'] [3, 4]
# CHECK-NEXT: [6, 2] [] [(3,), (1,), (2,)]
# CHECK-NEXT: 3 ab [2] [1, 2, 3, 4] (1, 2)
# CHECK-NEXT: 3 1 b b [3, 2, 1]
# CHECK-NEXT: zip() argument 5 is shorter than arguments 1-4
# CHECK-NEXT: 'int' object is not iterable
# CHECK-NEXT: {1, 2, 3} {2} {1, 2.5} {1} {0, 8} True
# CHECK-NEXT: -1826646154956904602 {'b'} {('a', 1)} {'z'} True
# CHECK-NEXT: True False True
# CHECK-NEXT: None {'a': 1, 'b': 2, 'z': 0, 'q': None} {'a': 1, 'b': 0} {'k': 'v'} {'a': 'b'} {}
# CHECK-NEXT: 1 10 3 2 0 -9160968616009628824 slice(1, None, None) (1, 5, 1) [1, 2]
# CHECK-NEXT: [0, 7, 0, 1, 3, 4]
# CHECK-NEXT: 0x1.999999999999ap-4 True
# CHECK-NEXT: -0x0.0p+0 True
# CHECK-NEXT: 0x0.0000000000001p-1022 True
# CHECK-NEXT: 0x1.fffffffffffffp+1023 True
# CHECK-NEXT: -0x1.8000000000000p+1 True
# CHECK-NEXT: inf True
# CHECK-NEXT: (-3, 4) (3602879701896397, 36028797018963968) 1.5 -2 -1
# CHECK-NEXT: -1.0
# CHECK-NEXT: 1.0
# CHECK-NEXT: 1.0000000000000002
# CHECK-NEXT: 1.0000000000000004
# CHECK-NEXT: 0.0
# CHECK-NEXT: 5e-324
# CHECK-NEXT: OverflowError('hexadecimal value too large to represent as a float')
# CHECK-NEXT: ValueError('invalid hexadecimal floating-point string')
# CHECK-NEXT: ValueError('invalid hexadecimal floating-point string')
# CHECK-NEXT: ValueError('invalid hexadecimal floating-point string')
