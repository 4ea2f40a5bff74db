"""`veridraw doctor`: what would run, and what stands in its way. It downloads nothing and spends nothing."""

import platform
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from importlib.metadata import version
from pathlib import Path

from veridraw.agent.backends import Backends
from veridraw.agent.builders import ROLES, parts
from veridraw.apps.cli import terminal
from veridraw.apps.cli.arguments import Arguments
from veridraw.errors import VeridrawError
from veridraw.files import writable
from veridraw.illustrator import Illustrator
from veridraw.models import presets
from veridraw.models.remote import explained


def doctor(args: Arguments) -> int:
    rows = []
    with terminal.working("Looking"):
        for name, probe in _probes(args.illustrator(), args.user):
            try:
                rows.append({"item": name, "ok": True, "detail": probe()})
            except VeridrawError as error:
                rows.append({"item": name, "ok": False, "detail": str(error)})
    if args.json:
        terminal.print_json({"ok": all(row["ok"] for row in rows), "items": rows})
    else:
        terminal.out.print(
            terminal.table(
                ("", "Item", "Detail"), (("pass" if r["ok"] else "fail", r["item"], r["detail"]) for r in rows)
            )
        )
    return 0 if all(row["ok"] for row in rows) else 3


def _probes(art: Illustrator, user: str) -> Iterator[tuple[str, Callable[[], str]]]:
    backends = art.backends
    home = backends.settings.home
    yield (
        "versions",
        lambda: ", ".join(
            [
                f"Python {platform.python_version()}",
                *(f"{n} {version(n)}" for n in ("veridraw", "torch", "transformers")),
            ]
        ),
    )
    yield "device", partial(_device, backends.settings.device)
    yield "home", lambda: f"{writable(home)}, {shutil.disk_usage(home).free / 2**30:.0f} GB free"
    yield "memory", lambda: f"{len(art.memory.of(user))} exemplars of {user}"
    for role in ROLES:
        yield role, partial(_role, backends, role)
    yield (
        "helpers",
        lambda: "\n".join(
            map(
                _weights,
                (presets.SMALL_PLANNER, presets.EMBEDDER, presets.QA, presets.NLI, presets.DETECTOR, presets.MATCHER),
            )
        ),
    )


def _device(name: str | None) -> str:
    from veridraw.models import devices

    device = devices.pick(name)
    return (
        f"{device}, {devices.total_bytes(device) / 2**30:.0f} GB, "
        f"{str(devices.fast_dtype(device)).removeprefix('torch.')}"
    )


def _weights(name: str) -> str:
    from huggingface_hub import try_to_load_from_cache

    here = Path(name).is_dir() or any(
        isinstance(try_to_load_from_cache(name, file), str) for file in ("config.json", "model_index.json")
    )
    return f"{name}: {'on disk' if here else 'downloads on first use'}"


def _role(backends: Backends, role: str) -> str:
    lines = []
    for backend, name in parts(role, backends.spec(role)):
        if backend == "openai":
            import openai

            endpoint = backends.endpoint(role)
            with explained(role):
                openai.OpenAI(
                    api_key=endpoint.key() or "unset", base_url=endpoint.url, timeout=10, max_retries=0
                ).models.list()
            lines.append(f"{name}: the server answers")
        elif backend == "comfyui":
            from veridraw.tools.generate.comfyui import ComfyUI

            with explained(role), ComfyUI(name, backends.settings.generator_url, 10).client() as client:
                client.get("/queue").raise_for_status()
            lines.append(f"{name}: ComfyUI answers")
        elif backend == "small":
            lines.append(_weights(presets.SMALL_PLANNER))
        else:
            lines.append(_weights(name) if name else f"{backend}: needs no weights")
    return "\n".join(lines)
