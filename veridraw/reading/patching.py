"""Applies a patch, so that what it does not name stays."""

from veridraw.reading.guard import clash
from veridraw.reading.reading import Patch, Reading
from veridraw.requirements import AnyRequirement, Lettering, Presence


def patched(reading: Reading, patch: Patch) -> Reading:
    """A thing or lettering that is added under an old id takes the old one's place, and keeps what refers to it."""
    successors = {one.id: one for one in patch.add if isinstance(one, Presence | Lettering)}
    kept: list[AnyRequirement] = []
    gone = set()
    for number, old in enumerate(reading.requirements, 1):
        id = old.id if isinstance(old, Presence | Lettering) else None
        if id in successors:
            kept.append(successors[id])
        elif number in patch.remove or any(clash(old, new) for new in patch.add):
            gone.add(id)
        else:
            kept.append(old)
    kept = [one for one in kept if gone.isdisjoint(one.refers_to())]
    return Reading(
        genre="request" if reading.genre == "caption" else reading.genre,
        set_aside=patch.set_aside,
        requirements=kept + [one for one in patch.add if one not in kept],
        aspect=patch.aspect or reading.aspect,
        transparent=reading.transparent if patch.transparent is None else patch.transparent,
        visual_prompt=patch.visual_prompt,
        doubts=list(dict.fromkeys(reading.doubts + patch.doubts)),
    )
