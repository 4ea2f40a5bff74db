"""Gives each element of a scene its part: a thing, the backdrop, a dish's vessel, the signboard, or none."""

from dataclasses import dataclass, field

from veridraw.colours import code_of
from veridraw.scene import Element, Scene
from veridraw.tools.generate.sketch import art, backdrop, dishes
from veridraw.tools.generate.sketch.art import Art
from veridraw.tools.generate.sketch.layout import MOST_COPIES, Thing
from veridraw.words import head, singular

_SIZES = {"small": 0.6, "little": 0.6, "tiny": 0.45, "big": 1.4, "large": 1.4, "huge": 1.7, "giant": 1.7}
_SIGNS = ("sign", "signboard", "signpost", "billboard", "placard", "plaque")
_PAGES = ("poster", "banner", "card", "flyer", "invitation", "postcard", "logo", "label", "cover", "headline", "title")
"""With lettering on it, the whole picture is one of these."""
_MOST_THINGS = 10
_MOST_BESIDE_A_DISH = 3
_STRESS = 1.3


@dataclass
class Cast:
    things: list[Thing] = field(default_factory=list)
    place: str | None = None
    """The backdrop, where an element asks for one."""
    sign: Element | None = None
    lacking: list[str] = field(default_factory=list)


def choose(scene: Scene, variant: int = 0, stressed: tuple[str, ...] = (), has_backdrop: bool = True) -> Cast:
    # Required elements come first, so that garnish never takes the last free place.
    elements = sorted(scene.elements, key=lambda element: not element.required) + _namesakes(scene)
    found = [_art_for(element, scene, variant) for element in elements]
    vessels = {one.vessel for one in found if one and one.vessel}
    settings = [element for element, one in zip(elements, found, strict=True) if _may_be_setting(element, one, scene)]
    cast = Cast()
    if has_backdrop and not code_of(scene.background or ""):
        cast.place = backdrop.place_showing([head(element.name) for element in settings])

    for element, one in zip(elements, found, strict=True):
        noun = head(element.name)
        if element in settings and backdrop.shows(cast.place, noun):
            continue
        if noun in vessels and not (one and one.dish) and not element.colour and _copies_asked(element) <= 1:
            continue
        if scene.lettering and noun in _PAGES:
            continue
        if scene.lettering and noun in _SIGNS and not cast.sign and _copies_asked(element) <= 1:
            cast.sign = element
            continue
        if not one or len(cast.things) >= _MOST_THINGS or _copies_asked(element) > MOST_COPIES:
            cast.lacking.append(element.name)
            continue
        if element.required or _suits_as_garnish(element, one, cast, scene, stressed):
            cast.things.append(_thing(element, one, is_first=not cast.things, stressed=stressed))
    return cast


def _namesakes(scene: Scene) -> list[Element]:
    """What a dish is named after, to stand beside it. Only a banana tells banana bread from any other."""
    if len(scene.elements) > _MOST_BESIDE_A_DISH or not art.find_dish(scene.dish):
        return []
    if any(element.required and element.name != scene.dish for element in scene.elements):
        return []
    names = [name for name in dishes.flavours_in(scene.dish) if art.find(name)]
    room = _MOST_BESIDE_A_DISH + 1 - len(scene.elements)
    return [Element(name=name, required=False) for name in names[: min(room, 2)]]


def _art_for(element: Element, scene: Scene, variant: int) -> Art | None:
    if element.name == scene.dish:
        extras = [other.name for other in scene.elements if not other.required]
        return art.find_dish(element.name, variant, extras)
    return art.find(element.name, variant)


def _may_be_setting(element: Element, one: Art | None, scene: Scene) -> bool:
    if element.name == scene.dish or _copies_asked(element) > 1:
        return False
    if not one:
        return True
    # A table that the picture is about, or that has a colour or something under it, has to be seen whole.
    is_placed = any(
        element.label in (link.subject, link.other) and not (link.other == element.label and link.relation == "on")
        for link in scene.links
    )
    return not (element is scene.elements[0] or element.colour or element.count or is_placed)


def _suits_as_garnish(element: Element, one: Art, cast: Cast, scene: Scene, stressed: tuple[str, ...]) -> bool:
    if singular(element.name) in map(singular, scene.absent):
        return False
    if scene.dish and element.name != scene.dish and (not one.food or one.dish or dishes.is_meat_or_fish(element.name)):
        return False  # Beside a dish, raw meat, a live fish or a second dish would mislead.
    if any(thing.art.svg == one.svg for thing in cast.things):
        return False
    if stressed and cast.things and not _is_stressed(element, stressed):
        return singular(element.name) in dishes.flavours_in(scene.dish)
    return True


def _is_stressed(element: Element, stressed: tuple[str, ...]) -> bool:
    return element.name in stressed or element.label in stressed


def _copies_asked(element: Element) -> int:
    """0 where no number is asked for."""
    if element.count:
        return element.count
    if not element.span:
        return 0
    fewest, most = element.span
    return max(fewest, min(most or fewest, 3))


def _thing(element: Element, one: Art, is_first: bool, stressed: tuple[str, ...]) -> Thing:
    if colour := code_of(element.colour or ""):
        one = art.recoloured(one, colour)
    copies = _copies_asked(element)
    if not copies:
        is_several = element.plural and is_first and not one.dish and not art.is_a_pair(element.name)
        copies = 3 if is_several else 1
    scale = next((_SIZES[trait] for trait in element.traits if trait in _SIZES), 1.0)
    if _is_stressed(element, stressed):
        scale *= _STRESS
    return Thing(element.label, one, copies, scale, garnish=not element.required and not is_first)
