# RUN: run-both %s | FileCheck %s --match-full-lines
# The format mini-language. Spaces are shown as `·`.
def show[T](value: T, specs: str) -> None:
    results: list[str] = []
    for spec in specs.split("|"):
        results.append(value.__format__(spec))
    print("|".join(results).replace(" ", "·"))


show("añb", "|5|>5|€^6|05|.2|4.1s")
show(1234567, "|9|<9|+| |,|_|012,|0=11,|*=+12,|n|e|.1%")
show(-255, "b|#o|#x|#X|#012_b|08|<08|^#9x")
show(-9223372036854775808, ",|#_b")
show(8364, "c|3c|03c")
show(True, "|5|d|.1f")
show(1234.5, "|10|.0f|#.0f|,.2f|012,.1f|e|.0E|g|.3g|#.6g|.4|.5|n|%")
show(0.00001234, "|g|.2|f|.25f")
show(-0.001, ".1f|z.1f|+z.0%|z.0e")
show(1e16, "|#|,f|.17|G")
show(float("-inf"), "|F|08,|%")
show(float("nan"), "+|E")

# CHECK: añb|añb··|··añb|€añb€€|añb00|añ|a···
# CHECK-NEXT: 1234567|··1234567|1234567··|+1234567|·1234567|1,234,567|1_234_567|0,001,234,567|001,234,567|+**1,234,567|1234567|1.234567e+06|123456700.0%
# CHECK-NEXT: -11111111|-0o377|-0xff|-0XFF|-0b1111_1111|-0000255|-2550000|··-0xff··
# CHECK-NEXT: -9,223,372,036,854,775,808|-0b1000_0000_0000_0000_0000_0000_0000_0000_0000_0000_0000_0000_0000_0000_0000_0000
# CHECK-NEXT: €|··€|00€
# CHECK-NEXT: True|····1|1|1.0
# CHECK-NEXT: 1234.5|····1234.5|1234|1234.|1,234.50|00,001,234.5|1.234500e+03|1E+03|1234.5|1.23e+03|1234.50|1.234e+03|1234.5|1234.5|123450.000000%
# CHECK-NEXT: 1.234e-05|1.234e-05|1.2e-05|0.000012|0.0000123400000000000004369
# CHECK-NEXT: -0.0|0.0|+0%|-1e-03
# CHECK-NEXT: 1e+16|1.e+16|10,000,000,000,000,000.000000|1e+16|1E+16
# CHECK-NEXT: -inf|-INF|-0000inf|-inf%
# CHECK-NEXT: +nan|NAN
