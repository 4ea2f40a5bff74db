"""Typesetting and recolouring on real generated images. Each writes a sheet of pictures before and after."""

import itertools
import random
from collections.abc import Iterator
from functools import cache

import numpy as np
from PIL import Image

from evals import data, harness, scenes
from veridraw import images
from veridraw.colours import as_hex
from veridraw.tools.repair import lettering, recolour
from veridraw.tools.verify import colour, ocr
from veridraw.tools.verify.lettering import best_match
from veridraw.tools.verify.locator import Locator


def _pictures(args, each: int) -> Iterator[tuple[Image.Image, str]]:
    """In random order, at most `each` for a prompt."""
    rows, seen = data.rated(args.data, args.split), []
    for row in random.Random(0).sample(rows, len(rows)):
        if seen.count(row.text) < each:
            seen.append(row.text)
            yield images.load(row.image), row.text


def _untouched(before: Image.Image, after: Image.Image, region: np.ndarray) -> bool:
    return bool((np.asarray(before) == np.asarray(after))[~region].all())


def _sheet(args, name: str, cases: list[tuple[Image.Image, Image.Image, str, bool]]) -> None:
    cells = [cell for before, after, title, fine in cases for cell in ((before, "", True), (after, title, fine))]
    harness.contact_sheet(args.out / f"repairs-{name}.png", cells, columns=10, side=190)


def typesetting(args) -> None:
    """Half of the pictures have text of the generator's own, as far as the set has that many."""
    rng, found, seen = random.Random(args.split), {True: [], False: []}, []

    def scan(image: Image.Image) -> dict:
        return {"text": ocr.any_text(image) and any(len(line.text) > 2 for line in ocr.read(image))}

    for image, _ in _pictures(args, 6):
        seen.append(image)
        found[harness.kept(args.out / f"repairs-{args.split}.jsonl", seen, scan)[-1]["text"]].append(image)
        if len(found[True]) >= args.count // 2:
            break
    cases, marks = [], []
    for image in (found[True] + found[False])[: args.count]:
        words = " ".join(rng.sample(scenes.WORDS[args.split], rng.randint(1, 4))).title()
        after, region = lettering.typeset_into(image, [words])
        lines = ocr.read(after)
        likeness, own = best_match(words, lines)
        left = [line for line in lines if line not in own and len(line.text) > 1]
        marks.append((likeness == 1, not left, _untouched(image, after, region)))
        cases.append((image, after, words, all(marks[-1])))
    _sheet(args, "typesetting", cases)
    columns = [*zip(*marks, strict=True), list(map(all, marks))]
    harness.table(
        ["Had text", "Exact words", "No other text read", "Same outside the region", "All three"],
        [[len(found[True]), *map(harness.share, columns)]],
    )


def recolouring(args) -> None:
    """The first thing in the prompt that the detector finds gets a random colour."""
    art = harness.fresh(args)
    planned = cache(lambda text: art.plan(text, literal=True))

    def located() -> Iterator[tuple[Image.Image, str, list]]:
        for image, text in _pictures(args, 2):
            names = [element.name for element in planned(text).scene.elements[:3]]
            locator = Locator(image, names, None)
            for name in names:
                boxes = locator.find(name)
                if boxes and all((box[2] - box[0]) * (box[3] - box[1]) < 0.7 for box in boxes):
                    yield image, name, boxes
                    break

    rng, cases, marks = random.Random(args.split), [], []
    for image, name, boxes in itertools.islice(located(), args.count):
        target, weights = as_hex(*(rng.randrange(256) for _ in range(3))), recolour.thing(image, boxes)
        after, core = recolour.recoloured(image, weights, target), weights > 0.9
        middle = as_hex(*np.median(np.asarray(after)[core], axis=0).round().astype(int))
        seen = [colour.inside(after, box, 0.08) for box in boxes]
        checked = all(one and colour.difference(one, target) <= colour.OBJECT_TOLERANCE for one in seen)
        marks.append((colour.difference(middle, target) <= 3, _untouched(image, after, weights > 0), checked))
        cases.append((image, after, f"{name} {target}", all(marks[-1])))
    _sheet(args, "recolouring", cases)
    harness.table(
        ["The region's median is within 3", "Same outside the region", "The verifier's colour check then passes"],
        [map(harness.share, zip(*marks, strict=True))],
    )


if __name__ == "__main__":
    arguments = harness.arguments(__doc__, ["typesetting", "recolouring"], split="test", count=40)
    for part in arguments.parts:
        globals()[part](arguments)
