"""The library's one entry point."""

import asyncio
import contextvars
import threading
from collections.abc import AsyncIterator, Callable, Generator, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from veridraw import files, images
from veridraw.agent.events import Event, Finished
from veridraw.agent.state import Given
from veridraw.agent.studio import ROLES, Studio
from veridraw.errors import BackendError, InputError
from veridraw.language.checks import Checklist, from_question
from veridraw.language.words import cleaned
from veridraw.memory.runs import new_id
from veridraw.settings import DrawOptions, Settings
from veridraw.types import Plan, Result, Verdict

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool
    from langgraph.graph.state import CompiledStateGraph

Review = Callable[[Plan], Plan | bool]
_IMAGES_A_BATCH = 4


class Illustrator:
    """Turns text into verified images. One instance serves any number of threads, and loads each model once.

    `llm`, `generator` and `vqa` take a spec string or an object; `settings` are the fields of `Settings`. With
    `on_fallback`, a model that `auto` picked and cannot download gives way to the `lite` one, and the callback is told.
    """

    def __init__(
        self,
        preset: str | None = None,
        *,
        llm: Any = None,
        generator: Any = None,
        vqa: Any = None,
        checkpointer: Any = None,
        on_fallback: Callable[[str], None] | None = None,
        **settings: Any,
    ) -> None:
        self.settings = Settings.load({"preset": preset, **settings})
        self.studio = Studio(self.settings, {"llm": llm, "generator": generator, "vqa": vqa}, on_fallback)
        self.runs, self.memory, self.checkpointer = self.studio.runs, self.studio.exemplars, checkpointer
        self.lessons = self.studio.lessons

    @cached_property
    def graph(self) -> "CompiledStateGraph[Any, Any, Any, Any]":
        """Takes `text` and optionally `options`, and gives `result`. Its only checkpointer is the caller's."""
        from veridraw.agent.graph import build

        return build(self.studio, self.checkpointer).with_config(recursion_limit=2000)

    def draw(self, text: str, **options: Any) -> Result:
        """Takes the options of `stream` and `DrawOptions`. Bad input raises; refusals and failures are statuses."""
        return _result(self.stream(text, **options))

    def stream(
        self,
        text: str,
        *,
        plan: Plan | None = None,
        image: images.Source | None = None,
        edit: bool = False,
        context: str = "",
        look: str = "",
        review: Review | None = None,
        cancel: threading.Event | None = None,
        run_id: str | None = None,
        **options: Any,
    ) -> Generator[Event, None, None]:
        """The run's events, ending with `Finished`.

        `plan` replaces planning. `image` is checked and repaired or, with `edit`, changed as the text says.
        `review` gets the plan and returns it, an edited one, or False. Setting `cancel` ends the run with its best
        image so far. With the `run_id` of an interrupted run, that run goes on.
        """
        request: dict[str, Any] = {"text": cleaned(text), "options": DrawOptions.load(options).model_dump()}
        self.studio.preflight(*ROLES)
        given, run_id = Given(plan=plan, edit=edit, context=context, look=look, review=bool(review)), run_id or new_id()
        if image is not None:
            format = request["options"]["format"]
            given.image = str(
                files.write(
                    self.runs.folder(run_id) / f"00{images.SUFFIXES[format]}", images.encode(images.load(image), format)
                )
            )
        return self._events(run_id, request | {"given": given.model_dump()}, cancel, review)

    def resume(self, run_id: str, review: Review | None = None) -> Generator[Event, None, None]:
        """The remaining events of a run that was interrupted, from its last checkpoint."""
        return self._events(run_id, self.runs.request(run_id), None, review)

    def _events(
        self, run_id: str, request: dict[str, Any], cancel: threading.Event | None, review: Review | None
    ) -> Generator[Event, None, None]:
        from langchain_core.runnables.config import var_child_runnable_config
        from langgraph.types import Command

        from veridraw.agent.graph import steps_for

        # Called from a host's graph, the run must not inherit that graph's thread, checkpointer or stream.
        context = contextvars.copy_context()
        context.run(var_child_runnable_config.set, None)
        config: Any = {
            "configurable": {"thread_id": run_id, "veridraw_run": run_id},
            "recursion_limit": steps_for(DrawOptions(**request["options"])),
        }
        with self.runs.checkpoints(run_id) as own:
            saver = self.checkpointer or own
            graph, begun = self.graph.copy({"checkpointer": saver}), saver.get_tuple(config) is not None
            if run_id in self.runs and (result := self.runs.result(run_id)):
                yield Finished(result=result)
                return
            cancel = self.studio.cancels[run_id] = cancel or threading.Event()
            entry: Any = None if begun else request
            try:
                while True:
                    events: Any = graph.stream(entry, config, stream_mode="custom", durability="sync")
                    while event := context.run(next, events, None):
                        if isinstance(event, Finished):
                            context.run(list, events)  # lets the last checkpoint be written
                            break
                        yield event
                    if event:
                        break
                    if not (pauses := context.run(graph.get_state, config).interrupts) or not review:
                        raise InputError(f"Run {run_id} waits for its plan to be reviewed. Resume it with a review.")
                    answer = review(Plan(**pauses[0].value["plan"]))
                    entry = Command(
                        resume=answer.model_dump() if isinstance(answer, Plan) else {"approved": bool(answer)}
                    )
            except GeneratorExit:
                cancel.set()
                raise
            except OSError as error:
                raise BackendError(f"Cannot write to {self.runs.root}: {error.strerror}. Set VERIDRAW_HOME.") from None
            finally:
                context.run(events.close)
                del self.studio.cancels[run_id]
        yield event

    async def adraw(self, text: str, **options: Any) -> Result:
        return _result([event async for event in self.astream(text, **options)])

    async def astream(self, text: str, **options: Any) -> AsyncIterator[Event]:
        """`stream`, off the event loop. Cancelling the task or leaving the loop stops the run."""
        cancel, loop = options.pop("cancel", None) or threading.Event(), asyncio.get_running_loop()
        queue: asyncio.Queue[Event | BaseException | None] = asyncio.Queue()

        def put(item: Event | BaseException | None) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(queue.put_nowait, item)

        def work() -> None:
            try:
                for event in self.stream(text, cancel=cancel, **options):
                    put(event)
                put(None)
            except BaseException as error:
                put(error)

        threading.Thread(target=work, daemon=True).start()
        try:
            while (item := await queue.get()) is not None:
                if isinstance(item, BaseException):
                    raise item
                yield item
        except (asyncio.CancelledError, GeneratorExit):
            cancel.set()
            raise

    def plan(self, text: str, **options: Any) -> Plan:
        """The visual prompt and the checks, without drawing. With `literal=True`, only what the text states."""
        from veridraw.agent import nodes
        from veridraw.agent.budget import Budget, Spent
        from veridraw.agent.state import Run

        run = Run(id="", text=cleaned(text), options=DrawOptions.load(options))
        self.studio.preflight("llm")
        step = nodes.Step(run, self.studio, Budget(run.options, run.usage), drawing=False)
        try:
            for work in (nodes.recall, nodes.plan, nodes.screen):
                work(step)
        except Spent as why:
            raise BackendError(str(why)) from None
        return step.plan

    def check(self, image: images.Source, text: str | Plan | None = None, *, questions: Sequence[str] = ()) -> Verdict:
        """Verifies an image against a text (planned literally), a plan, or questions that each expect yes."""
        return self.check_all([image], text, questions=questions)[0]

    def check_all(
        self, sources: Sequence[images.Source], text: str | Plan | None = None, *, questions: Sequence[str] = ()
    ) -> list[Verdict]:
        """`check` for many images: one plan for all, and the images in batches."""
        if text is None and not questions:
            raise InputError("Give a text, a plan or questions to check against.")
        self.studio.preflight("vqa")
        first = [
            images.load(source) for source in sources[:_IMAGES_A_BATCH]
        ]  # A bad file fails before any model loads.
        plan = text if isinstance(text, Plan) or text is None else self.plan(text, literal=True, style="", require=[])
        checks = Checklist(plan.checks if plan else [])
        for question in [questions] if isinstance(questions, str) else questions:
            checks.extend(from_question(cleaned(question)))
        verdicts = self.studio.verifier.verify(first, checks.checks)
        for start in range(_IMAGES_A_BATCH, len(sources), _IMAGES_A_BATCH):
            batch = [images.load(source) for source in sources[start : start + _IMAGES_A_BATCH]]
            verdicts += self.studio.verifier.verify(batch, checks.checks)
        return verdicts

    def thumbs_down(self, run_id: str) -> bool:
        """The run's picture was wrong, so its exemplar is removed. False when nothing was learned from it."""
        request = self.runs.request(run_id)
        return bool(user := request["options"].get("user")) and self.memory.unlearn(request["text"], user)

    def caption(self, image: images.Source) -> list[str]:
        """Six captions, from the coarsest to the most detailed. They are the vision model's, and not verified."""
        from veridraw.tools.captioner import describe

        self.studio.preflight("vqa")
        picture = images.load(image)
        return describe(self.studio.verifier.panel, picture)

    def as_tool(self, **options: Any) -> "BaseTool":
        """A LangChain tool whose artifact is the `Result`. `options` apply to every call."""
        from langchain_core.tools import StructuredTool

        def draw_verified_image(text: str) -> tuple[str, Result]:
            return (result := self.draw(text, **options)).summary(), result

        async def later(text: str) -> tuple[str, Result]:
            return (result := await self.adraw(text, **options)).summary(), result

        return StructuredTool.from_function(
            draw_verified_image,
            later,
            description="Draws an image for a text (a description, a recipe, a how-to step, a design brief), checks it "
            "against the text, and returns its path and whether it is verified. Tell the user when it is not.",
            response_format="content_and_artifact",
        )


def _result(events: Iterator[Event] | Sequence[Event]) -> Result:
    *_, last = events
    assert isinstance(last, Finished)
    return last.result
