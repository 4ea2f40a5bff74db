"""OpenAI's chat route. The client keeps the history; the image links in it lead back to the earlier runs."""

import base64
import binascii
import json
import re
import time
from collections.abc import AsyncIterator, Iterator
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from sse_starlette import EventSourceResponse

from veridraw.agent import events
from veridraw.apps.http.service import Service, Shared, while_connected
from veridraw.apps.jobs import Job
from veridraw.conversation import Turn, respond
from veridraw.errors import InputError, VeridrawError
from veridraw.markup import as_markdown

router = APIRouter(prefix="/v1", tags=["OpenAI-compatible"])
# Chat clients also ask their model for titles, tags and suggestions. Those must not start an image run.
_HOUSEKEEPING = re.compile(
    r"### Task:|<chat_history>|\b(?:generate|create|provide|write) an? (?:concise|short|brief)\b[^\n]{0,60}\btitle\b",
    re.I,
)


class Message(BaseModel):
    role: str
    content: str | list[dict[str, Any]] | None = None

    def parts(self, kind: str) -> list[Any]:
        parts = [{"type": "text", "text": self.content}] if isinstance(self.content, str) else self.content or []
        return [part.get(kind) for part in parts if part.get("type") == kind]

    @property
    def text(self) -> str:
        return "\n".join(map(str, self.parts("text")))

    @property
    def image(self) -> bytes | None:
        for part in self.parts("image_url")[-1:]:
            inline = re.match(r"data:[^,]*;base64,", url := str(part.get("url") if isinstance(part, dict) else part))
            if not inline:
                raise InputError("Send the image itself, as a base64 data URL. This server fetches no links or files.")
            try:
                return base64.b64decode(url[inline.end() :])
            except (binascii.Error, ValueError):
                raise InputError("The image's data URL is not base64.") from None
        return None


class ChatRequest(BaseModel):
    messages: list[Message] = Field(min_length=1)
    model: str = "veridraw"
    stream: bool | None = None


def _earlier(messages: list[Message], service: Service) -> Iterator[Turn]:
    for message in messages[-40:]:
        for run_id in (
            re.findall(r"/api/runs/([\w-]+)/images/", message.text)[:1] if message.role == "assistant" else []
        ):
            if run_id in service.art.runs and (result := service.art.runs.result(run_id)):
                yield Turn(message=result.text, reply="", image=result.image, result=result)


def _housekeeping(text: str) -> str:
    topic = next(iter(re.findall(r"(?im)^user: *(.+)", text)), "Verified images")[:40]
    if "json" not in text.lower():
        return topic
    return json.dumps({"title": topic, "tags": ["Images"], "follow_ups": [], "queries": [], "text": ""})


def _start(body: ChatRequest, service: Service) -> Job:
    *history, last = body.messages
    if _HOUSEKEEPING.search(last.text):
        return service.jobs.start(lambda job: [Turn(message="", reply=_housekeeping(last.text))])
    upload = last.image
    if (
        upload is None
        and len(history) > 1
        and "/api/runs/" not in history[-1].text
        and last.text.rstrip().endswith("?")
    ):
        upload = next((message.image for message in reversed(history) if message.parts("image_url")), None)
    return service.jobs.start(
        lambda job: respond(
            service.art, list(_earlier(history, service)), last.text, upload, cancel=job.cancel, **service.options
        )
    )


@router.post("/chat/completions")
async def completions(body: ChatRequest, request: Request, service: Shared) -> Any:
    job, raw = _start(body, service), bool(_HOUSEKEEPING.search(body.messages[-1].text))
    head = {"id": f"chatcmpl-{job.id}", "created": int(time.time()), "model": body.model}

    def written(turn: Turn) -> str:
        text = turn.reply if raw else "\n\n".join(map(as_markdown, turn.reply.split("\n")))
        if not turn.result or not turn.result.image:
            return text
        # A link, because a very long base64 line breaks some clients' streams.
        link = str(request.base_url).rstrip("/") + service.link(turn.result.image)
        return f"![{as_markdown(turn.result.alt_text)}]({link})\n\n{text}"

    def chunk(finish: str | None = None, **delta: str) -> str:
        return json.dumps(
            head
            | {"object": "chat.completion.chunk", "choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}
        )

    async def stream() -> AsyncIterator[str]:
        try:
            yield chunk(role="assistant", content="")
            async for event in job.watch():
                if isinstance(event, events.Working):
                    yield chunk(reasoning_content=f"{event.message}\n")
                elif isinstance(event, Turn):
                    yield chunk(content=written(event))
        except VeridrawError as error:
            yield chunk(content=as_markdown(str(error)))
        finally:
            job.cancel.set()
        yield chunk("stop")
        yield "[DONE]"

    if body.stream:
        return EventSourceResponse(stream(), sep="\n")
    message = {"role": "assistant", "content": written(await while_connected(request, job.last()))}
    return head | {"object": "chat.completion", "choices": [{"index": 0, "message": message, "finish_reason": "stop"}]}
