# RUN: terrace run --backend=vm -O0 %s | FileCheck %s --match-full-lines
import copy
import random

print([random.Random(seed).random() for seed in [0, -1, 2**40]], random.Random(2.5).random())
print(random.Random("é").random(), random.Random(b"x" * 112).random())
random.seed("old", version=1)
print(random.getrandbits(63), random.randbytes(5), random.randint(1, 6), random.randrange(100, 0, -7))
items = list(range(8))
random.shuffle(items)
print(items, random.choice("abc"), random.sample(range(1000), 3), random.sample("ab", 3, counts=[2, 2]))
print(random.choices(items, k=3), random.choices("abc", [1, 0, 2.5], k=4))
print(random.binomialvariate(9, 0.2), random.binomialvariate(900, 0.7))
for number in [
    random.uniform(1, 2),
    random.triangular(),
    random.gauss(),
    random.gauss(),
    random.normalvariate(),
    random.expovariate(),
    random.betavariate(0.5, 2),
    random.vonmisesvariate(1, 4),
]:
    print(f"{number:.10f}")
source = random.Random(1)
state, twin, deep = source.getstate(), copy.copy(source), copy.deepcopy(source)
print(source.random(), twin.random(), deep.random())
source.setstate(state)
print(source.random())
for step in [0, -1]:
    try:
        source.randrange(1, 5, step)
    except ValueError as error:
        print(error)

# CHECK: [0.8444218515250481, 0.13436424411240122, 0.1036394562812375] 0.41877545666909954
# CHECK-NEXT: 0.9689252893653495 0.2179316391017626
# CHECK-NEXT: 8626672695908638522 b'l\xe7\x1e\xd3\x80' 4 37
# CHECK-NEXT: [4, 5, 3, 7, 1, 2, 0, 6] c [947, 400, 717] ['b', 'a', 'b']
# CHECK-NEXT: [1, 3, 3] ['c', 'c', 'c', 'a']
# CHECK-NEXT: 2 657
# CHECK-NEXT: 1.6777772399
# CHECK-NEXT: 0.6089854396
# CHECK-NEXT: -1.7424477053
# CHECK-NEXT: -0.3743533586
# CHECK-NEXT: -0.0656256278
# CHECK-NEXT: 2.4647797168
# CHECK-NEXT: 0.0011118080
# CHECK-NEXT: 2.0875387393
# CHECK-NEXT: 0.13436424411240122 0.13436424411240122 0.13436424411240122
# CHECK-NEXT: 0.13436424411240122
# CHECK-NEXT: zero step for randrange()
# CHECK-NEXT: empty range in randrange(1, 5, -1)
