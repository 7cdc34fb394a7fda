import io

import pytest
from PIL import Image

from sayso.core.pixels import from_bytes, from_data_url, opaque
from tests.support.pictures import drawing


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return from_bytes(file.getvalue())


def corner(picture):
    return Image.open(io.BytesIO(picture.data)).convert("RGBA").getpixel((1, 1))


@pytest.mark.parametrize(
    ("kind", "mode"), [("PNG", "RGBA"), ("PNG", "LA"), ("PNG", "P"), ("WEBP", "RGBA"), ("GIF", "RGBA")]
)
@pytest.mark.parametrize(
    ("inks", "backdrop"), [(["black"], 255), (["#777"], 255), (["white"], 0), (["black", "white"], 118)]
)
def test_a_transparent_picture_gets_the_backdrop_that_shows_its_ink(kind, mode, inks, backdrop):
    shown = opaque(from_data_url(drawing(*inks, kind=kind, mode=mode)))
    assert corner(shown) == (backdrop, backdrop, backdrop, 255)
    assert from_bytes(shown.data) == shown


def test_only_the_ink_that_touches_the_backdrop_counts():
    image = Image.new("RGBA", (100, 100))
    image.paste("black", (10, 10, 90, 90))
    image.paste("white", (12, 12, 88, 88))
    assert corner(opaque(saved(image, "PNG"))) == (255, 255, 255, 255)


def test_an_opaque_or_animated_picture_is_left_alone():
    solid, clear = Image.new("RGBA", (9, 9), "red"), Image.new("RGBA", (9, 9))
    for picture in (saved(solid, "PNG"), saved(clear, "PNG", save_all=True, append_images=[solid])):
        assert opaque(picture) is picture
