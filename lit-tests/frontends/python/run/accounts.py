# RUN: run-both %s | FileCheck %s --match-full-lines
# Enums, frozen dataclasses, abstract properties, managers and bounded generics together.
from __future__ import annotations
from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from enum import Enum, auto, IntEnum
from typing import (
    ClassVar,
    Generic,
    Iterator,
    NamedTuple,
    Optional,
    Protocol,
    TypeVar,
    Callable,
    Iterable,
    Self,
    runtime_checkable,
)

T = TypeVar("T")
K = TypeVar("K", bound="Comparable")


class Comparable(Protocol):
    def __lt__(self, other: Self) -> bool: ...


class Kind(Enum):
    DEPOSIT = auto()
    WITHDRAW = auto()
    FEE = 10

    @property
    def sign(self) -> int:
        return 1 if self is Kind.DEPOSIT else -1

    @classmethod
    def parse(cls, text: str) -> Kind:
        return cls[text.upper()]


@dataclass(frozen=True, order=True)
class Money:
    cents: int
    currency: str = "EUR"

    def __add__(self, other: Money) -> Money:
        if other.currency != self.currency:
            raise ValueError(f"{self.currency} != {other.currency}")
        return replace(self, cents=self.cents + other.cents)

    def __neg__(self) -> Money:
        return Money(-self.cents, self.currency)

    def __mul__(self, k: int) -> Money:
        return Money(self.cents * k, self.currency)

    __rmul__ = __mul__

    def __format__(self, spec: str) -> str:
        return format(f"{self.cents / 100:.2f} {self.currency}", spec)

    def __bool__(self) -> bool:
        return self.cents != 0


class Entry(NamedTuple):
    kind: Kind
    amount: Money
    note: str = ""

    def signed(self) -> Money:
        return self.amount * self.kind.sign


class BankError(Exception):
    code: ClassVar[int] = 1


class Overdrawn(BankError):
    code = 2

    def __init__(self, account: Account, short: Money) -> None:
        super().__init__(f"{account.name} is short of {short}")
        self.account = account
        self.short = short


class Account(ABC):
    count = 0
    registry: dict[str, Account] = {}

    def __init__(self, name: str) -> None:
        self.name = name
        self._entries: list[Entry] = []
        Account.count += 1
        type(self).registry[name] = self

    @property
    @abstractmethod
    def limit(self) -> Money: ...
    @property
    def balance(self) -> Money:
        return sum((e.signed() for e in self._entries), Money(0))

    def post(self, entry: Entry) -> Self:
        after = self.balance + entry.signed()
        if after < -self.limit:
            raise Overdrawn(self, -(after + self.limit))
        self._entries.append(entry)
        return self

    def __iter__(self) -> Iterator[Entry]:
        yield from self._entries

    def __len__(self) -> int:
        return len(self._entries)

    def __enter__(self) -> Self:
        self._mark = len(self._entries)
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, tb: object) -> bool:
        if error is not None:
            del self._entries[self._mark :]
            print("rollback", kind.__name__ if kind else None)
        return isinstance(error, Overdrawn)


class Savings(Account):
    @property
    def limit(self) -> Money:
        return Money(0)


class Checking(Account):
    limit = Money(500)


class Heap(Generic[K]):
    def __init__(self, items: Iterable[K] = ()) -> None:
        self.items: list[K] = []
        for item in items:
            self.push(item)

    def push(self, item: K) -> None:
        self.items.append(item)
        i = len(self.items) - 1
        while i and self.items[i] < self.items[(p := (i - 1) // 2)]:
            self.items[i], self.items[p] = self.items[p], self.items[i]
            i = p

    def drain(self) -> Iterator[K]:
        while self.items:
            least = min(self.items)
            self.items.remove(least)
            yield least


def first(items: Iterable[T], test: Callable[[T], bool]) -> Optional[T]:
    return next((x for x in items if test(x)), None)


s, c = Savings("s"), Checking("c")
s.post(Entry(Kind.DEPOSIT, Money(1000))).post(Entry(Kind.parse("fee"), Money(30), note="fee"))
with c as acc:
    acc.post(Entry(Kind.WITHDRAW, Money(300)))
    acc.post(Entry(Kind.WITHDRAW, 2 * Money(300)))
print(len(c), f"{s.balance:>14}|", Account.count, list(Account.registry))
try:
    with s:
        s.post(Entry(Kind.DEPOSIT, Money(1, "USD")))
except (BankError, ValueError) as e:
    print(repr(e), e.args)
try:
    s.post(Entry(Kind.WITHDRAW, Money(5000)))
except BankError as e:
    print(e, e.code, type(e).__name__, isinstance(e, Overdrawn) and e.short)
for kind, amount, note in s:
    print(kind, kind.name, kind.value, repr(kind), amount, repr(note))
print(
    list(Heap([Money(3), Money(1), Money(2)]).drain()), list(Heap("hello").drain()), list(Heap[int]().drain())
)
print(first(s, lambda e: e.kind is Kind.FEE), first([1, 2], lambda n: n > 5))
print(Kind(10), [k.sign for k in Kind], len(Kind), Kind.FEE in Kind, {k: k.value for k in Kind})
e0 = Entry(Kind.FEE, Money(1))
print(e0._replace(note="x"), e0[0], len(e0), e0._asdict(), Entry._fields, e0 == Entry(Kind.FEE, Money(1), ""))
try:
    Kind(99)
except ValueError as e:
    print(e)
try:
    Kind.parse("x")
except KeyError as e:
    print(e)

# CHECK: rollback Overdrawn
# CHECK-NEXT: 0       9.70 EUR| 2 ['s', 'c']
# CHECK-NEXT: rollback ValueError
# CHECK-NEXT: ValueError('EUR != USD') ('EUR != USD',)
# CHECK-NEXT: s is short of 40.30 EUR 2 Overdrawn Money(cents=4030, currency='EUR')
# CHECK-NEXT: Kind.DEPOSIT DEPOSIT 1 <Kind.DEPOSIT: 1> Money(cents=1000, currency='EUR') ''
# CHECK-NEXT: Kind.FEE FEE 10 <Kind.FEE: 10> Money(cents=30, currency='EUR') 'fee'
# CHECK-NEXT: [Money(cents=1, currency='EUR'), Money(cents=2, currency='EUR'), Money(cents=3, currency='EUR')] ['e', 'h', 'l', 'l', 'o'] []
# CHECK-NEXT: Entry(kind=<Kind.FEE: 10>, amount=Money(cents=30, currency='EUR'), note='fee') None
# CHECK-NEXT: Kind.FEE [1, -1, -1] 3 True {<Kind.DEPOSIT: 1>: 1, <Kind.WITHDRAW: 2>: 2, <Kind.FEE: 10>: 10}
# CHECK-NEXT: Entry(kind=<Kind.FEE: 10>, amount=Money(cents=1, currency='EUR'), note='x') Kind.FEE 3 {'kind': <Kind.FEE: 10>, 'amount': Money(cents=1, currency='EUR'), 'note': ''} ('kind', 'amount', 'note') True
# CHECK-NEXT: 99 is not a valid Kind
# CHECK-NEXT: 'X'
