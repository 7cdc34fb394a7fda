"""A workspace's activity, as sentences."""

from collections import defaultdict
from dataclasses import dataclass

from sayso.core import endings
from sayso.core.change import Event
from sayso.core.policy import Policy
from sayso.core.text import one_line, plural
from sayso.relay import Config
from sayso.web.settings import differences, sentences
from sayso.web.settings.differences import Difference
from sayso.web.times import Now

_SENTENCES = {
    "signed_in": "{who} signed in{device}",
    "signed_out": "{who} signed out",
    "signed_out_everywhere": "{who} signed “{name}” out everywhere",
    "sign_in_link_made": "{who} made a sign-in link for “{name}”",
    "link_code_made": "{who} made a code that links a chat account to “{name}”",
    "key_replaced": "{who} made a new key for “{name}”",
    "person_added": "{who} added the person “{name}”",
    "person_renamed": "{who} renamed a person from “{was}” to “{name}”",
    "person_removed": "{who} removed the person “{name}”",
    "account_linked": "{who} linked the account {user_id} {on} to “{person}”{taken_from}",
    "account_unlinked": "{who} unlinked the account {user_id} {on} from “{name}”",
    "destination_added": "{who} added the destination “{name}” {on}{for_person}",
    "destination_assigned": "{who} changed whose the destination “{name}” is, from {was_whose} to {whose}",
    "destination_moved": "The chat of the destination “{name}” got a new address {on}, which Sayso now uses",
    "destination_removed": "{who} removed the destination “{name}” {on}",
    "token_added": "{who} made the token “{name}”{floor}",
    "token_revoked": "{who} revoked the token “{name}”",
    "grant_revoked": "{who} revoked a grant{of_token}",
    "policy_changed": "{who} changed the policy",
    "retention_changed": "{who} changed the retention",
    "retention_removed": "Retention removed {removed}",
    "muted": "{who} muted all but critical wakes until {until}{was_until}",
    "unmuted": "{who} ended the mute",
    "went_away": "{who} switched from “at the keyboard” to “away”",
    "came_back": "{who} switched from “away” to “at the keyboard”",
    "api_key_set": "The setting API_KEY became the token “{name}”",
    "api_key_changed": "The setting API_KEY was changed, so the token “{name}” has a new secret",
    "api_key_removed": "The token “{name}” was removed, as the setting API_KEY no longer gives it",
    "owner_key_set": "The setting SAYSO_OWNER_KEY became a key of the owner",
    "owner_key_changed": "The setting SAYSO_OWNER_KEY was changed, which signed the owner out everywhere",
    "owner_key_removed": "The setting SAYSO_OWNER_KEY was removed, which signed the owner out everywhere",
    "signing_key_rotated": "Receipts are signed with a new key, {kid}",
    "secret_key_changed": "The secret key was changed, which signed everyone out",
}
_UNCHANGED = {
    "policy_changed": "{who} saved the policy as it was",
    "retention_changed": "{who} saved the retention as it was",
}
_CAUSES = {
    "settings": ", as the server’s settings say",
    "pairing": ", for a pairing",
    "no_token": ", as there was none",
    "private_chat": ", by answering in that private chat",
    "person_removed": ", along with its person",
    "token_revoked": ", along with that token",
    "signed_out": ", as its browser was signed out",
    "browser_taken_over": ", as someone else has signed in to its browser",
    "address_gone": ", as its address no longer exists",
}


@dataclass(frozen=True, slots=True)
class Line:
    at: float
    event: Event
    sentence: str
    differences: list[Difference]


def of(at: float, event: Event, now: Now, config: Config) -> Line:
    changed = _differences(event, config)
    sentence = _UNCHANGED[event.kind] if changed == [] else _SENTENCES.get(event.kind)
    words = _words(at, event, now, config)
    said = sentence.format_map(words) if sentence else event.kind.replace("_", " ").capitalize()
    return Line(at, event, said + _CAUSES.get(words["cause"], ""), changed or [])


def _differences(event: Event, config: Config) -> list[Difference] | None:
    """None if the event holds no earlier setting."""
    if event.kind == "policy_changed" and "was" in event.detail:
        stored = (Policy.model_validate_json(str(event.detail[name])) for name in ("was", "policy"))
        return differences.of_policy(*(policy.filled_in(config.defaults) for policy in stored))
    return differences.of_retention(event.detail) if "was_wakes_seconds" in event.detail else None


def _words(at: float, event: Event, now: Now, config: Config) -> dict[str, str]:
    by, detail = event.by, event.detail
    words = defaultdict(str, {name: one_line(str(value or "")[:1000], 120) for name, value in detail.items()})
    moments = {name: now.when(float(detail.get(name) or 0)) for name in ("until", "was_until", "since")}
    removed = _counted(event)
    who = one_line(by.name, 60) if by else "Sayso"
    return words | {
        "who": who,
        "on": endings.where(words["channel"], config.channel_titles),
        "device": words["name"] and f": {words['name']}",
        "person": who if by and by.channel == words["channel"] else words["name"],  # by a code, in that chat
        "taken_from": words["was"] and f", in place of “{words['was']}”",
        "for_person": words["to"] and f", for “{words['to']}”",
        "was_whose": f"“{words['was']}”" if words["was"] else "nobody in particular",
        "whose": f"“{words['to']}”" if words["to"] else "nobody in particular",
        "floor": words["severity_floor"] and f", whose wakes are at least {words['severity_floor']}",
        "of_token": words["token"] and f" of the token “{words['token']}”",
        "removed": removed if moments["since"] == now.when(at) else f"{removed} since {moments['since']}",
        "until": moments["until"],
        "was_until": words["was_until"] and f", instead of {moments['was_until']}",
    }


def _counted(event: Event) -> str:
    """As in `3 wakes, 1 picture and 2 conversations`."""
    counts = {noun: int(event.detail.get(f"{noun}s") or 0) for noun in ("wake", "picture", "conversation")}
    return sentences.listed([plural(count, noun) for noun, count in counts.items() if count])
