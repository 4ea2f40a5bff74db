"""Each fault gives a clear message, leaves what was stored whole, and never a false `verified`."""

import hashlib
import json
import os
import random
import struct
import subprocess
import sys
import threading
import zlib
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests import fakes
from tests.loopback import completion, failure
from veridraw import BackendError, Illustrator, InputError, VeridrawError
from veridraw.conversation import Conversation

resource = pytest.importorskip("resource")


def stored(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.suffix in (".json", ".png")}


@pytest.mark.parametrize("room", [0, 200, 5_000, 20_000, 60_000])
def test_a_full_disk(make, home, room):
    """No file can grow past `room` bytes, so each size fails a different write."""
    noise = fakes.Image.effect_noise((300, 300), 90)

    def generator(prompt, seed):
        image = fakes.picture("dog", size=600)
        image.paste(noise, (300, 0))
        return image

    art = make(home=home, generator=generator)
    earlier, limits = art.draw("a dog", literal=True), resource.getrlimit(resource.RLIMIT_FSIZE)
    before = stored(home)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        result = art.draw("a dog", literal=True)
        assert result.status == "failed"
        message = result.reason
    except BackendError as error:
        message = str(error)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert str(home) in message and "\n" not in message
    assert before.items() <= stored(home).items() and not list(home.rglob("*.part"))
    assert art.runs.result(earlier.run_id) == earlier and art.draw("a dog", literal=True).status == "verified"


def test_a_read_only_home(cli, remote, tmp_path, monkeypatch):
    # Permissions do not bind root, as whom CI may run. Nobody can write below a file.
    (tmp_path / "file").touch()
    monkeypatch.setenv("VERIDRAW_HOME", str(tmp_path / "file/home"))
    status, _, errors = cli("draw", "a dog")
    assert status == 3 and "Set VERIDRAW_HOME" in errors and not remote.requests
    fakes.picture("dog").save("dog.png")
    assert cli("check", "dog.png", "--text", "a dog")[0] == 0


def test_a_damaged_memory_costs_only_the_exemplars(make, home):
    (home / "memory/chroma").mkdir(parents=True)
    damaged = [home / "memory/chroma/chroma.sqlite3", home / "memory/lessons-v1.sqlite"]
    for path in damaged:
        path.write_bytes(b"junk" * 2000)
    art = make(home=home, generator=lambda prompt, seed: fakes.picture("dog" if seed else "cat"))
    result = art.draw("a dog", user="u")
    assert result.status == "verified" and sum("memory was not used" in note for note in result.plan.notes) >= 2
    assert [path.read_bytes() for path in damaged] == [b"junk" * 2000] * 2
    with pytest.raises(BackendError, match="start afresh"):
        art.memory.of("u")


@pytest.mark.parametrize("name", ["checkpoints.sqlite", "request.json", "01.png", "01.json"])
@pytest.mark.parametrize("damage", ["cut", "scrambled"])
def test_a_damaged_run_is_never_verified(make, home, name, damage):
    art = make(home=home, generator=fakes.painter("cat"))
    stream = art.stream("a dog", literal=True, max_images=2)
    path = Path(next(event for event in stream if event.type == "drawn").image).with_name(name)
    stream.close()
    path.with_name("result.json").unlink(missing_ok=True)
    data, rng = bytearray(path.read_bytes()), random.Random(0)
    for _ in range(len(data) // 10):
        data[rng.randrange(len(data) // 4, len(data))] = rng.randrange(256)
    path.write_bytes(path.read_bytes()[: len(data) // 2] if damage == "cut" else data)
    try:
        *_, last = art.resume(path.parent.name)
        assert last.result.status in ("unverified", "failed")
    except VeridrawError as error:
        assert path.parent.name in str(error)


def test_a_damaged_result_or_conversation_hides_no_other(make, home, cli):
    art = make(home=home)
    good, bad = (art.draw("a dog", literal=True) for _ in range(2))
    (Path(bad.image).parent / "result.json").write_text('{"version": 1, "run_')
    status, listed, _ = cli("runs", "list")
    assert status == 0 and good.run_id in listed and "unreadable" in listed
    (chat := Conversation(art, "old")).folder.mkdir(parents=True)
    (chat.folder / "transcript.json").write_text("{")
    with pytest.raises(InputError, match=r"transcript\.json"):
        list(chat.send("a dog"))
    assert (chat.folder / "transcript.json").read_text() == "{"


NONSENSE = [
    (200, []),
    (200, {"choices": []}),
    (200, {"data": [{"b64_json": "!!"}]}),
    completion("yes yes yes"),
    failure(503),
]


@pytest.mark.parametrize("kind", ["plan", "image", "vqa", "act"])
def test_a_backend_that_answers_nonsense_verifies_nothing_and_leaks_no_key(server, shared_home, monkeypatch, kind):
    monkeypatch.setenv("OPENAI_API_KEY", key := "sk-faults-0123456789")
    server.draw = lambda prompt, seed: fakes.picture("cat", size=64)
    art = Illustrator("lite", **server.roles(), home=shared_home)
    for answer in [*NONSENSE, failure(401, message=f"Bad key {key}")]:
        server.script[kind] = [answer] * 9
        result = art.draw("a dog", max_images=2, size=64)
        assert result.status in ("failed", "unverified") and "\n" not in result.reason
        assert all(key.encode() not in path.read_bytes() for path in art.runs.folder(result.run_id).iterdir())


def _bomb(path):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 12_000, 12_000, 8, 6, 0, 0, 0))
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes(1000))))


def _huge(path):
    with path.open("wb") as file:
        file.truncate(8 * 2**30)


@pytest.mark.parametrize(
    ("command", "build", "limit"),
    [
        ("draw -f big.txt", _huge, "limit"),
        ("check --text dog big.png", _bomb, "64,000,000 pixels"),
        ("doc --out out big.md", _huge, "limit"),
        ("doc --out out big.md", lambda path: path.write_text("# Soup\n" + "1. Stir the pot.\n" * 301), "300"),
        ("batch --out out big.csv", _huge, "limit"),
        ("batch --out out big.xlsx", _huge, "limit"),
        ("batch --out out big.txt", lambda path: path.write_text("a dog\n" * 1_000_001), "1,000,000"),
    ],
)
def test_input_past_a_limit_is_refused_under_a_memory_cap(command, build, limit):
    build(Path(command.split()[-1]))
    capped = (
        "import resource, runpy; resource.setrlimit(resource.RLIMIT_DATA, (2**30,) * 2); runpy.run_module('veridraw')"
    )
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(
        [sys.executable, "-c", capped, *command.split(), "--preset", "lite"],
        capture_output=True,
        text=True,
        env=environment,
    )
    assert done.returncode == 2 and limit in done.stderr.splitlines()[-1] and "Traceback" not in done.stderr


class Hub(BaseHTTPRequestHandler):
    """Serves one model's folder as Hugging Face does, and stalls half way through the first download of its weights."""

    def do_HEAD(self):
        self.server.seen.append(self.path)
        file = self.server.folder / self.path.rpartition("/")[2]
        data = file.read_bytes() if "/resolve/" in self.path and file.is_file() else b""
        self.send_response(200 if data else 404)
        found = {"ETag": hashlib.sha1(data).hexdigest()} if data else {"X-Error-Code": "EntryNotFound"}
        for name, value in (found | {"X-Repo-Commit": "a" * 40, "Content-Length": str(len(data))}).items():
            self.send_header(name, value)
        self.end_headers()
        return data

    def do_GET(self):
        data = self.do_HEAD()
        with suppress(OSError):
            if self.path.endswith(".safetensors") and data and not self.server.stalled.is_set():
                self.wfile.write(data[: len(data) // 2])
                self.server.stalled.set()
                self.rfile.read(1)
            else:
                self.wfile.write(data)

    def log_message(self, *args):
        pass


def test_a_kill_during_a_download_and_then_a_warm_cache(tmp_path):
    import transformers

    shape = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 1, "num_hidden_layers": 1}
    (model := transformers.BertModel(transformers.BertConfig(**shape))).save_pretrained(tmp_path / "model")
    script = (
        "from veridraw.models import loading; import transformers, sys\n"
        "for _ in range(2):\n"
        "    print(loading.pretrained(transformers.BertModel, 'own/tiny').pooler.dense.weight.tolist(), flush=True)\n"
        "    input()"
    )
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        hub.folder, hub.seen, hub.stalled = tmp_path / "model", [], threading.Event()
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        own = {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
            "HF_HOME": str(tmp_path),
            "HF_HUB_CACHE": str(tmp_path / "hub"),
        }
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": os.environ | own}
        with subprocess.Popen([sys.executable, "-c", script], **pipes) as first:
            stalled = hub.stalled.wait(120)
            first.kill()
        with subprocess.Popen([sys.executable, "-c", script], **pipes) as second:
            assert stalled and json.loads(second.stdout.readline()) == model.pooler.dense.weight.tolist()
            hub.seen.clear()
            assert second.communicate(b"\n\n")[0] and hub.seen == []
        hub.shutdown()
