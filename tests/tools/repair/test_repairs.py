"""Each repair through the loop, with the real OCR, pixels and cut-outs."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont

from tests import fakes
from tests.fakes import Scripted, call, picture, reading, sketched
from veridraw import Illustrator
from veridraw.colours import as_hex
from veridraw.conversation import Conversation
from veridraw.models.presets import PRESETS
from veridraw.tools.generate.base import Drawing, Generator
from veridraw.tools.repair import recolour
from veridraw.tools.verify import colour, ocr


def actions(result):
    return [attempt.action for attempt in result.attempts]


def words_in(image):
    return [line.text for line in ocr.read(image) if len(line.text) > 1]


def poster(*lines, ground="#F4E9D0"):
    image = Image.new("RGB", (448, 448), ground)
    image.paste(picture("dog").crop((4, 20, 24, 90)).resize((120, 120)), (164, 170))
    for words, y in zip(lines, (70, 380), strict=False):
        ImageDraw.Draw(image).text((224, y), words, "#202020", ImageFont.load_default(44), "mm")
    return image


def test_lettering_that_stays_garbled_is_typeset(make):
    art = make(generator=lambda prompt, seed: poster("GRAMD OPENNIG", "xqzt wvrb"))
    result = art.draw('A poster that says "Grand Opening" with a dog', candidates=1)
    assert actions(result) == ["generate_image", "generate_image", "set_lettering"] and result.status == "verified"
    after = Image.open(result.image)
    assert words_in(after) == ["Grand Opening"]
    assert after.crop((0, 150, 448, 310)).tobytes() == poster().crop((0, 150, 448, 310)).tobytes()


def test_a_users_picture_keeps_its_other_text_and_repairs_stack(cli, remote):
    poster("GRAMD OPENING", "Saturday 9am").save("mine.png")
    text = 'A poster that says "Grand Opening" with a dog on a #0B3D91 background'
    status, result, _ = cli("draw", "--from", "mine.png", text, "--literal", "--llm", PRESETS["lite"].llm, "--json")
    assert status == 0 and not remote.seen("image")
    assert sorted(attempt["action"] for attempt in result["attempts"]) == ["check_upload", "recolour", "set_lettering"]
    after = Image.open(result["image"])
    assert words_in(after) == ["Grand Opening", "Saturday 9am"]
    assert after.getpixel((3, 3)) == (0x0B, 0x3D, 0x91) and after.getpixel((224, 230)) == fakes.BLOTS["dog"]
    assert Image.open("mine.png").getpixel((3, 3)) == (0xF4, 0xE9, 0xD0)


def test_the_chat_recolours_an_attached_picture(lite):
    before = sketched("thing: a red | car", "background: white")
    *_, turn = Conversation(lite).send("make the car #1B7F5C", before)
    assert actions(turn.result) == ["check_upload", "recolour"] and "it was repaired" in turn.reply
    changed = (np.asarray(Image.open(turn.image)) != np.asarray(before)).any(-1)
    assert turn.verdict.passed and 0.1 < changed.mean() < 0.4 and not changed[:40].any()


@given(st.tuples(*[st.integers(0, 255)] * 3))
def test_recolouring_hits_any_value_and_keeps_shading_and_surroundings(rgb):
    pixels = np.full((60, 60, 3), 255, np.uint8)
    pixels[15:46, 15:46] = np.linspace(0.7, 1.2, 31)[:, None, None] * (190, 40, 40)
    image, target = Image.fromarray(pixels), as_hex(*rgb)
    after = np.asarray(recolour.recoloured(image, recolour.thing(image, [(0.25, 0.25, 0.77, 0.77)]), target))
    assert colour.difference(as_hex(*after[30, 30]), target) <= 3
    assert (np.diff(colour.lab(after[18:44:5, 30])[:, 0]) > -0.6).all() and not (after[18, 30] == after[42, 30]).all()
    assert (after[:14] == 255).all() and (after[:, 47:] == 255).all()


class Tracer(Generator):
    """It cannot count, but it follows a picture that it is given."""

    edits = True

    def draw(self, order):
        return Drawing(order.image or sketched("thing: 2 lemons", "background: blue"))


def test_a_layout_guide_fixes_a_count_and_brings_its_credit(shared_home):
    art, plan = (
        Illustrator("lite", generator=Tracer(), home=shared_home),
        fakes.plan("thing: 3 lemons", "background: blue"),
    )
    result = art.draw("three lemons on a blue background", plan=plan)
    assert actions(result) == ["generate_image", "guide_layout"]
    assert (result.status, result.usage.llm_calls) == ("verified", 0) and "Twemoji" in result.credit


def test_an_openai_edit_changes_only_its_region(make, server):
    server.draw = lambda prompt, seed: Image.new("RGB", (8, 8), "black")
    llm = Scripted(
        replies=[
            reading("A cat.", "cat"),
            call("edit_image", instruction="Replace the apple with a cat.", region="apple"),
        ]
    )
    roles = {name: value for name, value in server.roles().items() if name.startswith("generator")}
    before = sketched("thing: a apple", "thing: a tree", "link: apple | left of | tree", "background: white")
    result = make(llm=llm, **roles).draw("a cat", image=before, max_images=1)
    [request] = server.seen("image")
    assert (
        request["body"]["prompt"] == "Replace the apple with a cat."
        and request["body"]["image"].tobytes() == before.tobytes()
    )
    hole = np.asarray(request["body"]["mask"])[..., 3] == 0
    changed = (np.asarray(Image.open(result.attempts[1].image)) != np.asarray(before)).any(-1)
    assert changed.any() and not changed[~hole].any() and not hole[:, 300:].any()


@pytest.mark.parametrize(
    ("generator", "lines", "tools"),
    [
        (fakes.painter("dog"), ["thing: a cat"], set()),
        ("sketch", ["thing: a dog", "thing: a cat"], set()),
        (Tracer(), ["thing: a cat"], {"edit_image"}),
        (Tracer(), ["thing: 2 cats"], {"edit_image", "guide_layout"}),
        (Tracer(), ["thing: 2 zithers"], {"edit_image"}),
        (fakes.painter("dog"), ["thing: a dog", "background: #101010"], {"recolour"}),
        (fakes.painter("dog"), ["thing: a cat", "background: #101010"], set()),
    ],
)
def test_tools_are_offered_only_where_they_can_help(make, generator, lines, tools):
    llm = Scripted()
    make(llm=llm, generator=generator).draw("a picture", plan=fakes.plan(*lines), max_images=2)
    assert llm.offered == [{"generate_image", "ask_image", *tools}]
