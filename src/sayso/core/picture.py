"""The picture that comes with an ask, as a file. `pixels` looks inside it, and only the server has that."""

import base64
import hashlib
import re
from dataclasses import dataclass, field

from sayso.core import limits
from sayso.core.errors import Invalid, TooLarge

NOT_A_PICTURE = "image: is not a whole PNG, JPEG, WebP or GIF picture"

_DATA_URL = re.compile(r"\s*data:image/[\w.+-]{1,40}(?:;[\w=.-]{1,80}){0,4};base64,", re.IGNORECASE)
_WHITESPACE = b" \t\n\r\v\f"
_SIGNATURE = re.compile(
    rb"(?P<png>\x89PNG\r\n\x1a\n)|(?P<jpeg>\xff\xd8\xff)|(?P<webp>RIFF.{4}WEBP)|(?P<gif>GIF8[79]a)", re.DOTALL
)


@dataclass(frozen=True, slots=True)
class Picture:
    data: bytes = field(repr=False)
    media_type: str
    width: int
    height: int

    @property
    def sha256(self) -> str:
        return digest(self.data)

    @property
    def filename(self) -> str:
        return "picture." + self.media_type.removeprefix("image/")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def data_url(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def data_in(url: str) -> bytes:
    header = _DATA_URL.match(url)
    if not header:
        raise Invalid("image: must be a URL of the form data:image/png;base64,…")
    try:
        return base64.b64decode(url[header.end() :].encode().translate(None, _WHITESPACE), validate=True)
    except ValueError:
        raise Invalid("image: is not valid base64") from None


def checked_type(data: bytes) -> str:
    """The media type that the file's first bytes give. A file of another kind, or too large, is refused."""
    if len(data) > limits.PICTURE_BYTES:
        raise TooLarge(f"image: is over the limit of {limits.PICTURE_BYTES // 2**20} MB")
    if not (signature := _SIGNATURE.match(data)):
        raise Invalid(NOT_A_PICTURE)
    return f"image/{signature.lastgroup}"
