"""Puts the routes, the metrics and the guard together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

import prometheus_client as prometheus
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from veridraw.agent.events import Finished
from veridraw.apps.http import chat, images, native
from veridraw.apps.http.guard import Guard, error
from veridraw.apps.http.service import Service
from veridraw.apps.jobs import Busy
from veridraw.errors import InputError, Refused, VeridrawError

_ERRORS: dict[type, tuple[int, str]] = {
    Busy: (429, "queue_full"),
    InputError: (400, "bad_input"),
    Refused: (400, "moderation_blocked"),
}


def build(service: Service) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        service.jobs.stop()

    # FastAPI's own documentation pages load scripts from other hosts, so the page draws one from /openapi.json.
    app = FastAPI(title="Veridraw", version=version("veridraw"), lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.service = service
    for routes in (native, images, chat):
        app.include_router(routes.router)
    registry = _metrics(service)

    @app.get("/health")
    async def health() -> dict[str, Any]:
        return {"status": "ok", "active": len(service.jobs.active)}

    @app.get("/metrics", response_class=Response)
    async def metrics() -> Response:
        return Response(prometheus.generate_latest(registry), media_type=prometheus.CONTENT_TYPE_LATEST)

    for kind in (VeridrawError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(Guard, access=service.access)
    return app


async def _explain(request: Request, raised: Exception) -> Response:
    if isinstance(raised, RequestValidationError):
        first = raised.errors()[0]
        return error(400, "bad_input", f"Bad field {'.'.join(map(str, first['loc'][1:]))}: {first['msg']}.")
    if isinstance(raised, HTTPException):
        return error(raised.status_code, "too_large" if raised.status_code == 413 else "bad_request", raised.detail)
    return error(*_ERRORS.get(type(raised), (502, "backend_failed")), str(raised))


def _metrics(service: Service) -> prometheus.CollectorRegistry:
    registry = prometheus.CollectorRegistry()
    prometheus.ProcessCollector(registry=registry)
    runs = prometheus.Counter("veridraw_runs", "Finished runs.", ["status"], registry=registry)
    drawn = prometheus.Counter("veridraw_images", "Images drawn.", registry=registry)
    seconds = prometheus.Histogram(
        "veridraw_run_seconds", "Working time of a run.", buckets=(1, 3, 10, 30, 100, 300), registry=registry
    )
    active = prometheus.Gauge("veridraw_active_requests", "Running or waiting.", registry=registry)
    active.set_function(lambda: len(service.jobs.active))

    def count(event: object) -> None:
        if isinstance(event, Finished):
            runs.labels(event.result.status).inc()
            drawn.inc(event.result.usage.images)
            seconds.observe(event.result.usage.seconds)

    service.jobs.on_event = count
    return registry
