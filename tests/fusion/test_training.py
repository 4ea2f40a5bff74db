import itertools
import json
import os
import random
import subprocess
import sys
from pathlib import Path
from statistics import fmean

import pytest
import torch
import transformers
from PIL import Image

from evals.fusion import judge
from veridraw import BackendError, InputError, captions
from veridraw.apps.cli.main import main
from veridraw.fusion.pipeline import FusionPipeline
from veridraw.fusion.recipe import Recipe
from veridraw.fusion.training import train
from veridraw.scenes import folder, world

CHECKPOINT = Path(__file__).parents[2] / "evals/fusion/checkpoint"


@pytest.fixture(scope="module")
def llm(tmp_path_factory):
    path = tmp_path_factory.mktemp("llm")
    tokenizer = transformers.AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
    shape = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2, "num_hidden_layers": 3}
    transformers.LlamaForCausalLM(transformers.LlamaConfig(vocab_size=len(tokenizer), **shape)).save_pretrained(path)
    tokenizer.save_pretrained(path)
    return str(path)


@pytest.fixture
def pictures(tmp_path):
    """As people keep them: several shapes and formats, a caption file beside each."""
    (path := tmp_path / "pictures").mkdir()
    for name, size in (("red.png", (90, 40)), ("blue.JPG", (50, 50)), ("green.webp", (60, 60))):
        Image.new("RGB", size, name.partition(".")[0]).save(path / name)
        (path / name).with_suffix(".txt").write_bytes(f"\ufeffa colour\r\nall {name[:3]}\r\n\r\n".encode())
    return path


def test_a_run_learns_resumes_exactly_and_reloads(llm, pictures, tmp_path):
    recipe = Recipe(data=pictures, text_model=llm, side=48, steps=14, vae_steps=8, batch=8, vae_batch=2, save_every=4)
    whole = train(recipe, tmp_path / "whole")
    assert all(fmean(history["loss"][-3:]) < 0.9 * history["loss"][0] for history in whole.values())
    assert {path.name for path in (tmp_path / "whole/work").glob("latents*")} == {
        "latents-48x48.f16",
        "latents-72x24.f16",
    }
    assert Image.open(tmp_path / "whole/loss.png") and Image.open(tmp_path / "whole/samples/0000014.png")

    def crash(stage, done, total):
        if (stage, done) == ("image model", 7):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(recipe, tmp_path / "broken", crash)
    steps = []
    resumed = train(recipe, tmp_path / "broken", lambda *report: steps.append(report[:2]))
    assert steps[0] == ("image model", 7)
    assert resumed["image model"]["loss"] == pytest.approx(whole["image model"]["loss"], rel=1e-4)
    with pytest.raises(InputError, match="another --batch"):
        train(recipe.model_copy(update={"batch": 4}), tmp_path / "whole")
    (tmp_path / "broken/work/vae.pt").write_bytes(b"half a file")
    with pytest.raises(InputError, match="damaged"):
        train(recipe, tmp_path / "broken")

    first = FusionPipeline.load(tmp_path / "whole/model")
    first.save_pretrained(tmp_path / "copy")
    again = FusionPipeline.from_pretrained(
        tmp_path / "copy", transformer=type(first.transformer).from_pretrained(tmp_path / "copy/transformer")
    )
    drawn = [
        one("all red", width=72, num_inference_steps=3, generator=torch.manual_seed(1)).images[0]
        for one in (first, again)
    ]
    assert drawn[0] == drawn[1] and drawn[0].size == (72, 48)


def test_two_processes_train_one_model(llm, tmp_path):
    launch = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1", "-m"]
    options = f"--scenes 8 --side 24 --steps 2 --vae-steps 2 --batch 2 --text-model {llm} --out run --device cpu --json"
    done = subprocess.run(
        [*launch, "veridraw", "fusion", "train", *options.split()],
        capture_output=True,
        text=True,
        env=os.environ | {"GLOO_SOCKET_IFNAME": "lo"},
    )
    assert done.returncode == 0, done.stderr
    assert len(json.loads(done.stdout)["histories"]["image model"]["loss"]) == 2, "one process reports"
    assert FusionPipeline.load(tmp_path / "run/model").transformer.unembed.weight.any()


def test_bad_data_names_its_cause(pictures, capsys):
    (pictures / "red.txt").unlink()
    assert main(["fusion", "train", "--data", str(pictures), "--out", "run"]) == 2
    assert "red.png has no caption" in capsys.readouterr().err


def test_training_never_shows_a_held_out_combination_and_the_judge_knows_the_world(tmp_path):
    rng = random.Random(0)
    folder.write(tmp_path, 200)
    trained = {caption.lower().rstrip(".") for row in captions.read(tmp_path) for caption in row.captions}
    for kind in world.KINDS:
        for brief, other in itertools.pairwise(itertools.islice(world.briefs(rng, kind, held_out=True), 4)):
            picture = world.paint(brief.background, world.arrange(brief, rng))
            assert not brief.trainable and folder.caption(brief, 1) not in trained
            assert not judge.failure(picture, brief) and (judge.failure(picture, other) or brief == other)


def test_the_kept_checkpoint_runs_the_whole_loop(shared_home, monkeypatch, capsys):
    monkeypatch.setenv("VERIDRAW_HOME", str(shared_home))
    text = "two apples on a blue background"
    assert (
        main(["draw", "--preset", "lite", "--generator", f"fusion:{CHECKPOINT}", text, "--json", "--user", "fusion"])
        == 0
    )
    image = Image.open(json.loads(capsys.readouterr().out)["image"])
    assert not judge.failure(image, world.Brief("counting", (world.Group("apple", 2),), "blue"))


def test_image_to_image_keeps_the_arrangement():
    pipeline, placed = FusionPipeline.load(CHECKPOINT), [(world.Group("cat"), (2, 0)), (world.Group("tree"), (0, 2))]
    start = world.paint("pink", placed)
    [image] = pipeline("a cat and a tree on a pink background", image=start, generator=torch.manual_seed(0)).images
    assert image != start
    assert [(thing.name, thing.middle[0] > 48) for thing in judge.see(image)[1]] == [("cat", True), ("tree", False)]


def test_a_checkpoint_from_a_later_version_is_refused(tmp_path):
    FusionPipeline.load(CHECKPOINT).save_pretrained(tmp_path)
    config = tmp_path / "transformer/config.json"
    config.write_text(config.read_text().replace('"format": 1', '"format": 2'))
    with pytest.raises(BackendError, match="upgrade"):
        FusionPipeline.load(tmp_path)
