"""The native API: start, watch, cancel and fetch a run, and check an upload."""

import json
import re
from collections.abc import AsyncIterator
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, HTTPException, Request, UploadFile
from fastapi.responses import FileResponse
from pydantic import BaseModel
from sse_starlette import EventSourceResponse

from veridraw.agent import events
from veridraw.apps.http.service import Service, Shared, while_connected
from veridraw.errors import VeridrawError
from veridraw.settings import DrawOptions
from veridraw.types import Plan, Result, Verdict

router = APIRouter(prefix="/api", tags=["native"])


class RunRequest(DrawOptions):
    text: str
    plan: Plan | None = None
    """Used in place of planning."""


class Pending(BaseModel):
    run_id: str
    status: Literal["running"] = "running"


@router.post("/runs", status_code=202)
async def start(body: RunRequest, service: Shared) -> Pending:
    options = body.model_dump(exclude_unset=True, exclude={"text", "plan"})
    return Pending(run_id=service.draw(body.text, options, plan=body.plan).id)


def _stored(run_id: str, service: Service) -> Result:
    if (job := service.jobs.get(run_id)) and job.error:
        raise job.error
    if run_id not in service.art.runs or not (result := service.art.runs.result(run_id)):
        raise HTTPException(404, "No run of that id is going or has finished.")
    return result


@router.get("/runs/{run_id}")
async def fetch(run_id: str, service: Shared) -> Result | Pending:
    return Pending(run_id=run_id) if run_id in service.jobs.active else service.public(_stored(run_id, service))


@router.delete("/runs/{run_id}")
async def cancel(run_id: str, service: Shared) -> Result | Pending:
    """Ends the run with its best image so far."""
    if job := service.jobs.active.get(run_id):
        job.cancel.set()
    return await fetch(run_id, service)


@router.post("/runs/{run_id}/thumbs-down")
def thumbs_down(run_id: str, service: Shared) -> dict[str, bool]:
    """Removes the exemplar that was learned from the run, if there is one."""
    _stored(run_id, service)
    return {"removed": service.art.thumbs_down(run_id)}


@router.get("/runs/{run_id}/events", response_class=EventSourceResponse, status_code=200)
async def watch(run_id: str, service: Shared) -> EventSourceResponse:
    """Server-sent events from the run's start. The last is `finished`, or `error`."""
    job = service.jobs.get(run_id)
    stored = None if job else events.Finished(result=_stored(run_id, service))

    def sent(event: events.Event) -> dict[str, str]:
        data: dict[str, Any] = event.model_dump(mode="json")
        if isinstance(event, events.Finished):
            data["result"] = service.public(event.result).model_dump(mode="json")
        for holder in [data] if isinstance(event, events.Drawn) else data.get("attempts", []):
            holder["image"] = service.link(holder["image"])
        return {"event": event.type, "data": json.dumps(data)}

    async def stream() -> AsyncIterator[dict[str, str]]:
        try:
            if job:
                async for event in job.watch():
                    yield sent(event)
            elif stored:
                yield sent(stored)
        except VeridrawError as error:
            yield {"event": "error", "data": json.dumps({"type": "error", "message": str(error)})}

    return EventSourceResponse(stream())


@router.get("/runs/{run_id}/images/{name}", response_class=FileResponse)
async def image(run_id: str, name: str, service: Shared) -> FileResponse:
    known = run_id in service.art.runs and re.fullmatch(r"\d+\.(?:png|jpg|webp)", name)
    if not known or not (path := service.art.runs.folder(run_id) / name).is_file():
        raise HTTPException(404, "There is no such image.")
    return FileResponse(path)


@router.post("/check")
async def check(
    request: Request,
    service: Shared,
    image: UploadFile,
    text: Annotated[str | None, Form()] = None,
    questions: Annotated[list[str] | None, Form(max_length=50)] = None,
) -> Verdict:
    """Verifies an uploaded image against a text, or against questions that each expect yes."""
    file = await image.read()
    job = service.jobs.start(lambda job: [service.art.check(file, text, questions=questions or [])])
    return await while_connected(request, job.last())
