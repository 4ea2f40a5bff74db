"""Speed, each figure beside its baseline in the same run. Run it on an idle machine, with the models downloaded."""

import time
from statistics import median

import torch
from transformers import AutoProcessor, BlipForQuestionAnswering

from evals import data, harness
from veridraw import images
from veridraw.models import devices
from veridraw.tools.verify.vqa.base import Query

BLIP = "Salesforce/blip-vqa-base"
QUESTIONS = [f"Is there {thing}?" for thing in ("a person", "a dog", "a vehicle", "food", "a tree", "a red object")]
QUESTIONS += ["Is this outdoors?", "Is anybody holding something in their hand?"]
BLURBS = [
    "Carrot Ginger Soup. Ready in 30 minutes. Made with: carrots, ginger, onion, stock, salt.",
    "Honey Pancakes. Serve them hot. Made with: flour, eggs, milk, honey, strawberries.",
    "Peach Smoothie. Two minutes in a blender. Made with: peaches, banana, yogurt, ice.",
    "Spinach Curry. Good with rice. Made with: spinach, onion, tomatoes, garlic, cumin.",
    "Cherry Pie. Let it cool first. Made with: cherries, pastry, sugar, lemon.",
]


def timed(work, *args, **options):
    start = time.perf_counter()
    return work(*args, **options), time.perf_counter() - start


def photos(args) -> list:
    rows = list({row.group: row for row in data.pairs(args.data, "test")[::2]}.values())
    return [(images.load(row.image), row.text) for row in rows]


def questions(args) -> None:
    stock, processor = (
        BlipForQuestionAnswering.from_pretrained(BLIP, dtype=torch.float32),
        AutoProcessor.from_pretrained(BLIP),
    )
    art = harness.fresh(args, vqa=f"hf:{BLIP}")

    def one_at_a_time(image) -> list[str]:
        made = (stock.generate(**processor(image, q, return_tensors="pt"), max_new_tokens=8)[0] for q in QUESTIONS)
        return [processor.decode(tokens, skip_special_tokens=True) for tokens in made]

    rows = []
    for image, _ in photos(args)[:5]:
        answers, slow = timed(one_at_a_time, image)
        replies, fast = timed(art.backends.verifier.panel[0].ask, image, [Query(q) for q in QUESTIONS])
        # Mirrored, so that the encoding just made cannot be reused.
        _, whole = timed(art.check, image.transpose(0), questions=QUESTIONS)
        rows.append((slow, fast, whole, sum(a == r.answer for a, r in zip(answers, replies, strict=True))))
    slow, fast, whole = (median(row[column] for row in rows[1:]) for column in range(3))
    cells = [f"{slow:.2f} s", f"{fast:.2f} s ({slow / fast:.1f}x)", f"{whole:.2f} s ({slow / whole:.1f}x)"]
    harness.table(
        ["Precision", "One at a time, float32", "The BLIP backend", "Through `check`", "Same answers"],
        [[devices.fast_dtype(devices.pick()), *cells, f"{sum(row[3] for row in rows)} of {8 * len(rows)}"]],
    )


def warm(args) -> None:
    art = harness.fresh(args)
    checks = [timed(art.check, image, text)[1] for image, text in photos(args)[5:11]][1:]
    draws = [timed(art.draw, text) for text in BLURBS][1:]
    rounds = "/".join(str(result.usage.images) for result, _ in draws)
    cells = [f"{median(checks):.1f} s", f"{median(seconds for _, seconds in draws):.1f} s", rounds]
    harness.table(["`check(image, text)`", "`draw`, warm", "Images in those draws"], [cells])


if __name__ == "__main__":
    arguments = harness.arguments(__doc__, ["questions", "warm"])
    for part in arguments.parts:
        globals()[part](arguments)
