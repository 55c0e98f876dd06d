# RUN: terrace opt %s -p mem2reg,inline,canonicalize,append-in-place | FileCheck %s
# RUN: python3 %s > %t.expected
# RUN: run-both %s -O2 | diff %t.expected -
# RUN: run-both %s -O2 --gc-stress | diff %t.expected -
from collections.abc import Iterator


# CHECK-LABEL: func.func private @main.grown(
# CHECK-COUNT-3: call @terrace_str_append
def grown(start: str, parts: list[str]) -> str:
    text = start
    for part in parts:
        if len(text) % 3 and text != "x":
            text = text + "," + part
        else:
            text += part
    return text


# CHECK-LABEL: func.func private @main.kept(
# CHECK-NOT: terrace_str_append
def kept(parts: list[str]) -> list[str]:
    text = ""
    steps: list[str] = []
    for part in parts:
        text += part
        steps.append(text)
    return steps


def with_previous(parts: list[str]) -> tuple[str, str]:
    text = previous = ""
    for part in parts:
        previous = text
        text += part
    return previous, text


def doubled(turns: int) -> str:
    text = "ab"
    for _ in range(turns):
        text += text
    return text


def shown(parts: list[str]) -> Iterator[str]:
    text = ""
    for part in parts:
        text += part
        yield text


# CHECK-LABEL: func.func private @main.taken_up_again(
# CHECK: call @terrace_str_append
def taken_up_again(parts: list[str]) -> list[str]:
    """A string that was given away comes back as a shared one."""
    text, done = "", ["-"]
    for part in parts:
        if part == "c":
            done.append(text)
            text = done[-1]
        else:
            text += part
    return done + [text]


def hashed(parts: list[str]) -> bool:
    text, total = "", 0
    for part in parts:
        text += part
        total ^= hash(text)
    return hash(text) == hash("".join(parts))


words = ["a", "b", "c", "", "dé", "f" * 70, "c", "ω", "g", "😀", "h" * 200, "i"]
start = grown("", words[:2])
print(grown(start, words), start, grown(start, []))
print(kept(words), kept([]), with_previous(words), doubled(6), list(shown(words)))
print(taken_up_again(words), taken_up_again([]), hashed(words[:5]))
