"""What commit 3b652ee stored still opens, and its runs go on. tests/stored/format-1/README.md describes the files."""

import json
import lzma
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from tests import fakes
from veridraw import Illustrator, InputError
from veridraw.agent.events import Planned
from veridraw.apps.batch.job import run_batch
from veridraw.conversation import Conversation
from veridraw.types import Check, Plan, Result

STORED = Path(__file__).parent / "stored/format-1"
WRITTEN_UNDER = "/tmp/home"
RUNS = json.loads((STORED / "runs.json").read_text())
REQUIRED = {("Is there a dog?", "yes"), ("Is there a ball?", "yes"), ("Are there cats?", "no")}


def moved(value, home):
    if isinstance(value, dict):
        return {key: moved(item, home) for key, item in value.items()}
    if isinstance(value, list):
        return [moved(item, home) for item in value]
    return value.replace(WRITTEN_UNDER, home.as_posix()) if isinstance(value, str) else value


@pytest.fixture(autouse=True)
def stored(home):
    """Checkpoints and transcripts hold absolute paths, so these are pointed at the test's own copy."""
    shutil.copytree(STORED / "home", home)
    for packed in home.rglob("*.xz"):
        packed.with_suffix("").write_bytes(lzma.decompress(packed.read_bytes()))
    serde = JsonPlusSerializer()
    for path in home.glob("runs/*/checkpoints.sqlite"):
        with closing(sqlite3.connect(path)) as store, store:
            for row, *blob in store.execute("SELECT rowid, type, checkpoint FROM checkpoints").fetchall():
                _, new = serde.dumps_typed(moved(serde.loads_typed(tuple(blob)), home))
                store.execute("UPDATE checkpoints SET checkpoint = ? WHERE rowid = ?", (new, row))
    for path in home.glob("conversations/*/transcript.json"):
        path.write_text(json.dumps(moved(json.loads(path.read_text()), home)))


class Counting:
    """`fakes.obedient`, under its own name, which is part of a batch's keys."""

    name = "obedient"

    def __init__(self):
        self.prompts = []

    def __call__(self, prompt, seed):
        self.prompts.append(prompt)
        return fakes.obedient(prompt, seed)


def illustrator(*replies, generator=fakes.obedient):
    return Illustrator("lite", llm=fakes.Scripted(replies=list(replies)), generator=generator, vqa=fakes.Blots())


def holds(new, old):
    """Whether every stored value is still there."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def required(plan):
    return {(check.question, check.expected) for check in plan.checks if check.required and check.kind != "scene"}


def test_finished_runs_open_whole(home):
    runs, paths = illustrator().runs, sorted(home.glob("runs/*/result.json"))
    assert len(paths) == 9
    for path in paths:
        result = runs.result(path.parent.name)
        assert holds(result.model_dump(mode="json"), moved(json.loads(path.read_text()), home))
        assert Path(result.image).is_file()
    assert runs.result(RUNS["verified"]).summary().startswith("Verified")
    assert "budget of 1 image" in runs.result(RUNS["unverified"]).why


def test_the_cli_lists_and_shows_them(cli):
    statuses = {row["run_id"]: row["status"] for row in cli("runs", "list", "--json")[1]}
    assert {name: statuses[id] for name, id in RUNS.items()} == {
        name: name if name.endswith("verified") else "interrupted" for name in RUNS
    }
    status, shown, _ = cli("runs", "show", RUNS["verified"])
    assert status == 0 and "Is there a ball?" in shown


def test_a_sidecar_opens_whole(home):
    [path] = home.glob("out/*.json")
    assert holds(Result.model_validate_json(path.read_bytes()).model_dump(mode="json"), json.loads(path.read_text()))


@pytest.mark.parametrize(
    ("stopped", "plans", "draws", "status"),
    [
        ("after recall", True, 1, "verified"),
        ("after plan", True, 1, "verified"),
        ("after screen", False, 1, "verified"),
        ("at the review pause", False, 1, "verified"),
        ("after review", False, 1, "verified"),
        ("while drawing", False, 0, "verified"),
        ("after draw", False, 0, "verified"),
        ("after verify", False, 1, "verified"),
        ("after act", False, 1, "verified"),
        ("after a pass", False, 0, "verified"),
        ("after its last image", False, 0, "unverified"),
    ],
)
def test_an_interrupted_run_goes_on_from_where_it_stopped(stopped, plans, draws, status):
    reading = fakes.reading("A dog and a ball.", "dog", "ball", fakes.absent("cats"))
    art = illustrator(*[reading] * plans, generator=(generator := Counting()))
    drawn = {path: path.stat().st_mtime_ns for path in art.runs.folder(RUNS[stopped]).glob("*.png")}

    *_, finished = art.resume(RUNS[stopped], review=lambda plan: True)

    result = finished.result
    assert result.status == status
    assert required(result.plan) == REQUIRED
    assert {finding.check for finding in result.verdict.findings} == {check.id for check in result.plan.checks}
    assert len(generator.prompts) == draws
    assert len(result.attempts) == result.usage.images == len(drawn) + draws
    assert drawn == {path: path.stat().st_mtime_ns for path in drawn}
    assert plans or result.plan.visual_prompt == "A dog and a ball on a lawn."
    assert art.runs.result(RUNS[stopped]) == result


def test_a_paused_run_still_waits_for_its_review():
    art, run_id, seen = illustrator(generator=(generator := Counting())), RUNS["at the review pause"], []
    with pytest.raises(InputError, match="waits for its plan"):
        list(art.resume(run_id))
    *_, finished = art.resume(run_id, review=lambda plan: seen.append(plan) or False)
    assert [required(plan) for plan in seen] == [REQUIRED]
    assert finished.result.why == "The plan was rejected." and not generator.prompts


def test_a_resumed_run_can_stress_a_count():
    events = illustrator().resume(RUNS["after a failed count"])
    with closing(events):
        revised = next(event for event in events if event.type == "revised")
    assert "exactly three dogs" in revised.prompt.lower()


def test_a_conversation_opens_whole(home):
    turns = [turn.model_dump(mode="json") for turn in Conversation(illustrator(), "picnic").turns]
    assert len(turns) == 5
    assert holds(turns, json.loads((home / "conversations/picnic/transcript.json").read_text())["turns"])


@pytest.mark.parametrize(
    ("message", "patch", "added"),
    [
        ("add pasta", fakes.patch("change", fakes.thing("pasta", form="mass")), {("Is there pasta?", "yes")}),
        ("again", fakes.patch("again"), set()),
    ],
)
def test_a_follow_up_keeps_every_old_requirement(message, patch, added):
    talk = Conversation(illustrator(patch), "picnic")
    old = required(talk.turns[-1].result.plan)
    assert {
        ("How many dogs are there?", "3"),
        ('Does it say "Play Time"?', "Play Time"),
        ("Are there cats?", "no"),
    } < old
    with closing(talk.send(message)) as events:
        plan = next(event.plan for event in events if isinstance(event, Planned))
    assert required(plan) >= old | added
    assert any("dogs chasing a ball" in check.question for check in plan.checks if check.required)
    assert "chasing" in plan.visual_prompt and not plan.doubts


def there(id, name, claim):
    return Check(id=id, kind="object", question=f"Is there {claim}?", subject=name, claim=claim)


def hue(id, hue, name):
    return Check(id=id, kind="attribute", question="", subject=name, relation=hue, claim=f"{hue} {name}")


def count(id, name, number, bound=""):
    return Check(id=id, kind="count", question="", subject=name, expected=str(number), relation=bound)


@pytest.mark.parametrize(
    ("checks", "links", "wishes"),
    [
        (
            [
                there("a", "cups", "cups"),
                *(hue("b", "red", "cups"), count("c", "red cups", 2)),
                *(hue("d", "blue", "cups"), count("e", "blue cups", 3)),
            ],
            [],
            {"exactly two red cups", "exactly three blue cups"},
        ),
        (
            [there("a", "dogs", "dogs"), count("b", "dogs", 2, "at least"), count("c", "dogs", 4, "at most")],
            [],
            {"at least two dogs", "at most four dogs"},
        ),
        (
            [
                *(there(name, name, f"a {name}") for name in ("dog", "ball", "cat")),
                Check(id="r", kind="relation", question="", claim="a dog chasing a ball", subject="dog", other="ball"),
            ],
            [{"subject": "dog", "relation": "chasing", "other": "ball"}],
            {"a dog chasing a ball"},
        ),
        (
            [there("a", "dog", "a dog"), Check(id="s", kind="scene", question="", claim="a dog sleeping")],
            [],
            {"a dog sleeping"},
        ),
    ],
    ids=["one name in two hues", "a range", "a relation among three things", "an action"],
)
def test_a_follow_up_recovers_what_old_checks_only_implied(checks, links, wishes):
    old = Plan.model_validate({"visual_prompt": "", "checks": checks, "scene": {"links": links}})
    _, plan = illustrator(fakes.patch("change", fakes.absent("forks"))).follow_up(old, "no forks")
    assert wishes <= {check.wish for check in plan.checks if check.required}
    assert not plan.doubts


def test_exemplars_open_and_reach_the_planner():
    art = illustrator()
    added, learned = art.memory.of("ada")
    assert (added.text, added.visual_prompt, added.learned) == ("Our mascot", "A green cat.", False)
    assert learned.learned and set(learned.questions) == REQUIRED
    art.plan("Our mascot, a cat", user="ada")
    assert "A green cat." in art.backends.chat.model.heard[0]
    assert art.thumbs_down(RUNS["verified"]) and len(art.memory.of("ada")) == 1


def test_lessons_open():
    [lesson] = illustrator().lessons.of("ada")
    assert (lesson.generator, lesson.kind, lesson.tries, lesson.fixes) == ("late", "object", 1, 1)


def test_a_calibration_is_still_used(home):
    [path] = home.glob("calibration/*.json")
    assert holds(illustrator().backends.verifier.calibration.model_dump(), json.loads(path.read_text()))


def test_a_batch_draws_no_row_again(home):
    art = Illustrator("lite", generator=(generator := Counting()), vqa=fakes.Blots())
    runs = art.runs.ids()
    summary = run_batch(art, home / "batch/rows.txt", home / "batch/out", options={"literal": True})
    assert summary.statuses == {"verified": 3}
    assert not generator.prompts and art.runs.ids() == runs
    rows = [json.loads(line) for line in (home / "batch/out/results.jsonl").read_text().splitlines()]
    assert [row["text"] for row in rows] == ["a dog", "a cat", "a ball"]
