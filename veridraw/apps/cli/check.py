"""`veridraw check` and `veridraw calibrate`."""

from pathlib import Path

from veridraw import files
from veridraw.apps.cli import terminal
from veridraw.apps.cli.arguments import Arguments
from veridraw.errors import InputError
from veridraw.requirements import derive
from veridraw.settings import validated
from veridraw.types import Plan


def check(args: Arguments) -> int:
    """Exits with 0 only when every image passes."""
    text, plan_file, questions = args.raw("text"), args.raw("plan"), args.raw("ask") or []
    if (text is not None and plan_file) or (text is None and not plan_file and not questions):
        raise InputError("Give --text or --plan, or --ask, or --ask with one of the others.")
    if plan_file:
        stored = files.read_json(plan_file)
        text = validated(
            Plan, stored.get("plan", stored) if isinstance(stored, dict) else stored, f"plan in {plan_file}:"
        )
    with terminal.working("Checking"):
        art = args.illustrator(attended=True)
        if questions:
            plan = art.plan(text, literal=True, style="", require=[]) if isinstance(text, str) else text
            text = Plan(visual_prompt="", checks=derive.joined(plan.checks if plan else [], art.checks_for(questions)))
        verdicts = art.check_all(args.given.images, text)
    ranked = sorted(zip(args.given.images, verdicts, strict=True), key=lambda pair: -pair[1].score)
    if args.json:
        rows = [{"image": image, **verdict.model_dump()} for image, verdict in ranked]
        terminal.print_json(rows[0] if len(rows) == 1 else rows)
    for image, verdict in [] if args.json else ranked:
        status = "verified" if verdict.passed else "unverified"
        terminal.say(f"{image}: {status}, score {verdict.score:.2f}", f"bold {terminal.COLOURS[status]}")
        terminal.out.print(
            terminal.findings_table(verdict) if verdict.findings else "The text states nothing that can be checked.", ""
        )
    return int(not all(verdict.passed for verdict in verdicts))


def calibrate(args: Arguments) -> int:
    from veridraw.tools.verify import calibration, fitting

    source, art = Path(args.given.source), args.illustrator()
    keep = args.get("keep", fitting.KEEP)
    rows = [
        validated(fitting.Labelled, row, f"row {n} of {source}:")
        for n, row in enumerate(files.read_json_lines(source), 1)
    ]
    fitting.require_enough([row.right for row in rows], keep)
    examples = []
    with terminal.working("Measuring") as show:
        for number, row in enumerate(rows, 1):
            show(f"Measuring image {number} of {len(rows)}")
            checks = art.plan(row.text, literal=True).checks
            examples.append(fitting.measure(art.backends.verifier, source.parent / row.image, checks, row.right))
    fitted = fitting.fit(
        examples, [model.name for model in art.backends.verifier.panel], keep, art.backends.verifier.calibration
    )
    path = files.write(calibration.path_for(fitted.models, art.settings.home), fitted.model_dump_json(indent=2))
    right, wrong = fitting.pass_rates(examples, fitted)
    if args.json:
        terminal.print_json({"file": path, "right_passed": right, "wrong_passed": wrong, "calibration": fitted})
    else:
        terminal.say(
            f"On these rows, {right:.0%} of right images and {wrong:.0%} of wrong ones pass. Expect a "
            "little worse on new ones."
        )
        terminal.say(f"These models now use {path}. Delete it to go back.")
    return 0
