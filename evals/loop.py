"""The whole loop with real models: recipes and guides, and revision against reseeding."""

import random
from collections import Counter

from evals import data, harness, scenes
from veridraw import Illustrator
from veridraw.words import indefinite


def _guide(row: dict) -> tuple[str, str]:
    return row["title"], "\n".join([row["title"], *row["steps"]])[:20_000]


def texts(args, recipes: int, guides: int) -> list[tuple[str, str]]:
    """Whole recipes, and guides with all their steps, each with its title."""
    rng, pools = random.Random(0), []
    for pool, seen in (
        (data.recipes(args.data, args.split, photos=False), 30),
        (data.guides(args.data, args.split), 10),
    ):
        developed_on = rng.sample(pool, seen)  # `sketch` was improved on these, so they are left out.
        pools.append([row for row in pool if row not in developed_on])
    found = [(row["title"], row["text"]) for row in rng.sample(pools[0], recipes)]
    chosen = rng.sample(pools[1], guides)
    return found + list(map(_guide, chosen))


def unseen(args) -> list[tuple[str, str]]:
    """`sketch` was also corrected on what `texts` gives, and on the test recipes with photos. These are the rest."""
    rng = random.Random(0)
    recipes, guides = data.recipes(args.data, "test", photos=False), data.guides(args.data, "test")
    seen = {row["title"] for row in rng.sample(recipes, 30) + rng.sample(guides, 10)}
    seen |= {title for title, _ in texts(args, 30, 10)}
    recipes = [row for row in recipes if row["title"] not in seen] + data.recipes(args.data, "fit", photos=True)
    found = [(row["title"], row["text"]) for row in recipes[: args.recipes]]
    return found + [_guide(row) for row in guides if row["title"] not in seen][: args.guides]


def documents(args) -> None:
    art, items = harness.fresh(args), unseen(args)
    rows = harness.kept(args.out / f"loop-{args.split}.jsonl", items, lambda item: art.draw(item[1]).model_dump())
    verified = [row["status"] == "verified" for row in rows]
    harness.contact_sheet(
        args.out / f"loop-{args.split}.png",
        [(row["image"], title, ok) for row, (title, _), ok in zip(rows, items, verified, strict=True)],
    )
    print(dict(Counter(row["status"] for row in rows)), f"{sum(row['usage']['images'] for row in rows)} images")
    harness.table(
        ["Verified", "Recipes", "Guides"],
        [map(harness.share, (verified, verified[: args.recipes], verified[args.recipes :]))],
    )


def revision(args) -> None:
    """The generator leaves out the second thing, whatever the seed, until the prompt puts that thing first."""
    rng = random.Random(0)

    def run(pair: list[str]) -> dict:
        def stubborn(prompt: str, seed: int):
            first, second = (prompt.lower().find(name) for name in pair)
            return scenes.sketched(*(f"thing: a {name}" for name in (pair if 0 <= second < first else pair[:1])))

        art = Illustrator(args.preset, generator=stubborn, home=home)
        return art.draw(" and ".join(map(indefinite, pair)), candidates=1).model_dump()

    home = harness.fresh(args).settings.home
    rows = harness.kept(
        args.out / "loop-revision.jsonl", [rng.sample(scenes.THINGS["test"], 2) for _ in range(args.pairs)], run
    )
    revisions = [attempt["chosen_by"] == "llm" for row in rows for attempt in row["attempts"][1:]]
    cells = [
        [row["attempts"][0]["verdict"]["passed"] for row in rows],
        [row["status"] == "verified" for row in rows],
        revisions,
    ]
    harness.table(
        [
            "Verified on the first prompt (all that reseeding gives)",
            "Verified by the loop",
            "Revisions by the LLM's own call",
        ],
        [map(harness.share, cells)],
    )


if __name__ == "__main__":
    arguments = harness.arguments(__doc__, ["documents", "revision"], split="test", recipes=30, guides=10, pairs=10)
    for part in arguments.parts:
        globals()[part](arguments)
