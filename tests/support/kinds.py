"""A form, a tool call and a document, for the tests of every door, chat and page."""

from tests.support.harness import ok

FORM = {
    "type": "object",
    "properties": {
        "name": {"type": "string", "title": "Release name", "maxLength": 20},
        "regions": {
            "type": "array",
            "title": "Regions",
            "description": "Where it goes first.",
            "items": {"type": "string", "enum": ["eu", "us", "asia", "africa", "oceania"]},
            "minItems": 1,
        },
        "replicas": {"type": "integer", "title": "Replicas", "minimum": 1, "maximum": 9, "default": 2},
        "speed": {
            "type": "string",
            "title": "Speed",
            "oneOf": [
                {"const": "slow", "title": "Slowly", "description": "A tenth of the traffic each hour."},
                {"const": "now", "title": "At once"},
            ],
        },
        "budget": {"type": "number", "title": "Budget", "exclusiveMinimum": 0},
        "announce": {"type": "boolean", "title": "Announce it"},
    },
    "required": ["name", "regions", "replicas", "announce"],
}
VALUES = {"name": "Otter", "regions": ["eu", "asia"], "replicas": 3, "speed": "now", "announce": False}

TOOL = {
    "name": "refund",
    "arguments": {
        "order": "A-1042",
        "euros": 250,
        "reason": "The parcel arrived wet.\nThe customer sent photos.",
        "items": [{"sku": "lamp-7", "count": 2}],
    },
    "editable": ["euros", "reason"],
}

PLAN = """\
# Move sessions to Redis

The **login** service keeps sessions in `postgres`. See [the ticket](https://example.com/t/42).

## Steps

1. Add the client
2. Write to both stores
   - read from Redis first
   - ~~drop the table~~ keep it for a week

| Service | Risk |
|---|---|
| login | high |
| search | none |

```python
def load(key):
    return redis.get(key) or db.get(key, "none")
```

> Rolling back takes one setting.
"""

HOSTILE = """\
<script>alert(1)</script> <img src="https://example.com/pixel.png"> <!-- comment -->

![picture](https://example.com/track.png) [bank.example](https://example.com/phish "title")

[run](javascript:alert(1)) ||spoiler|| <!channel> <@123456789012345678> @everyone @**somebody** /start

[//]: # (definition)

| one |
|---|
| two | beyond |
"""
HOSTILE_WORDS = ("script", "comment", "track.png", "phish", "title", "javascript", "definition", "beyond")


def notify(sayso, text, **fields):
    return ok(sayso.agent.post("/api/notify", json={"text": text, **fields}))
