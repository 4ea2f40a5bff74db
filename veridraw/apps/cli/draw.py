"""`veridraw draw` and `veridraw plan`."""

from pathlib import Path

from veridraw.apps.cli import terminal
from veridraw.apps.cli.arguments import Arguments
from veridraw.files import writable
from veridraw.memory.runs import export


def draw(args: Arguments) -> int:
    review = terminal.review if args.get("review", False) else None
    events = args.illustrator(attended=True).stream(
        args.text(), image=args.given.start or args.raw("from"), review=review, **args.options
    )
    out = writable(args.get("out", Path()))
    return terminal.report(export(terminal.follow(events).result, out), args.json)


def plan(args: Arguments) -> int:
    with terminal.working("Planning"):
        made = args.illustrator(attended=True).plan(args.text(), **args.options)
    if args.json:
        terminal.print_json(made)
    elif made.question:
        terminal.say(made.question)
    else:
        terminal.say(f"Visual prompt: {made.visual_prompt}\n", "bold")
        terminal.out.print(terminal.checks_table(made))
        for line in terminal.reading(made):
            terminal.say(line, "dim")
    return 0
