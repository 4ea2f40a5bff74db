import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from veridraw import BackendError
from veridraw.memory.exemplars import Exemplars, shipped
from veridraw.types import Exemplar

# The writers skip the embedding model, which is slow to load and is not what they race over.
WRITER = """
import sys, pathlib, numpy
from veridraw.memory import exemplars
from veridraw.types import Exemplar
exemplars._embed = lambda texts: numpy.load(sys.argv[3])
store = exemplars.Exemplars(pathlib.Path(sys.argv[1]))
for number in range(5):
    store.add([Exemplar(text=f"writer {sys.argv[2]} row {number}", visual_prompt="p")], "u")
"""


def test_the_shipped_exemplars_are_many_and_found_across_languages(lite):
    assert len({one.text for one in shipped()}) >= 60
    nearest = lite.memory.recall("J'aimerais une image de cinq papillons bleus sur un chardon")[0]
    assert "butterflies" in nearest.text and nearest.requirements


def test_eight_processes_neither_lose_nor_miss_rows(home, tmp_path):
    import numpy

    from veridraw.models.text import embed

    store = Exemplars(home)
    store.add([Exemplar(text="first", visual_prompt="p")], "u")
    assert store.recall("first", "u")[0].text == "first"  # This process now has the index open.
    numpy.save(tmp_path / "vector.npy", embed(["zebra crossing"]))
    writers = [
        subprocess.Popen([sys.executable, "-c", WRITER, home, str(n), tmp_path / "vector.npy"]) for n in range(7)
    ]
    for number in range(5):
        store.add([Exemplar(text=f"own {number}", visual_prompt="p")], "u")
    assert [writer.wait(120) for writer in writers] == [0] * 7
    assert len(store.of("u")) == 41
    assert all(one.text.startswith("writer") for one in store.recall("zebra crossing", "u", count=35))


def test_a_real_chroma_server(home, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    store = Exemplars(home, f"http://127.0.0.1:{port}")
    with pytest.raises(BackendError, match="--chroma-url"):
        store.of("u")
    command = [
        Path(sys.executable).with_name("chroma"),
        "run",
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "--path",
        tmp_path / "server",
    ]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            for _ in range(100):
                try:
                    store.add([Exemplar(text="a quiet harbour", visual_prompt="Boats.")], "u")
                    break
                except BackendError:
                    time.sleep(0.2)
            assert store.recall("a quiet harbour", "u")[0].visual_prompt == "Boats."
            assert store.of("other") == [] and not home.exists()
        finally:
            server.kill()
