"""NL2VI 2.1: the LLM turns a text into a visual prompt, the scene's elements and the checks."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from pydantic import BaseModel, BeforeValidator, ValidationError

from veridraw import prompts
from veridraw.agent.budget import Budget
from veridraw.agent.state import Run
from veridraw.language import vocabulary
from veridraw.language.asking import description
from veridraw.language.checks import Checklist, from_question, indefinite
from veridraw.language.literals import with_hex
from veridraw.language.picture import Reading
from veridraw.language.words import head
from veridraw.models.chat import Chat, is_whole, json_in, strict_schema
from veridraw.types import Element, Exemplar, Plan, Scene

MOST_CHECKS = 40
_TRIES = 2


def _text(value: Any) -> Any:
    """Models write true for "yes", 3 for "3" and 1 for an id."""
    return ("yes" if value else "no") if isinstance(value, bool) else str(value) if isinstance(value, int) else value


def _items(value: Any) -> Any:
    return value if isinstance(value, list) else [] if value in (None, "") else [value]


Text = Annotated[str, BeforeValidator(_text)]


class DraftElement(BaseModel):
    name: str
    count: int | None = None
    colour: str | None = None


class DraftCheck(BaseModel):
    id: Text = ""
    question: str
    expected: Text = "yes"
    depends_on: Annotated[list[Text], BeforeValidator(_items)] = []
    source: str | None = None


class Draft(BaseModel):
    describes_a_picture: bool = True
    visual_prompt: str
    elements: Annotated[
        list[Annotated[DraftElement, BeforeValidator(lambda e: {"name": e} if isinstance(e, str) else e)]],
        BeforeValidator(_items),
    ] = []
    lettering: Annotated[list[Text], BeforeValidator(_items)] = []
    checks: list[DraftCheck]


def plan(run: Run, reading: Reading, chat: Chat, budget: Budget, words: int) -> Plan:
    """The LLM's plan, not yet screened. It has no checks when the LLM gave none that can be used."""
    text, exemplars, literal = run.text, run.exemplars, run.options.literal
    if chat.tiny:
        # A tiny model can write one sentence after examples. Elements and checks are then read off by rule.
        if literal or reading.genre in ("picture", "foreign"):
            return Plan(visual_prompt=description(text) if reading.genre == "picture" else text, checks=[])
        return Plan(visual_prompt=_rewrite(text, reading, exemplars, chat, budget), checks=[])
    messages: list[BaseMessage] = [
        SystemMessage(
            prompts.render("plan", literal=literal, exemplars=exemplars, words=words, context=run.given.context)
        ),
        HumanMessage(text),
    ]
    schema, problem = strict_schema(Draft.model_json_schema()), ""
    for _ in range(min(_TRIES, budget.calls_left)):
        reply = budget.call(partial(chat.for_json, messages, schema))
        try:
            draft = Draft.model_validate(json_in(reply))
        except ValidationError as error:
            first = error.errors()[0]
            problem = f"{'.'.join(map(str, first['loc']))}: {first['msg'].lower()}"
        else:
            problem = (
                "it is cut off"
                if not is_whole(reply)
                else ""
                if draft.visual_prompt.strip() and draft.checks
                else "it is empty"
            )
            if not problem:
                run.non_visual = not draft.describes_a_picture
                return _adopted(draft, text)
        messages += [
            AIMessage(reply.text[:4000] or "(nothing)"),
            HumanMessage(prompts.render("plan_retry", problem=problem)),
        ]
    return Plan(
        visual_prompt=text, checks=[], notes=[f"The LLM's plan was unusable ({problem}), so the text was read by rule."]
    )


def _quotes(text: str, words: str | None) -> bool:
    bare = " ".join(re.findall(r"#?\w+", with_hex(words or "").casefold()))
    return bool(bare) and bare in " ".join(re.findall(r"#?\w+", with_hex(text).casefold()))


def _adopted(draft: Draft, text: str) -> Plan:
    out, ids = Checklist(), dict[str, list[str]]()
    for number, check in enumerate(draft.checks[:MOST_CHECKS]):
        if check.question.strip() and check.expected.strip():
            # The subject is required even when the text never names it, as with an abstract how-to.
            required = number == 0 or _quotes(text, check.source)
            parents = [parent for name in check.depends_on for parent in ids.get(name, [])]
            ids[check.id] = out.extend(from_question(check.question[:300], check.expected[:300]), required, parents)
    elements = [
        Element(
            name=e.name.lower()[:60],
            count=e.count if (e.count or 0) > 0 else None,
            colour=e.colour and with_hex(e.colour.lower()),
        )
        for e in draft.elements[:MOST_CHECKS]
        if e.name.strip()
    ]
    lettering = [words.strip() for words in draft.lettering if _quotes(text, words)]
    return Plan(
        visual_prompt=draft.visual_prompt.strip()[:4000],
        checks=out.checks,
        scene=Scene(elements=elements, lettering=lettering),
    )


def _rewrite(text: str, reading: Reading, exemplars: Sequence[Exemplar], chat: Chat, budget: Budget) -> str:
    """One sentence, under a grammar that holds the subject and allows only things that the text names."""
    subject, *tools = (element.name for element in reading.scene.elements)
    props = ("bowl", "plate", "glass", "jar", "pot", "loaf") if reading.genre == "recipe" else ()
    named = [name for name in [*tools, *reading.mentions] if head(name) not in vocabulary.PROPS or not props]
    thing = f"({'|'.join(_escaped(name if props else indefinite(name)) for name in named)})"
    opening = f"A ({'|'.join(props)}) of {_escaped(subject)}" if props else _escaped(indefinite(subject).capitalize())
    setting = "" if props else "( on a (table|workbench|board)| in a bowl)?"
    pattern = f"^{opening}{setting}{f' with {thing}( and {thing})?' if named else ''}\\.$"
    schema = {
        "type": "object",
        "properties": {"picture": {"type": "string", "pattern": pattern}},
        "required": ["picture"],
        "additionalProperties": False,
    }
    messages: list[BaseMessage] = [SystemMessage(prompts.render("rewrite"))]
    for exemplar in reversed(exemplars[:3]):
        messages += [
            HumanMessage(exemplar.text[:240]),
            AIMessage(prompts.as_json(picture=exemplar.visual_prompt[:200])),
        ]
    # Of a long text, a tiny model keeps hold of little more than the end.
    messages.append(HumanMessage(text if len(text) < 240 else f"{subject.title()}. With: {', '.join(named)}."))
    written = json_in(budget.call(lambda: chat.for_json(messages, schema, max_tokens=80))).get("picture")
    return written if isinstance(written, str) and written.endswith(".") else ""


def _escaped(name: str) -> str:
    return re.sub(r"[^\w '-]", lambda match: f"\\x{{{ord(match[0]):x}}}", name)
