"""Takes the manual's pictures again: `.venv/bin/python -m tests.integration.web.screenshot`."""

import contextlib
import io
import tempfile
from pathlib import Path

from PIL import Image

from sayso.core.limits import DAY, HOUR, MINUTE
from tests.integration.web.steps import MIGRATION, sign_in
from tests.support.browser import Devices, browsers
from tests.support.harness import ThreadServer
from tests.support.outside import ROOT

FORCE_PUSH = {  # as the hook asks
    "question": "May I run this command?",
    "agent_name": "Claude Code",
    "severity": "high",
    "conversation": {"id": "night", "cwd": "/home/dev/shop", "branch": "main", "host": "laptop"},
    "stall": {"kind": "prompt", "keyboard": True, "reason": "Push the rebased branch"},
    "command": {
        "text": "git push --force origin main",
        "cwd": "/home/dev/shop",
        "reason": "Overwrites history on the remote.",
        "target": "Remote: origin (github.com/acme/shop)\nBranch: main",
    },
}


def save(phone, wake, name, height):
    phone.goto(wake["room_url"])
    shot = phone.screenshot(full_page=True, clip={"x": 0, "y": 0, "width": 390, "height": height})
    small = Image.open(io.BytesIO(shot)).convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE)
    small.save(ROOT / f"docs/images/{name}.png", optimize=True)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.closing(ThreadServer(Path(folder), [], {})) as sayso,
        browsers() as browser,
        Devices(browser("chromium")) as devices,
    ):
        sayso.advance((3 * HOUR + 12 * MINUTE - sayso.clock.now()) % DAY)
        sayso.start()
        phone = sign_in(devices.new(device_scale_factor=2, timezone_id="Africa/Accra"), sayso)
        phone.goto(sayso.url)
        save(phone, sayso.ask(**MIGRATION), "wake", height=738)
        save(phone, sayso.ask(**FORCE_PUSH), "command", height=928)
