"""Each test is a new process, since the hub's cache folder is read once and models stay loaded."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from huggingface_hub import hf_hub_download

from veridraw.models import presets

PRINT = "import json; from veridraw.models import text; print(json.dumps({}))"
ENTAILS = "text.entails([('A dog sleeps on a sofa.', claim) for claim in ('There is a dog.', 'There is a horse.')])"
ANSWER = "text.answer('A red car is parked by a house.', ['What colour is the car?'])"


def without_a_tokenizer(name, cache):
    """As 3b652ee left it, when it loaded the model first."""
    for file in ("config.json", "model.safetensors"):
        source = Path(hf_hub_download(name, file))
        commit, repository = source.parent.name, cache / source.parents[2].name
        for folder in (repository / "refs", repository / "snapshots" / commit):
            folder.mkdir(parents=True, exist_ok=True)
        (repository / "refs/main").write_text(commit)
        shutil.copy(source, repository / "snapshots" / commit)


def run(call, cache, **more):
    environment = os.environ | {"HF_HUB_CACHE": str(cache), "PYTHONPATH": str(Path(__file__).parents[2]), **more}
    return subprocess.run([sys.executable, "-c", PRINT.format(call)], env=environment, capture_output=True, text=True)


@pytest.fixture
def cache(tmp_path):
    yield tmp_path / "hub"
    shutil.rmtree(tmp_path / "hub")


def test_entailment_fetches_a_missing_tokenizer(cache):
    without_a_tokenizer(presets.NLI, cache)
    done = run(ENTAILS, cache)
    assert done.returncode == 0, done.stderr
    true, false = json.loads(done.stdout)
    assert true > 0.8 and false < 0.2
    assert json.loads(run(ENTAILS, cache, HF_HUB_OFFLINE="1").stdout) == pytest.approx([true, false])


def test_question_answering_fetches_a_missing_tokenizer(cache):
    without_a_tokenizer(presets.QA, cache)
    done = run(ANSWER, cache)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == ["red"]


def test_offline_a_missing_tokenizer_is_an_error_and_not_a_guess(cache):
    without_a_tokenizer(presets.NLI, cache)
    done = run(ENTAILS, cache, HF_HUB_OFFLINE="1")
    assert not done.stdout and f"Cannot download {presets.NLI}" in done.stderr
