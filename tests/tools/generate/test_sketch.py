from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageColor

from veridraw.colours import code_of
from veridraw.errors import BackendError
from veridraw.scene import Element, Link, Scene
from veridraw.tools.generate.base import Order
from veridraw.tools.generate.sketch import art, dishes, typeset
from veridraw.tools.generate.sketch.cast import choose
from veridraw.tools.generate.sketch.generator import Sketch
from veridraw.tools.generate.sketch.layout import Area
from veridraw.tools.generate.sketch.page import divide
from veridraw.tools.generate.sketch.pen import Look, Pen
from veridraw.tools.generate.sketch.tables import listed, table
from veridraw.tools.verify.islands import islands

SPOTS = ["top", "bottom", "left", "right", "centre"]


def scene_of(*elements, **more):
    return Scene(elements=[Element(name=one) if isinstance(one, str) else one for one in elements], **more)


def draw(scene, prompt="", **more):
    return Sketch().draw(Order(prompt, scene=scene, **{"size": (384, 384)} | more))


def middle_of(image, colour):
    rows, columns = np.nonzero((np.asarray(image) == ImageColor.getrgb(code_of(colour))).all(-1))
    return columns.mean() / image.width, rows.mean() / image.height


def test_every_name_in_the_catalogue_has_art():
    for section in ("synonyms", "things", "produce"):
        for names in table("catalogue")[section].values():
            assert all(art.find(name, variant) for name in listed(names) for variant in (0, 1)), names


def test_every_row_of_dishes_can_be_drawn():
    for drawing, look in {(row.drawing, row.look) for row in dishes.rows() if row.drawing != "none"}:
        assert art.sprite(Pen().document(drawing, look), 16).width > 4, drawing
    for piece in filter(None, (table("ingredients")["pieces"] | table("ingredients")["toppings"]).values()):
        assert Pen().document(piece, Look())


def test_no_name_has_two_rows():
    assert [words for words, uses in Counter(row.words for row in dishes.rows()).items() if uses > 1] == []


@pytest.mark.parametrize(
    ("name", "drawing"),
    [
        ("tortilla soup", "soup"),
        ("borscht soup", "cream-soup"),
        ("tiramisu dessert", "layered-square"),
        ("spaghetti al limone", "long-pasta"),
        ("crème brûlée", "brulee"),
        ("pickled radishes", "pickles"),
        ("pizza dough", "dough"),
        ("thai beef salad", "pieces-on-leaves"),
        ("crepes with jam", "crepes"),
    ],
)
def test_the_kind_of_dish_decides_its_drawing(name, drawing):
    assert dishes.look_up(name)[0] == drawing


@pytest.mark.parametrize("name", ["", "寿司", "chicken kiev", "stuffed chicken breast", "rice cakes", "soup ladle"])
def test_a_dish_is_not_guessed(name):
    assert art.find_dish(name) is None


def test_ingredients_decide_the_colour_and_the_pieces():
    (_, pale), (_, red) = dishes.look_up("carbonara pasta"), dishes.look_up("tomato pasta")
    assert ImageColor.getrgb(pale.main)[1] > 200 > 100 > ImageColor.getrgb(red.main)[1]
    assert pale.bits[0].startswith("lardon")
    assert dishes.look_up("carrot cake", ["eggs", "walnuts"])[1].bits == dishes.look_up("walnut cake")[1].bits


def test_a_plateful_is_for_recipes_and_a_pair_is_one_thing():
    assert len(islands(draw(scene_of(Element(name="muffins", count=2), background="blue")).image)) == 2
    assert art.find_dish("muffins").vessel == "plate" and not art.find("muffins").vessel
    assert choose(scene_of(Element(name="brake pads", plural=True))).things[0].copies == 1


def test_no_live_animal_stands_beside_a_dish():
    scene = scene_of("lamb and carrot stew", Element(name="lamb", required=False), dish="lamb and carrot stew")
    assert [thing.label for thing in choose(scene).things] == ["lamb and carrot stew", "carrot"]
    assert Sketch().lacks(scene) == []


def test_synonyms_match_and_poor_matches_are_declined():
    assert art.find("puppies") == art.find("dog") and art.find("dog house") == art.find("house")
    for name in (
        "gyroscope",
        "brake shoe",
        "guinea pig",
        "evaporator fan",
        "drive belt",
        "steel bar",
        "toilet roll",
        "phone camera",
    ):
        assert art.find(name) is None, name


def test_the_prompt_is_not_read():
    scene = scene_of("cat")
    assert draw(scene, "a dog in close-up, plain, serif").image.tobytes() == draw(scene).image.tobytes()


def test_what_has_no_art_is_reported():
    scene = scene_of("cat", "gyroscope", Element(name="star", count=90))
    assert Sketch().lacks(scene) == draw(scene).left_out == ["gyroscope", "star"]


@pytest.mark.parametrize("scene", [Scene(), scene_of("gyroscope")])
def test_nothing_to_draw_is_an_error(scene):
    with pytest.raises(BackendError):
        draw(scene)


def test_settings_vessels_and_signs_count_only_when_they_are_drawn():
    assert Sketch().lacks(scene_of("dog", "beach", "sea")) == []
    assert Sketch().lacks(scene_of("dog", "beach", "forest")) != []
    assert Sketch().lacks(scene_of("dog", "beach", background="red")) == ["beach"]
    assert draw(scene_of("dog", "beach"), image=Image.new("RGB", (64, 64))).left_out == ["beach"]
    cast = choose(scene_of("tomato soup", "bowl", "glass", "sign", dish="tomato soup", lettering=["Hi"]))
    assert [thing.label for thing in cast.things] == ["tomato soup", "glass"] and cast.sign and not cast.lacking


def test_garnish_never_takes_the_place_of_a_required_thing():
    required = "cat dog cow pig duck owl frog bee fox bear".split()
    assert Sketch().lacks(scene_of(Element(name="apple", required=False), *required)) == ["apple"]


def test_only_twemoji_needs_credit():
    assert "CC BY 4.0" in draw(scene_of("cat")).credit and draw(Scene(lettering=["Hi"])).credit is None


@pytest.mark.parametrize("count", [1, 2, 3, 5, 8])
def test_copies_stand_apart(count):
    assert len(islands(draw(scene_of(Element(name="apple", count=count), background="white")).image)) == count


def test_colours_are_exact_and_unknown_ones_are_ignored():
    image = draw(scene_of(Element(name="car", colour="#123456"), background="#FEDCBA")).image
    commonest = [colour for _, colour in sorted(image.getcolors(2**24), reverse=True)[:2]]
    assert commonest == [(0xFE, 0xDC, 0xBA), (0x12, 0x34, 0x56)]
    unknown = scene_of(Element(name="car", colour="moody"), background="moody", palette=["moody"])
    assert draw(unknown).image.tobytes() == draw(scene_of("car")).image.tobytes()


def test_links_name_things_by_label():
    cars = [Element(name="car", colour="red", label="one"), Element(name="car", colour="green", label="other")]
    image = draw(scene_of(*cars, links=[Link(subject="one", relation="right of", other="other")])).image
    assert middle_of(image, "red")[0] > 0.5 > middle_of(image, "green")[0]


def test_a_stressed_thing_is_larger():
    def width(**more):
        [(left, _, right, _)] = islands(draw(scene_of("tomato", background="white"), **more).image)
        return right - left

    assert width(stressed=("tomato",)) > 1.1 * width()


def test_each_piece_of_lettering_has_its_own_colour_and_place():
    scene = Scene(lettering=["A", "B"], inks={"A": "red", "B": "blue"}, spots={"A": "bottom", "B": "left"})
    image = draw(scene).image
    assert middle_of(image, "red")[1] > 0.7 and middle_of(image, "blue")[0] < 0.33


@given(st.lists(st.sampled_from([*SPOTS, None]), max_size=6), st.booleans())
def test_lettering_and_things_never_overlap(spots, has_things):
    scene = Scene(lettering=list("abcdef")[: len(spots)])
    scene.spots = {words: spot for words, spot in zip(scene.lettering, spots, strict=True) if spot}
    stage, areas = divide(Area(0, 0, 100, 100), scene, has_things)
    boxes = [area.box for area in [*areas.values(), *[stage] * has_things]]
    for index, one in enumerate(boxes):
        assert one[2] > one[0] and one[3] > one[1]
        for other in boxes[:index]:
            shared = [min(one[axis + 2], other[axis + 2]) - max(one[axis], other[axis]) for axis in (0, 1)]
            assert min(shared) < 1e-6


def test_styles_choose_the_type():
    assert typeset.wants_serif(["elegant look"]) and not typeset.wants_serif(["sans-serif"])


NAMES = st.sampled_from(["cat", "bowl", "sun", "soup", "table", "forest", "kitchen", "space", "sign", "gyroscope"])
RELATIONS = st.sampled_from(["on", "in", "left of", "above", "chasing"])
SCENES = st.builds(
    Scene,
    elements=st.lists(st.builds(Element, name=NAMES, count=st.sampled_from([None, 3, 90])), max_size=5),
    links=st.lists(
        st.builds(Link, subject=NAMES, relation=RELATIONS, other=NAMES)
        | st.builds(Link, subject=NAMES, relation=st.sampled_from(SPOTS)),
        max_size=4,
    ),
    lettering=st.just(["<b>&"]),
    background=st.sampled_from([None, "#102030"]),
)


@given(SCENES, st.integers(0, 9), st.sampled_from([(64, 64), (300, 100), (100, 300)]))
@settings(max_examples=60, deadline=None)
def test_any_scene_draws_the_same_picture_twice(scene, seed, size):
    first, second = (draw(scene, seed=seed, size=size).image for _ in range(2))
    assert first.size == size and first.tobytes() == second.tobytes()
