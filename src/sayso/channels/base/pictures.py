"""Fitting a picture to a platform's limits."""

import asyncio
import io
from collections.abc import Collection

from sayso.core.picture import Picture

_LONGEST_JPEG_SIDE = 65_500


async def fit(picture: Picture, *, most_bytes: int, types: Collection[str] | None = None) -> Picture:
    """The picture itself if it is small enough and of one of the media `types`, or else a JPEG that fits."""
    if len(picture.data) <= most_bytes and (types is None or picture.media_type in types):
        return picture
    return await asyncio.to_thread(_as_jpeg, picture, most_bytes)


def _as_jpeg(picture: Picture, most_bytes: int) -> Picture:
    from PIL import Image, ImageOps  # slow to import, and most pictures fit

    with Image.open(io.BytesIO(picture.data)) as original:
        upright = ImageOps.exif_transpose(original)
    if upright.mode == "I;16":  # converting 16-bit grey would clip nearly all of it to white
        upright = upright.point(lambda value: value / 257)
    upright = upright.convert("RGBA")
    image = Image.new("RGB", upright.size, "white")
    image.paste(upright, mask=upright)
    side = min(max(image.size), _LONGEST_JPEG_SIDE)
    while True:
        image.thumbnail((side, side))
        saved = io.BytesIO()
        image.save(saved, "JPEG", quality=85)
        if saved.tell() <= most_bytes or side == 1:
            return Picture(saved.getvalue(), "image/jpeg", *image.size)
        side = max(1, int(side * 0.9 * (most_bytes / saved.tell()) ** 0.5))
