"""Takes the manual's picture again: `.venv/bin/python -m tests.integration.web.screenshot`."""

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
        phone.goto(sayso.ask(**MIGRATION)["room_url"])
        shot = Image.open(io.BytesIO(phone.screenshot(clip={"x": 0, "y": 0, "width": 390, "height": 738})))
        small = shot.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE)
        small.save(ROOT / "docs/images/wake.png", optimize=True)
