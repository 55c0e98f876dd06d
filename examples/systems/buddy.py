"""A buddy allocator: each block's size is a power of two, and a freed block merges with its free neighbour."""

from typing import Literal

from terrace import Array, Final, Ptr, addressof, alloc, free, sizeof, struct, u8, u32, zeroed

SMALLEST = 5
LARGEST = 20


@struct
class Block:
    """The start of every block. While a block is in use, its owner has the bytes of the links."""

    order: u32
    is_free: bool
    next: "Ptr[Block]"
    link_to_this: "Ptr[Ptr[Block]]"


HEADER = sizeof(Block) - 2 * sizeof(Ptr[u8])


@struct
class Arena:
    start: Final[Ptr[u8]]
    free_lists: Array[Ptr[Block], Literal[21]]

    def link(self, block: Ptr[Block], order: int) -> None:
        head = addressof(self.free_lists[order])
        block[0] = Block(order, True, head[0], head)
        if head[0]:
            head[0][0].link_to_this = addressof(block[0].next)
        head[0] = block

    def unlink(self, block: Ptr[Block]) -> None:
        block[0].link_to_this[0] = block[0].next
        if block[0].next:
            block[0].next[0].link_to_this = block[0].link_to_this
        block[0].is_free = False

    def buddy(self, block: Ptr[Block], order: int) -> Ptr[Block]:
        return Ptr[Block](self.start + ((Ptr[u8](block) - self.start) ^ (1 << order)))

    def take(self, size: int) -> Ptr[u8]:
        """Null if no block is large enough."""
        wanted = order = max(SMALLEST, (size + HEADER - 1).bit_length())
        while order <= LARGEST and not self.free_lists[order]:
            order += 1
        if order > LARGEST:
            return Ptr[u8]()
        block = self.free_lists[order]
        self.unlink(block)
        while order > wanted:
            order -= 1
            self.link(self.buddy(block, order), order)
        block[0].order = order
        return Ptr[u8](block) + HEADER

    def give_back(self, memory: Ptr[u8]) -> None:
        block = Ptr[Block](memory - HEADER)
        order = int(block[0].order)
        while order < LARGEST:
            other = self.buddy(block, order)
            if not other[0].is_free or other[0].order != order:
                break
            self.unlink(other)
            block, order = min(block, other), order + 1
        self.link(block, order)

    def free_orders(self) -> list[int]:
        return [order for order, first in enumerate(self.free_lists) if first]


def main() -> None:
    """Takes and gives back blocks at random, and checks that none was written by another's owner."""
    # The lists point into the arena, so it must stay where it is.
    arena = Arena(alloc(u8, 1 << LARGEST), zeroed(Array[Ptr[Block], Literal[21]]))
    arena.link(Ptr[Block](arena.start), LARGEST)
    held: list[tuple[Ptr[u8], int, u8]] = []
    state, taken, refused, damaged = u32(1), 0, 0, 0
    for step in range(6000):
        state = state * 1664525 + 1013904223
        if held and (step >= 4000 or state >> 30 == 0):
            memory, size, mark = held.pop((state >> 8) % len(held))
            damaged += any(memory[place] != mark for place in range(size))
            arena.give_back(memory)
        elif step < 4000:
            size = 1 + int(state >> 12) % 900
            if not (memory := arena.take(size)):
                refused += 1
                continue
            for place in range(size):
                memory[place] = u8(step)
            held.append((memory, size, u8(step)))
            taken += 1
    print(f"{taken} taken, {refused} refused, {damaged} damaged, {len(held)} still held")
    print("free blocks have the orders", arena.free_orders())
    free(arena.start)


main()
