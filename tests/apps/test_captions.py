import json
from pathlib import Path

import pyarrow
import pyarrow.parquet

from tests import fakes
from tests.loopback import completion
from veridraw import Illustrator, captions, images
from veridraw.scoring.capsbench import CATEGORIES

DESCRIBED = {
    "q1": "dog",
    "q2": "A red dog",
    "q3": "A red dog on white",
    "q4": "A red dog is at the left. It is tall. The floor is grey",
}


def test_a_folder_gets_six_levels_and_only_new_images_are_described(cli, remote):
    Path("set/more").mkdir(parents=True)
    fakes.picture("dog").save("set/a.png")
    Path("set/cut.jpg").write_bytes(b"\xff\xd8")
    remote.script["vqa"] = [completion(json.dumps(DESCRIBED))] * 2
    status, _, errors = cli("caption", "set")
    assert status == 2 and "cut.jpg" in errors
    Path("set/cut.jpg").unlink()
    Path("set/captions.jsonl").write_text(Path("set/captions.jsonl").read_text().replace('"dog"', '"mine"').strip())
    fakes.picture("cat").save("set/more/b.webp")
    assert cli("caption", "set")[0] == 0 and len(remote.seen("vqa")) == 2
    first, second = captions.read(Path("set"))
    assert (first.captions[0], second.image, second.captions[-1]) == ("mine", "more/b.webp", DESCRIBED["q4"])
    assert len(set(second.captions)) == 6 and second.captions == sorted(second.captions, key=len)


def test_real_models_describe_a_picture(lite, shared_home):
    blip = Illustrator("lite", vqa="hf:Salesforce/blip-vqa-base", home=shared_home)
    for art in (lite, blip):
        levels = art.caption(fakes.sketched("thing: a bicycle"))
        assert len(levels) == 6 and len(levels[0]) < len(levels[3]) <= len(levels[5])
        assert "bicycle" in levels[5].lower() or "bike" in levels[5].lower()


def test_capsbench_reads_the_published_layout_and_takes_the_consensus(cli, remote):
    def row(question, answer, category):
        picture = {"bytes": images.encode(fakes.picture("dog"), "png"), "path": None}
        questions = [{"question": question, "answer": answer, "category": category}]
        return {"image": picture, "questions": questions, "pg-captioner": "A dog."}

    rows = [
        row("Is there a dog?", "yes", "entity"),
        row("Is it red?", "Yes", "color"),
        row("Is it blue?", "no", "color"),
    ]
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), "train.parquet")
    votes = ["yes", "n/a", "yes", "yes", "no", "n/a", "no", "no", "nonsense"]
    remote.script["plan"] = [completion(json.dumps({"q1": vote})) for vote in votes]
    _, report, _ = cli("score", "capsbench", "train.parquet", "--column", "pg-captioner", "--json")
    assert report["categories"] == {"entity": 1, "color": 0.5} and "0.667" in report["notes"][0]
    assert not remote.seen("vqa") and Path("scores/capsbench.png").exists()


def test_questions_are_made_from_images_and_then_scored(cli, remote):
    Path("set").mkdir()
    fakes.picture("dog").save("set/a.png")

    def answers(*said):
        return completion(json.dumps({f"q{number}": answer for number, answer in enumerate(said, 1)}))

    remote.script["vqa"] = [
        answers("a dog"),
        answers("none", *["red"] * 16),
        answers("no", *["yes"] * 15),
        completion(json.dumps(DESCRIBED)),
    ]
    path = cli("score", "capsbench", "set", "--json")[1]["questions"]
    made = json.loads(Path(path).read_text())["questions"]
    assert len(CATEGORIES) == 17 and [one["category"] for one in made] == list(CATEGORIES)[2:]
    assert made[1]["question"] == "Is the dog red?"
    remote.script["plan"] = [answers(*["yes"] * 15)] * 3
    assert cli("score", "capsbench", path, "--json")[1]["score"] == 1
    assert DESCRIBED["q4"] in remote.seen("plan")[0]["body"]["messages"][0]["content"]
