"""Against a loopback server that follows ComfyUI's server.py."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests import fakes
from veridraw import InputError, images


def node(kind, **inputs):
    return {"class_type": kind, "inputs": inputs}


CLASSIC = {
    "3": node("KSampler", seed=1, positive=["10", 0], negative=["10", 1], latent_image=["5", 0]),
    "5": node("EmptyLatentImage", width=512, height=512, batch_size=4),
    "6": node("CLIPTextEncode", text="a bottle", clip=["4", 1]),
    "7": node("CLIPTextEncode", text="watermark", clip=["4", 1]),
    "9": node("SaveImage", images=["8", 0]),
    "10": node("ControlNetApplyAdvanced", positive=["6", 0], negative=["7", 0]),
}
GUIDED = {
    "1": node("CLIPTextEncode", text=["20", 0]),
    "2": node("FluxGuidance", conditioning=["1", 0]),
    "3": node("BasicGuider", conditioning=["2", 0]),
    "4": node("RandomNoise", noise_seed=5),
}
ZEROED = {
    "1": node("CLIPTextEncode", text="old"),
    "2": node("ConditioningZeroOut", conditioning=["1", 0]),
    "3": node("KSampler", seed=5, positive=["1", 0], negative=["2", 0]),
}


class Comfy(BaseHTTPRequestHandler):
    def do_POST(self):
        body, state = json.loads(self.rfile.read(int(self.headers["Content-Length"]))), self.server
        state.posts.append((self.path, body))
        errors = {"4": {"class_type": "Loader", "errors": [{"message": "Value not in list", "details": "ckpt_name"}]}}
        self.send({"prompt_id": "job", "number": 0, "node_errors": errors if state.mode == "invalid" else {}})

    def do_GET(self):
        url, state = urlsplit(self.path), self.server
        done = state.mode in ("fine", "error") and state.polls > 1
        if url.path == "/queue":
            state.polls += 1
            running = [[0, "job", {}, {}, []]] * (state.mode == "slow" or (state.mode != "lost" and state.polls <= 1))
            self.send({"queue_running": running, "queue_pending": []})
        elif url.path == "/history/job":
            failed = [["execution_error", {"node_type": "KSampler", "exception_message": "out of memory"}]]
            outputs = {
                kind: {"images": [{"filename": "a b.png", "subfolder": "", "type": kind}]}
                for kind in ("output", "temp")
            }
            entry = {"outputs": outputs, "status": {"messages": failed * (state.mode == "error")}}
            self.send({"job": entry} if done else {})
        else:
            assert dict(parse_qsl(url.query)) == {"filename": "a b.png", "type": "output"}
            self.send(images.encode(fakes.picture("dog"), "png"))

    def send(self, answer):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(answer if isinstance(answer, bytes) else json.dumps(answer).encode())

    def log_message(self, *args):
        pass


@pytest.fixture
def comfy(make):
    with ThreadingHTTPServer(("127.0.0.1", 0), Comfy) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

        def draw(workflow, text="a dog, no cat", mode="fine", **options):
            server.posts, server.polls, server.mode = [], 0, mode
            Path("flow.json").write_text(json.dumps(workflow), "utf-8-sig")
            llm = fakes.Scripted(replies=[fakes.reading("", "dog", fakes.absent("a cat"))])
            url = f"http://127.0.0.1:{server.server_port}"
            art = make(llm=llm, generator="comfyui:flow.json", generator_url=url, timeout=1)
            return art.draw(text, max_images=1, literal=True, **options), server.posts

        yield draw
        server.shutdown()


def test_the_prompt_seed_and_shape_reach_the_right_nodes(comfy):
    text = 'a dog\\", no cat'
    result, [(_, body)] = comfy(CLASSIC, text, seed=7, aspect="16:9")
    sent = {name: one["inputs"] for name, one in body["prompt"].items()}
    assert (sent["6"]["text"], sent["7"]["text"], sent["3"]["seed"]) == (text, "cat, watermark", 7)
    assert sent["5"] == {"width": 688, "height": 384, "batch_size": 1} and body["client_id"] and result.image


@pytest.mark.parametrize("workflow", [GUIDED, ZEROED])
def test_workflows_without_a_negative_prompt(comfy, workflow):
    result, [(_, body)] = comfy(workflow)
    assert result.status == "verified" and body["prompt"]["1"]["inputs"]["text"] == "a dog, no cat"
    assert 'seed": 0' in json.dumps(body)


@pytest.mark.parametrize(
    ("mode", "cause"),
    [("invalid", "ckpt_name"), ("error", "out of memory"), ("lost", "lost the job"), ("slow", "--timeout")],
)
def test_failures_name_their_cause_and_stop_only_our_job(comfy, mode, cause):
    result, posts = comfy(CLASSIC, mode=mode)
    assert result.status == "failed" and cause in result.reason
    assert [body for path, body in posts if path == "/interrupt"] == [{"prompt_id": "job"}] * (
        mode in ("invalid", "slow")
    )


def test_an_ordinary_saved_workflow_is_recognised(comfy):
    with pytest.raises(InputError, match=r"Export \(API\)"):
        comfy({"nodes": [], "links": [], "version": 0.4})
