# RUN: run-both %s | FileCheck %s --match-full-lines
# A change of a list's item reaches it, even if the list grows or shrinks meanwhile.
from terrace import Array, struct, u8


@struct
class Node:
    name: str
    marks: Array[u8, 2]

    def spawn(self) -> None:
        grow()
        self.marks[0] += 1

    def leave(self) -> str:
        pool.clear()
        return self.name


def grow() -> int:
    pool.extend([Node("other", Array[u8, 2]())] * len(pool))
    return 7


pool = [Node("first", Array[u8, 2]())]
for _ in range(5):
    pool[0].spawn()
    pool[0].marks[1] += grow()
match pool[0].marks:
    case [spawned, added]:
        # CHECK: 5 35 1024 first (2099425862763808005, 2) 2
        print(spawned, added, len(pool), pool[0].leave(), divmod(0xCBF29CE484222325, 7), round(added / 16))
