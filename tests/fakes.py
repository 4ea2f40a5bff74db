"""Quick stand-ins for the three roles. A thing is a blot of its own colour, so verdicts still depend on pixels."""

import json

import numpy as np
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.utils.function_calling import convert_to_openai_tool
from PIL import Image, ImageDraw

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


def sketched(prompt, size=448):
    return Sketch().draw(Order(prompt, size=(size, size))).image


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


def draft(prompt, *checks, **more):
    """A planner's reply. Each check is a question, or a dict of its fields."""
    rows = [
        {"id": f"q{n}", "expected": "yes", **({"question": c} if isinstance(c, str) else c)}
        for n, c in enumerate(checks, 1)
    ]
    return json.dumps({"visual_prompt": prompt, "checks": rows, **more})


class Scripted(BaseChatModel):
    """Gives its replies in turn, and then only prose."""

    replies: list = []  # noqa: RUF012 (a pydantic field)
    heard: list = []  # noqa: RUF012
    offered: list = []  # noqa: RUF012

    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **options):
        self.offered.append({convert_to_openai_tool(tool)["function"]["name"] for tool in tools})
        return self

    def _generate(self, messages, stop=None, run_manager=None, **options):
        self.heard.append("\n".join(message.text for message in messages))
        reply = self.replies.pop(0) if self.replies else "I would rather not."
        return ChatResult(generations=[ChatGeneration(message=AIMessage(reply) if isinstance(reply, str) else reply)])
