"""The MCP server, on standard input and output."""

import asyncio
from typing import Annotated, Any, Literal

from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, ImageContent, TextContent, ToolAnnotations
from pydantic import BaseModel

from veridraw import images
from veridraw.agent.events import Working
from veridraw.apps.jobs import Job, Jobs
from veridraw.conversation import account
from veridraw.errors import VeridrawError
from veridraw.illustrator import Illustrator
from veridraw.types import Result, Status, Verdict

WAIT = 45.0
"""Many clients give up after 60 s."""


class Drawing(BaseModel):
    run_id: str
    status: Status | Literal["running"]
    reason: str | None = None
    image: str | None = None
    verdict: Verdict | None = None
    alt_text: str = ""
    credit: str | None = None
    reading: dict[str, str] = {}
    """What was required, and what was set aside."""


def _answer(text: str, structured: BaseModel, image: str | None = None) -> CallToolResult:
    content: list[Any] = [TextContent(type="text", text=text)]
    if image:
        # Hosts refuse results over about 1 MB, so they get a small preview and the original's path.
        content.append(
            ImageContent(type="image", data=images.data_url(image, 512).partition(",")[2], mime_type="image/jpeg")
        )
    return CallToolResult(content=content, structured_content=structured.model_dump(mode="json"))


def _finished(result: Result) -> CallToolResult:
    if result.status in ("refused", "failed"):
        raise ToolError(f"Run {result.run_id} {result.status}. {result.reason}")
    reading = result.plan.account() if result.plan else {}
    return _answer(result.summary(), Drawing(**result.model_dump(), reading=reading), result.image)


async def _follow(job: Job, context: Context, seconds: float) -> CallToolResult:
    try:
        async with asyncio.timeout(min(max(seconds, 0), 600)):
            steps = 0
            async for event in job.watch():
                if isinstance(event, Working):
                    await context.report_progress(steps := steps + 1, message=event.message)
    except TimeoutError:
        return _answer(f'Still running. Call collect with run_id "{job.id}".', Drawing(run_id=job.id, status="running"))
    except VeridrawError as error:
        raise ToolError(str(error)) from None
    except asyncio.CancelledError:
        job.cancel.set()
        raise
    return _finished(job.events[-1].result)


def build(art: Illustrator, **options: Any) -> MCPServer:
    server, jobs = MCPServer("veridraw", log_level="ERROR"), Jobs()

    @server.tool()
    async def draw(
        text: str,
        context: Context,
        style: str | None = None,
        require: list[str] | None = None,
        aspect: str | None = None,
        max_images: int | None = None,
        seed: int | None = None,
        wait_seconds: float = WAIT,
    ) -> Annotated[CallToolResult, Drawing]:
        """Draw an image for a text (a description, recipe, how-to step or design brief) and verify it against the text.

        Only the status "verified" means that every requirement was found in the image; otherwise tell the user what
        failed. `require` adds questions that expect yes. With the status "running", call `collect`.
        """
        asked = {"style": style, "require": require, "aspect": aspect, "max_images": max_images, "seed": seed}
        merged: dict[str, Any] = options | {name: value for name, value in asked.items() if value is not None}
        try:
            job = jobs.start(lambda job: art.stream(text, cancel=job.cancel, run_id=job.id, **merged))
        except VeridrawError as error:
            raise ToolError(str(error)) from None
        return await _follow(job, context, wait_seconds)

    @server.tool(annotations=ToolAnnotations(read_only_hint=True))
    async def collect(run_id: str, context: Context, wait_seconds: float = WAIT) -> Annotated[CallToolResult, Drawing]:
        """Wait for a drawing that was still running, or fetch an earlier one."""
        if job := jobs.get(run_id):
            return await _follow(job, context, wait_seconds)
        if run_id not in art.runs or not (result := art.runs.result(run_id)):
            raise ToolError("No run of that id is going or has finished. Call draw again.")
        return _finished(result)

    @server.tool(annotations=ToolAnnotations(read_only_hint=True))
    async def check(
        image: str, text: str | None = None, questions: list[str] | None = None
    ) -> Annotated[CallToolResult, Verdict]:
        """Verify the image file at a path against a text, or against questions that each expect yes."""
        try:
            verdict = await jobs.start(lambda job: [art.check(image, text, questions=questions or [])]).last()
        except VeridrawError as error:
            raise ToolError(str(error)) from None
        return _answer(account(verdict), verdict)

    return server
