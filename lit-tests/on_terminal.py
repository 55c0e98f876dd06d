#!/usr/bin/env python3
"""Runs a command on a terminal of its own, and prints what it wrote there with the control characters spelt out."""

import os
import pty
import subprocess
import sys


def main() -> None:
    ours, theirs = pty.openpty()
    process = subprocess.Popen(sys.argv[1:], stdout=theirs, stderr=theirs)
    os.close(theirs)
    written = b""
    try:
        while more := os.read(ours, 4096):
            written += more
    except OSError:
        pass  # This is how Linux says that the other end has closed.
    print(written.decode().replace("\r\n", "\n").replace("\r\x1b[K", "<erase>\n").replace("\x1b", "<escape>"))
    sys.exit(process.wait())


if __name__ == "__main__":
    main()
