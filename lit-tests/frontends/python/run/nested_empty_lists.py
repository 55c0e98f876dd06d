# RUN: run-both %s | FileCheck %s --match-full-lines
# An empty list takes its type from its neighbours, on either side.
rows = [[], [1]]
rows[0].append(2)
print(rows, [[[]], [["a"]]], [None, [], [1.5]])
print([] + [1], [] if rows else ["a"])

# CHECK: {{\[\[}}2], [1]] {{\[\[}}[]], {{\[\[}}'a']]] [None, [], [1.5]]
# CHECK-NEXT: [1] []
