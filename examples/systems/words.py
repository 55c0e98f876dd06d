"""A library for C that counts words. words_demo.c calls it.

usage: terrace build words.py --emit=shared -o libwords.so --header words.h
"""

from terrace import CFunction, Ptr, c_string, export, f32, from_c_string, struct, u8, u32


@struct
class Summary:
    words: u32
    distinct: u32
    mean_length: f32


counts: dict[str, int] = {}


@export
def words_add(text: Ptr[u8]) -> None:
    for word in from_c_string(text).lower().split():
        if word := word.strip(".,;:!?"):
            counts[word] = counts.get(word, 0) + 1


@export
def words_summary() -> Summary:
    total = sum(counts.values())
    letters = sum(len(word) * count for word, count in counts.items())
    return Summary(total, len(counts), letters / max(total, 1))


@export
def words_commonest(limit: u32, visit: CFunction[[Ptr[u8], u32], None]) -> None:
    """The word is valid only during the call of `visit`."""
    for word, count in sorted(counts.items(), key=lambda entry: (-entry[1], entry[0]))[:limit]:
        visit(c_string(word), count)


if __name__ == "__main__":
    print("this is a library: build it with --emit=shared")
