"""OpenAI's image routes. Clients send model names, `auto` values and fields of their own, which are all ignored."""

import asyncio
import base64
import time
from pathlib import Path
from typing import Any, Literal

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.datastructures import UploadFile

from veridraw.apps.http.guard import error
from veridraw.apps.http.service import Service, Shared, while_connected
from veridraw.apps.jobs import Job
from veridraw.conversation import account
from veridraw.errors import InputError
from veridraw.settings import DrawOptions, validated
from veridraw.types import Result

router = APIRouter(prefix="/v1", tags=["OpenAI-compatible"])


class ImageRequest(BaseModel):
    prompt: str
    n: int | None = Field(default=None, ge=1, le=10)
    size: str | None = None
    output_format: str | None = None
    response_format: Literal["b64_json", "url"] | None = None
    seed: int | None = None
    max_images: int | None = None
    best_effort: bool | None = None
    """Return the best image of an unverified run instead of an error."""


@router.get("/models")
async def models() -> dict[str, Any]:
    return {"object": "list", "data": [{"id": "veridraw", "object": "model", "created": 0, "owned_by": "veridraw"}]}


@router.post("/images/generations")
async def generations(body: ImageRequest, request: Request, service: Shared) -> JSONResponse:
    return await _images(body, request, service)


@router.post("/images/edits")
async def edits(request: Request, service: Shared) -> JSONResponse:
    """Multipart, with one `image` or `image[]`. The result is verified against what `prompt` states."""
    async with request.form() as form:
        uploads = [file for name in ("image", "image[]") for file in form.getlist(name) if isinstance(file, UploadFile)]
        if len(uploads) != 1 or "mask" in form:
            raise InputError("Upload exactly one image as multipart form data, and no mask.")
        body = validated(ImageRequest, {name: value for name, value in form.items() if isinstance(value, str)}, "field")
        file = await uploads[0].read()
    return await _images(body, request, service, image=file, edit=True)


async def _images(body: ImageRequest, request: Request, service: Service, **given: Any) -> JSONResponse:
    # OpenAI's `user` is chosen by the client, so it never names whose exemplars are read or written.
    asked = {
        "size": None if body.size == "auto" else body.size,
        "format": body.output_format,
        "max_images": body.max_images,
        "seed": body.seed,
    }
    options = DrawOptions.load(service.options | {name: value for name, value in asked.items() if value is not None})
    jobs: list[Job] = []
    try:
        for index in range(body.n or 1):
            jobs.append(service.draw(body.prompt, asked | {"seed": options.seed + index * options.max_images}, **given))
        ends = await while_connected(request, asyncio.gather(*(job.last() for job in jobs)))
    finally:
        for job in jobs:
            job.cancel.set()
    results: list[Result] = sorted((end.result for end in ends), key=lambda r: -(r.verdict.score if r.verdict else -1))
    allowed = (
        ("verified", "unverified")
        if (service.best_effort if body.best_effort is None else body.best_effort)
        else ("verified",)
    )
    refused = next((result for result in results if result.status == "refused"), None)
    if refused or results[0].status not in allowed or not results[0].image:
        return _failure(refused or results[0])
    data = [_item(result, body, request, service) for result in results if result.status in allowed and result.image]
    return JSONResponse({"created": int(time.time()), "data": data, "output_format": options.format})


def _failure(result: Result) -> JSONResponse:
    if result.status == "unverified" and result.verdict:
        message = f"Run {result.run_id}: {account(result.verdict)} Set best_effort to get the best image anyway."
        return error(
            422,
            "image_not_verified",
            message.replace("\n", " "),
            run_id=result.run_id,
            verdict=result.verdict.model_dump(),
        )
    if result.status == "unverified" and result.stop:
        return error(422, result.stop.reason, f"Run {result.run_id}: {result.reason}", run_id=result.run_id)
    status, code = (400, "moderation_blocked") if result.status == "refused" else (502, "backend_failed")
    return error(status, code, f"Run {result.run_id}: {result.reason}", run_id=result.run_id)


def _item(result: Result, body: ImageRequest, request: Request, service: Service) -> dict[str, Any]:
    assert result.image
    item = result.model_dump(mode="json", include={"status", "verdict", "run_id", "alt_text", "credit"})
    item["revised_prompt"] = next(attempt.prompt for attempt in result.attempts if attempt.image == result.image)
    if body.response_format == "url":
        return item | {"url": str(request.base_url).rstrip("/") + service.link(result.image)}
    return item | {"b64_json": base64.b64encode(Path(result.image).read_bytes()).decode()}
