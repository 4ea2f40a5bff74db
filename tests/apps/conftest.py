import json

import pytest

from veridraw.apps.cli.main import main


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
