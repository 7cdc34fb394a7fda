"""Push notifications, which are callbacks in A2A's form."""

import re
from dataclasses import replace
from uuid import uuid4

from a2a.compat.v0_3.conversions import to_compat_task
from a2a.types import a2a_pb2 as a2a
from google.protobuf.json_format import MessageToJson

from sayso.core import limits
from sayso.core.errors import Invalid
from sayso.core.report import Report
from sayso.core.wake import Wake
from sayso.doors.a2a.tasks import TaskView
from sayso.doors.a2a.versions import Version
from sayso.relay import Relay, callbacks
from sayso.relay.access import Agent
from sayso.scrub import scrub

Config = a2a.TaskPushNotificationConfig

_OURS = "a2a:"  # prefixes each id, so that none can replace the ask's own `callback_url`
_TOKEN, _AUTHORIZATION = "X-A2A-Notification-Token", "Authorization"
_HEADER_VALUE = re.compile(r"[ -~]*")


def body(version: Version, wake: Wake, report: Report) -> str:
    task = TaskView.of(wake).task(report)
    if version is Version.LEGACY:
        return to_compat_task(task).model_dump_json(by_alias=True, exclude_none=True)
    return MessageToJson(a2a.StreamResponse(task=task), indent=None)


def check(relay: Relay, config: Config) -> None:
    if len(config.id) > limits.NAME:
        raise Invalid(f"id: is over the limit of {limits.NAME} characters")
    if scrub(config.id) != config.id:
        raise Invalid("id: holds a secret. Send that as `token`, which is stored encrypted")
    if len(config.url) > limits.TAG:
        raise Invalid(f"url: is over the limit of {limits.TAG:,} characters")
    values = _headers(config).values()
    if not all(len(value) <= limits.TAG and _HEADER_VALUE.fullmatch(value) for value in values):
        raise Invalid(f"token, authentication: must be at most {limits.TAG:,} printable ASCII characters")
    callbacks.must_be_allowed(relay, config.url)


async def add(relay: Relay, agent: Agent, wake_id: str, config: Config, version: Version) -> Config:
    """A config without an id gets the task's id, or a random id if another asker's config has that."""
    check(relay, config)
    callback = callbacks.Callback(_OURS + (config.id or wake_id), config.url, _headers(config), version)
    if not config.id:
        known = {each.id: each for each in await callbacks.listed(relay, agent, wake_id)}
        same = [each for each in known.values() if replace(each, id=callback.id) == callback]
        if same:
            return _config(wake_id, same[0])
        if callback.id in known:
            callback = replace(callback, id=_OURS + uuid4().hex)
    await callbacks.add(relay, agent, wake_id, callback)
    return _config(wake_id, callback)


async def listed(relay: Relay, agent: Agent, wake_id: str) -> list[Config]:
    known = await callbacks.listed(relay, agent, wake_id)
    return [_config(wake_id, callback) for callback in known if callback.id.startswith(_OURS)]


async def remove(relay: Relay, agent: Agent, wake_id: str, config_id: str) -> None:
    await callbacks.remove(relay, agent, wake_id, _OURS + config_id)


def _headers(config: Config) -> dict[str, str]:
    scheme, credentials = config.authentication.scheme.strip(), config.authentication.credentials.strip()
    authorization = f"{scheme} {credentials}" if scheme and credentials else ""
    headers = {_TOKEN: config.token.strip(), _AUTHORIZATION: authorization}
    return {name: value for name, value in headers.items() if value}


def _config(wake_id: str, callback: callbacks.Callback) -> Config:
    scheme, _, credentials = callback.headers.get(_AUTHORIZATION, "").partition(" ")
    return Config(
        id=callback.id.removeprefix(_OURS),
        task_id=wake_id,
        url=callback.url,
        token=callback.headers.get(_TOKEN),
        authentication=a2a.AuthenticationInfo(scheme=scheme, credentials=credentials) if scheme else None,
    )
