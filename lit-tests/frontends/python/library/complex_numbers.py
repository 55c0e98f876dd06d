# RUN: run-both %s | FileCheck %s --match-full-lines
z = 3 + 4j
print(z, abs(z), z * z, z / (1 - 2j), -1j, 1j**2, z**-2, z.conjugate(), z.real)
print(complex(1, -0.0), complex("1-2e3j"), complex(), 1e20j, f"{z:.2f}|{z:>12}|{z**0.5:.6f}|{2**z:.6f}")
print(z == 3, complex(2) == 2, hash(z), {z: 1}, sum([z, z]), 1 - z, 2.5 * z)
for specification in ["+", ".1", "#", "*^14,", " z.0f", "0>9", "=9", "%"]:
    try:
        print(repr(format(1000 - 0.25j, specification)), repr(format(2j, specification)))
    except ValueError as error:
        print(error)
for base, exponent in [(0j, -1.0), (1e-200j, -2.0), (3j, 1e308)]:
    try:
        print(base**exponent)
    except ArithmeticError as error:
        print(repr(error))

# CHECK: (3+4j) 5.0 (-7+24j) (-1+2j) (-0-1j) (-1+0j) (-0.0112-0.0384j) (3-4j) 3.0
# CHECK-NEXT: (1-0j) (1-2000j) 0j 1e+20j 3.00+4.00j|      (3+4j)|2.000000+1.000000j|-7.461497+2.885493j
# CHECK-NEXT: False True 4000015 {(3+4j): 1} (6+8j) (-2-4j) (7.5+10j)
# CHECK-NEXT: '(+1000-0.25j)' '+2j'
# CHECK-NEXT: '(1e+03-0.2j)' '2j'
# CHECK-NEXT: '(1000.-0.25j)' '2.j'
# CHECK-NEXT: '(1,000-0.25j)*' '******2j******'
# CHECK-NEXT: ' 1000+0j' ' 0+2j'
# CHECK-NEXT: Zero padding is not allowed in complex format specifier
# CHECK-NEXT: '=' alignment flag is not allowed in complex format specifier
# CHECK-NEXT: Unknown format code '%' for object of type 'complex'
# CHECK-NEXT: ZeroDivisionError('0.0 to a negative or complex power')
# CHECK-NEXT: ZeroDivisionError('0.0 to a negative or complex power')
# CHECK-NEXT: OverflowError('complex exponentiation')
