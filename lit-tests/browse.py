#!/usr/bin/env python3
"""Opens a page of `--report` in headless Chromium, runs a script in it, and prints what that says.

The script may use `await` and the functions of PRELUDE. An error in the page, or a request, is a failure.
"""

import argparse
import base64
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

Message = dict[str, Any]
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync --remote-debugging-pipe""".split()
PRELUDE = """
const said = [];
const say = (...words) => said.push(words.join(" "));
const frame = () => new Promise(requestAnimationFrame);
const all = (selector) => [...document.querySelectorAll(selector)];
const show = (selector) => all(selector).forEach((found) => say(found.innerText.replace(/\\s+/g, " ").trim()));
async function settle() {
  const deadline = Date.now() + 60000;
  do await frame(); while (document.body?.ariaBusy !== "false" && Date.now() < deadline);
  await frame();
}
async function click(selector, text) {
  all(selector).find((found) => found.textContent.includes(text)).click();
  await settle();
}
await settle();
"""


class Browser:
    """Speaks the DevTools protocol, which Chromium reads from descriptor 3 and writes to 4."""

    def __init__(self, profile: str) -> None:
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        command = ["chromium", *FLAGS, *as_root, f"--user-data-dir={profile}", "about:blank"]
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        self.unread = b""
        self.calls = 0
        self.session: dict[str, str] = {}
        self.events: list[Message] = []

    def receive(self) -> Message:
        assert self.process.stdout
        while b"\0" not in self.unread:
            self.unread += self.process.stdout.read(1 << 20) or sys.exit("Chromium ended")
        message, self.unread = self.unread.split(b"\0", 1)
        return dict(json.loads(message))

    def call(self, method: str, **params: object) -> Message:
        assert self.process.stdin
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        while (message := self.receive()).get("id") != self.calls:
            self.events.append(message)
        return dict(message["result"]) if "result" in message else sys.exit(f"{method}: {message['error']}")

    def open(self, page: Path) -> None:
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ["Page", "Runtime", "Network", "Log"]:
            self.call(f"{domain}.enable")
        self.call(
            "Emulation.setDeviceMetricsOverride", width=1600, height=900, deviceScaleFactor=1, mobile=False
        )
        self.events.clear()
        self.call("Page.navigate", url=page.absolute().as_uri())
        while all(event.get("method") != "Page.loadEventFired" for event in self.events):
            self.events.append(self.receive())

    def faults(self) -> list[Message]:
        kinds = ["Runtime.exceptionThrown", "Log.entryAdded", "Network.requestWillBeSent"]
        found = [event["params"] for event in self.events if event.get("method") in kinds]
        return [fault for fault in found if fault.get("type") != "Document"]

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path)
    parser.add_argument("script", type=Path)
    parser.add_argument("--screenshot", type=Path, help="write a PNG of the page as the script left it")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        browser = Browser(profile)
        try:
            browser.open(options.page)
            script = f"(async () => {{{PRELUDE}{options.script.read_text()}\nreturn said.join('\\n'); }})()"
            outcome = browser.call("Runtime.evaluate", expression=script, awaitPromise=True)
            if options.screenshot:
                options.screenshot.write_bytes(
                    base64.b64decode(browser.call("Page.captureScreenshot")["data"])
                )
        finally:
            browser.close()
    if faults := browser.faults() or outcome.get("exceptionDetails"):
        sys.exit(json.dumps(faults, indent=1))
    print(outcome["result"]["value"])


if __name__ == "__main__":
    main()
