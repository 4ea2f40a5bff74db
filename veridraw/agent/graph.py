"""The loop.

recall -> plan -> review -> draw -> verify --pass--> remember -> finish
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
from pydantic_core import to_jsonable_python

from veridraw.agent import events, nodes
from veridraw.agent.budget import ENDINGS, Budget, stop_for
from veridraw.agent.context import Context
from veridraw.agent.outcome import result_of
from veridraw.agent.state import Given, Input, Output, State, Update
from veridraw.memory.runs import new_id
from veridraw.models import loading
from veridraw.settings import DrawOptions, validated
from veridraw.texts import cleaned
from veridraw.types import Reason

Node = Callable[[State, Context, Budget], Update]
Next = Literal["recall", "review", "draw", "verify", "act", "remember", "finish"]
_ROUTES = {
    "start": ["recall", "review", "draw", "verify", "act", "remember", "finish"],
    "plan": ["review", "finish"],
    "review": ["draw", "verify", "finish"],
    "draw": ["verify", "finish"],
    "verify": ["remember", "act", "finish"],
    "act": ["draw", "act", "finish"],
}


def next_step(state: State) -> Next:
    if state.stop and state.stop.reason == Reason.REFUSED:
        return "finish"
    # An image that was drawn is verified, even if the time ran out or the next one failed.
    if state.candidates:
        return "verify"
    if state.passed:
        return "remember"
    if state.stop:
        return "finish"
    if not state.plan:
        return "recall"
    if not state.approved:
        return "review"
    return "draw" if state.move else "act"


def steps_for(options: DrawOptions) -> int:
    """LangGraph allows only 25 steps inside a tool unless told."""
    return 12 + 3 * options.max_images + options.max_llm_calls


def build(context: Context, checkpointer: Any = None) -> CompiledStateGraph[Any, Any, Any, Any]:
    def start(request: Input, config: RunnableConfig) -> dict[str, Any]:
        # It writes every channel, so a reused thread keeps nothing of its last run.
        state = State(
            run_id=config["configurable"].get("veridraw_run") or new_id(),
            text=cleaned(request.get("text")),
            options=DrawOptions.load(request.get("options") or {}),
            given=validated(Given, request.get("given") or {}),
        )
        context.backends.preflight()
        context.runs.begin(state.run_id, state.model_dump(mode="json", include={"text", "options", "given"}))
        get_stream_writer()(events.Started(run_id=state.run_id))
        return state.model_dump(mode="json")

    def finish(state: State) -> Output:
        result = result_of(state, context.backends.names())
        context.runs.finish(result)
        get_stream_writer()(events.Finished(result=result))
        return {"result": result.model_dump(mode="json")}

    graph = StateGraph(State, input_schema=Input, output_schema=Output)
    graph.add_node("start", start, input_schema=Input)  # type: ignore[call-overload]
    for node in (nodes.recall, nodes.plan, nodes.review, nodes.draw, nodes.verify, nodes.act, nodes.remember):
        graph.add_node(node.__name__, _within_budget(node, context))
    graph.add_node(finish)
    graph.add_edge(START, "start").add_edge("recall", "plan").add_edge("remember", "finish").add_edge("finish", END)
    for name, routes in _ROUTES.items():
        graph.add_conditional_edges(name, next_step, routes)
    return graph.compile(checkpointer, name="veridraw")


def _within_budget(node: Node, context: Context) -> Any:
    """Counts what the node spends, and turns whatever ends the run into a `stop`."""

    def run(state: State, config: RunnableConfig) -> dict[str, Any]:
        tell = get_stream_writer()
        budget = Budget(state.options, state.usage.model_copy(), config["configurable"].get("veridraw_cancel"))
        loading.announce.set(lambda message: tell(events.Working(message=message)))
        try:
            update = node(state, context, budget)
        except ENDINGS as error:
            # Images that could not be verified are dropped, or they would be tried again for ever.
            update = Update(stop=stop_for(error, context.runs.root), candidates=[])
        budget.tick()
        return to_jsonable_python({**update, "usage": budget.usage})

    return run
