"""Quick stand-ins for the three roles. A thing is a blot of its own colour, so verdicts still depend on pixels."""

import json

import numpy as np
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.utils.function_calling import convert_to_openai_tool
from PIL import Image, ImageDraw

from veridraw import literals
from veridraw.reading.examples import reading_from
from veridraw.reading.plans import plan_from
from veridraw.tools.generate.base import Order
from veridraw.tools.generate.sketch.generator import Sketch
from veridraw.tools.verify.vqa.base import Reply, Vqa

BLOTS = {
    "dog": (200, 40, 40),
    "cat": (40, 160, 40),
    "ball": (40, 40, 200),
    "pasta": (220, 180, 20),
    "fork": (140, 40, 160),
}


def picture(*things, size=128):
    image = Image.new("RGB", (size, size), "white")
    draw = ImageDraw.Draw(image)
    draw.polygon([(0, size), (size, size), (size, size * 0.8)], "grey")
    for index, thing in enumerate(things):
        draw.rectangle((4 + 24 * index, 20, 24 + 24 * index, 90), BLOTS[thing])
    return image


def painter(*things):
    return lambda prompt, seed: picture(*things)


def obedient(prompt, seed):
    """Draws the things that the prompt names."""
    return picture(*(thing for thing in BLOTS if thing in prompt.lower()))


def plan(*lines, prompt=""):
    """From the small planner's lines (training/README.md): plan("thing: 3 red | apples", "absent: a plate")."""
    return plan_from(reading_from("request", [*lines, f"prompt: {prompt}"]))


def scene(*lines):
    return plan(*lines).scene


def sketched(*lines, size=448):
    return Sketch().draw(Order("", size=(size, size), scene=scene(*lines))).image


def things_in(image):
    pixels = np.asarray(image.convert("RGB").resize((48, 48), Image.Resampling.NEAREST), dtype=np.int16)
    return {name for name, blot in BLOTS.items() if (np.abs(pixels - blot).max(-1) < 12).sum() > 8}


class Blots(Vqa):
    name = "blots"
    reads = False

    def ask(self, image, queries):
        there = things_in(image)

        def reply(query):
            if not query.choices:
                return Reply(" and ".join(sorted(there)) or "nothing")
            asked = {thing for thing in BLOTS if thing in query.question.lower()}
            return Reply.weighing(query.choices[:2], [0.99, 0.01] if asked and asked <= there else [0.01, 0.99])

        return [reply(query) for query in queries]


class YesMan(Vqa):
    def ask(self, image, queries):
        return [Reply("yes") for _ in queries]


def call(name, **arguments):
    return AIMessage("", tool_calls=[{"name": name, "args": arguments, "id": "call"}])


def thing(name, **fields):
    """Its id is its name."""
    return {"kind": "presence", "id": name, "name": name, **fields}


def trait(of, trait, **fields):
    return {"kind": "trait", "of": of, "trait": trait, **fields}


def count(of, number, **fields):
    return {"kind": "count", "of": of, "fewest": number, "most": number, **fields}


def position(of, side, other=None, **fields):
    return {"kind": "position", "of": of, "side": side, "other": other, **fields}


def absent(name, **fields):
    return {"kind": "absence", "name": name, **fields}


def lettering(words, **fields):
    """Its id is its words."""
    return {"kind": "lettering", "id": words, "words": words, **fields}


def colour(colour, of=None, **fields):
    return {"kind": "colour", "colour": colour, "of": of, **fields}


def question(question, **fields):
    return {"kind": "question", "question": question, **fields}


def _rows(requirements):
    return [thing(one) if isinstance(one, str) else one for one in requirements]


def reading(prompt, *requirements, **fields):
    """A capable LLM's plan. A requirement is a dict from the helpers above, or just a thing's name."""
    return json.dumps({"visual_prompt": prompt, "requirements": _rows(requirements), **fields})


def reading_of(prompt, *lines):
    """The same, from the small planner's lines."""
    return reading_from("request", [*lines, f"prompt: {prompt}"]).model_dump_json(exclude={"doubts"})


def patch(intent, *add, **fields):
    """A capable LLM's answer to a follow-up."""
    return json.dumps({"intent": intent, "add": _rows(add), **fields})


def plain_answer(schema, text):
    """A plan for the blots and the quoted words that the text names. Every follow-up asks for a new picture."""
    if "intent" in schema["properties"]:
        return patch("new")
    wanted = [*(name for name in BLOTS if name in text.lower()), *map(lettering, literals.quoted(text))]
    set_aside = literals.numerals(text) + literals.colours(text)
    return reading(text, *wanted, set_aside=set_aside, genre="request" if wanted else "nothing")


class Scripted(BaseChatModel):
    """Gives its replies in turn. After that it plans by `plain_answer`, and meets other calls with prose."""

    replies: list = []  # noqa: RUF012 (a pydantic field)
    heard: list = []  # noqa: RUF012
    offered: list = []  # noqa: RUF012
    """The names of the tools, for each call that had to choose one."""

    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **options):
        functions = [convert_to_openai_tool(tool)["function"] for tool in tools]
        if functions[0]["name"] == "answer":
            return self.bind(schema=functions[0]["parameters"])
        self.offered.append({function["name"] for function in functions})
        return self

    def _generate(self, messages, stop=None, run_manager=None, schema=None, **options):
        self.heard.append("\n".join(message.text for message in messages))
        reply = "I would rather not."
        if self.replies:
            reply = self.replies.pop(0)
        elif schema and "set_aside" in schema["properties"]:
            reply = plain_answer(schema, messages[1].text)
        return ChatResult(generations=[ChatGeneration(message=AIMessage(reply) if isinstance(reply, str) else reply)])
