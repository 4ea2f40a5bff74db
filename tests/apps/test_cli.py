import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests import fakes
from tests.loopback import failure


def test_help_and_import_stay_light():
    code = (
        "import sys, veridraw; from veridraw.apps.cli import main; main.parser.build().format_help();"
        "assert 'pydantic' not in sys.modules; veridraw.Illustrator(); assert 'torch' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_real_process_prints_only_json(remote):
    done = subprocess.run(
        [sys.executable, "-m", "veridraw", "draw", "-", "--json", "--literal"],
        input=b"\xef\xbb\xbfa dog\r\n",
        capture_output=True,
    )
    result = json.loads(done.stdout)
    assert (done.returncode, result["status"], result["text"]) == (0, "verified", "a dog")
    assert b"Round 1" in done.stderr and b"Warning" not in done.stderr


def test_draw_never_overwrites_and_its_sidecar_checks_again(cli, remote):
    Path("out").mkdir()
    Path("out/a-dog.png").write_text("mine")
    status, result, _ = cli("draw", "a dog", "--out", "out", "--json")
    assert (status, Path(result["image"]).name, Path("out/a-dog.png").read_text()) == (0, "a-dog-2.png", "mine")
    assert json.loads(Path("out/a-dog-2.json").read_text()) == result
    assert cli("check", result["image"], "--plan", "out/a-dog-2.json")[0] == 0
    assert [row["text"] for row in cli("memory", "--json")[1]] == ["a dog"]


def test_exit_statuses(cli, remote):
    remote.script["image"] = [failure(400, "moderation_blocked")]
    assert cli("draw", "a dog", "--literal")[0] == 3
    remote.draw = fakes.painter("cat")
    status, out, _ = cli("draw", "a dog [bold]", "--literal", "--max-images", 1)
    assert status == 1 and "NOT verified" in out and "Is there a dog?" in out
    assert [path.name for path in Path().glob("*.png")] == ["a-dog-bold.unverified.png"]


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["draw", " "], "empty"),
        (["draw"], "Give the text"),
        (["draw", "-f", "gone.txt"], "gone.txt"),
        (["draw", "a dog", "--llm", "gpt"], "openai:MODEL"),
        (["draw", "a dog", "--preset", "openai"], "OPENAI_API_KEY"),
        (["draw", "a dog", "--seed", "x"], "seed"),
        (["check", "gone.png", "--text", "a dog"], "gone.png"),
        (["check", "a.png"], "--text"),
        (["runs", "show", "../../etc"], "not a run id"),
        (["paint"], "--help"),
    ],
)
def test_bad_input_is_one_line(cli, argv, cause):
    status, out, err = cli(*argv)
    assert (status, out) == (2, "") and cause in err and len(err.strip().splitlines()) == 1


def test_check_ranks_images(cli, remote):
    for name in ("cat", "dog"):
        fakes.picture(name).save(f"{name}.png")
    status, rows, _ = cli("check", "cat.png", "dog.png", "--ask", "Is there a dog?", "--json")
    assert (status, [(row["image"], row["passed"]) for row in rows]) == (1, [("dog.png", True), ("cat.png", False)])


def test_arguments_beat_variables_which_beat_the_file(cli, remote, monkeypatch):
    def style(*argv):
        return cli("plan", "a dog", "--literal", "--json", *argv)[1]["scene"]["styles"]

    Path("veridraw.toml").write_text('style = "ink"\nmax-images = 2')
    assert style() == ["ink"]
    monkeypatch.setenv("VERIDRAW_STYLE", "oil")
    assert style() == ["oil"] and style("--style", "chalk") == ["chalk"]


def test_runs_are_listed_shown_and_pruned(cli, remote, home):
    run_id = cli("draw", "a dog", "--literal", "--json")[1]["run_id"]
    assert cli("runs", "--json")[1] == [{"run_id": run_id, "status": "verified", "text": "a dog"}]
    assert "Is there a dog?" in cli("runs", "show")[1]
    assert cli("runs", "prune", "--json")[1] == {"pruned": []}
    assert cli("runs", "prune", "--days", 0, "--json")[1] == {"pruned": [run_id]}
    assert list((home / "runs").iterdir()) == [] and Path("a-dog.png").is_file()


def test_memory_round_trip(cli):
    [added] = cli("memory", "add", "a calm lake", "--prompt", "A lake.", "--json")[1]
    Path("saved.json").write_text(cli("memory", "export")[1])
    assert cli("memory", "remove", added["id"])[0] == 0 and cli("memory", "--json")[1] == []
    assert cli("memory", "import", "saved.json", "--user", "other", "--json")[1] == [added]


def test_doctor(cli, remote):
    assert cli("doctor", "--json")[1]["ok"]
    remote.__exit__()
    status, report, _ = cli("doctor", "--json")
    assert status == 3 and [item["item"] for item in report["items"] if not item["ok"]] == ["llm", "vqa", "generator"]


def test_calibration_teaches_the_verifier_a_hesitant_model(cli, remote):
    remote.confidence = 0.7
    for name in ("cat", "dog"):
        fakes.picture(name).save(f"{name}.png")
    rows = [{"image": f"{name}.png", "text": "a dog", "right": name == "dog"} for name in ("cat", "dog") * 10]
    Path("few.jsonl").write_text("\n".join(map(json.dumps, rows[:6])))
    Path("labels.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert cli("calibrate", "few.jsonl")[0] == 2
    assert cli("check", "dog.png", "--text", "a dog")[0] == 1
    fitted = cli("calibrate", "labels.jsonl", "--json")[1]
    assert (fitted["right_passed"], fitted["wrong_passed"]) == (1, 0)
    assert [cli("check", f"{name}.png", "--text", "a dog")[0] for name in ("dog", "cat")] == [0, 1]
