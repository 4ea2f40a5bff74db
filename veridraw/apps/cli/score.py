"""`veridraw score`."""

from pathlib import Path

from veridraw.apps.cli import terminal
from veridraw.apps.cli.arguments import Arguments
from veridraw.files import writable
from veridraw.scoring import dsg, geneval, prompts, tifa
from veridraw.scoring.bench import Bench

_RULES = {
    "tifa": tifa.score,
    "dsg": dsg.score,
    "dpg": dsg.score_dpg,
    "geneval": geneval.score,
    "hard": prompts.score_hard,
    "ocr": prompts.score_ocr,
}


def score(args: Arguments) -> int:
    name, source, images = args.given.benchmark, Path(args.given.source), args.raw("images")
    with terminal.working("Scoring") as show:
        bench = Bench(args.illustrator(), images and Path(images), writable(args.get("out", Path("scores"))), show)
        if name == "hard" and not images:
            path = prompts.save_hard_set(source, bench)
            terminal.print_json({"questions": path}) if args.json else terminal.say(
                f"Wrote {path}. Score it by adding --images."
            )
            return 0
        report = _RULES[name](source, bench)
    report.missing, report.models = bench.missing, report.models or {"vqa": bench.vqa.name}
    if report.missing:
        terminal.note(f"{len(report.missing)} items have no image and are left out, such as {report.missing[0]}.")
    paths = report.save(bench.out)
    if args.json:
        terminal.print_json(report)
    else:
        rows = [*report.categories.items(), (f"overall, {len(report.items)} items", report.score)]
        terminal.out.print(terminal.table(("Category", "Score"), ((label, f"{value:.3f}") for label, value in rows)))
        terminal.say("\n".join([*report.notes, f"Wrote {paths[0]} and {paths[1]}."]))
    return 0
