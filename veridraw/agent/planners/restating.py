"""An LLM of about 2B beside the small planner. It knows more, but its typed lists lose things, so it only restates."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage

from veridraw import prompts
from veridraw.agent.budget import Budget
from veridraw.agent.planners.base import Brief
from veridraw.agent.planners.small import FOREIGN, SmallPlanner
from veridraw.models.chat import Chat, json_in
from veridraw.reading.reading import Patch, Reading
from veridraw.requirements import Absence, derive
from veridraw.types import Exemplar
from veridraw.words import content

_SCHEMA = {
    "type": "object",
    "properties": {"picture": {"type": "string", "maxLength": 500}},
    "required": ["picture"],
    "additionalProperties": False,
}


@dataclass
class RestatingPlanner:
    chat: Chat
    small: SmallPlanner
    uses_exemplars: bool = True

    def read(self, brief: Brief, budget: Budget) -> Reading:
        direct = self.small.read(brief, budget)
        # A restatement can only lose from a text that the small planner reads well by itself.
        if (direct.genre != "topic" and FOREIGN not in direct.doubts) or budget.calls_left < 2:
            return direct
        if not (restated := self._restate(brief, budget)):
            return direct
        reading = self.small.read(replace(brief, text=restated, context=""), budget)
        if not reading.requirements:
            return direct
        # A model of this size translates fluently and often wrongly, so it counts only if the two readings agree.
        if FOREIGN in direct.doubts and _gist(direct) != _gist(reading):
            reading.doubts = [FOREIGN]
        return reading.model_copy(update={"genre": direct.genre, "set_aside": direct.set_aside, "visual_prompt": ""})

    def read_again(self, brief: Brief, first: Reading, faults: Sequence[str], budget: Budget) -> Reading:
        return self.small.read_again(brief, first, faults, budget)

    def read_questions(self, questions: Sequence[str], budget: Budget) -> list[Reading]:
        return self.small.read_questions(questions, budget)

    def follow(self, current: Reading, message: str, faults: Sequence[str], budget: Budget) -> Patch:
        return self.small.follow(current, message, faults, budget)

    def _restate(self, brief: Brief, budget: Budget) -> str:
        messages: list[BaseMessage] = [SystemMessage(prompts.render("restate"))]
        for exemplar in reversed([one for one in brief.exemplars if one.visual_prompt]):
            messages += [HumanMessage(exemplar.text[:400]), AIMessage(prompts.as_json(picture=_wish(exemplar)))]
        messages.append(HumanMessage(brief.text[:2000]))
        restated = json_in(budget.call(lambda: self.chat.for_json(messages, _SCHEMA, max_tokens=160))).get("picture")
        return restated.strip() if isinstance(restated, str) else ""


def _gist(reading: Reading) -> set[tuple[frozenset[str], str]]:
    checks = derive.checks_for([one for one in reading.requirements if one.stated])
    return {(frozenset(content(check.question)), check.expected) for check in checks}


def _wish(exemplar: Exemplar) -> str:
    """Unlike a visual prompt, it holds only what was stated, and names what was ruled out."""
    if not (stated := [one for one in exemplar.requirements if one.stated]):
        return exemplar.visual_prompt
    ruled_out = [f"No {one.bare}." for one in stated if isinstance(one, Absence)]
    return " ".join([derive.sentence(derive.described(stated)), *ruled_out])
