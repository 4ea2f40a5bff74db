"""`veridraw fusion train`."""

import os
from pathlib import Path

from veridraw import captions
from veridraw.apps.cli import terminal
from veridraw.apps.cli.arguments import Arguments
from veridraw.errors import InputError
from veridraw.files import writable
from veridraw.fusion.recipe import Recipe
from veridraw.settings import validated
from veridraw.tools.generate.sketch.art import CREDIT


def fusion(args: Arguments) -> int:
    if not args.raw("out") or bool(args.raw("data")) == bool(args.raw("scenes")):
        raise InputError("Give --out DIR, and either --data DIR or --scenes N.")
    out, scenes = writable(args.get("out", Path())), args.raw("scenes") and args.count("scenes", 1)
    harder = args.get("harder", False)
    given = {name: value for name in Recipe.model_fields if (value := args.raw(name)) is not None}
    recipe = validated(
        Recipe, {"data": out / f"scenes-{scenes}{'-harder' * harder}", "credit": CREDIT if scenes else None} | given
    )
    if str(args.raw("device")) == "cpu":
        os.environ["ACCELERATE_USE_CPU"] = "true"

    from accelerate import Accelerator

    from veridraw.fusion.training import train
    from veridraw.scenes import folder

    accelerator = Accelerator()
    with accelerator.main_process_first():
        if scenes and not (recipe.data / captions.FILE).exists():
            with terminal.working("Painting the scenes"):
                folder.write(recipe.data, scenes, recipe.seed, harder)
    with terminal.progress(quiet=not accelerator.is_main_process) as report:
        histories = train(recipe, out, report)
    if accelerator.is_main_process and args.json:
        terminal.print_json({"model": out / "model", "histories": histories})
    elif accelerator.is_main_process:
        terminal.say(f"Trained. See {out / 'loss.png'} and {out / 'samples'}, then: --generator fusion:{out / 'model'}")
    return 0
