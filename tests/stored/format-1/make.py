"""Wrote this folder. It runs only with commit 3b652ee on the path: see README.md."""

import json
import lzma
import shutil
from contextlib import nullcontext, suppress
from pathlib import Path
from unittest.mock import patch

from tests import fakes
from veridraw import Illustrator, files
from veridraw.agent import nodes
from veridraw.apps.batch.job import run_batch
from veridraw.conversation import Conversation
from veridraw.errors import InputError
from veridraw.memory import exemplars
from veridraw.memory.runs import export, new_id
from veridraw.tools.verify import calibration, fitting
from veridraw.types import Exemplar

HOME, HERE = Path("/tmp/home"), Path(__file__).parent
TEXT = "A dog and a ball, no cats"
PLAN = fakes.draft("A dog and a ball on a lawn.", "Is there a dog?", "Is there a ball?")


def late(prompt, seed):
    return fakes.obedient(prompt, seed) if seed else fakes.picture("dog")


def illustrator(generator=fakes.obedient, *replies):
    llm = fakes.Scripted(replies=list(replies or [PLAN]))
    return Illustrator("lite", llm=llm, generator=generator, vqa=fakes.Blots(), home=HOME)


def interrupting(name, call=1, after=False):
    """Ctrl-C at a node's nth call, before or after its work."""
    real, calls = getattr(nodes, name), []

    def node(step):
        calls.append(step)
        if after or len(calls) != call:
            real(step)
        if len(calls) == call:
            raise KeyboardInterrupt

    node.__name__ = name
    return patch.object(nodes, name, node)


def interrupted(how, generator=fakes.obedient, text=TEXT, **options):
    with how, suppress(KeyboardInterrupt, InputError):
        illustrator(generator).draw(text, run_id=(run_id := new_id()), candidates=1, **options)
    return run_id


def write_runs():
    def walk_away(plan):
        raise KeyboardInterrupt

    verified = illustrator(late).draw(TEXT, user="ada", candidates=1)
    export(verified, HOME / "out")
    return {
        "verified": verified.run_id,
        "unverified": illustrator(late).draw(TEXT, max_images=1).run_id,
        "after recall": interrupted(interrupting("plan")),
        "after plan": interrupted(interrupting("screen")),
        "after screen": interrupted(interrupting("review")),
        "at the review pause": interrupted(nullcontext(), review=walk_away),
        "after review": interrupted(interrupting("draw")),
        "while drawing": interrupted(interrupting("draw", after=True)),
        "after draw": interrupted(interrupting("verify")),
        "after verify": interrupted(interrupting("act"), late),
        "after act": interrupted(interrupting("draw", 2), late),
        "after a pass": interrupted(interrupting("remember")),
        "after its last image": interrupted(
            patch.object(nodes, "outcome", side_effect=KeyboardInterrupt), late, max_images=1
        ),
        "after a failed count": interrupted(interrupting("act"), text="Three dogs and a ball"),
    }


def write_conversation():
    art = illustrator(fakes.obedient, fakes.draft("Two dogs chasing a ball.", "Are there dogs?"))
    talk = Conversation(art, "picnic", max_images=1)
    for message in ("Two dogs chasing a ball", "make it three", "add a fork", 'add the words "Play Time"', "no cats"):
        list(talk.send(message))


def write_batch():
    """With `lite`'s own planner in the keys. Literal rows never loaded it."""
    art = Illustrator("lite", generator=fakes.obedient, vqa=fakes.Blots(), home=HOME)
    source = files.write(HOME / "batch/rows.txt", "a dog\na cat\na ball\n")
    with interrupting("verify", 3), suppress(KeyboardInterrupt):
        run_batch(art, source, HOME / "batch/out", workers=1, options={"literal": True})


def write_calibration():
    art = Illustrator("lite", vqa=fakes.Blots(), home=HOME)
    checks = art.plan("a dog", literal=True).checks
    examples = [
        fitting.measure(art.studio.verifier, fakes.picture(name), checks, name == "dog")
        for name in ("dog", "cat") * fitting.FEWEST
    ]
    files.write(calibration.path_for(["blots"], HOME), fitting.fit(examples, ["blots"], 0.75).model_dump_json(indent=2))


def pack():
    shutil.rmtree(HERE / "home", ignore_errors=True)
    shutil.copytree(HOME, HERE / "home", ignore=shutil.ignore_patterns("lock", ".veridraw-lock"))
    for path in list((HERE / "home").rglob("*")):
        if path.suffix in (".sqlite", ".sqlite3", ".bin"):
            path.with_name(f"{path.name}.xz").write_bytes(lzma.compress(path.read_bytes()))
            path.unlink()


if __name__ == "__main__":
    HOME.mkdir()
    with patch.object(exemplars, "shipped", return_value=exemplars.shipped()[:2]):
        own = Exemplar(text="Our mascot", visual_prompt="A green cat.", questions=[("Is there a cat?", "yes")])
        illustrator().memory.add([own], "ada")
        (HERE / "runs.json").write_text(json.dumps(write_runs(), indent=2) + "\n")
        write_conversation()
    write_batch()
    write_calibration()
    pack()
