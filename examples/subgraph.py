"""Veridraw's graph as one node of yours, pausing for a person to approve the plan."""

from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command

from veridraw import Illustrator, Result


class Post(TypedDict):
    text: str
    given: dict
    result: dict


host = StateGraph(Post).add_node("illustrate", Illustrator().graph).add_edge(START, "illustrate")
app, thread = host.compile(InMemorySaver()), {"configurable": {"thread_id": "post-1"}}

paused = app.invoke({"text": "a dog", "given": {"review": True}}, thread)
plan = paused["__interrupt__"][0].value["plan"]
plan["visual_prompt"] = "A dog in close-up."

result = Result(**app.invoke(Command(resume=plan), thread)["result"])
print(result.attempts[0].prompt, result.summary(), sep="\n")
