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
from veridraw.agent.judgement import Remedy, by_chance
from veridraw.agent.state import Move, Run
from veridraw.language.words import content, sentences, singular
from veridraw.models.chat import Chat, tool_call_in
from veridraw.tools.generate.base import Generator
from veridraw.tools.repair import REPAIRS
from veridraw.tools.repair.base import Repair
from veridraw.types import Check, Plan

_LOOKS_A_ROUND = 2
_EMPHASES = (
    "in close-up, clearly visible",
    "prominent and whole, in a plain, uncluttered scene",
    "filling the frame, front view",
)


def _tool(name: str, description: str, **fields: dict[str, Any]) -> dict[str, Any]:
    """The first field is required."""
    parameters = {"type": "object", "properties": fields, "required": list(fields)[:1]}
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}


GENERATE_IMAGE = _tool(
    "generate_image",
    "Draw the picture again.",
    prompt={"type": "string", "description": "The whole revised prompt."},
    negative_prompt={"type": "string", "description": "Things that must not appear, separated by commas."},
    seed={"type": "integer", "description": "Leave out for a new one."},
)
ASK_IMAGE = _tool("ask_image", "Ask a question about the best picture so far.", question={"type": "string"})


def choose(
    run: Run, plan: Plan, remedies: list[Remedy], chat: Chat, generator: Generator, budget: Budget
) -> Move | str:
    """The next move, or a question for `ask_image`."""
    offered, first = {remedy.name: remedy for remedy in remedies}, remedies[0]
    failed, call = [check for check, _ in offered["revise"].faults], None
    may_ask = not chat.tiny and len(run.looks) < _LOOKS_A_ROUND and budget.calls_left > 1
    # A tiny model cannot weigh tools against each other. It gets the likeliest, and is asked only where that has words.
    if budget.calls_left > 0 and (not chat.tiny or (first.name == "revise" and _missing(failed))):
        if chat.tiny:
            messages, tools = _by_example(plan.visual_prompt, failed)
        else:
            repairs = [_repair_tool(REPAIRS[name]) for name in offered if name in REPAIRS]
            messages = _report(run, plan, remedies, generator, may_ask)
            tools = [GENERATE_IMAGE, *repairs, *[ASK_IMAGE] * may_ask]
        call = tool_call_in(budget.call(lambda: chat.for_tool(messages, tools)))
    name, arguments = call or ("", {})
    said = {key: value.strip() for key, value in arguments.items() if isinstance(value, str)}
    if name == "ask_image" and may_ask and said.get("question"):
        return said["question"][:300]
    if name == "generate_image" and said.get("prompt"):
        prompt = wording.complete(said["prompt"][:4000], plan.scene, plan.checks, generator)
        if _is_sound(said["prompt"], prompt, run, plan, failed, chat.tiny):
            # Nothing that a check requires may be steered away from.
            needed = {singular(c.subject) for c in plan.checks if c.required and c.expected != "no"}
            unwanted = [
                part.strip() for part in f"{wording.unwanted(plan)},{said.get('negative_prompt', '')}".split(",")
            ]
            negative = ", ".join(dict.fromkeys(part for part in unwanted if part and singular(part) not in needed))
            seed = arguments.get("seed")
            fresh = type(seed) is int and 0 <= seed < 2**62 and all(attempt.seed != seed for attempt in run.attempts)
            tried = any(_gist(attempt.prompt) == _gist(prompt) for attempt in run.attempts)
            remedy = offered["reseed" if tried else "revise"]
            return _move(
                remedy, run, plan, "llm", prompt=prompt, negative_prompt=negative[:500], seed=seed if fresh else None
            )
    if name in REPAIRS and name in offered:
        fields = {key: said.get(key, "")[:500] for key in REPAIRS[name].fields}
        if name != "edit_image" or (fields["instruction"] and not _was_tried(fields["instruction"], run)):
            return _move(offered[name], run, plan, "llm", **fields)
    for remedy in remedies:
        if remedy.name == "revise":
            break
        fields = _edit_by_rule([check for check, _ in remedy.faults]) if remedy.name == "edit_image" else {}
        if not fields or not _was_tried(fields["instruction"], run):
            return _move(remedy, run, plan, "rule", **fields)
    return _move(offered["revise"], run, plan, "rule", prompt=_by_rule(run, plan, failed, generator))


def _repair_tool(repair: Repair) -> dict[str, Any]:
    fields = {name: {"type": "string", "description": about} for name, about in repair.fields.items()}
    return _tool(repair.name, repair.description, **fields)


def _move(remedy: Remedy, run: Run, plan: Plan, chosen_by: str, **fields: Any) -> Move:
    assert run.best
    # A guide carries the arrangement, so the plan's own wording serves better than one that stresses a single thing.
    prompt = plan.visual_prompt if remedy.name == "guide_layout" else run.best.prompt
    usual: dict[str, Any] = {"prompt": prompt, "negative_prompt": wording.unwanted(plan), "chosen_by": chosen_by}
    return Move(remedy=remedy.name, aimed_at=[check.id for check, _ in remedy.faults], **usual | fields)


def _was_tried(instruction: str, run: Run) -> bool:
    return any(one.instruction == instruction and run.best and run.is_source(run.best, one) for one in run.attempts)


def _edit_by_rule(failed: list[Check]) -> dict[str, str]:
    orders = [f"Remove every {check.subject}." for check in failed if check.kind == "absence"]
    orders += [f"Change the picture so that it shows {missing}." for missing in [_missing(failed)] if missing]
    confined = len(failed) == 1 and failed[0].kind in ("absence", "attribute")
    return {"instruction": " ".join([*orders, "Keep the rest as it is."]), "region": failed[0].subject * confined}


def _missing(failed: list[Check]) -> str:
    return " and ".join(list(dict.fromkeys(filter(None, map(wording.demand, failed))))[:2])


def _gist(prompt: str) -> list[str]:
    """The words in order. Another letter case or stop, or a sentence said twice, makes no new prompt."""
    said = (" ".join(re.findall(r"#?\w+", sentence.lower())) for sentence in sentences(prompt))
    return " ".join(dict.fromkeys(said)).split()


def _is_sound(written: str, prompt: str, run: Run, plan: Plan, failed: list[Check], tiny: bool) -> bool:
    """A prompt may be tried in two rounds, the second being a new seed. A tiny model must also keep to the subject."""
    rounds = {attempt.round for attempt in run.attempts if _gist(attempt.prompt) == _gist(prompt)}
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


def _report(run: Run, plan: Plan, remedies: list[Remedy], generator: Generator, may_ask: bool) -> list[BaseMessage]:
    limits = {"words": wording.word_limit(generator), "negative": generator.takes_negative_prompt, "may_ask": may_ask}
    expected = {check.id: check.expected for check in plan.checks}
    failed = next(remedy.faults for remedy in remedies if remedy.name == "revise")
    chance = {check.question: by_chance(run, check) for check, _ in failed} if len(run.attempts) > 1 else {}
    report = prompts.render("act_report", run=run, expected=expected, chance=chance, remedies=remedies)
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
    return messages, [_tool("generate_image", "Draw the picture again.", prompt={"type": "string", "maxLength": 500})]
