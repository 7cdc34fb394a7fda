import io

from PIL import Image, ImageDraw

from sayso.core.picture import data_url


def drawing(*inks, kind="PNG", mode="RGBA"):
    """A bar of each ink on a transparent ground, as a `data:` URL. The first bar covers (50, 100)."""
    image, saved = Image.new("RGBA", (100 * len(inks), 200)), io.BytesIO()
    for index, ink in enumerate(inks):
        ImageDraw.Draw(image).rectangle((100 * index + 30, 30, 100 * index + 70, 170), ink)
    image.convert(mode).save(saved, kind, lossless=True)
    return data_url(saved.getvalue(), f"image/{kind.lower()}")
