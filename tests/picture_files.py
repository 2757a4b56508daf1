"""One test card, saved in each form that cameras and editors write."""

import struct

import pillow_heif
from PIL import Image, ImageCms

RED, GREEN, BLUE, GREY, WHITE = (200, 30, 30), (30, 160, 60), (40, 60, 200), (128,) * 3, (255,) * 3
COLOURS = [RED, GREEN, BLUE, GREY]
GREYS = [(40,) * 3, (100,) * 3, (160,) * 3, (220,) * 3]


def card(colours=COLOURS, size=(400, 200)):
    """Four quarters, in reading order, so that a turn or a flip shows."""
    image = Image.new("RGBA" if len(colours[0]) == 4 else "RGB", (2, 2))
    image.putdata(colours)
    return image.resize(size, Image.Resampling.NEAREST)


def quarters(image):
    """The colours at the quarters' centres, as seen on white paper."""
    seen = Image.alpha_composite(Image.new("RGBA", image.size, WHITE), image.convert("RGBA"))
    width, height = seen.size
    return [seen.getpixel((width * x // 4, height * y // 4))[:3] for y in (1, 3) for x in (1, 3)]


def alike(some, others, tolerance=12):
    pairs = zip(some, others, strict=True)
    return all(
        abs(a - b) <= tolerance for one, other in pairs for a, b in zip(one, other, strict=True)
    )


def save_every_form(folder):
    """Gives the colours that each file should show, by its name."""
    pillow_heif.register_heif_opener()
    folder.mkdir(parents=True, exist_ok=True)
    expected = {}

    def save(name, image, colours=COLOURS, **options):
        image.save(folder / name, **options)
        expected[name] = colours

    for name in (
        "a.JPG",
        "a.jfif",
        "a.png",
        "a.gif",
        "a.webp",
        "a.avif",
        "a.HEIC",
        "a.tif",
        "a.bmp",
    ):
        save(name, card())
    save("misnamed.png", card(), format="JPEG")
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A camera's maker"
    for suffix in ("jpg", "png", "webp", "avif", "heic", "tiff"):
        save(f"turned.{suffix}", card().rotate(90, expand=True), exif=exif.tobytes())
    save("cmyk.jpg", card().convert("CMYK"))
    save("cmyk.tif", card().convert("CMYK"), compression="tiff_lzw")
    save("palette.png", card().quantize(4))
    deep = card(GREYS).convert("L").convert("I").point(lambda value: value * 257).convert("I;16")
    save("deep.png", deep, GREYS)
    save("deep.tif", deep, GREYS)
    clear = card([(0, 0, 0, 0), *((*colour, 255) for colour in COLOURS[1:])])
    for name in ("clear.png", "clear.webp", "clear.gif", "clear.tif"):
        save(name, clear, [WHITE, *COLOURS[1:]])
    swapped = card([(green, red, blue) for red, green, blue in COLOURS])
    for name in ("profile.jpg", "profile.png"):
        save(name, swapped, icc_profile=_profile_with_red_and_green_swapped())
    save("bad-profile.jpg", card(), icc_profile=b"not a profile")
    return expected


def _profile_with_red_and_green_swapped():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    end = 132 + 12 * struct.unpack(">I", profile[128:132])[0]  # of its table of tags
    tags = profile[:end].replace(b"rXYZ", b"----").replace(b"gXYZ", b"rXYZ")
    return tags.replace(b"----", b"gXYZ") + profile[end:]
