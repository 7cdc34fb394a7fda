"""What the tests of these doors see from the owner's side."""

import base64
import http.client
import io
import json
from contextlib import closing

from PIL import Image

from tests.support.steps import listed
from tests.support.waiting import eventually


def open_wakes(sayso, count=1):
    """The open wakes, once there are `count` of them."""
    return eventually(lambda: len(found := listed(sayso, status="open")) == count and found, timeout=90)


def screenshot(kind="JPEG"):
    """A picture's bytes, and the same in base64."""
    file = io.BytesIO()
    Image.new("RGB", (64, 48), "teal").save(file, kind)
    return file.getvalue(), base64.b64encode(file.getvalue()).decode()


def unread_post(sayso, path, body, headers):
    """A call whose reply is never waited for. Leaving the `with` block hangs up."""
    connection = http.client.HTTPConnection(sayso.url.removeprefix("http://"))
    connection.request("POST", path, json.dumps(body), headers | {"authorization": f"Bearer {sayso.token}"})
    return closing(connection)
