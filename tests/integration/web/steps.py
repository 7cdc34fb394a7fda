"""What the page's tests have in common."""

import html
import io
import re

from PIL import Image, ImageDraw

from sayso.core.picture import data_url
from sayso.web.request import COOKIE
from tests.support.harness import ok

COMMAND = {
    "text": "git push --force origin main && rm -rf '/srv/app/releases/old'",
    "cwd": "/srv/app",
    "target": "Remote: origin (git.example.com/acme/app)\nBranch: main",
    "reason": "A force push rewrites the history of main.",
}
MIGRATION = {
    "question": "Drop users.legacy_email in production?",
    "agent_name": "migration-bot",
    "severity": "high",
    "domain": "database",
    "context_summary": "The nightly export still reads this column.",
    "diff_snippet": (
        "@@ migrations/0042_users.sql @@\n ALTER TABLE users\n"
        "-  DROP COLUMN legacy_email;\n+  RENAME legacy_email TO old_email;"
    ),
    "options": [
        {
            "id": "rename",
            "label": "Rename it",
            "summary": "Can be undone. Drop it next week.",
            "recommended": True,
        },
        {"id": "drop", "label": "Drop it now", "summary": "1.2 million addresses are gone for good."},
    ],
    "timeout_seconds": "30m",
}


def address(sayso):
    return sayso.settings.get("SAYSO_PUBLIC_URL", sayso.url)


def signed_in_client(sayso, key=None):
    """A client without a browser, signed in as the owner or with the given key."""
    client = sayso.client()
    return enter(client, client.post("/sign-in", data={"key": key or sayso.key}))


def enter(client, signed_in):
    """From now on the client asks for pages under its page key, as the page's script would."""
    assert signed_in.status_code == 303
    client.page_key = signed_in.headers["location"].split("/")[2]

    def add_key(request):
        if not request.url.path.startswith(("/s/", "/static/", "/api/")):
            request.url = request.url.copy_with(path=f"/s/{client.page_key}{request.url.path}")

    client.event_hooks["request"] = [add_key]
    return client


def sign_in(page, sayso, key=None):
    """Give a browser a session, and so skip the pages that `test_sign_in.py` goes through."""
    client = signed_in_client(sayso, key)
    cookie = {"name": COOKIE, "value": client.cookies[COOKIE], "url": address(sayso), "sameSite": "Lax"}
    page.context.add_cookies([cookie])
    page.goto(f"{address(sayso)}/s/{client.page_key}/history")
    return page


def sign_in_link(sayso):
    return ok(sayso.owner.post("/api/sign-in-links"))["url"]


def activity_lines(client):
    """The lines of Activity, oldest first and without their times."""
    page = client.get("/settings/activity").raise_for_status().text
    items = re.findall(r"</time>(.*?)</li>", page, re.DOTALL)
    spaced = (re.sub(r"</d[td]>", " ", item) for item in reversed(items))
    return [" ".join(html.unescape(re.sub(r"<.*?>", "", item)).split()) for item in spaced]


def timeline_lines(client, wake):
    page = client.get(f"/wakes/{wake['wake_id']}").raise_for_status().text
    return [html.unescape(line) for line in re.findall(r"</time><span>(.*?)</span></li>", page)]


def picture():
    image, saved = Image.new("RGB", (1280, 720), "#dfe6ee"), io.BytesIO()
    ImageDraw.Draw(image).text((640, 360), "W7 KQ4", "#234", anchor="mm", font_size=160)
    image.save(saved, "PNG")
    return data_url(saved.getvalue(), "image/png")
