"""Seeded `random`, `statistics` and the constants of `string`."""

from ..scope import Program
from ..templates import over_types, sequence_of
from ..value_types import FLOAT, INT, STR

DRAWS = (
    "print(#dice.random(), #dice.uniform($step, 9.5), #dice.getrandbits($int % 63))",
    "?print(#dice.randrange(`$int;$step, $int % 50;$step, 20, $step`))",
    "print(#dice.choice($Ts), #dice.choices($Us, k=$small))",
    "print(#dice.choices([$K, $K, $K], `weights;cum_weights`=[1, 2, 3 + $small], k=3))",
    "?print(#dice.sample(`$Ts;range(40);$str`, $small))",
    "#deck = $Ks * 2\n#dice.shuffle(#deck)\nprint(#deck)",
    "print(#dice.`gauss;normalvariate;triangular`(0.0, 2.0))",
    "#dice.seed($int)",
)
DATA = "`[$int % 99, $step, $small];[$step / 8, $int % 99 / 4, 0.1];[$step / 4];list(range($small))`"
STATISTICS = (
    f"?print(statistics.`mean;fmean;median;median_low;median_high;variance;pvariance;stdev;pstdev`({DATA}))",
    "print(statistics.`mode;multimode;median_low`($Ks + $Ks))",
)


def add_to(program: Program) -> None:
    grammar = program.grammar
    program.define(
        f"import random\nimport statistics\nimport string\nrandom.seed({program.dice.between(0, 2**40)})"
    )
    grammar.add_operations(INT, "random.randint($step, 9)", "random.choice($ints)")
    grammar.add_operations(FLOAT, "random.random()")
    grammar.add_operations(
        STR, "random.choice(string.`ascii_letters;digits;punctuation`)", "string.capwords($str)"
    )
    grammar.simple_statements += [
        (3, sequence_of("#dice = random.Random($int)", DRAWS, "print(#dice.randint(1, 6))")),
        (3, over_types(*STATISTICS)),
    ]
