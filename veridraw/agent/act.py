"""The LLM reads the failed checks and calls a tool."""

import re
from typing import Annotated, Any

from langchain_core.messages import BaseMessage, HumanMessage, SystemMessage
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from veridraw import prompts
from veridraw.agent import planning, wording
from veridraw.agent.backends import Backends
from veridraw.agent.budget import Budget
from veridraw.agent.judgement import Remedy, by_chance
from veridraw.agent.state import Move, State
from veridraw.models.chat import Chat, tool_call_in
from veridraw.requirements.derive import sentence
from veridraw.texts import sentences
from veridraw.tools.generate.base import Generator
from veridraw.tools.repair import REPAIRS
from veridraw.types import Check
from veridraw.words import content, singular

_LOOKS_A_ROUND = 2
_EMPHASES = (
    "in close-up, clearly visible",
    "prominent and whole, in a plain, uncluttered scene",
    "filling the frame, front view",
)


class GenerateImage(BaseModel):
    """Draw the picture again."""

    model_config = ConfigDict(title="generate_image", str_strip_whitespace=True)

    prompt: Annotated[str, Field(min_length=1, max_length=4000, description="The whole revised prompt.")]
    negative_prompt: Annotated[str | None, Field(description="Things that must not appear, separated by commas.")] = (
        None
    )
    seed: Annotated[int | None, Field(description="Leave out for a new one.")] = None


class AskImage(BaseModel):
    """Ask a question about the best picture so far."""

    model_config = ConfigDict(title="ask_image", str_strip_whitespace=True)

    question: Annotated[str, Field(min_length=1, max_length=300)]


def choose(state: State, remedies: list[Remedy], backends: Backends, budget: Budget) -> Move | AskImage:
    choice = None
    if budget.calls_left > 0 and backends.llm_is_capable:
        choice = _by_tool_call(state, remedies, backends.chat, backends.generator, budget)
    # The small planner cannot weigh tools against each other. It is asked only when the likeliest needs words.
    elif budget.calls_left > 0 and remedies[0].name == "revise" and not backends.generator.takes_a_scene:
        choice = _by_small_planner(state, remedies[0], backends, budget)
    return choice or _by_rule(state, remedies)


def _by_tool_call(
    state: State, remedies: list[Remedy], chat: Chat, generator: Generator, budget: Budget
) -> Move | AskImage | None:
    """None when the call cannot be used."""
    offered = {remedy.name: remedy for remedy in remedies}
    tools: dict[str, type[BaseModel]] = {"generate_image": GenerateImage}
    tools |= {name: REPAIRS[name].arguments for name in offered if name in REPAIRS}
    if len(state.looks) < _LOOKS_A_ROUND and budget.calls_left > 1:
        tools["ask_image"] = AskImage
    messages = _report(state, remedies, generator, "ask_image" in tools)
    name, arguments = tool_call_in(budget.call(lambda: chat.for_tool(messages, list(tools.values())))) or ("", {})
    try:
        call = tools[name].model_validate(arguments)
    except (KeyError, ValidationError):
        return None
    if isinstance(call, AskImage):
        return call
    if isinstance(call, GenerateImage):
        return _redrawn(call, state, offered)
    move = _move(offered[name], state, "llm", **call.model_dump(exclude_none=True))
    return None if _was_tried(move.instruction, state) else move


def _redrawn(call: GenerateImage, state: State, offered: dict[str, Remedy]) -> Move | None:
    """A prompt may be tried in two rounds, the second being a new seed."""
    if (rounds := _rounds_with(call.prompt, state)) >= 2:
        return None
    plan = state.made_plan
    # Nothing that a check requires may be steered away from.
    needed = {singular(check.subject) for check in plan.checks if check.required and check.expected != "no"}
    unwanted = [part.strip() for part in f"{wording.unwanted(plan)},{call.negative_prompt or ''}".split(",")]
    negative = ", ".join(dict.fromkeys(part for part in unwanted if part and singular(part) not in needed))
    seed = call.seed
    if seed is not None and (not 0 <= seed < 2**62 or any(attempt.seed == seed for attempt in state.attempts)):
        seed = None
    remedy = offered["reseed" if rounds else "revise"]
    return _move(remedy, state, "llm", prompt=call.prompt, negative_prompt=negative[:500], seed=seed)


def _by_small_planner(state: State, remedy: Remedy, backends: Backends, budget: Budget) -> Move | None:
    """None when its prompt is an old one, or has lost a thing that is required."""
    plan, failed = state.made_plan, [check for check, _ in remedy.faults]
    failures = [f"missing: {phrase}" for phrase in wording.phrases(failed)]
    failures += [f"unwanted: {check.subject}" for check in failed if check.kind == "absence"]
    if not failures:
        return None
    prompt = backends.small_planner.revise(plan.visual_prompt, failures[:2], budget)
    things = " ".join(element.name for element in plan.scene.elements if element.required)
    is_whole = content(things) <= content(prompt) and all(words in prompt for words in plan.scene.lettering)
    if not prompt or not is_whole or _rounds_with(prompt, state):
        return None
    return _move(remedy, state, "llm", prompt=prompt)


def _by_rule(state: State, remedies: list[Remedy]) -> Move:
    """The likeliest remedy, with words put together from the failed checks."""
    for remedy in remedies:
        failed = [check for check, _ in remedy.faults]
        if remedy.name == "revise":
            return _move(remedy, state, "rule", prompt=_stressing(failed, state))
        move = _move(remedy, state, "rule", **(_edit_for(failed) if remedy.name == "edit_image" else {}))
        if not _was_tried(move.instruction, state):
            return move
    raise AssertionError("`revise` is always a remedy")


def _move(remedy: Remedy, state: State, chosen_by: str, **fields: Any) -> Move:
    assert state.best
    plan, repair = state.made_plan, REPAIRS.get(remedy.name)
    # A guide carries the arrangement, so the plan's own wording serves better than one that stresses a single thing.
    prompt = plan.visual_prompt if repair and not repair.keeps_the_picture else state.best.prompt
    usual: dict[str, Any] = {"prompt": prompt, "negative_prompt": wording.unwanted(plan), "chosen_by": chosen_by}
    return Move(remedy=remedy.name, aimed_at=[check.id for check, _ in remedy.faults], **usual | fields)


def _was_tried(instruction: str, state: State) -> bool:
    repairs_of_best = [one for one in state.attempts if state.best and state.is_source(state.best, one)]
    return bool(instruction) and any(one.instruction == instruction for one in repairs_of_best)


def _rounds_with(prompt: str, state: State) -> int:
    return len({attempt.round for attempt in state.attempts if _gist(attempt.prompt) == _gist(prompt)})


def _gist(prompt: str) -> list[str]:
    """The words in order. Another letter case or stop, or a sentence said twice, makes no new prompt."""
    said = (" ".join(re.findall(r"#?\w+", sentence.lower())) for sentence in sentences(prompt))
    return " ".join(dict.fromkeys(said)).split()


def _missing(failed: list[Check]) -> str:
    return " and ".join(wording.phrases(failed)[:2])


def _edit_for(failed: list[Check]) -> dict[str, str]:
    orders = [f"Remove every {check.subject}." for check in failed if check.kind == "absence"]
    if missing := _missing(failed):
        orders.append(f"Change the picture so that it shows {missing}.")
    confined = len(failed) == 1 and failed[0].kind in ("absence", "attribute")
    return {
        "instruction": " ".join([*orders, "Keep the rest as it is."]),
        "region": failed[0].subject if confined else "",
    }


def _stressing(failed: list[Check], state: State) -> str:
    """Puts what failed first and keeps the rest, in words that have not been tried."""
    base = state.made_plan.visual_prompt
    if missing := _missing(failed):
        options = [f"{sentence(f'{missing} {emphasis}')} {base}" for emphasis in _EMPHASES]
    else:
        options = [f"{base.rstrip('.')}, {ending}." for ending in ("and nothing else", "alone in a plain scene")]
    untried = (option for option in options if not _rounds_with(option, state))
    return next(untried, options[len(state.attempts) % len(options)])


def _report(state: State, remedies: list[Remedy], generator: Generator, may_ask: bool) -> list[BaseMessage]:
    limits = {"words": planning.word_limit(generator), "negative": generator.takes_negative_prompt, "may_ask": may_ask}
    expected = {check.id: check.expected for check in state.made_plan.checks}
    failed = next(remedy.faults for remedy in remedies if remedy.name == "revise")
    chance = {check.question: by_chance(state, check) for check, _ in failed} if len(state.attempts) > 1 else {}
    report = prompts.render("act_report", run=state, expected=expected, chance=chance, remedies=remedies)
    return [SystemMessage(prompts.render("act", **limits)), HumanMessage(report)]
