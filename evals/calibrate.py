"""Fits a shipped calibration on the `fit` half of each set: --panel small, or quick, which leaves SmolVLM out."""

from functools import cache
from pathlib import Path

from evals import data, harness
from veridraw.models import presets
from veridraw.tools.verify import fitting

KEEP = 0.74
PANELS = {"small": presets.SMALL_VERIFIERS, "quick": presets.QUICK_VERIFIERS}


def main() -> None:
    args = harness.arguments(__doc__, panel="small")
    art, examples = harness.fresh(args, vqa=PANELS[args.panel]), []
    planned = cache(lambda text: art.plan(text, literal=True))
    sets = [
        (2, data.rated(args.data, "fit", 112 / 256)),
        (2, data.pairs(args.data, "fit")),
        (1, data.dishes(args.data, "fit")),
        (1, data.objects(args.data, "fit")),
        (1, data.drawn("objects", "fit", 24)),
        (1, data.techniques(args.data, "fit")),
        (1, data.sketches(args.data, "fit", 14)),
        (1, data.parts(args.data, "fit", planned)),
    ]
    for weight, rows in sets:
        labels = [
            (row.rating - data.WRONG) / (data.RIGHT - data.WRONG) if row.right is None else row.right for row in rows
        ]
        rights = sum(label > 0.5 for label in labels)
        for row, label in zip(rows, labels, strict=True):
            example = fitting.measure(art.backends.verifier, row.image, planned(row.text).checks, label)
            # Within a set, right and wrong rows weigh the same in all.
            example.weight = weight / (rights if label > 0.5 else len(rows) - rights)
            examples.append(example)
    fitted = fitting.fit(examples, [model.name for model in art.backends.verifier.panel], KEEP)
    path = Path(fitting.__file__).parent / "fitted" / f"{args.panel}.json"
    path.write_text(fitted.model_dump_json(indent=2) + "\n")
    print(f"Wrote {path}")


if __name__ == "__main__":
    main()
