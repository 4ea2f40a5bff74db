"""Measurements in the shape of NL2VI's Tables 3, 4 and 7, and TIFA's published sample."""

import csv
import io
import random
from concurrent.futures import ThreadPoolExecutor

from evals import data, harness, loop
from veridraw import images
from veridraw.agent.screen import supported
from veridraw.files import read_json, read_json_lines, read_text
from veridraw.language import vocabulary
from veridraw.language.checks import from_question
from veridraw.words import content
from veridraw.words import head
from veridraw.scoring import tifa
from veridraw.scoring.bench import Bench
from veridraw.tools.verify.matching import MATCHERS, matches
from veridraw.tools.verify.vqa.base import Query

KINDS = {
    "What animal is this?": "bird,cat,dog,horse,sheep,cow,elephant,bear,zebra,giraffe",
    "What vehicle is in the picture?": "bicycle,car,motorcycle,airplane,bus,train,truck,boat",
    "What food is in the picture?": "banana,apple,sandwich,orange,broccoli,carrot,hot dog,pizza,donut,cake",
    "What furniture is in the picture?": "chair,couch,bed,dining table,bench",
    "What sports equipment is in the picture?": (
        "frisbee,skis,snowboard,kite,baseball bat,skateboard,surfboard,tennis racket"
    ),
    "What device is in the picture?": "tv,laptop,cell phone,microwave,oven,refrigerator",
}


def prompts(args) -> None:
    """Table 3. The truth is a recipe's title, or GenEval's own labels: never the product's reader."""
    art, rng = harness.fresh(args), random.Random(0)
    recipes = loop.texts(args, 40, 0)
    geneval = rng.sample(list(read_json_lines(args.data / "benchmarks/geneval/evaluation_metadata.jsonl")), 60)
    texts = [text for _, text in recipes] + [row["prompt"] for row in geneval]
    with ThreadPoolExecutor(10) as pool:
        plans = list(pool.map(art.plan, texts))

    def has_title(title: str, plan) -> bool:
        words = content(title.partition("(")[0]) - {*vocabulary.PUFFERY, *map(head, vocabulary.PUFFERY)}
        return words <= content(plan.visual_prompt)

    def has_labels(row: dict, plan) -> bool:
        def checked(kind: str, name: str, value: str = "") -> bool:
            own = (c for c in plan.checks if c.required and c.kind == kind and head(c.subject) == head(name))
            return any(not value or value in (c.expected, c.relation) for c in own)

        return all(
            content(w["class"]) <= content(plan.visual_prompt)
            and checked("object", w["class"])
            and (w["count"] == 1 or checked("count", w["class"], str(w["count"])))
            and ("color" not in w or checked("attribute", w["class"], w["color"]))
            and ("position" not in w or checked("position", w["class"], w["position"][0]))
            for w in row["include"]
        )

    kept = [has_title(title, plan) for (title, _), plan in zip(recipes, plans, strict=False)]
    kept += [has_labels(row, plan) for row, plan in zip(geneval, plans[40:], strict=True)]
    invented = [content(plan.visual_prompt) - content(text) for text, plan in zip(texts, plans, strict=True)]
    rows = [
        [
            name,
            *map(
                harness.share,
                (kept[part], [bool(w) for w in invented[part]], [bool(w - vocabulary.PROPS) for w in invented[part]]),
            ),
        ]
        for name, part in (("Recipes", slice(40)), ("GenEval prompts", slice(40, None)))
    ]
    harness.table(["Texts", "All requirements kept", "Any word added", "Any added besides a bowl or plate"], rows)
    print("Lost:", [plan.visual_prompt for plan, fine in zip(plans, kept, strict=True) if not fine], "\n")


def matchers(args) -> None:
    """Table 4. Each answer is matched with COCO's class, and with another class of the same kind."""
    rng, fitted = random.Random(0), {row.group for row in data.pairs(args.data, "fit")}
    models, marks = harness.fresh(args).backends.verifier.panel[:2], {}
    items = [
        item
        for item in read_json_lines(args.data / "photos/items.jsonl")
        if (item["image"] in fitted) == (args.split == "fit")
    ]
    cases = []
    for item in items:
        large = {name for name, _, _, w, h in item["boxes"] if w * h > item["width"] * item["height"] / 25}
        for question, listed in KINDS.items():
            there = [name for name in listed.split(",") if name in item["counts"]]
            if len(there) == 1 and there[0] in large:
                cases.append(
                    (item["image"], question, there[0], rng.choice([n for n in listed.split(",") if n not in there]))
                )
    for image, question, right, wrong in cases[:30]:
        for model in models:
            answer = model.ask(images.load(args.data / "photos" / image), [Query(question, ())])[0].answer
            for matcher in MATCHERS:
                marks.setdefault((model.name, matcher), []).append(
                    [matches(matcher, question, answer, one) for one in (right, wrong)]
                )
    rows = [[*key, *(harness.share([pair[side] for pair in pairs]) for side in (0, 1))] for key, pairs in marks.items()]
    harness.table(["Model", "Matcher", "Right class accepted", "Wrong class accepted"], rows)


def screening(args) -> None:
    """Table 7. A prompt's own DSG questions are the valid ones, and as many from other prompts the invalid."""
    rng, asked = random.Random(0), {}
    for row in csv.DictReader(io.StringIO(read_text(args.data / "benchmarks/dsg/dsg-1k-anns.csv"))):
        asked.setdefault(row["text"], []).append(row["question_natural_language"])
    texts, kept = rng.sample(sorted(asked)[args.split == "test" :: 2], 60), {True: [], False: []}
    for text in texts:
        own = rng.sample(asked[text], min(3, len(asked[text])))
        others = [
            rng.choice(asked[other]) for other in rng.sample([other for other in texts if other != text], len(own))
        ]
        for valid, questions in ((True, own), (False, others)):
            checks = [
                from_question(question)[-1].model_copy(update={"id": str(n)}) for n, question in enumerate(questions)
            ]
            kept[valid] += supported(text, checks)
    precision = [True] * sum(kept[True]) + [False] * sum(kept[False])
    harness.table(["Precision", "Recall", "Invalid kept"], [map(harness.share, (precision, kept[True], kept[False]))])


def sample(args) -> None:
    folder = args.data / "benchmarks/tifa"
    ours = tifa.score(
        folder / "sample_question_answers.json", Bench(harness.fresh(args), folder / "sample_imgs.json", args.out)
    )
    theirs = read_json(folder / "sample_evaluation_result.json")
    rows = [[name, f"{score:.3f}", f"{theirs['caption_scores'][name]:.3f}"] for name, score in ours.items.items()]
    harness.table(
        ["TIFA's sample", "`score` with BLIP", "Published"],
        [*rows, ["mean", f"{ours.score:.3f}", f"{theirs['tifa_average']:.3f}"]],
    )


if __name__ == "__main__":
    arguments = harness.arguments(__doc__, ["prompts", "matchers", "screening", "sample"], split="test")
    for part in arguments.parts:
        globals()[part](arguments)
