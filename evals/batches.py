"""Batches and documents: throughput, scale, kills, and the public recipes."""

import itertools
import json
import random
import re
import subprocess
import sys
import threading
import time
from collections import Counter
from pathlib import Path

import psutil

from evals import data, harness, scenes
from evals.quick import quick
from evals.speed import timed
from tests.loopback import Loopback
from veridraw import Illustrator
from veridraw.apps.batch.job import run_batch
from veridraw.apps.document.job import illustrate, parse
from veridraw.models import small
from veridraw.tools.verify.vqa import blip, siglip, vlm
from veridraw.words import indefinite


def job(art, texts, **how):
    """A batch in a folder of its own: its summary, and its seconds."""
    folder = art.settings.home / f"job-{time.monotonic_ns()}"
    folder.mkdir(parents=True)
    (folder / "in.txt").write_text("\n".join(texts))
    return timed(run_batch, art, folder / "in.txt", folder, **how)


def local(args) -> None:
    """Real models, and the time inside each. `draw` in a loop gets every tenth row's worth of like texts."""
    art, spent = harness.fresh(args), Counter()
    fruits = (
        "apple banana cherry lemon mango peach pear strawberry blueberry coconut pineapple orange grape melon".split()
    )
    dishes = "pie cake smoothie pancakes jam muffins salad pudding".split()
    texts = [
        f"{fruit.title()} {dish.title()}. Ready in 30 minutes. Made with: {fruit}, honey, mint."
        for fruit in fruits
        for dish in dishes
    ]
    texts += [f"{indefinite(a)} and {indefinite(b)}" for a, b in itertools.combinations(scenes.THINGS["test"], 2)][
        ::-1
    ][:112]
    random.Random(0).shuffle(texts)
    art.draw(texts.pop())
    singly = [timed(art.draw, texts.pop(), max_images=1)[1] for _ in range(max(4, args.rows // 10))]

    def clocked(name, work):
        def run(*given):
            answer, seconds = timed(work, *given)
            spent[name] += seconds
            return answer

        return run

    models = {type(model): model for model in art.backends.verifier.panel}
    for name, together in (
        ("small planner", small.load(art.settings.device)._batcher),
        ("BLIP", models[blip.Blip].together),
        ("SigLIP", models[siglip.Siglip].together),
    ):
        together.work = clocked(name, together.work)
    for step in ("_prefix", "_together"):
        setattr(models[vlm.Vlm], step, clocked("SmolVLM", getattr(models[vlm.Vlm], step)))
    summary, seconds = job(art, texts[: args.rows], options={"max_images": 1})
    each, loop = seconds / summary.rows, sum(singly) / len(singly)
    profile = ", ".join(f"{name} {time / summary.rows:.2f} s" for name, time in spent.most_common())
    harness.table(
        ["Rows", "`draw` in a loop, a row", "`batch`, a row", "Of which"],
        [[f"{summary.rows} {summary.statuses}", f"{loop:.2f} s", f"{each:.2f} s ({each / loop:.0%})", profile]],
    )


def remote(args) -> None:
    with Loopback() as server:
        server.delay = 1
        art = Illustrator("lite", **server.roles(), home=harness.fresh(args).settings.home)
        job(art, ["a dog"])
        one, many = (job(art, ["a dog"] * rows, workers=workers)[1] / rows for workers, rows in ((1, 5), (16, 96)))
    harness.table(
        ["One worker, a row", "16 workers, a row", "Speed-up"],
        [[f"{one:.2f} s", f"{many:.3f} s", f"{one / many:.1f}x"]],
    )


def scale(args) -> None:
    art, rows = quick(harness.fresh(args).settings.home), []
    job(art, ["a dog"] * 20, options={"literal": True})
    for count in (1000, 10_000):
        peak, done = [0], threading.Event()

        def watch(peak=peak, done=done) -> None:
            while not done.wait(0.5):
                peak[0] = max(peak[0], psutil.Process().memory_info().rss)

        threading.Thread(target=watch, daemon=True).start()
        used = time.process_time()
        summary, seconds = job(art, [f"a dog{'.' * (n % 7)}" for n in range(count)], options={"literal": True})
        done.set()
        times = (f"{1000 * total / count:.0f} ms" for total in (seconds, time.process_time() - used))
        rows.append([summary.statuses, *times, f"{peak[0] / 2**20:.0f} MB"])
    harness.table(["Rows", "Time a row", "Processor time a row", "Peak memory"], rows)


CHILD = """
import sys, pathlib
from evals.quick import quick
from tests import fakes
from veridraw.apps.batch.job import run_batch

def generator(prompt, seed):
    print(flush=True)
    return fakes.picture("dog" if seed else "cat")

home, options = pathlib.Path(sys.argv[1]), {"literal": True, "candidates": 2}
run_batch(quick(home, generator), home / "in.txt", home / "out", workers=4, options=options)
"""


def kills(args) -> None:
    """Each of 200 rows needs two images."""
    home, rng, saved, killed = harness.fresh(args).settings.home, random.Random(0), {}, 0
    (home / "in.txt").write_text("a dog\n" * 200)
    for _ in range(20):
        with subprocess.Popen([sys.executable, "-c", CHILD, home], stdout=subprocess.PIPE) as process:
            process.stdout.readline()
            time.sleep(rng.random() * 0.25)
            killed += process.poll() is None
            process.kill()
        saved = {path: path.stat().st_mtime_ns for path in home.glob("runs/*/*.png")} | saved
    subprocess.run([sys.executable, "-c", CHILD, home], stdout=subprocess.DEVNULL, check=True)
    rows = [json.loads(line) for line in (home / "out/results.jsonl").read_text().splitlines()]
    whole = [(row["row"], row["status"]) for row in rows] == [(number, "verified") for number in range(1, 201)]
    again = sum(path.stat().st_mtime_ns != written for path, written in saved.items())
    harness.table(
        ["Kills", "Every row once", "Images on disk, of 400", "Drawn again"],
        [[killed, whole, len(list(home.glob("runs/*/*.png"))), again]],
    )


def parsing(args) -> None:
    """Against a plain line scan: every word of the method's numbered items, continuation lines included, in order."""
    agree = []
    for file in sorted((args.data / "recipes/en").glob("*.md")):
        method = re.search(
            r"(?ims)^(#+) *(?:directions|instructions|method|steps|preparation).*?\n(.*?)(?=^(?!\1#)#+ |\Z)",
            file.read_text(),
        )
        items = re.findall(
            r"(?m)^ {0,2}\d+[.)] +(.*(?:\n(?! {0,2}\d+[.)] |#|[-*] ).*\S.*|\n\s*\n {3,}.*)*)",
            method[2] if method else file.read_text(),
        )
        items = [re.sub(r"!\[.*?\]\(.*?\)|\]\(.*?\)|<.*?>", " ", item) for item in items]
        words = [[re.findall(r"[^\W\d_]+", step) for step in steps] for steps in (items, parse(file).steps)]
        agree.append(words[0] == words[1])
        if not agree[-1]:
            print(f"{file.name}: the scan has {len(words[0])} steps and the parser {len(words[1])}")
    harness.table(["Recipes on which the parser and the scan agree"], [[harness.share(agree)]])


def documents(args) -> None:
    """Of each kind, the documents nearest to four steps."""
    art, rows = harness.fresh(args), []
    guides = sorted(data.guides(args.data, "test"), key=lambda row: abs(len(row["steps"]) - 4))[:2]
    sources: list[Path] = []
    for number, guide in enumerate(guides):
        sources.append(args.out / f"guide-{number}.txt")
        sources[-1].write_text(
            "\n\n".join([guide["title"], *(f"Step {n}: {step}" for n, step in enumerate(guide["steps"], 1))])
        )
    english = [args.data / "recipes" / row["file"] for row in data.recipes(args.data, "test", photos=False)]
    for files, count in (
        (english, 4),
        *((sorted((args.data / "recipes" / code).glob("*.md")), 2) for code in ("fr", "zh")),
    ):
        sources += sorted(files, key=lambda file: abs(len(parse(file).steps) - 4))[:count]
    for source in sources:
        report = illustrate(art, source, args.out / "documents" / source.stem, options={"max_images": args.images})
        rows.append([report.title, dict(Counter(part.status for part in report.parts))])
    harness.table(["Document", "Cover and steps"], rows)


if __name__ == "__main__":
    arguments = harness.arguments(
        __doc__, ["parsing", "documents", "local", "remote", "scale", "kills"], rows=200, images=1
    )
    for part in arguments.parts:
        globals()[part](arguments)
