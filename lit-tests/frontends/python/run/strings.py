# RUN: run-both %s | FileCheck %s --match-full-lines
# Strings are indexed by code point.
text = "añb€😀"
print(len(text), text[1], text[-1], ord(text[3]), chr(955), "b€" in text, text.find("b"), "ab" * 2, 0 * "ab")
for character in text:
    print(character, end="|")
print(text.startswith("añ"), text.endswith(""), text.endswith("x" + text), "-".join(["a", "b"]), "a".rjust(3, "."))
print(repr("it's"), f"{text!r} {[1]} {(1, 'a')} {None!s}", str(), "a" "b", "x" != "y", "1" == 1)
print(1, 2, sep=None, end=None)

# CHECK: 5 ñ 😀 8364 λ True 2 abab
# CHECK-NEXT: a|ñ|b|€|😀|True True False a-b ..a
# CHECK-NEXT: "it's" 'añb€😀' [1] (1, 'a') None  ab True False
# CHECK-NEXT: 1 2
