import numpy as np
import pytest
from PIL import Image, ImageCms

from tests.fakes import picture, plan
from veridraw import InputError, images

SEEN = picture("dog", "cat")
GREY = SEEN.convert("L")


def turned():
    exif = Image.Exif()
    exif[0x0112] = 6
    return SEEN.rotate(90), {"exif": exif}


def hidden_under_transparency():
    image = picture("dog", "cat", "ball").convert("RGBA")
    image.paste((40, 40, 200, 0), (52, 20, 73, 91))
    return image, {}


VARIANTS = {
    "turned.png": turned,
    "turned.jpg": turned,
    "plain.webp": lambda: (SEEN, {"lossless": True}),
    "palette.png": lambda: (SEEN.quantize(), {}),
    "moving.gif": lambda: (SEEN.quantize(), {"save_all": True, "append_images": [picture("ball")]}),
    "cmyk.jpg": lambda: (SEEN.convert("CMYK"), {"quality": 95}),
    "clear.png": hidden_under_transparency,
    "profiled.png": lambda: (SEEN, {"icc_profile": ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()}),
    "misnamed.jpg": lambda: (SEEN, {"format": "PNG"}),
    "grey.png": lambda: (GREY, {}),
    "grey-alpha.png": lambda: (GREY.convert("LA"), {}),
    "grey-16.png": lambda: (Image.fromarray(np.asarray(GREY).astype(np.uint16) * 257), {}),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_a_file_loads_as_a_person_sees_it(make, tmp_path, name):
    image, options = VARIANTS[name]()
    image.save(tmp_path / name, **options)
    wanted = GREY.convert("RGB") if "grey" in name else SEEN
    assert np.abs(np.asarray(images.load(tmp_path / name), dtype=int) - np.asarray(wanted)).mean() < 3
    wish = plan("thing: a dog", "thing: a cat", "absent: a ball")
    assert make().check(tmp_path / name, wish).passed == ("grey" not in name)


@pytest.mark.parametrize("format", ["png", "jpeg", "webp"])
def test_a_cut_off_file_is_an_error(tmp_path, format):
    data = images.encode(Image.effect_noise((200, 200), 50).convert("RGB"), format)
    (tmp_path / "cut").write_bytes(data[: len(data) // 2])
    with pytest.raises(InputError, match="Cannot read"):
        images.load(tmp_path / "cut")


def test_other_unusable_files_name_their_cause(tmp_path):
    Image.new("1", (9000, 9000)).save(tmp_path / "vast.png")
    (tmp_path / "text.png").write_text("hello")
    for name, cause in {"vast.png": "64,000,000 pixels", "text.png": "not a PNG", "gone.png": "No such file"}.items():
        with pytest.raises(InputError, match=cause):
            images.load(tmp_path / name)
