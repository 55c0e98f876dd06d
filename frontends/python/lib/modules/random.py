"""`random`. For a given seed each function gives what CPython's does, so the order of draws and of float
operations here is fixed."""

from __future__ import annotations

import math
import time
from typing import ClassVar, Self, final

from _compiler import Inferred
from _machine import (
    Byte,
    Ptr,
    allocate,
    shift_left,
    shift_right,
    to_float,
    unsigned_less,
    unsigned_shift_right,
    wrapping_add,
    wrapping_multiply,
    wrapping_subtract,
)
from _protocols import _Sequence
from _ranges import _range_length
from _sha512 import sha512

_SIZE = 624
_WORD = 0xFFFFFFFF


class Random:
    """The Mersenne Twister MT19937."""

    VERSION: ClassVar[int] = 3
    _words: Ptr[int]
    # How many of the words have not been drawn.
    _unused: int
    gauss_next: float | None

    def __init__[T](self, x: T = None) -> None:
        self.seed(x)

    def seed(self, a: object = None, version: int = 2) -> None:
        key = _key_for(a, version)
        words: Ptr[int] = allocate(_SIZE)
        words[0] = 19650218
        for index in range(1, _SIZE):
            words[index] = (_scrambled(words[index - 1], 1812433253) + index) & _WORD
        index, first_rounds = 1, max(_SIZE, len(key))
        for turn in range(first_rounds + _SIZE - 1):
            if turn < first_rounds:
                place = turn % len(key)
                word = (words[index] ^ _scrambled(words[index - 1], 1664525)) + key[place] + place
            else:
                word = (words[index] ^ _scrambled(words[index - 1], 1566083941)) - index
            words[index] = word & _WORD
            index += 1
            if index == _SIZE:
                words[0], index = words[_SIZE - 1], 1
        words[0] = 0x80000000
        self._words, self._unused, self.gauss_next = words, 0, None

    def getstate(self) -> tuple[int, tuple[int, ...], float | None]:
        self._ensure_seeded()
        words = [self._words[index] for index in range(_SIZE)]
        words.append(_SIZE - self._unused)
        return 3, tuple(words), self.gauss_next

    def setstate(self, state: tuple[int, tuple[int, ...], float | None]) -> None:
        version, words, spare = state
        if version != 2 and version != 3:
            raise ValueError(f"state with version {version} passed to Random.setstate() of version 3")
        if len(words) != _SIZE + 1:
            raise ValueError("state vector is the wrong size")
        if version == 3 and min(words[:_SIZE]) < 0:
            raise OverflowError("can't convert negative value to unsigned int")
        if not 0 <= words[_SIZE] <= _SIZE:
            raise ValueError("invalid state")
        self._words, self._unused, self.gauss_next = allocate(_SIZE), _SIZE - words[_SIZE], spare
        for index in range(_SIZE):
            self._words[index] = words[index] & _WORD

    def __copy__(self) -> Self:
        """As in CPython, a copy is a new object of the class that is given only the state."""
        made = type(self)()
        made.setstate(self.getstate())
        return made

    def __deepcopy__(self, memo: object) -> Self:
        return self.__copy__()

    def _ensure_seeded(self) -> None:
        """A subclass's `__init__` need not call this class's."""
        if not self._words:
            Random.seed(self)

    def _twist(self) -> None:
        self._ensure_seeded()
        words = self._words
        for index in range(227):
            words[index] = _twisted(words[index], (words + index)[1], (words + index)[397])
        for index in range(227, _SIZE - 1):
            words[index] = _twisted(words[index], (words + index)[1], (words + index)[-227])
        words[_SIZE - 1] = _twisted(words[_SIZE - 1], words[0], words[396])
        self._unused = _SIZE

    def _word(self) -> int:
        if self._unused == 0:
            self._twist()
        word = self._words[wrapping_subtract(_SIZE, self._unused)]
        self._unused = wrapping_subtract(self._unused, 1)
        word ^= shift_right(word, 11)
        word ^= shift_left(word, 7) & 0x9D2C5680
        word ^= shift_left(word, 15) & 0xEFC60000
        return word ^ shift_right(word, 18)

    def _bits(self, count: int) -> int:
        """From 1 to 64 bits."""
        if count <= 32:
            return shift_right(self._word(), wrapping_subtract(32, count))
        return self._word() | shift_left(shift_right(self._word(), wrapping_subtract(64, count)), 32)

    # In CPython, overriding either of these two changes how the other methods draw.
    @final
    def random(self) -> float:
        return to_float(shift_left(self._bits(27), 26) | self._bits(26)) * 1.1102230246251565e-16

    @final
    def getrandbits(self, k: int, /) -> int:
        if k < 0:
            raise ValueError("number of bits must be non-negative")
        if k > 63:
            raise OverflowError("an int holds at most 63 random bits: use randbytes for more")
        return self._bits(k) if k else 0

    def _below(self, limit: int) -> int:
        """`limit` and the result are unsigned."""
        count = 64 if limit < 0 else limit.bit_length()
        while True:
            number = self._bits(count)
            if unsigned_less(number, limit):
                return number

    def randbytes(self, n: int) -> bytes:
        if n < 0:
            raise ValueError("number of bits must be non-negative")
        data = bytearray()
        for start in range(0, n, 4):
            count = min(n - start, 4)
            word = self._bits(8 * count)
            for index in range(count):
                data.append(shift_right(word, 8 * index) & 0xFF)
        return bytes(data)

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        if stop is None:
            if step != 1:
                raise TypeError("Missing a non-None stop argument")
            if start <= 0:
                raise ValueError("empty range for randrange()")
            return self._below(start)
        if step == 0:
            raise ValueError("zero step for randrange()")
        count = _range_length(start, stop, step)
        if count == 0:
            raise _empty_range(start, stop, step)
        return wrapping_add(start, wrapping_multiply(step, self._below(count)))

    def randint(self, a: int, b: int) -> int:
        if b < a:
            raise _empty_range(a, b + 1, 1)
        count = wrapping_add(wrapping_subtract(b, a), 1)
        if count != 0:
            return wrapping_add(a, self._below(count))
        # Every `int` is possible. Their number has 65 bits, so that many are drawn.
        while True:
            number = self._bits(64)
            if self._bits(1) == 0:
                return wrapping_add(a, number)

    def choice[S](self, seq: S) -> Inferred:
        if len(seq) == 0:
            raise IndexError("Cannot choose from an empty sequence")
        return seq[self._below(len(seq))]

    def shuffle[S](self, x: S) -> None:
        for last in range(len(x) - 1, 0, -1):
            other = self._below(last + 1)
            x[last], x[other] = x[other], x[last]

    def sample[T](self, population: _Sequence[T], k: int, *, counts: object = None) -> list[T]:
        if counts is None:
            return [population[index] for index in self._distinct(len(population), k)]
        totals: list[int] = []
        total = 0
        for count in counts:
            total += count
            totals.append(total)
        if len(totals) != len(population):
            raise ValueError("The number of counts does not match the population")
        if total < 0:
            raise ValueError("Counts must be non-negative")
        return [population[_share_of(totals, number)] for number in self._distinct(total, k)]

    def _distinct(self, limit: int, count: int) -> list[int]:
        if not 0 <= count <= limit:
            raise ValueError("Sample larger than population or is negative")
        # CPython draws from a shrinking pool if that is smaller than its set of the chosen would be.
        largest_pool = 21 + (4 ** math.ceil(math.log(3 * count, 4)) if count > 5 else 0)
        chosen: list[int] = []
        if limit <= largest_pool:
            pool = list(range(limit))
            for remaining in range(limit, limit - count, -1):
                place = self._below(remaining)
                chosen.append(pool[place])
                pool[place] = pool[remaining - 1]
            return chosen
        seen: set[int] = set()
        while len(chosen) < count:
            number = self._below(limit)
            if number not in seen:
                seen.add(number)
                chosen.append(number)
        return chosen

    def choices[T](
        self, population: _Sequence[T], weights: object = None, *, cum_weights: object = None, k: int = 1
    ) -> list[T]:
        size = len(population)
        totals: list[float] = []
        if cum_weights is not None:
            if weights is not None:
                raise TypeError("Cannot specify both weights and cumulative weights")
            for weight in cum_weights:
                totals.append(weight)
        elif weights is not None:
            total = 0.0
            for weight in weights:
                total += weight
                totals.append(total)
        else:
            return [population[int(self.random() * size)] for _ in range(k)]
        if len(totals) != size:
            raise ValueError("The number of weights does not match the population")
        if totals[-1] <= 0.0:
            raise ValueError("Total of weights must be greater than zero")
        if not math.isfinite(totals[-1]):
            raise ValueError("Total of weights must be finite")
        return [population[_share_of(totals, self.random() * totals[-1])] for _ in range(k)]

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * self.random()

    def triangular(self, low: float = 0.0, high: float = 1.0, mode: float | None = None) -> float:
        chance = self.random()
        if mode is not None and high - low == 0.0:
            return low
        peak = 0.5 if mode is None else (mode - low) / (high - low)
        if chance > peak:
            return high + (low - high) * math.sqrt((1.0 - chance) * (1.0 - peak))
        return low + (high - low) * math.sqrt(chance * peak)

    def _exponential(self) -> float:
        return -math.log(1.0 - self.random())

    def normalvariate(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """Kinderman and Monahan's ratio of uniforms. The factor is the root of 8/e."""
        while True:
            top, bottom = self.random() - 0.5, 1.0 - self.random()
            ratio = 1.7155277699214135 * top / bottom
            if ratio * ratio / 4.0 <= -math.log(bottom):
                return mu + ratio * sigma

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """Box and Muller's method, which gives two at a time."""
        spare, self.gauss_next = self.gauss_next, None
        if spare is not None:
            return mu + spare * sigma
        angle, radius = self.random() * math.tau, math.sqrt(2.0 * self._exponential())
        self.gauss_next = math.sin(angle) * radius
        return mu + math.cos(angle) * radius * sigma

    def lognormvariate(self, mu: float, sigma: float) -> float:
        return math.exp(self.normalvariate(mu, sigma))

    def expovariate(self, lambd: float = 1.0) -> float:
        return self._exponential() / lambd

    def paretovariate(self, alpha: float) -> float:
        return (1.0 - self.random()) ** (-1.0 / alpha)

    def weibullvariate(self, alpha: float, beta: float) -> float:
        return alpha * self._exponential() ** (1.0 / beta)

    def vonmisesvariate(self, mu: float, kappa: float) -> float:
        """Best and Fisher's rejection from a wrapped Cauchy distribution."""
        if kappa <= 1e-6:
            return math.tau * self.random()
        half = 0.5 / kappa
        envelope = half + math.sqrt(1.0 + half * half)
        while True:
            cosine = math.cos(math.pi * self.random())
            excess, chance = cosine / (envelope + cosine), self.random()
            if chance < 1.0 - excess * excess or chance <= (1.0 - excess) * math.exp(excess):
                inverse = 1.0 / envelope
                angle = math.acos((inverse + cosine) / (1.0 + inverse * cosine))
                return (mu + angle if self.random() > 0.5 else mu - angle) % math.tau

    def gammavariate(self, alpha: float, beta: float) -> float:
        if alpha <= 0.0 or beta <= 0.0:
            raise ValueError("gammavariate: alpha and beta must be > 0.0")
        if alpha == 1.0:
            return self._exponential() * beta
        return (self._gamma_above_one(alpha) if alpha > 1.0 else self._gamma_below_one(alpha)) * beta

    def _gamma_above_one(self, shape: float) -> float:
        """Cheng's rejection from a log-logistic distribution. The constants are log 4, and 1 + log 4.5."""
        root = math.sqrt(2.0 * shape - 1.0)
        while True:
            chance = self.random()
            if 1e-7 < chance < 0.9999999:
                logit = math.log(chance / (1.0 - chance)) / root
                candidate, level = shape * math.exp(logit), chance * chance * (1.0 - self.random())
                bound = shape - 1.3862943611198906 + (shape + root) * logit - candidate
                if bound + 2.504077396776274 - 4.5 * level >= 0.0 or bound >= math.log(level):
                    return candidate

    def _gamma_below_one(self, shape: float) -> float:
        """Ahrens and Dieter's algorithm GS."""
        area = (math.e + shape) / math.e
        while True:
            point = area * self.random()
            if point <= 1.0:
                candidate: float = point ** (1.0 / shape)
                bound = math.exp(-candidate)
            else:
                candidate = -math.log((area - point) / shape)
                bound = candidate ** (shape - 1.0)
            if self.random() <= bound:
                return candidate

    def betavariate(self, alpha: float, beta: float) -> float:
        share = self.gammavariate(alpha, 1.0)
        return share / (share + self.gammavariate(beta, 1.0)) if share else 0.0

    def binomialvariate(self, n: int = 1, p: float = 0.5) -> int:
        if n < 0:
            raise ValueError("n must be non-negative")
        if p == 0.0 or p == 1.0:
            return n if p else 0
        if p < 0.0 or p > 1.0:
            raise ValueError("p must be in the range 0.0 <= p <= 1.0")
        if n == 1:
            return 1 if self.random() < p else 0
        rarer = 1.0 - p if p > 0.5 else p
        count = self._few_successes(n, rarer) if n * rarer < 10.0 else self._many_successes(n, rarer)
        return n - count if p > 0.5 else count

    def _few_successes(self, trials: int, chance: float) -> int:
        """Devroye's method: the gaps between successes are geometric."""
        rate, successes = math.log2(1.0 - chance), 0
        while rate:
            draw = self.random()
            if draw:
                gap = math.log2(draw) / rate
                if gap >= trials:
                    break
                trials -= int(gap) + 1
                successes += 1
        return successes

    def _many_successes(self, trials: int, chance: float) -> int:
        """Hörmann's transformed rejection with squeeze, BTRS."""
        spread = math.sqrt(trials * chance * (1.0 - chance))
        b = 1.15 + 2.53 * spread
        a = -0.0873 + 0.0248 * b + 0.01 * chance
        while True:
            offset = self.random() - 0.5
            margin = 0.5 - abs(offset)
            point = (2.0 * a / margin + b) * offset + (trials * chance + 0.5) if margin else -1.0
            if point < 0.0 or point >= trials + 1:
                continue
            count, level = int(point), self.random()
            if margin >= 0.07 and level <= 0.92 - 4.2 / b:
                return count
            level *= (2.83 + 5.1 / b) * spread / (a / (margin * margin) + b)
            mode = int((trials + 1) * chance)
            ways = math.lgamma(mode + 1) + math.lgamma(trials - mode + 1)
            ways = ways - math.lgamma(count + 1) - math.lgamma(trials - count + 1)
            if math.log(level) <= ways + (count - mode) * math.log(chance / (1.0 - chance)):
                return count


def _scrambled(word: int, factor: int) -> int:
    return wrapping_multiply(word ^ shift_right(word, 30), factor) & _WORD


def _twisted(word: int, following: int, distant: int) -> int:
    joined = word & 0x80000000 | following & 0x7FFFFFFF
    return distant ^ shift_right(joined, 1) ^ (0x9908B0DF if joined & 1 else 0)


def _key_for[T](seed: T, version: int) -> list[int]:
    """The words of the number that a seed stands for, the lowest first."""
    if seed is None:
        fresh: Ptr[Byte] = allocate(1)
        return _unsigned_key(time.time_ns()) + _unsigned_key(int(fresh))
    if isinstance(seed, int):
        return _unsigned_key(wrapping_subtract(0, seed) if seed < 0 else seed)
    if isinstance(seed, float):
        return _unsigned_key(hash(seed))
    if not isinstance(seed, (str, bytes, bytearray)):
        raise TypeError("The only supported seed types are:\nNone, int, float, str, bytes, and bytearray.")
    if version != 2 and isinstance(seed, bytearray):
        raise TypeError("unhashable type: 'bytearray'")
    if version != 1 and version != 2:
        return _unsigned_key(hash(seed if isinstance(seed, str) else bytes(seed)))
    if version == 1:
        return _unsigned_key(_old_hash(seed if isinstance(seed, str) else seed._text()))
    data = seed.encode() if isinstance(seed, str) else bytes(seed)
    number = (data + sha512(data)).lstrip(b"\0")
    return [int.from_bytes(number[max(end - 4, 0) : end]) for end in range(len(number), 0, -4)]


def _unsigned_key(number: int) -> list[int]:
    high = unsigned_shift_right(number, 32)
    return [number & _WORD, high] if high else [number]


def _old_hash(text: str) -> int:
    """Python 2's hash of a string."""
    code = ord(text[0]) << 7 if text else 0
    for character in text:
        code = wrapping_multiply(code, 1000003) ^ ord(character)
    return code ^ len(text)


def _empty_range(start: int, stop: int, step: int) -> ValueError:
    return ValueError(f"empty range in randrange({start}, {stop}{'' if step == 1 else f', {step}'})")


def _share_of[T](totals: list[T], point: T) -> int:
    """The index of the first running total beyond a point, or else of the last."""
    low, high = 0, len(totals) - 1
    while low < high:
        middle = shift_right(low + high, 1)
        if point < totals[middle]:
            high = middle
        else:
            low = middle + 1
    return low


_shared: Random = Random()
betavariate = _shared.betavariate
binomialvariate = _shared.binomialvariate
choice = _shared.choice
choices = _shared.choices
expovariate = _shared.expovariate
gammavariate = _shared.gammavariate
gauss = _shared.gauss
getrandbits = _shared.getrandbits
getstate = _shared.getstate
lognormvariate = _shared.lognormvariate
normalvariate = _shared.normalvariate
paretovariate = _shared.paretovariate
randbytes = _shared.randbytes
randint = _shared.randint
random = _shared.random
randrange = _shared.randrange
sample = _shared.sample
seed = _shared.seed
setstate = _shared.setstate
shuffle = _shared.shuffle
triangular = _shared.triangular
uniform = _shared.uniform
vonmisesvariate = _shared.vonmisesvariate
weibullvariate = _shared.weibullvariate
