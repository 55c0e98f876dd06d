# RUN: printf '2 3\nfirst\r\n\xff\nlast' > %t.in
# RUN: terrace build %s -o %t
# RUN: sh -c '%t a "b c" < %t.in 2>&1; echo status $?' | FileCheck %s --match-full-lines
# RUN: sh -c 'terrace run --backend=vm %s -- a "b c" < %t.in 2>&1; echo status $?' | FileCheck %s --match-full-lines
import contextlib
import io
import sys


class Shout:
    def write(self, text: str) -> None:
        sys.stdout.write(text.upper())


def main() -> int:
    width, height = map(int, input("size? ").split())
    print(sys.argv[1:], repr(sys.stdin.readline()), [ascii(line) for line in sys.stdin], file=sys.stderr)
    try:
        input()
    except EOFError as error:
        print(error, "!", sep="", file=Shout())
    print(sys.version_info >= (3, 10), sys.maxsize, sys.float_info.epsilon, flush=True)
    real = sys.stdout
    with contextlib.redirect_stdout(io.StringIO()) as caught:
        sys.stdout.write("caught")
        print("real", end=" ", file=real)
    print(caught.getvalue(), flush=True)
    sys.stdout.buffer.write(b"bytes\n")
    try:
        sys.exit("message")
    except SystemExit as stop:
        print(stop.code)
    return width * height


try:
    raise SystemExit(main())
finally:
    print("finally")

# CHECK: size? ['a', 'b c'] 'first\r\n' ["'\\udcff\\n'", "'last'"]
# CHECK-NEXT: EOF WHEN READING A LINE!
# CHECK-NEXT: True 9223372036854775807 2.220446049250313e-16
# CHECK-NEXT: real caught
# CHECK-NEXT: bytes
# CHECK-NEXT: message
# CHECK-NEXT: finally
# CHECK-NEXT: status 6
