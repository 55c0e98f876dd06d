# RUN: run-both %s | FileCheck %s --match-full-lines
# Searching, counting and replacing, with positions that work as in a slice.
text = "abcab€ab"
print(text.find("ab", 1), text.find("ab", 1, 4), text.find("ab", None, -1), text.rfind("ab"), text.rfind("ab", 0, -1))
print(text.index("€"), text.rindex("b", 0, 4), text.find("", 8), text.find("", 9), text.rfind("", 2, 1))
print(text.count("ab"), text.count("ab", 1, None), text.count(""), "aaa".count("aa"))
print(text.startswith("c", 2), text.startswith(("x", "b"), 1), text.startswith("", 9), text.startswith("abc", 0, 2))
print(text.endswith("€", 0, -2), text.endswith(("x", "c"), None, 3), text.endswith(()))
print(text.replace("ab", "😀"), text.replace("ab", "", 2), text.replace("", "-", count=3), text.replace("x", "y"))
print(text.removeprefix("ab"), text.removesuffix("ab"), text.removeprefix("b"), text.removesuffix(""))

# CHECK: 3 -1 0 6 3
# CHECK-NEXT: 5 1 8 -1 -1
# CHECK-NEXT: 3 2 9 1
# CHECK-NEXT: True True False False
# CHECK-NEXT: True True False
# CHECK-NEXT: 😀c😀€😀 c€ab -a-b-cab€ab abcab€ab
# CHECK-NEXT: cab€ab abcab€ abcab€ab abcab€ab
