"""`math`, without the functions whose last digits changed after CPython 3.11."""

from ..scope import Program
from ..templates import over_types
from ..value_types import BOOL, FLOAT, INT

STATEMENTS = (
    "?print(math.`sqrt;log;log2;log10;log1p;sin;cos;tan;asin;acos;acosh;atanh`($number))",
    "?print(math.`exp;expm1;sinh;cosh;gamma`($float % 20.0 - 5))",
    "?print(math.`fmod;remainder;log;atan2`($number, $number))",
    "?print(math.pow($float % 9.0 - 3, `$step;0.5`))",
    "print(math.`modf;frexp`($float), math.ulp($float), math.nextafter($float, $float))",
    "?print(math.`comb;perm`($int % 20, $step), math.factorial($step), math.isqrt($int))",
    "?print(math.fsum([$float, $float, $float]), math.prod([$float, $float]))",
)


def add_to(program: Program) -> None:
    grammar = program.grammar
    program.define("import math")
    grammar.add_operations(
        INT,
        "math.`floor;ceil;trunc`(`$int;$float % 1000.0 - 500`)",
        "math.gcd($int, $int)",
        "math.lcm($int % 99, $divisor)",
        "math.isqrt(abs($int))",
        "math.prod([$int, $step])",
    )
    grammar.add_operations(
        FLOAT,
        "math.`fabs;atan;tanh;asinh;erf;degrees;radians`($number)",
        "math.sqrt(abs($float))",
        "math.ldexp($float % 8.0, $step)",
        # The sign of a NaN is not defined.
        "math.copysign($number, $int)",
        "math.`pi;e;tau;inf`",
    )
    grammar.add_operations(
        BOOL,
        "math.`isnan;isinf;isfinite`($number)",
        "math.isclose($number, $float`;, rel_tol=0.5;, abs_tol=2.0`)",
    )
    grammar.simple_statements.append((6, over_types(*STATEMENTS)))
