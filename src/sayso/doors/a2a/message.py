"""From a message's parts to an ask."""

from typing import Any

from a2a.types import a2a_pb2 as a2a
from a2a.utils.errors import ContentTypeNotSupportedError
from google.protobuf.json_format import MessageToDict

from sayso.core import plain
from sayso.core.ask import Ask
from sayso.core.errors import Invalid
from sayso.core.picture import data_url
from sayso.core.validation import Input, parse


class _Stated(Input):
    question: str = ""


def read(params: a2a.SendMessageRequest) -> Ask:
    """Text is the question, a file is its picture, and data holds any field of the REST call.

    Metadata is an unknown field, and so tells asks apart.
    """
    message = params.message
    metadata = {"metadata": params.metadata, "message.metadata": message.metadata}
    fields: dict[str, Any] = {name: MessageToDict(value) for name, value in metadata.items() if value}
    texts: list[str] = []
    pictures: list[str | None] = []
    for part in message.parts:
        match part.WhichOneof("content"):
            case "text":
                screenshot, text = plain.split(part.text)
                pictures.append(screenshot)
                texts.append(text)
            case "data":
                if not part.data.HasField("struct_value"):
                    raise Invalid("parts: a data part must hold an object")
                fields |= _whole_numbers(MessageToDict(part.data))
            case "raw" | "url":
                pictures.append(_picture(part))
            case _:
                raise Invalid("parts: each must hold text, data or a file")
    if (stated := parse(_Stated, fields).question) not in texts:
        texts.append(stated)
    given = [picture for picture in (*pictures, fields.get("image")) if picture]
    if len(given) > 1:
        raise Invalid("image: is over the limit of one picture")
    question = "\n\n".join(text for text in texts if text.strip())
    if isinstance(form := fields.get("form"), dict):
        fields["form"] = _required_first(form)
    return parse(Ask, fields | {"question": question, "image": given[0] if given else None})


def _whole_numbers(value: Any) -> Any:
    """Protobuf has only floats, and the option `1` must not come back as "1.0". Its maps have no order."""
    if isinstance(value, dict):
        return {name: _whole_numbers(value[name]) for name in sorted(value)}
    if isinstance(value, list):
        return [_whole_numbers(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _required_first(form: dict[str, Any]) -> dict[str, Any]:
    """The order of `required` is the only order that reaches us."""
    match form:
        case {"properties": dict() as properties, "required": list() as required}:
            first = {
                name: properties[name] for name in required if isinstance(name, str) and name in properties
            }
            return form | {"properties": first | properties}
    return form


def _picture(part: a2a.Part) -> str:
    is_untyped = part.media_type in ("", "application/octet-stream")
    if not (is_untyped or part.media_type.lower().startswith("image/")):
        raise ContentTypeNotSupportedError("A file must be a PNG, JPEG, WebP or GIF picture.")
    if part.HasField("raw"):
        return data_url(part.raw, "image/png")  # its true type is read from its bytes
    if not part.url.startswith("data:"):
        raise Invalid("image: send the file's bytes, as Sayso fetches no URL")
    return part.url
