# RUN: run-both %s | FileCheck %s --match-full-lines
class TroubleError(Exception):
    pass


def described(error: BaseException | None) -> str:
    return f"{error!r} {error}" if isinstance(error, TroubleError) else type(error).__name__


def store(items: list[int], index: int) -> None:
    try:
        items[index] = 1
        raise TroubleError(index)
    except Exception as error:
        print(described(error))


store([0], 0)
store([0], 1)

# CHECK: TroubleError(0) 0
# CHECK-NEXT: IndexError
