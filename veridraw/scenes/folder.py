"""Captions for the world's scenes at three levels of detail, and a training folder full of them."""

import random
from pathlib import Path

from veridraw import captions, files, images
from veridraw.scenes import world
from veridraw.words import indefinite, plural

_COUNTS = {2: "two", 3: "three", 4: "four"}
_FRAMES = ["{}"] * 6 + ["{}.", "{}.", "a picture of {}", "an illustration of {}."]
_PICTURES_A_BRIEF = 4


def caption(brief: world.Brief, level: int) -> str:
    """Level 0 has the things; 1 adds the background; 2 adds the colours that the brief's kind does not turn on."""
    phrases = []
    for group in brief.groups:
        colour = f"{group.paint} " if group.paint and (level == 2 or brief.kind.startswith("color")) else ""
        several = group.count > 1
        phrases.append(
            f"{_COUNTS[group.count]} {colour}{plural(group.name)}" if several else indefinite(colour + group.name)
        )
    link = f"to the {brief.relation}" if (brief.relation or "").endswith(" of") else brief.relation or "and"
    # The kept checkpoint learned white without its article.
    colour = brief.background if brief.background == "white" else indefinite(brief.background)
    return f" {link} ".join(phrases) + (f" on {colour} background" if level else "")


def write(folder: Path, scenes: int, seed: int = 0, harder: bool = False) -> None:
    """None of the scenes has a held-out combination. One in five names its background by RGB value.

    `harder` scenes more often hold two things, and most of them draw on many more paints.
    """
    rng, rows = random.Random(seed), list[captions.Captioned]()
    folder.mkdir(parents=True, exist_ok=True)
    while len(rows) < scenes:
        [kind] = rng.choices(list(world.KINDS), list((world.HARDER if harder else world.KINDS).values()))
        paints = world.MORE_PAINTS if harder and rng.random() < 0.7 else world.PAINTS
        brief = next(world.briefs(rng, kind, held_out=False, by_value=rng.random() < 0.2, paints=paints))
        frame = rng.choice(_FRAMES)
        own = [frame.format(caption(brief, level)) for level in range(3)]
        own = [text[0].upper() + text[1:] for text in own] if frame.endswith(".") else own
        for _ in range(min(_PICTURES_A_BRIEF, scenes - len(rows))):
            rows.append(captions.Captioned(image=f"{len(rows):06}.png", captions=own))
            picture = world.paint(brief.background, world.arrange(brief, rng))
            (folder / rows[-1].image).write_bytes(images.encode(picture, "png"))
    files.write(folder / captions.FILE, "".join(f"{row.model_dump_json()}\n" for row in rows))
