"""Prompts for the loop's arms, each with a judge that is not the loop's verifier."""

import csv
import io
import itertools
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PIL import Image

from evals.fusion import judge
from veridraw import Illustrator
from veridraw.files import read_json_lines, read_text
from veridraw.scenes import folder, world
from veridraw.scoring import geneval
from veridraw.tools.verify.vqa.base import Query

# Half of the kinds are hard ones: counts and positions.
_KINDS = ["counting", "two_object", "position", "color_attr", "mixed", "single_object", "position", "colors"]
_INDIRECT = {
    "fit": [
        "Hi! Could you draw {} for my nephew? Thanks a lot.",
        "I am making flash cards. I need {}.",
        "We are decorating the nursery. Please show me {}.",
        "Hello there. My class is learning new words this week. Can you make me {}? Cheers!",
        "Our newsletter goes out on Friday and we would like {}, please.",
        "It's for a quiz. I'd love {}. Thank you!",
        "My sister turns six soon. Would you illustrate {} for her party invitation?",
        "Quick one for the shop window: {}, thanks.",
    ],
    # Written by a model that had not seen the reader.
    "test": [
        "Hi there! Any chance you could make me a picture of {}?",
        "My niece turns six tomorrow and she keeps asking for {}. Could you draw that for her?",
        "I'm putting together slides for class, and an image of {} would really help. Thanks!",
        "Good morning. I was wondering if you had time to sketch {} for our newsletter.",
        "Thanks for the help earlier! One more thing: I'd love to see {}.",
        "hey, need something for a card i'm making. maybe {}? cheers",
        "Sorry to bother you, but I can't find a picture of {} anywhere. Can you help?",
        "You know what would cheer me up after this long day? A drawing of {}.",
        "If it's not too much trouble, {} is what I had in mind for my blog's picture. Much appreciated.",
        "Hello, our club needs a poster and everyone voted for {}. Would you mind doing the artwork?",
    ],
}


@dataclass
class Task:
    text: str
    is_right: Callable[[Image.Image], bool]
    hard: bool = False
    indirect: bool = False


def in_the_world(split: str, count: int) -> list[Task]:
    """Combinations that the generator never trained on. A third are indirect, and a seventh name an RGB value."""
    rng, tasks = random.Random(f"arms {split} {_INDIRECT[split]}"), []
    for number, kind in zip(range(count), itertools.cycle(_KINDS)):
        brief, indirect = next(world.briefs(rng, kind, held_out=True, by_value=number % 7 == 3)), number % 3 == 2
        text = (rng.choice(_INDIRECT[split]) if indirect else "{}").format(folder.caption(brief, 1))
        tasks.append(Task(text, lambda image, brief=brief: not judge.failure(image, brief), number % 2 == 0, indirect))
    return tasks


def published(path: Path, split: str, count: int, judge_spec: str) -> list[Task]:
    """GenEval's prompts under its rule, or DSG's, where the `judge_spec` model must affirm every question."""

    def by_rule(item: geneval.Item, image: Image.Image) -> bool:
        return not geneval.failure(item, image, None)

    def by_questions(questions: list[str], image: Image.Image) -> bool:
        replies = examiner.backends.verifier.panel[0].ask(image, list(map(Query, questions)))
        return all(reply.answer == "yes" for reply in replies)

    if path.suffix == ".jsonl":
        tasks = [
            Task(row["prompt"], partial(by_rule, geneval.Item(**row)), row["tag"] in ("counting", "position"))
            for row in read_json_lines(path)
        ]
    elif judge_spec:
        examiner, asked = Illustrator("lite", vqa=judge_spec), {}
        for row in csv.DictReader(io.StringIO(read_text(path))):
            asked.setdefault(row["text"], []).append(row["question_natural_language"])
        tasks = [Task(text, partial(by_questions, questions)) for text, questions in asked.items()]
    else:
        raise SystemExit("DSG needs --judge: a VQA spec other than the loop's.")
    half = tasks[split == "test" :: 2]
    return random.Random(0).sample(half, min(count, len(half)))
