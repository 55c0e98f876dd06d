"""What a host needs of a script, to copy lists and to raise its own failures."""


def empty[T]() -> list[T]:
    return []


def append[T](items: list[T], item: T) -> None:
    items.append(item)


def length[T](items: list[T]) -> int:
    return len(items)


def item[T](items: list[T], index: int) -> T:
    return items[index]


def failure(message: str) -> RuntimeError:
    return RuntimeError(message)
