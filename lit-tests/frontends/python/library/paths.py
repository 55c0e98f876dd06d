# RUN: rm -rf %t && mkdir %t && cd %t
# RUN: export HOME=%t && run-both -O0 %s | FileCheck %s --match-full-lines
import errno
import os
import time
import timeit
from collections.abc import Callable
from os import path


def attempt(action: Callable[[], object]) -> None:
    try:
        action()
    except OSError as error:
        print(repr(error), error, error.errno == errno.ENOENT, error.filename)


print(path.join("a", "/b", "c/", ""), path.split("//a//b"), path.splitext("a.d/..b.c"), path.basename("a/"))
print(path.normpath("//a/./../../b/"), path.relpath("/a/b", "/a/c/d"), path.commonpath(["a/bc", "a/bd"]))
print(path.commonprefix(["a/bc", "a/bd"]), path.expanduser("~/x") == os.environ["HOME"] + "/x")
print(os.getenv("TERRACE_UNSET"), os.getenv("TERRACE_UNSET", 1), path.realpath("no/..") == os.getcwd())

os.makedirs("top/inner")
open("top/one", "w").write("12345")
os.replace("top/one", "top/inner/two")
print(list(os.walk("top")), path.getsize("top/inner/two"), path.isdir("top"), path.isfile("top\0"))
attempt(lambda: os.rename("top/one", "two"))
attempt(lambda: os.mkdir("top"))
attempt(lambda: os.rmdir("top"))
attempt(lambda: os.listdir("top/inner/two"))
os.unlink("top/inner/two")
os.rmdir("top/inner")
os.rmdir("top")
print(path.exists("top"), repr(IOError(13, "no")), OSError("plain").errno, repr(UserWarning(1)))

start = time.perf_counter()
time.sleep(0.01)
print(time.perf_counter() - start >= 0.01, time.time() > 1e9)
calls: list[int] = []
print(len(timeit.repeat(lambda: calls.append(1), repeat=2, number=3)), len(calls))

# CHECK: /b/c/ ('//a', 'b') ('a.d/..b', '.c')
# CHECK-NEXT: //b ../../b a
# CHECK-NEXT: a/b True
# CHECK-NEXT: None 1 True
# CHECK-NEXT: [('top', ['inner'], []), ('top/inner', [], ['two'])] 5 True False
# CHECK-NEXT: FileNotFoundError(2, 'No such file or directory') [Errno 2] No such file or directory: 'top/one' -> 'two' True top/one
# CHECK-NEXT: FileExistsError(17, 'File exists') [Errno 17] File exists: 'top' False top
# CHECK-NEXT: OSError(39, 'Directory not empty') [Errno 39] Directory not empty: 'top' False top
# CHECK-NEXT: NotADirectoryError(20, 'Not a directory') [Errno 20] Not a directory: 'top/inner/two' False top/inner/two
# CHECK-NEXT: False PermissionError(13, 'no') None UserWarning(1)
# CHECK-NEXT: True True
# CHECK-NEXT: 2 6
