"""A strict OpenAI-compatible server on loopback. It rejects what the real service rejects."""

import base64
import email
import io
import json
import math
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from PIL import Image

from tests import fakes

CHAT_FIELDS = {
    "model",
    "messages",
    "stream",
    "temperature",
    "reasoning_effort",
    "response_format",
    "tools",
    "tool_choice",
    "logprobs",
    "top_logprobs",
}
IMAGE_FIELDS = {"model", "prompt", "size", "output_format", "n", "quality", "image", "mask"}


def failure(status, code=None, message="It went wrong."):
    return status, {"error": {"message": message, "type": "error", "code": code}}


def completion(content, finish="stop", logprobs=None, **message):
    choice = {
        "index": 0,
        "finish_reason": finish,
        "logprobs": logprobs,
        "message": {"role": "assistant", "content": content, **message},
    }
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
    return 200, {
        "id": "c",
        "object": "chat.completion",
        "created": 0,
        "model": "m",
        "choices": [choice],
        "usage": usage,
    }


def _is_strict(schema):
    if isinstance(schema, list):
        return all(map(_is_strict, schema))
    if not isinstance(schema, dict):
        return True
    if schema.get("type") == "object" and (
        schema.get("additionalProperties") is not False or set(schema.get("required", [])) != set(schema["properties"])
    ):
        return False
    return "default" not in schema and all(map(_is_strict, schema.values()))


class Loopback(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self.script = {"plan": [], "act": [], "vqa": [], "image": []}
        """Answers to give first, by kind of request: (status, body), or seconds to hang."""
        self.logprobs, self.confidence, self.delay, self.draw = True, 0.97, 0, fakes.obedient

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, address):
        """Clients that time out hang up."""

    def roles(self):
        names = {
            "llm": "openai:gpt-6.1-terra",
            "vqa": "openai:gpt-6.1-terra",
            "generator": "openai:gpt-image-2.6-flare",
        }
        return names | {f"{role}_url": self.url for role in names}

    def seen(self, kind):
        return [request for request in self.requests if request["kind"] == kind]

    def answer(self, path, body, key):
        if path not in ("/v1/chat/completions", "/v1/images/generations", "/v1/images/edits"):
            return failure(404)
        kind = (
            "image"
            if "images" in path
            else "act"
            if "tools" in body
            else "vqa"
            if "image_url" in json.dumps(body)
            else "plan"
        )
        self.requests.append({"kind": kind, "body": body, "key": key})
        if problem := self._image_problem(body) if kind == "image" else self._chat_problem(body):
            return failure(400, message=problem)
        scripted = self.script[kind].pop(0) if self.script[kind] else self.delay
        if isinstance(scripted, tuple):
            return scripted
        time.sleep(scripted)
        return getattr(self, f"_{kind}")(body)

    def _chat_problem(self, body):
        if unknown := set(body) - CHAT_FIELDS:
            return f"Unknown parameter {unknown}"
        if body["model"].startswith("gpt-6") and (
            "temperature" in body or (body.get("logprobs") and body.get("reasoning_effort") != "none")
        ):
            return "Unsupported parameter for a reasoning model"
        return None if _is_strict(body.get("response_format")) else "The schema is not strict"

    def _image_problem(self, body):
        width, height = map(int, body["size"].split("x"))
        if (mask := body.get("mask")) and (mask.size != body["image"].size or mask.mode != "RGBA"):
            return "The mask must have the image's size and an alpha channel"
        if set(body) - IMAGE_FIELDS or width % 16 or height % 16 or not 655_360 <= width * height <= 8_294_400:
            return "Invalid parameter or size"
        return None

    def _plan(self, body):
        schema = body["response_format"]["json_schema"]["schema"]
        return completion(fakes.plain_answer(schema, body["messages"][1]["content"]))

    def _act(self, body):
        wanted = re.findall(r"- fail: Is there a (\w+)", body["messages"][-1]["content"])
        arguments = json.dumps({"prompt": f"A big {' and '.join(wanted)}, take {len(self.seen('act'))}"})
        return completion(
            None,
            "tool_calls",
            tool_calls=[
                {"id": "t", "type": "function", "function": {"name": "generate_image", "arguments": arguments}}
            ],
        )

    def _vqa(self, body):
        image, text = body["messages"][-1]["content"]
        there = fakes.things_in(Image.open(io.BytesIO(base64.b64decode(image["image_url"]["url"].partition(",")[2]))))
        tokens = []
        for key, question in re.findall(r'(?m)^(q\d+): "(.*)"', text["text"]):
            asked = {thing for thing in fakes.BLOTS if thing in question}
            said, other = ("yes", "no") if asked and asked <= there else ("no", "yes")
            top = [
                {"token": said, "logprob": math.log(self.confidence)},
                {"token": other, "logprob": math.log(1 - self.confidence)},
            ]
            tokens += [
                {"token": f'{"," if tokens else "{"}"{key}":"', "logprob": 0, "top_logprobs": []},
                {**top[0], "top_logprobs": top},
                {"token": '"', "logprob": 0, "top_logprobs": []},
            ]
        logprobs = {"content": tokens} if self.logprobs and body.get("logprobs") else None
        return completion("".join(token["token"] for token in tokens) + "}", logprobs=logprobs)

    def _image(self, body):
        size = tuple(map(int, body["size"].split("x")))
        self.draw(body["prompt"], 0).resize(size, Image.Resampling.NEAREST).save(
            file := io.BytesIO(), body.get("output_format", "png"), compress_level=1
        )
        self.last_file = file.getvalue()
        return 200, {"created": 0, "data": [{"b64_json": base64.b64encode(file.getvalue()).decode()}]}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._send(200, {"object": "list", "data": []})

    def do_POST(self):
        data = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path.endswith("/edits"):
            form = email.message_from_bytes(f"Content-Type: {self.headers['Content-Type']}\n\n".encode() + data)
            body = {
                part.get_param("name", header="Content-Disposition"): Image.open(
                    io.BytesIO(part.get_payload(decode=True))
                )
                if part.get_filename()
                else part.get_payload()
                for part in form.get_payload()
            }
        else:
            body = json.loads(data)
        self._send(*self.server.answer(self.path, body, self.headers["Authorization"]))

    def _send(self, status, answer):
        data = json.dumps(answer).encode()
        self.send_response(status)
        for name, value in {
            "Content-Type": "application/json",
            "Content-Length": len(data),
            "retry-after-ms": 1,
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *args):
        pass
