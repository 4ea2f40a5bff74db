"""The loop.

recall -> plan -> screen -> review -> draw -> verify --pass--> remember -> finish
                                       ^        | fail
                                       +------ act (may look again with ask_image)

A spent budget, a refusal or a failed backend goes to `finish` from any node.
"""

from collections.abc import Callable
from typing import Any, Literal

from langchain_core.runnables import RunnableConfig
from langgraph.config import get_stream_writer
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from veridraw.agent import events, nodes
from veridraw.agent.budget import Budget, Spent
from veridraw.agent.state import Given, Input, Output, Run, State
from veridraw.agent.studio import ROLES, Studio
from veridraw.errors import BackendError, Refused
from veridraw.language.words import cleaned
from veridraw.memory.runs import new_id
from veridraw.models import loading
from veridraw.settings import DrawOptions, validated


def after_review(state: State) -> Literal["draw", "verify", "finish"]:
    return "finish" if state["run"]["ending"] else "verify" if state["run"]["candidates"] else "draw"


def after_draw(state: State) -> Literal["verify", "finish"]:
    # An image that was drawn is verified, even if the time ran out or the next one failed.
    return "verify" if state["run"]["candidates"] and state["run"]["ending"] != "refused" else "finish"


def after_verify(state: State) -> Literal["remember", "act", "finish"]:
    if any(attempt["verdict"]["passed"] for attempt in state["run"]["attempts"]):
        return "remember"
    return "finish" if state["run"]["ending"] else "act"


def after_act(state: State) -> Literal["draw", "act", "finish"]:
    return "finish" if state["run"]["ending"] else "draw" if state["run"]["move"] else "act"


def steps_for(options: DrawOptions) -> int:
    """LangGraph allows only 25 steps inside a tool unless told."""
    return 12 + 3 * options.max_images + options.max_llm_calls


def build(studio: Studio, checkpointer: Any = None) -> CompiledStateGraph[Any, Any, Any, Any]:
    def start(state: Input, config: RunnableConfig) -> dict[str, Any]:
        # It writes a whole new run, so a reused thread keeps nothing of its last one.
        options = DrawOptions.load(state.get("options") or {})
        given, run_id = (
            validated(Given, state.get("given") or {}),
            config["configurable"].get("veridraw_run") or new_id(),
        )
        run = Run(id=run_id, text=cleaned(state.get("text")), options=options, given=given)
        studio.preflight(*ROLES)
        studio.runs.begin(run.id, run.model_dump(mode="json", include={"text", "options", "given"}))
        get_stream_writer()(events.Started(run_id=run.id))
        return {"run": run.model_dump(mode="json")}

    def finish(state: State) -> Output:
        result = nodes.outcome(Run.model_validate(state["run"]), studio)
        studio.runs.finish(result)
        get_stream_writer()(events.Finished(result=result))
        return {"result": result.model_dump(mode="json")}

    graph = StateGraph(State, input_schema=Input, output_schema=Output)
    graph.add_node(start)
    for work in (
        nodes.recall,
        nodes.plan,
        nodes.screen,
        nodes.review,
        nodes.draw,
        nodes.verify,
        nodes.act,
        nodes.remember,
    ):
        graph.add_node(work.__name__, _node(work, studio))
    graph.add_node(finish)
    graph.add_edge(START, "start").add_edge("start", "recall")
    for here, there in (("recall", "plan"), ("plan", "screen"), ("screen", "review")):
        graph.add_conditional_edges(here, lambda state: bool(state["run"]["ending"]), {False: there, True: "finish"})
    graph.add_conditional_edges("review", after_review)
    graph.add_conditional_edges("draw", after_draw)
    graph.add_conditional_edges("verify", after_verify)
    graph.add_conditional_edges("act", after_act)
    graph.add_edge("remember", "finish").add_edge("finish", END)
    return graph.compile(checkpointer, name="veridraw")


def _node(work: Callable[[nodes.Step], None], studio: Studio) -> Any:
    def node(state: State) -> dict[str, Any]:
        run, tell = Run.model_validate(state["run"]), get_stream_writer()
        budget = Budget(run.options, run.usage, studio.cancels.get(run.id))
        loading.announce.set(lambda message: tell(events.Working(message=message)))
        try:
            work(nodes.Step(run, studio, budget, tell))
        except Spent as why:
            run.ending, run.reason = "unverified", str(why)
        except Refused as why:
            run.ending, run.reason = "refused", str(why)
        except BackendError as why:
            run.ending, run.reason = "failed", str(why)
        except OSError as why:
            run.ending, run.reason = "failed", f"Cannot write to {studio.runs.root}: {why.strerror}."
        budget.tick()
        return {"run": run.model_dump(mode="json")}

    return node
