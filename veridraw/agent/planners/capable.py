"""A capable LLM as the planner: one structured call gives the requirements and the visual prompt (NL2VI 2.1)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from pydantic import BaseModel, ValidationError

from veridraw import literals, prompts
from veridraw.agent.budget import Budget, Stopped
from veridraw.agent.planners.base import Brief
from veridraw.models.chat import Chat, is_whole, json_in, strict_schema
from veridraw.reading.plans import WHAT_TO_DRAW
from veridraw.reading.reading import Patch, Reading
from veridraw.types import Exemplar, Reason

Answer = TypeVar("Answer", bound=BaseModel)


def messages_for(brief: Brief) -> list[BaseMessage]:
    shown = [(exemplar.text[:1500], _as_answer(exemplar)) for exemplar in brief.exemplars]
    system = prompts.render("plan", literal=brief.literal, words=brief.words, context=brief.context, exemplars=shown)
    return [SystemMessage(system), HumanMessage(literals.with_hex(brief.text))]


def _as_answer(exemplar: Exemplar) -> dict[str, Any]:
    if not exemplar.requirements and exemplar.visual_prompt:
        return {"visual_prompt": exemplar.visual_prompt}
    reading = Reading(**exemplar.model_dump(), question=None if exemplar.requirements else WHAT_TO_DRAW)
    return reading.model_dump(exclude={"doubts"})


@dataclass
class CapablePlanner:
    chat: Chat
    uses_exemplars: bool = True

    def read(self, brief: Brief, budget: Budget) -> Reading:
        return self._ask(Reading, messages_for(brief), budget)

    def read_again(self, brief: Brief, first: Reading, faults: Sequence[str], budget: Budget) -> Reading:
        said = AIMessage(first.model_dump_json(exclude={"doubts"}))
        return self._ask(Reading, [*messages_for(brief), said, _objection(faults)], budget)

    def read_questions(self, questions: Sequence[str], budget: Budget) -> list[Reading]:
        system = SystemMessage(prompts.render("plan_question"))
        return [self._ask(Reading, [system, HumanMessage(literals.with_hex(one))], budget) for one in questions]

    def follow(self, current: Reading, message: str, faults: Sequence[str], budget: Budget) -> Patch:
        system = prompts.render("follow_up", current=current, faults=faults)
        return self._ask(Patch, [SystemMessage(system), HumanMessage(literals.with_hex(message))], budget)

    def _ask(self, shape: type[Answer], messages: list[BaseMessage], budget: Budget, retry: bool = True) -> Answer:
        schema = strict_schema(shape.model_json_schema())
        reply = budget.call(partial(self.chat.for_json, messages, schema))
        try:
            return _answer_in(reply, shape)
        except ValueError as problem:
            if not retry or budget.calls_left <= 0:
                raise Stopped(Reason.UNUSABLE_PLAN, f"The LLM's plan cannot be used: {problem}") from None
            said = AIMessage(reply.text[:8000] or "(nothing)")
            return self._ask(shape, [*messages, said, _objection([str(problem)])], budget, retry=False)


def _objection(faults: Sequence[str]) -> HumanMessage:
    return HumanMessage(prompts.render("plan_retry", faults=faults))


def _answer_in(reply: AIMessage, shape: type[Answer]) -> Answer:
    if not is_whole(reply):
        raise ValueError("The JSON is cut off.")
    if not (found := json_in(reply)):
        raise ValueError("There is no JSON object.")
    try:
        return shape.model_validate(found)
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}.") from None
