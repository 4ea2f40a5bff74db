"""`veridraw caption`."""

from functools import partial
from pathlib import Path

from veridraw.apps.cli import terminal
from veridraw.apps.cli.arguments import Arguments
from veridraw.tools import captioner


def caption(args: Arguments) -> int:
    source, art = Path(args.given.source).expanduser(), args.illustrator()
    if not source.is_dir():
        with terminal.working("Describing"):
            levels = art.caption(source)
        if args.json:
            terminal.print_json({"image": source, "captions": levels})
        else:
            terminal.out.print(terminal.table(("Level", "Caption"), enumerate(levels, 1)))
        return 0
    with terminal.progress() as report:
        path, problems = captioner.caption_folder(art.backends.verifier.panel, source, partial(report, "Describing"))
    for problem in problems:
        terminal.note(f"veridraw: {problem}")
    terminal.print_json({"file": path, "problems": problems}) if args.json else terminal.say(f"Wrote {path}.")
    return 2 if problems else 0
