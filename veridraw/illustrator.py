"""The library's one entry point."""

import asyncio
import contextvars
import threading
from collections.abc import AsyncIterator, Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from veridraw import files, images
from veridraw.agent.backends import Backends
from veridraw.agent.context import Context
from veridraw.agent.events import Event, Finished
from veridraw.agent.state import Given
from veridraw.errors import BackendDown, BackendError, InputError
from veridraw.memory.exemplars import Exemplars
from veridraw.memory.lessons import Lessons
from veridraw.memory.runs import Runs, new_id
from veridraw.reading.reading import Intent
from veridraw.requirements import derive
from veridraw.settings import DrawOptions, Settings
from veridraw.texts import cleaned
from veridraw.types import Check, Plan, Result, Usage, Verdict

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool
    from langgraph.graph.state import CompiledStateGraph

    from veridraw.agent.budget import Budget
    from veridraw.agent.planners.base import Planner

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
        self.backends = Backends(self.settings, {"llm": llm, "generator": generator, "vqa": vqa}, on_fallback)
        self.runs, self.lessons = Runs(self.settings.home), Lessons(self.settings.home)
        self.memory = Exemplars(self.settings.home, self.settings.chroma_url)
        self.checkpointer = checkpointer

    @cached_property
    def graph(self) -> "CompiledStateGraph[Any, Any, Any, Any]":
        """Takes `text` and optionally `options`, and gives `result`. Its only checkpointer is the caller's."""
        from veridraw.agent.graph import build

        context = Context(self.backends, self.memory, self.lessons, self.runs)
        return build(context, self.checkpointer).with_config(recursion_limit=2000)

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
        self.backends.preflight()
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
        from veridraw.agent.migration import upgraded

        # Called from a host's graph, the run must not inherit that graph's thread, checkpointer or stream.
        context = contextvars.copy_context()
        context.run(var_child_runnable_config.set, None)
        cancel = cancel or threading.Event()
        config: Any = {
            "configurable": {"thread_id": run_id, "veridraw_run": run_id, "veridraw_cancel": cancel},
            "recursion_limit": steps_for(DrawOptions(**request["options"])),
        }
        with self.runs.checkpoints(run_id) as own:
            saver = self.checkpointer or own
            graph, begun = self.graph.copy({"checkpointer": saver}), saver.get_tuple(config)
            if run_id in self.runs and (result := self.runs.result(run_id)):
                yield Finished(result=result)
                return
            if begun and (channels := upgraded(begun.checkpoint["channel_values"])):
                context.run(graph.update_state, config, channels, "start")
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
                raise BackendDown(f"Cannot write to {self.runs.root}: {error.strerror}. Set VERIDRAW_HOME.") from None
            finally:
                context.run(events.close)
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
        from veridraw.agent import planning
        from veridraw.agent.planners.base import Brief

        text, chosen = cleaned(text), DrawOptions.load(options)
        with self._planning(chosen) as (planner, budget):
            notes, exemplars = [], []
            try:
                exemplars = self.memory.recall(text, chosen.user) if planner.uses_exemplars else []
            except BackendError as error:
                notes.append(f"The memory was not used. {error}")
            made = planning.plan(Brief(text, exemplars=exemplars, literal=chosen.literal), planner, budget)
            return planning.with_options(made.model_copy(update={"notes": made.notes + notes}), chosen, planner, budget)

    def follow_up(self, plan: Plan | None, message: str) -> tuple[Intent, Plan | None]:
        """What a message about a picture wants and, for a change, the new plan. A user's own picture has no `plan`."""
        from veridraw.agent import planning

        with self._planning(DrawOptions.load({})) as (planner, budget):
            return planning.follow_up(plan, cleaned(message), planner, budget)

    @contextmanager
    def _planning(self, options: DrawOptions, small: bool = False) -> Iterator[tuple["Planner", "Budget"]]:
        from veridraw.agent.budget import Budget, Stopped

        if not small:
            self.backends.preflight("llm")
        try:
            yield self.backends.small_planner if small else self.backends.planner, Budget(options, Usage())
        except Stopped as stopped:
            raise BackendError(str(stopped)) from None

    def check(self, image: images.Source, text: str | Plan | None = None, *, questions: Sequence[str] = ()) -> Verdict:
        """Verifies an image against a text (planned literally), a plan, or questions that each expect yes."""
        return self.check_all([image], text, questions=questions)[0]

    def check_all(
        self, sources: Sequence[images.Source], text: str | Plan | None = None, *, questions: Sequence[str] = ()
    ) -> list[Verdict]:
        """`check` for many images: one plan for all, and the images in batches."""
        if text is None and not questions:
            raise InputError("Give a text, a plan or questions to check against.")
        self.backends.preflight("vqa")
        # A bad file fails before any model loads.
        first = [images.load(source) for source in sources[:_IMAGES_A_BATCH]]
        plan = text if isinstance(text, Plan) or text is None else self.plan(text, literal=True, style="", require=[])
        checks = derive.joined(plan.checks if plan else [], self.checks_for(questions, small=True))
        verdicts = self.backends.verifier.verify(first, checks)
        for start in range(_IMAGES_A_BATCH, len(sources), _IMAGES_A_BATCH):
            batch = [images.load(source) for source in sources[start : start + _IMAGES_A_BATCH]]
            verdicts += self.backends.verifier.verify(batch, checks)
        return verdicts

    def checks_for(self, questions: Sequence[str], small: bool = False) -> list[Check]:
        """The checks that ask questions which expect yes. With `small`, the small planner reads them, and no LLM."""
        if not questions:
            return []
        from veridraw.agent import planning

        asked = [cleaned(one) for one in ([questions] if isinstance(questions, str) else questions)]
        with self._planning(DrawOptions.load({}), small) as (planner, budget):
            return planning.checks_asking(asked, planner, budget)

    def thumbs_down(self, run_id: str) -> bool:
        """The run's picture was wrong, so its exemplar is removed. False when nothing was learned from it."""
        request = self.runs.request(run_id)
        return bool(user := request["options"].get("user")) and self.memory.unlearn(request["text"], user)

    def caption(self, image: images.Source) -> list[str]:
        """Six captions, from the coarsest to the most detailed. They are the vision model's, and not verified."""
        from veridraw.tools.captioner import describe

        self.backends.preflight("vqa")
        picture = images.load(image)
        return describe(self.backends.verifier.panel, picture)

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
