"""Decoding a picture: to check that it is whole, and to make it fit to be seen."""

import io
import threading
from functools import lru_cache

from sayso.core import limits
from sayso.core.errors import Invalid, TooLarge
from sayso.core.picture import NOT_A_PICTURE, Picture, checked_type, data_in

_TOO_MANY_PIXELS = f"image: is over the limit of {limits.PICTURE_PIXELS // 1_000_000} megapixels"
_BACKDROPS = (255, 0, 118)  # white, black, and the grey on which both of those can be read
_LEAST_CONTRAST = 80  # of 255
_ONE_AT_A_TIME = threading.Lock()  # the largest picture takes half a gigabyte to work on


def from_data_url(url: str) -> Picture:
    """The picture in a `data:` URL. Its type is taken from its bytes, not from what the URL claims."""
    return from_bytes(data_in(url))


def from_bytes(data: bytes) -> Picture:
    from PIL import Image  # slow to import, and most asks have no picture

    media_type = checked_type(data)
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF")) as image:
            width, height = image.size
            if width * height > limits.PICTURE_PIXELS:
                raise TooLarge(_TOO_MANY_PIXELS)
            image.load()
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise TooLarge(_TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Invalid(NOT_A_PICTURE) from None
    return Picture(data, media_type, width, height)


def opaque(picture: Picture) -> Picture:
    """The picture on a backdrop that shows its ink, as a dark or a light theme would swallow some of it."""
    with _ONE_AT_A_TIME:
        return _on_a_backdrop(picture)


@lru_cache(4)  # each destination and each view wants the same few
def _on_a_backdrop(picture: Picture) -> Picture:
    from PIL import Image, ImageFilter

    with Image.open(io.BytesIO(picture.data)) as original:
        # Converting would lose all frames but the first, or clip 16-bit grey to white.
        is_convertible = not getattr(original, "is_animated", False) and original.mode != "I;16"
        if not (original.has_transparency_data and is_convertible):
            return picture
        image, exif = original.convert("RGBA"), original.getexif()
        original.close()  # frees its pixels
    alpha = image.getchannel("A")
    if alpha.getextrema()[0] == 255:
        return picture
    outline = alpha.filter(ImageFilter.FIND_EDGES)
    flat = Image.new("RGB", image.size, (_backdrop(image.convert("L").histogram(outline)),) * 3)
    flat.paste(image, mask=alpha)
    saved = io.BytesIO()
    kind = "webp" if picture.media_type == "image/webp" else "png"  # a photograph would swell as a PNG
    flat.save(saved, kind, exif=exif, quality=90)
    return Picture(saved.getvalue(), f"image/{kind}", picture.width, picture.height)


def _backdrop(shades: list[int]) -> int:
    """The grey that hides least of the ink. `shades` counts the pixels that will touch it, by their grey."""

    def percent_hidden(backdrop: int) -> int:
        hidden = sum(count for shade, count in enumerate(shades) if abs(shade - backdrop) < _LEAST_CONTRAST)
        return 100 * hidden // max(sum(shades), 1)

    return min(_BACKDROPS, key=percent_hidden)
