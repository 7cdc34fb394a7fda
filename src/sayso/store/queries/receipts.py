"""A receipt as it is stored. Whole, it would be half of a wake, and most of it is the same in every one.

Its header and claims are decoded and deflated, and its signature follows after one dot.
"""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

# Stored receipts refer to these bytes, so they never change.
_USUAL = (
    b'{"kind":"policy","name":"policy","channel":null}"telegram""slack""discord""web""approve""reject""reply"'
    b'"timeout_rejected""cancelled""critical""high""low"https://'
    b'{"alg":"EdDSA","kid":"","typ":"JWT"}\n{"iss":"http://127.0.0.1:","sub":"wk_","iat":1,'
    b'"workspace":"ws_default","status":"resolved","decision":"","decided_by":{"kind":"human","name":"Owner",'
    b'"channel":"api"},"approvers":[{"kind":"human","name":"Owner","channel":"api","id":"person_owner"}],'
    b'"severity":"medium","action":null,"ask_hmac":null,"request_sha256":"","answer_sha256":"",'
    b'"values_sha256":null,"note_sha256":null}'
)
_WINDOW = -11  # 2 KiB with no header; a larger window is slower to set up


def pack(receipt: str) -> str:
    header, claims, signature = receipt.split(".")
    deflater = zlib.compressobj(level=3, wbits=_WINDOW, memLevel=2, zdict=_USUAL)
    deflated = deflater.compress(_decode(header) + b"\n" + _decode(claims)) + deflater.flush()
    return f"{_encode(deflated)}.{signature}"


def unpack(stored: str) -> str:
    deflated, _, signature = stored.partition(".")
    if "." in signature:  # format 0001 stored it whole
        return stored
    header, claims = zlib.decompressobj(_WINDOW, _USUAL).decompress(_decode(deflated)).split(b"\n", 1)
    return f"{_encode(header)}.{_encode(claims)}.{signature}"


def _encode(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def _decode(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
