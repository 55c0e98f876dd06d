"""`statistics`. Results agree with CPython's to the last bit, so the order of float operations here is fixed."""

from __future__ import annotations

import math
import random
from typing import NamedTuple, Self, final, overload

from _compiler import Inferred
from _naturals import Accumulator, Natural, Ratio
from _protocols import _Collection, _Iterable


class StatisticsError(ValueError):
    pass


@final
class _Sums:
    """The exact sum of some numbers, and if wanted that of their squares."""

    count: int
    has_float: bool
    # The sum of the infinities and NaNs, which is zero only if there are none.
    unbounded: float
    total: Accumulator
    squares: Accumulator | None

    def __init__(self, with_squares: bool = False) -> None:
        self.count, self.has_float, self.unbounded = 0, False, 0.0
        self.total, self.squares = Accumulator(), Accumulator() if with_squares else None

    def add(self, number: int | float) -> None:
        self.count += 1
        if isinstance(number, int):
            self.add_units(number, 0)
            return
        self.has_float = True
        if math.isfinite(number):
            fraction, exponent = math.frexp(number)
            self.add_units(int(fraction * 9007199254740992.0), exponent - 53)
        else:
            self.unbounded += number

    def add_units(self, units: int, exponent: int) -> None:
        self.total.add(units, exponent)
        if self.squares is not None:
            self.squares.add_product(units, units, 2 * exponent)

    def add_square_of(self, number: int | float) -> None:
        """A float's square is rounded, as CPython's is. An int's may have any size."""
        if isinstance(number, int):
            self.count += 1
            self.total.add_product(number, number, 0)
        else:
            self.add(number * number)

    def scatter(self) -> Ratio:
        """The sum of squared deviations: from the mean if the squares were kept, else as they were added."""
        total = self.total.size()
        if self.squares is None:
            return total
        squares, count = self.squares.size(), Natural([self.count])
        exponent = min(squares.exponent, 2 * total.exponent)
        whole = squares.top * count << squares.exponent - exponent
        return Ratio(whole - (total.top * total.top << 2 * total.exponent - exponent), count, exponent)

    def result[T](self, size: Ratio, is_negative: bool, sample: T) -> Inferred:
        """An `int` if it and all the numbers are whole. The type of `sample` tells whether they can be."""
        if isinstance(sample, int) and not self.has_float and (whole := size.whole()) is not None:
            return -whole if is_negative else whole
        return self.as_float(size, is_negative)

    def as_float(self, size: Ratio, is_negative: bool) -> float:
        return self.unbounded or (-float(size) if is_negative else float(size))


def mean[T](data: _Iterable[T]) -> Inferred:
    sums, last = _Sums(), None
    for number in data:
        sums.add(number)
        last = number
    if last is None:
        raise StatisticsError("mean requires at least one data point")
    return sums.result(sums.total.size().over(sums.count), sums.total.is_negative(), last)


def fmean[T](data: _Iterable[T], weights: object = None) -> float:
    numbers = _listed(data)
    if weights is None:
        if not numbers:
            raise StatisticsError("fmean requires at least one data point")
        return math.fsum(numbers) / len(numbers)
    shares = list(weights)
    if len(shares) != len(numbers):
        raise StatisticsError("data and weights must be the same length")
    weighted, weight = _dot(numbers, shares), math.fsum(shares)
    if not weight:
        raise StatisticsError("sum of weights must be non-zero")
    return weighted / weight


def _listed[T](data: _Iterable[T]) -> list[T]:
    return data if isinstance(data, list) else list(data)


def geometric_mean[T](data: _Iterable[T]) -> float:
    logarithms: list[float] = []
    has_zero = False
    for number in data:
        if number < 0:
            raise StatisticsError("No negative inputs allowed", number)
        has_zero |= number == 0
        logarithms.append(math.log(number) if number else 0.0)
    if not logarithms:
        raise StatisticsError("Must have a non-empty dataset")
    total = math.fsum(logarithms)
    if has_zero:
        return 0.0 if math.isfinite(total) else math.nan
    return math.exp(total / len(logarithms))


def harmonic_mean[T](data: _Iterable[T], weights: object = None) -> int | float:
    numbers = _listed(data)
    if not numbers:
        raise StatisticsError("harmonic_mean requires at least one data point")
    if weights is None and len(numbers) == 1:
        return _not_negative(numbers[0])
    shares = [1] * len(numbers) if weights is None else _listed(weights)
    if len(shares) != len(numbers):
        raise StatisticsError("Number of weights does not match data size")
    weight, inverses = _Sums(), _Sums()
    for index in range(len(shares)):
        weight.add(_not_negative(shares[index]))
    for index in range(len(shares)):
        number, share = _not_negative(numbers[index]), shares[index]
        if share and not number:
            return 0
        inverses.add(share / number if share else 0.0)
    top, bottom = weight.total.size(), inverses.total.size()
    if inverses.unbounded or (weight.unbounded and bottom.top):
        return weight.as_float(top, False) / inverses.as_float(bottom, False)
    if not bottom.top:
        raise StatisticsError("Weighted sum must be positive")
    return float(top / bottom)


def _not_negative[T](number: T) -> T:
    if number < 0:
        raise StatisticsError("harmonic mean does not support negative values")
    return number


def _ordered[T](data: _Iterable[T]) -> list[T]:
    items = sorted(data)
    if not items:
        raise StatisticsError("no median for empty data")
    return items


def median[T](data: _Iterable[T]) -> Inferred:
    items = _ordered(data)
    middle = len(items) // 2
    if len(items) % 2:
        return items[middle]
    return (items[middle - 1] + items[middle]) / 2


def median_low[T](data: _Iterable[T]) -> T:
    items = _ordered(data)
    return items[(len(items) - 1) // 2]


def median_high[T](data: _Iterable[T]) -> T:
    items = _ordered(data)
    return items[len(items) // 2]


def median_grouped[T](data: _Iterable[T], interval: float = 1.0) -> float:
    items = _ordered(data)
    start = stop = len(items) // 2
    middle = items[start]
    while start > 0 and not items[start - 1] < middle:
        start -= 1
    while stop < len(items) and not middle < items[stop]:
        stop += 1
    return float(middle) - interval / 2.0 + interval * (len(items) / 2 - start) / (stop - start)


def multimode[T](data: _Iterable[T]) -> list[T]:
    counts: dict[T, int] = {}
    for item in data:
        counts[item] = counts.get(item, 0) + 1
    most = max(counts.values(), default=0)
    return [item for item, count in counts.items() if count == most]


def mode[T](data: _Iterable[T]) -> T:
    modes = multimode(data)
    if not modes:
        raise StatisticsError("no mode for empty data")
    return modes[0]


def quantiles[T](data: _Iterable[T], *, n: int = 4, method: str = "exclusive") -> list[T | float]:
    if n < 1:
        raise StatisticsError("n must be at least 1")
    items = sorted(data)
    if not items:
        raise StatisticsError("must have at least one data point")
    if len(items) == 1:
        return [items[0] for _ in range(1, n)]
    if method != "inclusive" and method != "exclusive":
        raise ValueError(f"Unknown method: {method!r}")
    cuts: list[T | float] = []
    for cut in range(1, n):
        # Where the cut lies among the items, in units of 1/n.
        position = cut * (len(items) - 1) if method == "inclusive" else cut * (len(items) + 1) - n
        index = min(max(position // n, 0), len(items) - 2)
        beyond = position - index * n
        cuts.append((items[index] * (n - beyond) + items[index + 1] * beyond) / n)
    return cuts


def _deviations[T, C](data: _Iterable[T], center: C, lost: int, name: str) -> Inferred:
    """The sums for a variance that has lost 0 or 1 degrees of freedom, and one of the terms."""
    sums, last = _Sums(center is None), None
    for number in data:
        if center is None:
            last = number
            sums.add(last)
        else:
            last = number - center
            sums.add_square_of(last)
    if last is None or sums.count <= lost:
        raise StatisticsError(f"{name} requires at least {'two data points' if lost else 'one data point'}")
    return sums, last


def _variance[T, C](data: _Iterable[T], center: C, lost: int, name: str) -> Inferred:
    sums, sample = _deviations(data, center, lost, name)
    return sums.result(_mean_square(sums, lost), False, sample)


def _mean_square(sums: _Sums, lost: int) -> Ratio:
    return sums.scatter().over(sums.count - lost)


def _deviation[T, C](data: _Iterable[T], center: C, lost: int, name: str) -> float:
    sums = _deviations(data, center, lost, name)[0]
    if sums.unbounded:
        raise ValueError("inf or nan encountered in data")
    return _mean_square(sums, lost).square_root()


def variance[T](data: _Iterable[T], xbar: object = None) -> Inferred:
    return _variance(data, xbar, 1, "variance")


def pvariance[T](data: _Iterable[T], mu: object = None) -> Inferred:
    return _variance(data, mu, 0, "pvariance")


def stdev[T](data: _Iterable[T], xbar: object = None) -> float:
    return _deviation(data, xbar, 1, "stdev")


def pstdev[T](data: _Iterable[T], mu: object = None) -> float:
    return _deviation(data, mu, 0, "pstdev")


def _check_pairs(count: int, other: int, name: str) -> None:
    if count != other:
        raise StatisticsError(f"{name} requires that both inputs have same number of data points")
    if count < 2:
        raise StatisticsError(f"{name} requires at least two data points")


def _centered[T](numbers: _Collection[T]) -> list[float]:
    center = fmean(numbers)
    return [number - center for number in numbers]


def _centered_ranks[T](numbers: _Collection[T]) -> list[float]:
    """Equal numbers share the mean of their ranks."""
    items = _listed(numbers)
    order = sorted(range(len(items)), key=lambda index: items[index])
    ranks, start = [0.0] * len(items), 0
    for stop in range(1, len(items) + 1):
        if stop == len(items) or items[order[stop]] != items[order[start]]:
            for place in range(start, stop):
                ranks[order[place]] = (start + stop - len(items)) / 2
            start = stop
    return ranks


@overload
def _dot(one: list[int], other: list[int]) -> float:
    """Exact, though the sum may be too large for an `int`."""
    total = Accumulator()
    for index in range(len(one)):
        total.add_product(one[index], other[index], 0)
    return -float(total.size()) if total.is_negative() else float(total.size())


@overload
def _dot[A, B](one: list[A], other: list[B]) -> float:
    return math.sumprod(one, other) + 0.0


def covariance[X, Y](x: _Collection[X], y: _Collection[Y], /) -> float:
    _check_pairs(len(x), len(y), "covariance")
    return _dot(_centered(x), _centered(y)) / (len(x) - 1)


def correlation[X, Y](x: _Collection[X], y: _Collection[Y], /, *, method: str = "linear") -> float:
    _check_pairs(len(x), len(y), "correlation")
    if method != "linear" and method != "ranked":
        raise ValueError(f"Unknown method: {method!r}")
    xs, ys = (_centered(x), _centered(y)) if method == "linear" else (_centered_ranks(x), _centered_ranks(y))
    scale = _root_of_product(_dot(xs, xs), _dot(ys, ys))
    if not scale:
        raise StatisticsError("at least one of the inputs is constant")
    return _dot(xs, ys) / scale


def _root_of_product(a: float, b: float) -> float:
    root = math.sqrt(a * b)
    if root and math.isfinite(root):
        # A step of Newton's method, on a residue that has extra precision.
        return root + _dot([a, root], [b, -root]) / (2.0 * root)
    if a and b and math.isfinite(a) and math.isfinite(b):
        # The product alone is out of range.
        scale = math.ldexp(1.0, -512 if root else 537)
        return _root_of_product(scale * a, scale * b) / scale
    return root


class LinearRegression(NamedTuple):
    slope: float
    intercept: float


def linear_regression[X, Y](
    x: _Collection[X], y: _Collection[Y], /, *, proportional: bool = False
) -> LinearRegression:
    _check_pairs(len(x), len(y), "linear regression")
    if proportional:
        return LinearRegression(_slope(_listed(x), _listed(y)), 0.0)
    slope = _slope(_centered(x), _centered(y))
    return LinearRegression(slope, fmean(y) - slope * fmean(x))


def _slope[X, Y](xs: list[X], ys: list[Y]) -> float:
    spread = _dot(xs, xs)
    if not spread:
        raise StatisticsError("x is constant")
    return _dot(xs, ys) / spread


class NormalDist:
    _mu: float
    _sigma: float

    def __init__(self, mu: float = 0.0, sigma: float = 1.0) -> None:
        if sigma < 0.0:
            raise StatisticsError("sigma must be non-negative")
        self._mu, self._sigma = mu, sigma

    def _copy_into_(self, target: NormalDist) -> None:
        target._mu, target._sigma = self._mu, self._sigma

    @classmethod
    def from_samples[T](cls, data: _Iterable[T]) -> Self:
        sums = _deviations(data, None, 1, "stdev")[0]
        center = sums.as_float(sums.total.size().over(sums.count), sums.total.is_negative())
        return cls(center, math.nan if sums.unbounded else _mean_square(sums, 1).square_root())

    @property
    def mean(self) -> float:
        return self._mu

    @property
    def median(self) -> float:
        return self._mu

    @property
    def mode(self) -> float:
        return self._mu

    @property
    def stdev(self) -> float:
        return self._sigma

    @property
    def variance(self) -> float:
        return self._sigma * self._sigma

    def samples(self, n: int, *, seed: object = None) -> list[float]:
        source = random._shared if seed is None else random.Random(seed)
        return [self._mu + _standard_quantile(source.random()) * self._sigma for _ in range(n)]

    def pdf(self, x: float) -> float:
        variance, distance = _nonzero(self._sigma * self._sigma, "pdf"), x - self._mu
        return math.exp(distance * distance / (-2.0 * variance)) / math.sqrt(math.tau * variance)

    def cdf(self, x: float) -> float:
        return 0.5 * (1.0 + math.erf((x - self._mu) / (_nonzero(self._sigma, "cdf") * math.sqrt(2.0))))

    def inv_cdf(self, p: float) -> float:
        if p <= 0.0 or p >= 1.0:
            raise StatisticsError("p must be in the range 0.0 < p < 1.0")
        return self._mu + _standard_quantile(p) * self._sigma

    def quantiles(self, n: int = 4) -> list[float]:
        return [self.inv_cdf(cut / n) for cut in range(1, n)]

    def zscore(self, x: float) -> float:
        return (x - self._mu) / _nonzero(self._sigma, "zscore")

    def overlap(self, other: NormalDist) -> float:
        """Inman and Bradley's formula, from the two points where the densities cross."""
        narrow, wide = (other, self) if (other._sigma, other._mu) < (self._sigma, self._mu) else (self, other)
        least, most = _nonzero(narrow.variance, "overlap"), wide.variance
        gap, distance = most - least, abs(wide._mu - narrow._mu)
        if not gap:
            return 1.0 - math.erf(distance / (2.0 * narrow._sigma * math.sqrt(2.0)))
        middle = narrow._mu * most - wide._mu * least
        reach = narrow._sigma * wide._sigma * math.sqrt(distance * distance + gap * math.log(most / least))
        right, left = (middle + reach) / gap, (middle - reach) / gap
        return 1.0 - (abs(wide.cdf(right) - narrow.cdf(right)) + abs(wide.cdf(left) - narrow.cdf(left)))

    @overload
    def __add__(self, other: NormalDist, /) -> NormalDist:
        return NormalDist(self._mu + other._mu, math.hypot(self._sigma, other._sigma))

    @overload
    def __add__(self, other: float, /) -> NormalDist:
        return NormalDist(self._mu + other, self._sigma)

    def __radd__(self, other: float, /) -> NormalDist:
        return self + other

    @overload
    def __sub__(self, other: NormalDist, /) -> NormalDist:
        return self + -other

    @overload
    def __sub__(self, other: float, /) -> NormalDist:
        return self + -other

    def __rsub__(self, other: float, /) -> NormalDist:
        return -(self - other)

    def __mul__(self, factor: float, /) -> NormalDist:
        return NormalDist(self._mu * factor, self._sigma * abs(factor))

    def __rmul__(self, factor: float, /) -> NormalDist:
        return self * factor

    def __truediv__(self, divisor: float, /) -> NormalDist:
        return NormalDist(self._mu / divisor, self._sigma / abs(divisor))

    def __pos__(self) -> NormalDist:
        return NormalDist(self._mu, self._sigma)

    def __neg__(self) -> NormalDist:
        return NormalDist(-self._mu, self._sigma)

    def __eq__(self, other: object, /) -> bool:
        if not isinstance(other, NormalDist):
            return NotImplemented
        return self._mu == other._mu and self._sigma == other._sigma

    def __hash__(self) -> int:
        return hash((self._mu, self._sigma))

    def __repr__(self) -> str:
        return f"{type(self).__name__}(mu={self._mu!r}, sigma={self._sigma!r})"


def _nonzero(spread: float, method: str) -> float:
    if not spread:
        raise StatisticsError(f"{method}() not defined when sigma is zero")
    return spread


def _polynomial[Coefficients](x: float, highest_first: Coefficients) -> float:
    value = 0.0
    for coefficient in highest_first:
        value = value * x + coefficient
    return value


def _standard_quantile(chance: float) -> float:
    """Wichura's algorithm AS 241: a rational function for the middle, and one for each of two parts of a tail."""
    offset = chance - 0.5
    if abs(offset) <= 0.425:
        x = 0.180625 - offset * offset
        # fmt: off
        top = _polynomial(x, (2509.0809287301227, 33430.57558358813, 67265.7709270087, 45921.95393154987,
                              13731.69376550946, 1971.5909503065513, 133.14166789178438, 3.3871328727963665))
        bottom = _polynomial(x, (5226.495278852854, 28729.085735721943, 39307.89580009271, 21213.794301586597,
                                 5394.196021424751, 687.1870074920579, 42.31333070160091, 1.0))
        # fmt: on
        return top * offset / bottom
    depth = math.sqrt(-math.log(chance if offset <= 0.0 else 1.0 - chance))
    distance = _near_tail(depth - 1.6) if depth <= 5.0 else _far_tail(depth - 5.0)
    return -distance if offset < 0.0 else distance


def _near_tail(x: float) -> float:
    # fmt: off
    top = (0.0007745450142783414, 0.022723844989269184, 0.2417807251774506, 1.2704582524523684,
           3.6478483247632045, 5.769497221460691, 4.630337846156546, 1.4234371107496835)
    bottom = (1.0507500716444169e-09, 0.0005475938084995345, 0.015198666563616457, 0.14810397642748008,
              0.6897673349851, 1.6763848301838038, 2.053191626637759, 1.0)
    # fmt: on
    return _polynomial(x, top) / _polynomial(x, bottom)


def _far_tail(x: float) -> float:
    # fmt: off
    top = (2.0103343992922881e-07, 2.7115555687434876e-05, 0.0012426609473880784, 0.026532189526576124,
           0.29656057182850487, 1.7848265399172913, 5.463784911164114, 6.657904643501103)
    bottom = (2.0442631033899397e-15, 1.421511758316446e-07, 1.8463183175100548e-05, 0.0007868691311456133,
              0.014875361290850615, 0.1369298809227358, 0.599832206555888, 1.0)
    # fmt: on
    return _polynomial(x, top) / _polynomial(x, bottom)
