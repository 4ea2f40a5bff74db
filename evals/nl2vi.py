"""Measurements in the shape of NL2VI's Tables 4 and 7, and TIFA's published sample. Table 3 is `evals.planners`."""

import csv
import io
import random
from functools import cache

from evals import data, harness
from veridraw import images
from veridraw.agent.screen import follows
from veridraw.files import read_json, read_json_lines, read_text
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
    art, rng, asked = harness.fresh(args), random.Random(0), {}
    check_for = cache(lambda question: art.checks_for([question])[-1])
    for row in csv.DictReader(io.StringIO(read_text(args.data / "benchmarks/dsg/dsg-1k-anns.csv"))):
        asked.setdefault(row["text"], []).append(row["question_natural_language"])
    texts, kept = rng.sample(sorted(asked)[args.split == "test" :: 2], 60), {True: [], False: []}
    for text in texts:
        own = rng.sample(asked[text], min(3, len(asked[text])))
        others = [
            rng.choice(asked[other]) for other in rng.sample([other for other in texts if other != text], len(own))
        ]
        for valid, questions in ((True, own), (False, others)):
            kept[valid] += follows(text, list(map(check_for, questions)))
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
    arguments = harness.arguments(__doc__, ["matchers", "screening", "sample"], split="test")
    for part in arguments.parts:
        globals()[part](arguments)
