# RUN: run-both %s | FileCheck %s --match-full-lines
# Splitting at separators, whitespace and line breaks.
print("a,b,,c".split(","), "a,b,c".split(",", 1), "a,b,c".rsplit(sep=",", maxsplit=1), "".split(","))
print("aaa".split("aa"), "aaa".rsplit("aa"), "a€b".split("€", 0))
text = " one\ttwo\u2003three\n"
print(text.split(), text.split(None, 1), text.rsplit(maxsplit=1), text.split(maxsplit=0), " ".split())
lines = "a\r\nb\n\nc\rd\u2028e\x0c"
print(lines.splitlines(), lines.splitlines(keepends=True), "".splitlines())
print("k=v=w".partition("="), "k=v=w".rpartition("="), "k".partition("="), "k".rpartition("="))

# CHECK: ['a', 'b', '', 'c'] ['a', 'b,c'] ['a,b', 'c'] ['']
# CHECK-NEXT: ['', 'a'] ['a', ''] ['a€b']
# CHECK-NEXT: ['one', 'two', 'three'] ['one', 'two\u2003three\n'] [' one\ttwo', 'three'] ['one\ttwo\u2003three\n'] []
# CHECK-NEXT: ['a', 'b', '', 'c', 'd', 'e'] ['a\r\n', 'b\n', '\n', 'c\r', 'd\u2028', 'e\x0c'] []
# CHECK-NEXT: ('k', '=', 'v=w') ('k=v', '=', 'w') ('k', '', '') ('', '', 'k')
