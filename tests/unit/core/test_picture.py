import io

import pytest
from PIL import Image

from sayso.core import limits
from sayso.core.errors import Invalid, TooLarge
from sayso.core.picture import checked_type
from tests.support.steps import picture


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
def test_the_type_is_read_from_the_first_bytes(kind):
    assert checked_type(picture(kind)) == f"image/{kind.lower()}"


def test_a_phones_photo_with_a_depth_map_is_a_jpeg():
    frame, saved = Image.new("RGB", (8, 8)), io.BytesIO()
    frame.save(saved, "MPO", save_all=True, append_images=[frame])
    assert checked_type(saved.getvalue()) == "image/jpeg"


@pytest.mark.parametrize("data", [b"", b"<svg/>", b"RIFF\0\0\0\0WAVE", picture("BMP"), b" " + picture()])
def test_any_other_file_is_refused(data):
    with pytest.raises(Invalid, match="is not a whole PNG"):
        checked_type(data)


def test_a_file_over_the_limit_is_refused():
    with pytest.raises(TooLarge):
        checked_type(picture().ljust(limits.PICTURE_BYTES + 1))
