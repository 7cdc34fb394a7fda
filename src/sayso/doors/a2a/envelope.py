"""Checking a call before the SDK does, as its errors quote the call, to the caller and in the log."""

import re
from typing import Any

from a2a.compat.v0_3 import conversions
from a2a.compat.v0_3 import types as legacy
from a2a.compat.v0_3.jsonrpc_adapter import JSONRPC03Adapter
from a2a.server.routes.jsonrpc_dispatcher import JsonRpcDispatcher
from a2a.utils import errors
from a2a.utils.errors import InvalidParamsError
from a2a.utils.proto_utils import validate_proto_required_fields
from google.protobuf.json_format import ParseDict, ParseError
from pydantic import ValidationError

from sayso.core.validation import explain
from sayso.doors.a2a.versions import Version

_MODELS: dict[str, Any] = JsonRpcDispatcher.METHOD_TO_MODEL | JSONRPC03Adapter.METHOD_TO_MODEL
_VERSIONS = re.compile(r"[01](\.\d+){0,2}")
_FAILED_FIELDS = re.compile(r"(?:Failed to parse \w+ field: )+")
# Requests that the 0.3 model accepts, but whose translation to 1.0 can still fail.
_TRANSLATIONS: dict[type, Any] = {
    legacy.SendMessageRequest: conversions.to_core_send_message_request,
    legacy.SendStreamingMessageRequest: conversions.to_core_send_message_request,
    legacy.GetTaskRequest: conversions.to_core_get_task_request,
}


def call_id(body: Any) -> str | int | None:
    given = body.get("id") if isinstance(body, dict) else None
    return given if type(given) in (str, int) else None


def checked(body: Any, version_header: str | None) -> tuple[dict[str, Any], Version]:
    """The call without unknown members, and its version."""
    if not (isinstance(body, dict) and body.get("jsonrpc") == "2.0" and isinstance(body.get("method"), str)):
        raise errors.InvalidRequestError(
            'The body must be one JSON-RPC request, with "jsonrpc": "2.0" and a method.'
        )
    if call_id(body) is None:
        raise errors.InvalidRequestError("id: must be a string or a whole number")
    if version_header and not _VERSIONS.fullmatch(version_header):
        raise errors.VersionNotSupportedError("A2A-Version: must be 1.0 or 0.3")
    method, params = body["method"], body.get("params")
    if method not in _MODELS:
        raise errors.MethodNotFoundError
    if not isinstance(params, dict | None):
        raise InvalidParamsError("params: must be an object")
    call = {"jsonrpc": "2.0", "id": body["id"], "method": method, "params": params or {}}
    version = Version.of(method)
    if version is Version.LEGACY:
        _check_legacy(call)
    else:
        _check_current(call)
    return call, version


def _check_current(call: dict[str, Any]) -> None:
    try:
        params = ParseDict(call["params"], _MODELS[call["method"]](), ignore_unknown_fields=True)
    except ParseError as error:
        failed = _FAILED_FIELDS.match(str(error))
        path = ".".join(["params", *re.findall(r"parse (\w+)", failed[0] if failed else "")])
        raise InvalidParamsError(f"{path}: is not of the type that A2A 1.0 gives it") from None
    try:
        validate_proto_required_fields(params)
    except InvalidParamsError as error:
        missing = (error.data or {})["errors"][0]["field"]
        raise InvalidParamsError(f"params.{missing}: is required", error.data) from None


def _check_legacy(call: dict[str, Any]) -> None:
    try:
        request = _MODELS[call["method"]].model_validate(call)
        if translate := _TRANSLATIONS.get(type(request)):
            translate(request)
    except ValidationError as error:
        raise InvalidParamsError(explain(error)) from None
    except (ParseError, ValueError, OverflowError, KeyError):
        raise InvalidParamsError("params: holds a file that is not base64, or a value out of range") from None
