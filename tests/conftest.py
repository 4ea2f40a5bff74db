import json
import os

import pytest
from hypothesis import settings

from tests.loopback import Loopback
from veridraw import Illustrator
from veridraw.apps.cli.main import main

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith(("VERIDRAW_", "OPENAI_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("VERIDRAW_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def shared_home(tmp_path_factory):
    """A home whose shipped exemplars are embedded only once."""
    return tmp_path_factory.mktemp("home")


@pytest.fixture
def lite(shared_home):
    return Illustrator("lite", home=shared_home)


@pytest.fixture
def make(shared_home):
    """An Illustrator with quick fakes in every role that the test does not fill."""
    from tests import fakes

    def build(**roles):
        defaults = {
            "llm": fakes.Scripted(),
            "generator": fakes.painter("dog"),
            "vqa": fakes.Blots(),
            "home": shared_home,
        }
        return Illustrator("lite", **defaults | roles)

    return build


@pytest.fixture
def server():
    with Loopback() as running:
        yield running


@pytest.fixture
def remote(server, monkeypatch):
    """Points every role of this process, and of those that it starts, at the loopback server."""
    for name, value in (server.roles() | {"preset": "lite"}).items():
        monkeypatch.setenv(f"VERIDRAW_{name.upper()}", value)
    return server


@pytest.fixture
def cli(capsys):
    """Runs a command, and gives its exit status, its output (parsed under --json) and its errors."""

    def run(*argv):
        status = main([str(argument) for argument in argv])
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in argv else out, err

    return run
