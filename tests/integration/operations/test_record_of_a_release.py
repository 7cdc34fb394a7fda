"""What 0.1.0 stored gains the facts that it did not keep, where they can be worked out."""

import json
import time
from contextlib import closing

import pytest

from tests.integration.operations import sample
from tests.integration.operations.test_samples import restore
from tests.integration.web.steps import activity_lines, signed_in_client, timeline_lines
from tests.support.harness import ThreadServer, ok
from tests.support.steps import moment

OWNER = {"kind": "human", "name": "Owner", "channel": "web", "person_id": "person_owner"}
MORE_EVENTS = [  # as 0.1.0 wrote them
    ("signed_in", {}),
    ("retention_changed", {"pictures_seconds": 2592000, "wakes_seconds": 7776000}),
    ("destination_removed", {"name": "pager", "channel": "apprise"}),
    ("grant_revoked", {"grant": "gr_1", "command": "make clean"}),
]


@pytest.fixture(params=["sqlite", "postgres"])
def engine(request):
    return request.param


def test_its_activity_tokens_grants_and_timelines_read_well(engine, new_store, tmp_path):
    known = json.loads((sample.FOLDER / f"0.1.0-{engine}.json").read_bytes())
    settings, dump = new_store() | sample.SETTINGS, (sample.FOLDER / f"0.1.0-{engine}.sql").read_text("utf-8")
    table = "public.events" if engine == "postgres" else "events"
    for kind, detail in MORE_EVENTS:
        body = json.dumps({"kind": kind, "by": OWNER, "detail": detail}, separators=(",", ":"))
        dump += (
            f"INSERT INTO {table} (workspace_id, at, body) VALUES ('ws_default', {known['now']}, '{body}');"
        )
    restore(dump, tmp_path, settings.get("SAYSO_DATABASE_URL"))

    with closing(ThreadServer(tmp_path, [], settings)) as server:  # with no Telegram, so its destination goes
        server.advance(known["now"] - time.time())
        server.start()
        owner = signed_in_client(server)
        lines = [
            line.replace(" · through the API", "").replace(" · on the web page", "")
            for line in activity_lines(owner)
        ]
        assert lines[:-1] == [
            "Owner added the person “Sam”",
            "Owner changed the policy Was The first answer decides. "
            "Now 2 people must pick the same option. One rejection is enough to end it.",
            "Owner added the person “Zoë”",
            "Owner made the token “nightly”, whose wakes are at least high",
            lines[4],
            "Owner signed in",
            "Owner changed the retention Was Ended wakes are kept for good. "
            "Now Ended wakes are removed 90 days after the end.",
            "Owner removed the destination “pager” on Apprise",
            "Owner revoked a grant make clean",
            "Sayso removed the destination “telegram” on Telegram, as the server’s settings say",
        ]
        assert "Was 2 people must pick" in lines[4] and "Now The deadline is 2 h" in lines[4]

        agent, nightly = ok(server.owner.get("/api/tokens"))["tokens"]
        last_ask = moment(known["wakes"]["keyed"]["created_at"])
        assert (moment(agent["used_at"]), agent["wakes"]) == (pytest.approx(last_ask, abs=0.001, rel=0), 7)
        assert (nightly["used_at"], nightly["wakes"]) == (None, 0)
        [grant] = ok(server.owner.get("/api/grants"))["grants"]
        assert (grant["cwd"], grant["target"], grant["token_name"]) == ("/project", None, "agent")
        assert timeline_lines(owner, known["wakes"]["answered"])[:2] == [
            "agent asked, with the token “agent”",
            "Delivered to “telegram” on Telegram",
        ]
