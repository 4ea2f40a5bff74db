"""Shares the page out between the pieces of lettering and the things, so that none overlap."""

from veridraw.scene import Scene
from veridraw.tools.generate.sketch.layout import Area

_SPOTS = ("top", "bottom", "left", "right", "centre")


def divide(page: Area, scene: Scene, has_things: bool) -> tuple[Area, dict[str, Area]]:
    """The stage for the things, and an area for each piece of lettering, by its words."""
    pieces: dict[str, list[str]] = {}
    for words in dict.fromkeys(scene.lettering):
        spot = scene.spot_of(words)
        pieces.setdefault(spot if spot in _SPOTS else _free_spot(scene, has_things), []).append(words)
    stage, bands = _bands(page, set(pieces), has_things)
    areas = {}
    for spot, stack in pieces.items():
        # The first piece of a stack is its headline.
        shares = [2, *[1] * (len(stack) - 1)]
        for index, words in enumerate(stack):
            areas[words] = bands[spot].part(0, sum(shares[:index]) / sum(shares), 1, shares[index] / sum(shares))
    return stage, areas


def _free_spot(scene: Scene, has_things: bool) -> str:
    """For lettering whose place is left open."""
    taken = {scene.spot_of(words) for words in scene.lettering}
    taken |= {link.relation for link in scene.links if not link.other}
    liked = ("top", "bottom") if has_things else ("centre", "top", "bottom")
    return next((spot for spot in liked if spot not in taken), liked[0])


def _bands(page: Area, spots: set[str], has_things: bool) -> tuple[Area, dict[str, Area]]:
    depth = 0.2 if has_things and {"top", "bottom"} <= spots else 0.28
    if has_things and "centre" in spots:
        depth = 0.14
    breadth = 0.28 if "centre" in spots or (has_things and {"left", "right"} <= spots) else 0.4
    top, bottom = (depth if spot in spots else 0.0 for spot in ("top", "bottom"))
    left, right = (breadth if spot in spots else 0.0 for spot in ("left", "right"))
    # The middle bands keep the same distance from both edges, or they would not be in the middle.
    above, beside = max(top, bottom, 0.22), max(left, right)
    bands = {
        "top": page.part(0, 0, 1, depth),
        "bottom": page.part(0, 1 - depth, 1, depth),
        "left": page.part(0, above, breadth, 1 - 2 * above),
        "right": page.part(1 - breadth, above, breadth, 1 - 2 * above),
        "centre": page.part(beside, above, 1 - 2 * beside, 1 - 2 * above),
    }
    if has_things and "centre" in spots:
        bands["centre"] = page.part(beside, 0.4, 1 - 2 * beside, 0.2)
        top, bottom = (top, 0.6) if bottom > top else (0.6, bottom)
    stage = page.part(left, top, 1 - left - right, 1 - top - bottom)
    return (stage.part(0.03, 0.04, 0.94, 0.92) if spots else stage), bands
