# RUN: terrace run --backend=vm -O0 %s | FileCheck %s --match-full-lines
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Mapping, Sequence


def tally(words: list[str]) -> dict[str, int]:
    counts: defaultdict[str, int] = defaultdict(int)
    for word in words:
        counts[word] += 1
    return counts


def show(counts: dict[str, int]) -> None:
    other = counts.copy()
    other.update({"a": 1}, z=2)
    print(
        counts,
        other,
        counts | {"q": 0},
        {"q": 0} | counts,
        dict(counts),
        counts.keys(),
        type(counts).__name__,
    )
    try:
        print(counts["absent"], len(counts), counts.get("nothing"))
    except KeyError as error:
        print("KeyError", error)


def total(counts: Mapping[str, int]) -> int:
    return sum(counts.values())


def ends(items: Sequence[int]) -> int:
    return items[0] + items[-1]


line = deque(range(5))
line.extendleft([8, 9])
line.rotate(2)
line.insert(-2, 7)
del line[1]
line[0] += 10
line.remove(8)
print(
    line, line.index(0), line.count(7), 9 in line, list(reversed(line)), ends(line), line.maxlen, type(line)
)
line.reverse()
line.extend(line)
line.rotate(-23)
print(
    line,
    line == line.copy(),
    line < deque([1]),
    deque("ab") + deque("c"),
    2 * deque([1, 2], 3),
    deque([1], 0),
)
recent: deque[float] = deque(maxlen=3)
for number in range(20):
    recent.append(number / 2)
recent.appendleft(0.25)
recent += [1.5]
print(recent, sum(recent), recent.pop(), recent.popleft(), bool(recent))
for attempt in range(7):
    short = deque([1], maxlen=1)
    try:
        match attempt:
            case 0:
                short[1]
            case 1:
                short.insert(0, 2)
            case 2:
                short.remove(5)
            case 3:
                short.index(1, 1)
            case 4:
                print(short.pop(), short.pop())
            case 5:
                deque("a", -1)
            case 6:
                for item in short:
                    short.append(item)
    except (IndexError, ValueError, RuntimeError) as error:
        print(repr(error))

for counts in [tally(["a", "b", "a"]), Counter("abb"), OrderedDict(a=1, b=2), {"a": 5}]:
    show(counts)
    print(total(counts), isinstance(counts, dict), isinstance(counts, Counter))
plain = {"k": 1}
plain.update([("l", 2)])
plain |= [("m", 3)]
print(plain)

groups: defaultdict[int, list[str]] = defaultdict(list)
groups[1].append("x")
sets: defaultdict[str, set[int]] = defaultdict(set, {"a": {1}})
sets["b"].add(2)
queues: defaultdict[str, deque[int]] = defaultdict(deque)
queues["q"].append(1)
counters: defaultdict[str, Counter[str]] = defaultdict(Counter)
counters["c"]["d"] += 1
print(
    groups, sets, queues, counters, groups == {1: ["x"]}, defaultdict(int, a=1), defaultdict(str, [(1, "a")])
)
groups.default_factory = None
try:
    groups[2]
except KeyError as error:
    print(groups, repr(error))

one, other = Counter("aaabbc"), Counter(a=1, b=3, d=-1)
print(
    one + other, one - other, one & other, one | other, +other, -other, other.total(), list(other.elements())
)
one.subtract(other)
one.update(["e"], f=0)
del one["missing"]
print(
    one,
    one.most_common(2),
    one.most_common(0),
    one.most_common(1),
    Counter({"x": 0}) == Counter[str](),
    Counter({"x": 0}) == {},
)
one += other
one -= Counter("a")
one |= Counter("eee")
one &= Counter("aaaabeeee")
print(
    one,
    one <= other,
    Counter("a") < one,
    one >= one,
    Counter(n % 3 for n in range(7)),
    Counter([(1, 2)]),
    Counter[int](),
)

order = OrderedDict.fromkeys("abcd", 0)
order.move_to_end("b")
order.move_to_end("d", last=False)
print(order, order.items(), order.values(), list(reversed(order)), order.popitem(), order.popitem(last=False))
print(
    order == OrderedDict(c=0, a=0),
    order == {"c": 0, "a": 0},
    order != OrderedDict([("a", 0), ("c", 0)]),
    OrderedDict[int, int](),
)
try:
    for key in order:
        order.move_to_end(key)
except RuntimeError as error:
    print(error)
cache: OrderedDict[int, int] = OrderedDict()
for step in range(3000):
    slot = step * step % 41
    cache[slot] = step
    cache.move_to_end(slot, step % 3 != 0)
    if len(cache) > 12:
        cache.popitem(step % 5 == 0)
print(cache)

# CHECK: deque([13, 9, 0, 7, 1, 2]) 2 1 True [2, 1, 7, 0, 9, 13] 15 None <class 'collections.deque'>
# CHECK-NEXT: deque([13, 2, 1, 7, 0, 9, 13, 2, 1, 7, 0, 9]) True False deque(['a', 'b', 'c']) deque([2, 1, 2], maxlen=3) deque([], maxlen=0)
# CHECK-NEXT: deque([9.0], maxlen=3) 19.0 1.5 8.5 True
# CHECK-NEXT: IndexError('deque index out of range')
# CHECK-NEXT: IndexError('deque already at its maximum size')
# CHECK-NEXT: ValueError('5 is not in deque')
# CHECK-NEXT: ValueError('1 is not in deque')
# CHECK-NEXT: IndexError('pop from an empty deque')
# CHECK-NEXT: ValueError('maxlen must be non-negative')
# CHECK-NEXT: RuntimeError('deque mutated during iteration')
# CHECK-NEXT: defaultdict(<class 'int'>, {'a': 2, 'b': 1}) defaultdict(<class 'int'>, {'a': 1, 'b': 1, 'z': 2}) defaultdict(<class 'int'>, {'a': 2, 'b': 1, 'q': 0}) defaultdict(<class 'int'>, {'q': 0, 'a': 2, 'b': 1}) {'a': 2, 'b': 1} dict_keys(['a', 'b']) defaultdict
# CHECK-NEXT: 0 3 None
# CHECK-NEXT: 3 True False
# CHECK-NEXT: Counter({'b': 2, 'a': 1}) Counter({'a': 2, 'b': 2, 'z': 2}) {'a': 1, 'b': 2, 'q': 0} {'q': 0, 'a': 1, 'b': 2} {'a': 1, 'b': 2} dict_keys(['a', 'b']) Counter
# CHECK-NEXT: 0 2 None
# CHECK-NEXT: 3 True True
# CHECK-NEXT: OrderedDict({'a': 1, 'b': 2}) OrderedDict({'a': 1, 'b': 2, 'z': 2}) OrderedDict({'a': 1, 'b': 2, 'q': 0}) OrderedDict({'q': 0, 'a': 1, 'b': 2}) {'a': 1, 'b': 2} odict_keys(['a', 'b']) OrderedDict
# CHECK-NEXT: KeyError 'absent'
# CHECK-NEXT: 3 True False
# CHECK-NEXT: {'a': 5} {'a': 1, 'z': 2} {'a': 5, 'q': 0} {'q': 0, 'a': 5} {'a': 5} dict_keys(['a']) dict
# CHECK-NEXT: KeyError 'absent'
# CHECK-NEXT: 5 True False
# CHECK-NEXT: {'k': 1, 'l': 2, 'm': 3}
# CHECK-NEXT: defaultdict(<class 'list'>, {1: ['x']}) defaultdict(<class 'set'>, {'a': {1}, 'b': {2}}) defaultdict(<class 'collections.deque'>, {'q': deque([1])}) defaultdict(<class 'collections.Counter'>, {'c': Counter({'d': 1})}) True defaultdict(<class 'int'>, {'a': 1}) defaultdict(<class 'str'>, {1: 'a'})
# CHECK-NEXT: defaultdict(None, {1: ['x']}) KeyError(2)
# CHECK-NEXT: Counter({'b': 5, 'a': 4, 'c': 1}) Counter({'a': 2, 'c': 1, 'd': 1}) Counter({'b': 2, 'a': 1}) Counter({'a': 3, 'b': 3, 'c': 1}) Counter({'b': 3, 'a': 1}) Counter({'d': 1}) 3 ['a', 'b', 'b', 'b']
# CHECK-NEXT: Counter({'a': 2, 'c': 1, 'd': 1, 'e': 1, 'f': 0, 'b': -1}) [('a', 2), ('c', 1)] [] [('a', 2)] True False
# CHECK-NEXT: Counter({'e': 3, 'a': 2, 'b': 1}) False True True Counter({0: 3, 1: 2, 2: 2}) Counter({(1, 2): 1}) Counter()
# CHECK-NEXT: OrderedDict({'a': 0, 'c': 0}) odict_items([('a', 0), ('c', 0)]) odict_values([0, 0]) ['b', 'c', 'a', 'd'] ('b', 0) ('d', 0)
# CHECK-NEXT: False True False OrderedDict()
# CHECK-NEXT: OrderedDict mutated during iteration
# CHECK-NEXT: OrderedDict({33: 2974, 10: 2977, 20: 2978, 5: 2980, 21: 2981, 18: 2983, 40: 2984, 8: 2986, 0: 2993, 9: 2996, 25: 2998, 36: 2999})
