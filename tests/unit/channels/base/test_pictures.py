import asyncio
import io
import random

from PIL import Image

from sayso.channels.base.pictures import fit
from sayso.core.pixels import from_bytes


def saved(image, kind):
    file = io.BytesIO()
    image.save(file, kind)
    return from_bytes(file.getvalue())


def test_a_picture_that_fits_is_left_alone():
    picture = saved(Image.new("RGB", (20, 20)), "PNG")
    assert asyncio.run(fit(picture, most_bytes=10_000, types={"image/png"})) is picture


def test_a_heavy_picture_is_shrunk_until_it_fits():
    noise = saved(Image.frombytes("RGB", (400, 200), random.Random(1).randbytes(240_000)), "PNG")
    fitted = asyncio.run(fit(noise, most_bytes=10_000))
    assert len(fitted.data) <= 10_000
    assert from_bytes(fitted.data) == fitted
    assert round(fitted.width / fitted.height) == 2


def test_another_type_becomes_a_jpeg_with_white_where_it_was_clear():
    clear = saved(Image.new("RGBA", (20, 20)), "WEBP")
    fitted = asyncio.run(fit(clear, most_bytes=10_000, types={"image/png", "image/jpeg"}))
    assert fitted.media_type == "image/jpeg"
    assert Image.open(io.BytesIO(fitted.data)).getpixel((5, 5)) == (255, 255, 255)
