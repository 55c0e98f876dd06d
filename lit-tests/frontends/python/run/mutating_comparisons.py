# RUN: run-both %s | FileCheck %s --match-full-lines
# A comparison may change the list that is being searched or compared.
class Clearing:
    def __eq__(self, other: "Clearing") -> bool:
        items.clear()
        return answer

    def __lt__(self, other: "Clearing") -> bool:
        items.clear()
        return False


answer = True
items = [Clearing()]
items.remove(Clearing())
print(len(items))
items = [Clearing()]
print(items == [Clearing()])
answer = False
items = [Clearing()]
print(items < [Clearing()])
items = [Clearing(), Clearing(), Clearing()]
first = items[0]
print(min(items) is first)

# CHECK: 0
# CHECK-NEXT: False
# CHECK-NEXT: True
# CHECK-NEXT: True
