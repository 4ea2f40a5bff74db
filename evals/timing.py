"""Each feature through each interface, and the product's own overhead. Run it on an idle machine.

Cold is a new process up to its first answer, with the models on disk. Large inputs are ten times the small ones.
"""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import httpx2
import mcp
import numpy as np
import psutil
from playwright.sync_api import expect, sync_playwright

from evals import harness
from evals.quick import quick
from evals.speed import timed
from tests import fakes
from tests.loopback import Loopback
from veridraw import Illustrator
from veridraw.types import Exemplar

VERIDRAW = [sys.executable, "-m", "veridraw"]
FIRST = "Leek Soup. Ready in 30 minutes. Made with: leeks, potatoes, butter, salt."
SMALL = "Mushroom Risotto. Ready in 40 minutes. Made with: rice, mushrooms, parmesan, onion, stock."
LARGE = "Pumpkin Curry. Serves 6. Made with: pumpkin, onion, garlic, ginger, coconut milk.\n" + "\n".join(
    f"{step}. Stir the pot and let it simmer for {step} minutes, then taste it and add salt." for step in range(1, 12)
)
HEADERS = ["Interface", "Feature", "Cold", "Warm, small", "Warm, large", "Peak memory"]


@contextmanager
def peak(own: bool = False):
    """The most that this process, or else any process that it started, held at one time."""
    most, done = [0], threading.Event()

    def watch() -> None:
        while not done.wait(0.2):
            for process in [psutil.Process()] if own else psutil.Process().children():
                try:
                    most[0] = max(most[0], process.memory_info().rss)
                except psutil.Error:
                    continue

    threading.Thread(target=watch, daemon=True).start()
    yield lambda: f"{most[0] / 2**30:.1f} GB"
    done.set()


def _line(interface: str, feature: str, seconds: list[float | None], memory: str) -> list[str]:
    return [interface, feature, *("" if one is None else f"{one:.1f} s" for one in seconds), memory]


def _pictures(args) -> list[Path]:
    """Of 0.6 and 6 megapixels."""
    paths = [args.out / f"timing-{side}.png" for side in (768, 2448)]
    for path, things in zip(paths, ("ducks", "owls"), strict=True):
        fakes.sketched(f"thing: 2 {things}", size=int(path.stem.partition("-")[2])).save(path)
    return paths


def _checks(args) -> list[tuple[Path, str]]:
    return list(zip(_pictures(args), ("two ducks", "two owls"), strict=True))


def _environment(args) -> dict[str, str]:
    home = str(args.out.absolute() / "home-timing")
    return os.environ | {"VERIDRAW_HOME": home, "VERIDRAW_PRESET": args.preset, "PYTHONDONTWRITEBYTECODE": ""}


def _command(args, *argv: object, **more: str) -> float:
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    done, seconds = timed(subprocess.run, [*VERIDRAW, *map(str, argv)], env=_environment(args) | more, **quiet)
    assert done.returncode < 2, done.stderr
    return seconds


def cli(args) -> list:
    _command(args, "draw", "a pear", "--out", args.out / "drawn")  # Fills the caches, and writes bytecode.
    lines = [["CLI", "`--help`", f"{median(_command(args, '--help') for _ in range(5)):.2f} s", "", "", ""]]
    for feature, argv in {
        "draw": ["draw", FIRST, "--out", args.out / "drawn"],
        "plan": ["plan", FIRST],
        "check": ["check", _pictures(args)[0], "--text", "two ducks"],
    }.items():
        with peak() as memory:
            lines.append(_line("CLI", f"`{feature}`", [_command(args, *argv), None, None], memory()))
    return lines


def library(args) -> list:
    with peak(own=True) as memory:
        art = Illustrator(args.preset, home=_environment(args)["VERIDRAW_HOME"])
        draws = [timed(art.draw, text)[1] for text in (FIRST, SMALL, LARGE)]
        plans = [timed(art.plan, text)[1] for text in (SMALL, LARGE)]
        art.check(fakes.sketched("thing: 2 pears"), "two pears")
        checks = [timed(art.check, *pair)[1] for pair in _checks(args)]
        figures = {"draw": [None, *draws[1:]], "plan": [None, *plans], "check": [None, *checks]}
        return [_line("Library", f"`{name}`", seconds, memory()) for name, seconds in figures.items()]


def server(args) -> list:
    start, command = time.perf_counter(), [*VERIDRAW, "serve", "--port", "0", "--json", "--best-effort"]
    with peak() as memory, subprocess.Popen(command, stdout=subprocess.PIPE, env=_environment(args)) as process:
        try:
            url = json.loads(b"".join(process.stdout.readline() for _ in range(3)))["url"]
            client, ready = httpx2.Client(base_url=url, timeout=600), time.perf_counter() - start

            def post(path: str, **body) -> float:
                return timed(lambda: client.post(path, **body).raise_for_status())[1]

            draws = [post("/v1/images/generations", json={"prompt": text}) for text in (FIRST, SMALL, LARGE)]
            checks = [post("/api/check", files={"image": p.read_bytes()}, data={"text": t}) for p, t in _checks(args)]
            with sync_playwright() as playwright:
                page, pages = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(), []
                for text in (SMALL.replace("Risotto", "Stew"), LARGE.replace("Curry", "Soup")):
                    page.goto(url)
                    page.get_by_placeholder("Describe a picture").fill(text)
                    time.sleep(1)
                    page.get_by_label("Send").click()
                    pages.append(timed(expect(page.locator(".badge")).to_be_visible, timeout=600_000)[1])
        finally:
            process.kill()
    return [
        _line("HTTP", "generations", [ready + draws[0], *draws[1:]], memory()),
        _line("HTTP", "check", [None, *checks], memory()),
        _line("Page", "a message", [None, *pages], memory()),
    ]


def assistant(args) -> list:
    async def talk() -> list[float]:
        marks = [time.perf_counter()]
        parameters = mcp.StdioServerParameters(command=VERIDRAW[0], args=[*VERIDRAW[1:], "mcp"], env=_environment(args))
        async with mcp.Client(parameters) as client:
            calls = [("draw", {"text": text, "wait_seconds": 300}) for text in (FIRST, SMALL, LARGE)]
            for name, arguments in calls + [("check", {"image": str(p), "text": t}) for p, t in pictures]:
                assert not (await client.call_tool(name, arguments)).is_error
                marks.append(time.perf_counter())
        return np.diff(marks).tolist()

    pictures = _checks(args)
    with peak() as memory:
        seconds = asyncio.run(talk())
    return [_line("MCP", "`draw`", seconds[:3], memory()), _line("MCP", "`check`", [None, *seconds[3:]], memory())]


def jobs(args) -> None:
    """With remote models that answer at once, so that only the product's own work is timed."""
    rows, folder = [], harness.fresh(args).settings.home
    with Loopback() as remote:
        roles = {f"VERIDRAW_{name.upper()}": value for name, value in remote.roles().items()}
        for command, count in (("doc", 6), ("doc", 60), ("batch", 20), ("batch", 200)):
            source = folder / f"{command}{count}.txt"
            steps = "".join(f"{n}. Stir the pasta with fork number {n}.\n" for n in range(1, count + 1))
            source.write_text(f"Pasta\n\n{steps}" if command == "doc" else "a dog\n" * count)
            with peak() as memory:
                seconds = _command(args, command, source, "--out", folder / source.stem, "--max-images", 1, **roles)
            rows.append(
                [f"`{command}`, {count} {'steps' if command == 'doc' else 'rows'}", f"{seconds:.1f} s", memory()]
            )
    harness.table(["Command", "Cold", "Peak memory"], rows)


def overhead(args) -> None:
    art = quick(harness.fresh(args).settings.home, lambda prompt, seed: fakes.picture("cat", size=128 + seed))
    art.draw("a dog", literal=True)
    rounds = [timed(art.draw, "a dog", literal=True, candidates=1, max_images=n)[1] / n for n in (6, 60)]
    harness.table(["A round, in a run of 6", "In a run of 60"], [[f"{1000 * one:.0f} ms" for one in rounds]])


def recall(args) -> None:
    """The stored vectors are random, since embedding as many texts would take hours. The query's is real."""
    memory, rng, rows, done = harness.fresh(args).memory, np.random.default_rng(0), [], 0
    memory.recall(FIRST)
    for count in (10_000, 100_000):
        for start in range(done, count, 5000):
            made = [Exemplar(id=str(n), text=SMALL, visual_prompt=FIRST) for n in range(start, start + 5000)]
            with memory._client(writing=True) as client:
                memory._upsert(client, made, rng.normal(size=(5000, 16)) @ np.eye(16, 384), "u")
        done = count
        rows.append(
            [f"{count:,}", f"{1000 * median(timed(memory.recall, f'{SMALL} {n}', 'u')[1] for n in range(21)):.0f} ms"]
        )
    harness.table(["Exemplars", "`recall`, with the query's embedding"], rows)


if __name__ == "__main__":
    parts = ["cli", "server", "assistant", "library", "jobs", "overhead", "recall"]
    arguments = harness.arguments(__doc__, parts)
    for part in arguments.parts:
        if lines := globals()[part](arguments):
            harness.table(HEADERS, lines)
