import json
from pathlib import Path

import pytest
from PIL import Image

from tests import fakes
from tests.loopback import completion
from tests.tools.verify.test_instruments import page

QUESTIONS = """item_id,text,proposition_id,dependency,category_broad,question_natural_language
a,t,1,0,entity,Is there a cat?
a,t,2,1,attribute,Is there a dog?
a,t,3,2,attribute,Is there a ball?
a,t,4,"4, 99, none",entity,Is the dog here?
b,t,1,0,entity,Is there a dog?
c,t,1,0,entity,Is there a dog?
"""


@pytest.fixture
def folder():
    Path("images").mkdir()
    Path("questions.csv").write_text(QUESTIONS)
    return Path("images")


def test_dsg_zeroes_only_direct_children_and_resumes(cli, remote, folder):
    for name in "ab":
        fakes.picture("dog", "ball").save(folder / f"{name}.png")
    for _ in range(2):
        report = cli("score", "dsg", "questions.csv", "--images", folder, "--json")[1]
        assert (report["items"], report["score"], report["missing"]) == ({"a": 0.5, "b": 1}, 0.75, ["c"])
    assert len(remote.requests) == 2 and Image.open("scores/dsg.png").width > 300


def test_dpg_cascades_over_all_four_crops(cli, remote, folder):
    grid = Image.new("RGB", (256, 256))
    for corner, things in zip(
        [(0, 0), (128, 0), (0, 128), (128, 128)], [("cat", "dog", "ball"), *[("dog", "ball")] * 3], strict=True
    ):
        grid.paste(fakes.picture(*things), corner)
    grid.save(folder / "a.png")
    report = cli("score", "dpg", "questions.csv", "--images", folder, "--json")[1]
    assert (report["score"], report["categories"]) == (7 / 16, {"attribute": 0.25, "entity": 0.625})


def test_tifa_snaps_answers_and_averages_captions(cli, folder):
    fakes.sketched("thing: a elephant").save(folder / "one.png")
    (folder / "ids.json").write_text(json.dumps({"x": "one.png", "y": "one.png"}))
    asked = [
        ("x", "what animal is this?", ["a big elephant", "a small mouse"]),
        ("x", "is this a car?", ["yes", "no"]),
        ("y", "is this an elephant?", ["yes", "no"]),
    ]
    Path("tifa.json").write_text(
        json.dumps([{"id": i, "question": q, "choices": c, "answer": c[0]} for i, q, c in asked])
    )
    assert cli("score", "tifa", "tifa.json", "--images", folder / "ids.json", "--preset", "lite", "--json")[1][
        "items"
    ] == {"x": 0.5, "y": 1}


def test_geneval(cli, folder):
    cars = {"class": "car", "count": 2}
    items = [
        ("counting", "thing: 2 cars", [cars], [cars | {"count": 3}]),
        ("counting", "thing: 3 cars", [cars], [cars | {"count": 3}]),
        ("colors", "thing: a green | car", [{"class": "car", "count": 1, "color": "green"}], []),
        (
            "position",
            "link: car | left of | dog",
            [{"class": "car", "count": 1}, {"class": "dog", "count": 1, "position": ["left of", 0]}],
            [],
        ),
    ]
    for number, (tag, drawn, include, exclude) in enumerate(items):
        (samples := folder / f"{number:05}" / "samples").mkdir(parents=True)
        fakes.sketched(drawn, "background: white").save(samples / "0000.png")
        (samples.parent / "metadata.jsonl").write_text(json.dumps({"tag": tag, "include": include, "exclude": exclude}))
    report = cli("score", "geneval", folder, "--preset", "lite", "--json")[1]
    assert (report["categories"], report["score"]) == ({"counting": 0.5, "colors": 1, "position": 0}, 0.5)


def test_a_hard_set_is_built_then_scored(cli, remote, folder):
    Path("prompts.txt").write_text("a dog and a cat\n\ntwo dogs\n")
    remote.script["plan"] = [0, completion(fakes.reading_of("", "thing: 2 dogs"))]
    questions = cli("score", "hard", "prompts.txt", "--json")[1]["questions"]
    assert {"question": "Are there exactly 2 dogs?", "category": "count"} in json.loads(
        Path(questions).read_text().splitlines()[1]
    )["questions"]
    fakes.picture("dog").save(folder / "0.png")
    assert cli("score", "hard", questions, "--images", folder, "--json")[1]["items"] == {"0": 0.5}


def test_ocr_precision_and_recall(cli, folder):
    Path("prompts.txt").write_text('A sign with "fresh bread"')
    page("Fresh Brad", "sold here").save(folder / "0.png")
    report = cli("score", "ocr", "prompts.txt", "--images", folder, "--json")[1]
    assert report["categories"] == pytest.approx({"precision": 0.25, "recall": 0.5, "f-score": 1 / 3})
