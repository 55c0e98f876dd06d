# RUN: run-both %s | FileCheck %s --match-full-lines
# A value of `Any` does what its class does.
from typing import Any

recs = [
    {"name": "ann", "age": 31, "tags": ["a", "b"], "w": 1.5},
    {"name": "bob", "age": 25, "tags": [], "w": 2},
]
for r in recs:
    print(
        r["name"].upper(),
        r["age"] + 1,
        len(r["tags"]),
        f"{r['w']:.2f}",
        r["age"] * r["w"],
        -r["age"],
        r["name"][:2],
        "a" in r["tags"],
        "n" in r["name"],
    )
    r["tags"].append("z")
    r["age"] += 1
print(
    sum(r["age"] for r in recs),
    max(recs, key=lambda r: r["age"])["name"],
    sorted(recs, key=lambda r: r["name"], reverse=True),
)
print(
    ", ".join(r["name"] for r in recs),
    int(recs[0]["w"]),
    float(recs[0]["age"]),
    round(recs[0]["w"], 1),
    abs(recs[0]["age"]),
)


def greet(name: str, times: int) -> str:
    return name * times


print(greet(recs[0]["name"], 2))
for t in recs[0]["tags"]:
    print(t, end=" ")
print(
    list(enumerate(recs[0]["tags"])),
    sorted(recs[0]["tags"]),
    list(range(recs[1]["age"]))[-1],
    ",".join(recs[0]["tags"]),
)


def total(rows: list[dict[str, Any]], col: str) -> float:
    t = 0.0
    for r in rows:
        t += r[col]
    return t


print(total(recs, "w"))
try:
    recs[0]["name"] + 1
except TypeError:
    print("no")
try:
    recs[0]["age"].upper()
except AttributeError as e:
    print(e)


class Cell:
    def __init__(self, data: Any) -> None:
        self.data = data


a, b = Cell(1), Cell(2.5)
print(
    a.data < b.data,
    a.data + b.data,
    Cell([1]).data + Cell(["x"]).data,
    Cell((1, 2)).data + Cell((3,)).data,
    Cell(greet).data("x", 2),
)
trie = {}
for w in ["ab", "ac"]:
    node = trie
    for ch in w:
        node = node.setdefault(ch, {})
    node["$"] = True
print(trie)
x, y = Cell((1, "s")).data
print(x, y)

# CHECK: ANN 32 2 1.50 46.5 -31 an True True
# CHECK-NEXT: BOB 26 0 2.00 50 -25 bo False False
# CHECK-NEXT: 58 ann [{'name': 'bob', 'age': 26, 'tags': ['z'], 'w': 2}, {'name': 'ann', 'age': 32, 'tags': ['a', 'b', 'z'], 'w': 1.5}]
# CHECK-NEXT: ann, bob 1 32.0 1.5 32
# CHECK-NEXT: annann
# CHECK-NEXT: a b z [(0, 'a'), (1, 'b'), (2, 'z')] ['a', 'b', 'z'] 25 a,b,z
# CHECK-NEXT: 3.5
# CHECK-NEXT: no
# CHECK-NEXT: 'int' object has no attribute 'upper'
# CHECK-NEXT: True 3.5 [1, 'x'] (1, 2, 3) xx
# CHECK-NEXT: {'a': {'b': {'$': True}, 'c': {'$': True}}}
# CHECK-NEXT: 1 s
