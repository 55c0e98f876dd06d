"""encodings_program.py FOLDER: writes programs whose modules are in each single-byte encoding.

`good.py` prints every character of each. `bad.py` imports a module for each byte that an encoding lacks,
and `bad.txt` lists their errors.
"""

import io
import sys
import tokenize
from pathlib import Path

NAMES = [
    *(f"iso-8859-{part}" for part in range(1, 17) if part != 12),
    *(f"cp{page}" for page in [866, 874, 1250, 1251, 1252, 1253, 1254, 1256, 1257, 1258]),
    *"koi8-r mac-roman mac-cyrillic".split(),
    *"latin-1 Latin_1 LATIN1 latin L1 iso8859-1 ISO_8859_1 iso-latin-1 latin-1-unix iso-8859-1-dos".split(),
    *"8859 cp819 IBM819 csISOLatin1 iso-ir-100 iso_8859-1_1987 iso.8859.1 -latin--1-".split(),
    *"Windows-1252 1252 latin9 ISO8859_15 macintosh".split(),
]
HEADS = ["# coding: {}\n", "#!/bin/python\r\n# -*- coding: {} -*-\r\n", "\n \f# vim: set fileencoding={} :\n"]

folder = Path(sys.argv[1])
folder.mkdir(parents=True)
good, bad, errors = ["# coding: latin-1\nprint(ascii('\xe9'))"], [], []
for index, name in enumerate(NAMES):
    # Some spellings are known only to CPython's tokenizer.
    codec, _ = tokenize.detect_encoding(io.BytesIO(b"# coding: " + name.encode()).readline)
    known = bytes(byte for byte in range(0x80, 0x100) if bytes([byte]).decode(codec, "ignore"))
    head = HEADS[index % len(HEADS)].format(name).encode()
    (folder / f"good{index}.py").write_bytes(head + b"print(ascii('%s'))\n" % known)
    good.append(f"import good{index}")
    for byte in sorted(set(range(0x80, 0x100)) - set(known)):
        module = f"bad{len(bad)}"
        (folder / f"{module}.py").write_bytes(b"# coding: %s\nx = '%c'\n" % (name.encode(), byte))
        bad.append(f"import {module}")
        errors.append(f"{module}.py:2:6: error: the encoding `{name}` has no byte {byte:#x}\n")
(folder / "good.py").write_text("\n".join(good), encoding="latin-1")
(folder / "bad.py").write_text("\n".join(bad))
(folder / "bad.txt").write_text("".join(errors))
