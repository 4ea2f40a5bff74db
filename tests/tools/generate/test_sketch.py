import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from veridraw.tools.generate.base import Order
from veridraw.tools.generate.sketch import art
from veridraw.tools.generate.sketch.generator import Sketch
from veridraw.tools.verify import ocr
from veridraw.tools.verify.islands import islands


def draw(prompt, **more):
    return Sketch().draw(Order(prompt, **{"size": (384, 384)} | more))


def test_every_name_in_the_catalogue_has_art():
    for section in ("synonyms", "dishes"):
        for names in art.catalogue()[section].values():
            assert all(art.find(name, variant) for name in names.split(", ") for variant in (0, 1)), names


def test_synonyms_match_and_poor_matches_are_declined():
    assert art.find("puppies") == art.find("dog") and art.find("dog house") == art.find("house")
    assert [art.find(name) for name in ("gyroscope", "brake shoe", "guinea pig")] == [None] * 3


def test_what_has_no_art_is_reported_and_never_written():
    drawing = draw("a cat and a gyroscope")
    assert drawing.left_out == ["gyroscope"] and not any(
        "gyro" in line.text.lower() for line in ocr.read(drawing.image)
    )


def test_only_twemoji_needs_credit():
    assert "CC BY 4.0" in draw("a cat").credit and draw('a poster that says "Hi"').credit is None


@pytest.mark.parametrize("count", [1, 2, 3, 5, 8])
def test_copies_stand_apart(count):
    assert len(islands(draw(f"{count} apples on a #FFFFFF background").image)) == count


def test_colours_are_exact():
    image = draw("a #123456 car on a #FEDCBA background").image
    assert [colour for _, colour in sorted(image.getcolors(2**24), reverse=True)[:2]] == [
        (0xFE, 0xDC, 0xBA),
        (0x12, 0x34, 0x56),
    ]


def test_a_revised_prompt_enlarges_the_subject_and_a_negative_one_removes_a_thing():
    def width(prompt):
        [(left, _, right, _)] = islands(draw(f"{prompt} on a #FFFFFF background").image)
        return right - left

    assert width("a tomato in close-up") > 1.1 * width("a tomato")
    assert len(islands(draw("a tomato and a lemon on a #FFFFFF background", negative_prompt="lemon").image)) == 1


PARTS = [
    "a cat",
    "three dogs",
    "a bowl",
    "the sun",
    "on",
    "in",
    "left of",
    "above",
    "and",
    "at the top",
    'that says "<b>&"',
    "soup",
    "90 stars",
    "on #102030",
]


@given(
    st.lists(st.sampled_from(PARTS), max_size=8).map(" ".join),
    st.integers(0, 9),
    st.sampled_from([(64, 64), (300, 100), (100, 300)]),
)
@settings(max_examples=60)
def test_any_prompt_draws_the_same_picture_twice(prompt, seed, size):
    first, second = (draw(prompt, seed=seed, size=size).image for _ in range(2))
    assert first.size == size and first.tobytes() == second.tobytes()
