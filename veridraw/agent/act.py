"""The LLM reads the failed checks and calls a tool."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage

from veridraw import prompts
from veridraw.agent import wording
from veridraw.agent.budget import Budget
from veridraw.agent.state import Move, Run
from veridraw.language.words import content, singular
from veridraw.models.chat import Chat, tool_call_in
from veridraw.tools.generate.base import Generator
from veridraw.types import Attempt, Check, Plan

_LOOKS_A_ROUND = 2
_EMPHASES = (
    "in close-up, clearly visible",
    "prominent and whole, in a plain, uncluttered scene",
    "filling the frame, front view",
)


def _tool(name: str, description: str, required: str, **fields: dict[str, Any]) -> dict[str, Any]:
    parameters = {"type": "object", "properties": fields, "required": [required]}
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}


GENERATE_IMAGE = _tool(
    "generate_image",
    "Draw the picture again.",
    "prompt",
    prompt={"type": "string", "description": "The whole revised prompt."},
    negative_prompt={"type": "string", "description": "Things that must not appear, separated by commas."},
    seed={"type": "integer", "description": "Leave out for a new one."},
)
ASK_IMAGE = _tool("ask_image", "Ask a question about the best picture so far.", "question", question={"type": "string"})


def choose(run: Run, plan: Plan, best: Attempt, chat: Chat, generator: Generator, budget: Budget) -> Move | str:
    """The next drawing, or a question for `ask_image`."""
    failed_ids = {finding.check for finding in best.verdict.problems if finding.outcome != "skipped"}
    failed = [check for check in plan.checks if check.id in failed_ids]
    negative = wording.unwanted(plan)
    call = None
    may_ask = not chat.tiny and len(run.looks) < _LOOKS_A_ROUND and budget.calls_left > 1
    if budget.calls_left > 0 and not (chat.tiny and not _missing(failed)):
        if chat.tiny:
            messages, tools = _by_example(plan.visual_prompt, failed)
        else:
            messages, tools = _report(run, plan, best, generator, may_ask), [GENERATE_IMAGE, *[ASK_IMAGE] * may_ask]
        call = tool_call_in(budget.call(lambda: chat.for_tool(messages, tools)))
    name, arguments = call or ("", {})
    if name == "ask_image" and may_ask and isinstance(question := arguments.get("question"), str) and question.strip():
        return question[:300]
    if name == "generate_image" and isinstance(written := arguments.get("prompt"), str) and written.strip():
        prompt = wording.complete(written[:4000], plan.scene, plan.checks, generator)
        if _is_sound(written, prompt, run, plan, failed, chat.tiny):
            # Nothing that a check requires may be steered away from.
            needed = {singular(c.subject) for c in plan.checks if c.required and c.expected != "no"}
            unwanted = [part.strip() for part in f"{negative},{arguments.get('negative_prompt') or ''}".split(",")]
            negative = ", ".join(dict.fromkeys(part for part in unwanted if part and singular(part) not in needed))
            seed = arguments.get("seed")
            fresh = type(seed) is int and 0 <= seed < 2**62 and all(attempt.seed != seed for attempt in run.attempts)
            return Move(prompt=prompt, negative_prompt=negative[:500], seed=seed if fresh else None, chosen_by="llm")
    return Move(prompt=_by_rule(run, plan, failed, generator), negative_prompt=negative, chosen_by="rule")


def _missing(failed: list[Check]) -> str:
    return " and ".join(list(dict.fromkeys(filter(None, map(wording.demand, failed))))[:2])


def _is_sound(written: str, prompt: str, run: Run, plan: Plan, failed: list[Check], tiny: bool) -> bool:
    """A prompt may be tried in two rounds, the second being a new seed. A tiny model must also keep to the subject."""
    rounds = {
        attempt.round
        for attempt in run.attempts
        if content(attempt.prompt) == content(prompt) and len(attempt.prompt) == len(prompt)
    }
    if not tiny:
        return len(rounds) < 2
    allowed = content(" ".join([plan.visual_prompt, _missing(failed), *_EMPHASES, "large"]))
    return not rounds and content(written) <= allowed and any(wording.mentions(written, check) for check in failed)


def _by_rule(run: Run, plan: Plan, failed: list[Check], generator: Generator) -> str:
    """Puts what failed first and keeps the rest, in words that have not been tried."""
    missing, tried = _missing(failed), {attempt.prompt for attempt in run.attempts}
    # Generators tend to draw what a prompt names, so a failed absence leaves the prompt.
    base = plan.visual_prompt
    for check in failed:
        if check.kind == "absence":
            base = re.sub(
                rf"(?i),? (?:(?:with |and |but )?no|without(?: any| an?)?) {re.escape(check.subject)}\b", "", base
            )
    if not missing:
        options = [f"{base.rstrip('.')}, {ending}." for ending in ("and nothing else", "alone in a plain scene")]
    else:
        options = [f"{missing[0].upper()}{missing[1:]} {emphasis}. {base}" for emphasis in _EMPHASES]
    options = [wording.complete(option, plan.scene, plan.checks, generator) for option in options]
    untried = (
        option
        for option in options
        if not any(content(option) <= content(old) and old != plan.visual_prompt for old in tried)
    )
    return next(untried, options[len(run.attempts) % len(options)])


def _report(run: Run, plan: Plan, best: Attempt, generator: Generator, may_ask: bool) -> list[BaseMessage]:
    limits = {"words": wording.word_limit(generator), "negative": generator.takes_negative_prompt, "may_ask": may_ask}
    expected = {check.id: check.expected for check in plan.checks}
    report = prompts.render(
        "act_report", text=run.text, attempts=run.attempts, best=best, expected=expected, looks=run.looks
    )
    return [SystemMessage(prompts.render("act", **limits)), HumanMessage(report)]


@cache
def _examples() -> dict[str, Any]:
    return yaml.safe_load((files("veridraw.prompts") / "act_tiny.yaml").read_bytes())


def _by_example(prompt: str, failed: list[Check]) -> tuple[list[BaseMessage], list[dict[str, Any]]]:
    messages: list[BaseMessage] = [SystemMessage(_examples()["system"])]
    for example in _examples()["examples"]:
        call = {"name": "generate_image", "args": {"prompt": example["revised"]}, "id": "example"}
        messages += [
            HumanMessage(f"Prompt: {example['prompt']}\nMissing: {example['missing']}"),
            AIMessage("", tool_calls=[call]),
        ]
    messages.append(HumanMessage(f"Prompt: {prompt[:400]}\nMissing: {_missing(failed)}"))
    return messages, [
        _tool("generate_image", "Draw the picture again.", "prompt", prompt={"type": "string", "maxLength": 500})
    ]
