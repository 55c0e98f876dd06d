# RUN: run-both %s | FileCheck %s --match-full-lines
# List methods and operators, and lists that keep the types of mixed items.
print([1, 2.5], [True, 1], [None, "it's", (1,)], [[1], []], [0.5] + [1], [[2.5], [1]])
items = [3, 1, 2]
alias = items
items += [7]
items.insert(0, 9)
items.insert(-100, 8)
items.insert(100, 6)
items.extend(range(2))
items.remove(1)
print(alias, items.index(7), items.count(1), 2 in items, 5 not in items, "2" in items)
items.reverse()
copy = items.copy()
items *= 2
items.extend(items)
print(len(alias), copy, copy == items, [1] == [1.0], [1, 2] != [1, 2], [1, 2] < [1, 3], [2] >= [1, 5])
items.clear()
print(alias, 2 * ["a"], [1] * -1, list("ab"), any([0, 2]), all([1, 0]), items == [], items is alias)
slots: list[str | None] = [None] * 2
slots[1] = "x"
left, right = slots
print(left, right)

# CHECK: [1, 2.5] [True, 1] [None, "it's", (1,)] {{\[\[}}1], []] [0.5, 1] {{\[\[}}2.5], [1]]
# CHECK-NEXT: [8, 9, 3, 2, 7, 6, 0, 1] 4 1 True True False
# CHECK-NEXT: 32 [1, 0, 6, 7, 2, 3, 9, 8] False True False True True
# CHECK-NEXT: [] ['a', 'a'] [] ['a', 'b'] True False True True
# CHECK-NEXT: None x
