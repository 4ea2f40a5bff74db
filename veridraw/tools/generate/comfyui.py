"""A ComfyUI server, running a workflow that the user exported for its API."""

import copy
import os
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import httpx2

from veridraw import files, images
from veridraw.errors import BackendDown, BackendError, InputError, one_line
from veridraw.settings import Settings
from veridraw.tools.generate.base import Drawing, Generator, Order

DEFAULT_URL = "http://127.0.0.1:8188"
_TEXTS = ("text", "text_g", "text_l", "clip_g", "clip_l", "t5xxl", "prompt")
_SIDES = ("positive", "negative")
Workflow = dict[str, dict[str, Any]]


def _is_link(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 2 and isinstance(value[0], str)


def _encoders(workflow: Workflow, side: str) -> set[str]:
    """The text nodes that feed a sampler's positive or negative input, however many nodes lie between."""
    seen: set[str] = set()

    def upstream(link: Any) -> Iterator[str]:
        if _is_link(link) and link[0] in workflow and link[0] not in seen:
            seen.add(link[0])
            inputs = workflow[link[0]]["inputs"]
            if inputs.keys() & _TEXTS:
                yield link[0]
            for name in inputs:
                if name == side or name.startswith("conditioning"):
                    yield from upstream(inputs[name])

    # A guider without a negative calls its one input `conditioning`.
    guiders = [node for node in workflow.values() if "Guider" in node["class_type"] and side == "positive"]
    links = [node["inputs"].get(side) for node in workflow.values()] + [
        n["inputs"].get("conditioning") for n in guiders
    ]
    return {found for link in links for found in upstream(link)}


class ComfyUI(Generator):
    def __init__(self, path: str, url: str | None, timeout: float) -> None:
        self.name, self.url, self.timeout = f"comfyui:{path}", url or DEFAULT_URL, timeout
        if not self.url.startswith(("http://", "https://")):
            raise InputError(f"--generator-url must start with http:// or https://, as in {DEFAULT_URL}.")
        self.workflow: Workflow = files.read_json(path)
        nodes = list(self.workflow.values()) if isinstance(self.workflow, dict) else []
        if not nodes or not all(isinstance(n, dict) and "class_type" in n and "inputs" in n for n in nodes):
            raise InputError(f"{path} is not a workflow in API format. In ComfyUI, choose File > Export (API).")
        self.positive = _encoders(self.workflow, "positive")
        self.negative = _encoders(self.workflow, "negative") - self.positive  # Some zero out the positive for it.
        if not self.positive:
            raise InputError(f"{path} has no text prompt that feeds a sampler.")
        self.takes_negative_prompt = bool(self.negative)
        sizes = (
            (node["inputs"].get("width"), node["inputs"].get("height"))
            for node in nodes
            if "Empty" in node["class_type"]
        )
        self.size = next((size for size in sizes if all(isinstance(side, int) for side in size)), None)
        self.side = round((self.size[0] * self.size[1]) ** 0.5) if self.size else 1024

    def _patched(self, order: Order) -> Workflow:
        workflow = copy.deepcopy(self.workflow)
        for name, node in workflow.items():
            inputs = node["inputs"]
            for field in inputs.keys() & _TEXTS:
                if name in self.positive:
                    inputs[field] = order.prompt
                elif name in self.negative and order.negative_prompt:
                    own = inputs[field] if isinstance(inputs[field], str) else ""
                    inputs[field] = ", ".join(filter(None, (order.negative_prompt, own)))
            # The server answers a graph that it has seen from its cache, so each image needs its own seed.
            inputs |= dict.fromkeys(inputs.keys() & {"seed", "noise_seed"}, order.seed)
            inputs |= dict.fromkeys(inputs.keys() & {"batch_size"}, 1)
            if order.size and (inputs.get("width"), inputs.get("height")) == self.size:
                inputs["width"], inputs["height"] = self.fitted(order)
        return workflow

    def client(self) -> httpx2.Client:
        key = os.environ.get("VERIDRAW_GENERATOR_KEY", "").strip()
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        return httpx2.Client(base_url=self.url, headers=headers, timeout=self.timeout)

    def draw(self, order: Order) -> Drawing:
        try:
            with self.client() as client:
                outputs = self._finished(client, self._queued(client, self._patched(order)))
                found = [image for output in outputs.values() for image in output.get("images", [])]
                if not found:
                    raise BackendError("The ComfyUI workflow gave no image. It needs a Save Image node.")
                chosen = max(reversed(found), key=lambda image: image["type"] == "output")
                where = {name: chosen[name] for name in ("filename", "subfolder", "type")}
                file = client.get("/view", params=where).raise_for_status().content
            return Drawing(images.load(file), file)
        except httpx2.TransportError:
            server = httpx2.URL(self.url).netloc.decode()
            raise BackendDown(f"Cannot reach ComfyUI at {server}. Start it, or check --generator-url.") from None
        except InputError as error:
            raise BackendError(f"ComfyUI sent a bad file. {error}") from None

    def _queued(self, client: httpx2.Client, workflow: Workflow) -> str:
        response = client.post("/prompt", json={"prompt": workflow, "client_id": uuid.uuid4().hex})
        answer = (response if response.status_code == 400 else response.raise_for_status()).json()
        # Even a 200 can carry errors: the server then runs only the outputs that do not depend on those nodes.
        problems = [
            f"{node.get('class_type')}: {error.get('message')} {error.get('details', '')}"
            for node in (answer.get("node_errors") or {}).values()
            for error in node.get("errors", [])
        ]
        if problems or "prompt_id" not in answer:
            if "prompt_id" in answer:
                self._cancel(client, answer["prompt_id"])
            said = "; ".join(problems) or str(answer.get("error"))
            raise BackendError(f"ComfyUI rejected the workflow. {one_line(Exception(said))}")
        return answer["prompt_id"]

    def _finished(self, client: httpx2.Client, job: str) -> dict[str, Any]:
        deadline = time.monotonic() + self.timeout
        while time.monotonic() < deadline:
            # History is empty for a waiting job and for a lost one alike. A job leaves the queue for history, so the
            # queue is read first.
            queue = client.get("/queue").raise_for_status().json()
            if entry := client.get(f"/history/{job}").raise_for_status().json().get(job):
                for kind, details in entry["status"]["messages"]:
                    if kind in ("execution_error", "execution_interrupted"):
                        said = one_line(Exception(details.get("exception_message", "it was interrupted")))
                        raise BackendError(f"ComfyUI failed in {details.get('node_type')}: {said}")
                return entry["outputs"]
            if job not in [item[1] for item in queue["queue_running"] + queue["queue_pending"]]:
                raise BackendError("ComfyUI lost the job: it restarted, or its queue was cleared.")
            time.sleep(0.1)
        self._cancel(client, job)
        raise BackendError(f"ComfyUI did not finish in {self.timeout:g} s. Raise --timeout.")

    def _cancel(self, client: httpx2.Client, job: str) -> None:
        with suppress(httpx2.HTTPError):
            client.post("/queue", json={"delete": [job]})
            # An older server ignores the id and stops whatever runs, which may be somebody else's job.
            if job in [item[1] for item in client.get("/queue").json()["queue_running"]]:
                client.post("/interrupt", json={"prompt_id": job})


def build(name: str, settings: Settings) -> ComfyUI:
    return ComfyUI(name, settings.generator_url, settings.timeout)
