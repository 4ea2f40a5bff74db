"""`veridraw score`."""

from pathlib import Path

from veridraw.apps.cli import terminal
from veridraw.apps.cli.arguments import Arguments
from veridraw.files import writable
from veridraw.scoring import capsbench, dsg, geneval, prompts, tifa
from veridraw.scoring.bench import Bench

_RULES = {
    "tifa": tifa.score,
    "dsg": dsg.score,
    "dpg": dsg.score_dpg,
    "geneval": geneval.score,
    "hard": prompts.score_hard,
    "ocr": prompts.score_ocr,
    "capsbench": capsbench.score,
}


def score(args: Arguments) -> int:
    name, source, images = args.given.benchmark, Path(args.given.source), args.raw("images")
    with terminal.working("Scoring") as show:
        out = writable(args.get("out", Path("scores")))
        bench = Bench(args.illustrator(), images and Path(images), out, show, args.raw("column"))
        if (name == "hard" and not images) or (name == "capsbench" and source.is_dir()):
            path = (prompts.save_hard_set if name == "hard" else capsbench.save_questions)(source, bench)
            then = f"veridraw score {name} {path}{' --images DIR' * (name == 'hard')}"
            terminal.print_json({"questions": path}) if args.json else terminal.say(f"Wrote {path}. Next: {then}")
            return 0
        report = _RULES[name](source, bench)
    report.missing, report.models = bench.missing, report.models or {"vqa": bench.vqa.name}
    if report.missing:
        terminal.note(
            f"{len(report.missing)} items have no image or caption and are left out, such as {report.missing[0]}."
        )
    paths = report.save(bench.out)
    if args.json:
        terminal.print_json(report)
    else:
        rows = [*report.categories.items(), (f"overall, {len(report.items)} items", report.score)]
        terminal.out.print(terminal.table(("Category", "Score"), ((label, f"{value:.3f}") for label, value in rows)))
        terminal.say("\n".join([*report.notes, f"Wrote {paths[0]} and {paths[1]}."]))
    return 0
