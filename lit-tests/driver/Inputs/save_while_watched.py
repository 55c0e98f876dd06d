"""Saves versions of a file under `terrace run --watch`, each once the last has shown itself."""

import signal
import subprocess
import sys
from pathlib import Path

terrace, program = sys.argv[1], Path(sys.argv[2])
versions = [
    ("print('first')", "waiting"),
    ("print(second)", "waiting"),
    ("while True:\n    print('third' * 100_000)\n    while True:\n        pass", "third"),
    ("print('fourth')", "waiting"),
    ("print('third' * 100_000)\nwhile True:\n    pass", "third"),
]
signal.alarm(120)
program.write_text(versions[0][0])
command = [terrace, "run", "--watch", "--backend=vm", str(program)]
with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as watcher:
    for number, (text, sign) in enumerate(versions):
        if number > 0:
            program.with_suffix(".new").write_text(text)
            program.with_suffix(".new").replace(program)
        line = ""
        while sign not in line:
            line = watcher.stdout.readline(200).decode()
            assert line, "the watcher has ended"
            if not line.startswith("thirdthird") or sign == "third":
                print(line.rstrip())
    watcher.terminate()
    # The pipe closes only once the last, endless run has gone too.
    watcher.stdout.read()
