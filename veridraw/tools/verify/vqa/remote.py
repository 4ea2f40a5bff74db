"""Any chat model that sees: one request for each image with all its questions, and images in parallel."""

import math
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from PIL import Image

from veridraw import images, prompts
from veridraw.errors import BackendError
from veridraw.models.chat import Chat, is_whole, json_in, openai_chat
from veridraw.models.remote import Endpoint
from veridraw.settings import Settings
from veridraw.tools.verify.vqa.base import Job, Query, Reply, Vqa, spellings

_IMAGES_AT_ONCE = 8


class RemoteVqa(Vqa):
    tells_sides = True

    def __init__(self, name: str, chat: Chat) -> None:
        self.name, self.chat = name, chat
        self.logprobs = True

    def ask_many(self, jobs: Sequence[Job]) -> list[list[Reply]]:
        with ThreadPoolExecutor(_IMAGES_AT_ONCE) as pool:
            return list(pool.map(lambda job: self.ask(*job), jobs))

    def ask(self, image: Image.Image, queries: Sequence[Query]) -> list[Reply]:
        if not queries:
            return []
        asked = {f"q{number}": query for number, query in enumerate(queries, 1)}
        reply = self._request(image, asked)
        answers = json_in(reply)
        if answers and not is_whole(reply):
            answers.popitem()  # "no" may be the start of "noodles".
        return [_reply(query, answers.get(key), _alternatives(reply, key)) for key, query in asked.items()]

    def _request(self, image: Image.Image, asked: dict[str, Query]) -> AIMessage:
        fields = {
            key: {"type": "string"} | ({"enum": [*query.choices, "unclear"]} if query.choices else {})
            for key, query in asked.items()
        }
        schema = {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
        messages = [
            SystemMessage(prompts.render("vqa_system")),
            HumanMessage(
                [
                    {"type": "image_url", "image_url": {"url": images.data_url(image, 1024)}},
                    {"type": "text", "text": prompts.render("vqa", asked=asked)},
                ]
            ),
        ]
        if self.logprobs:
            try:
                return self.chat.for_json(messages, schema, logprobs=True, top_logprobs=5)
            except BackendError as error:
                if "logprobs" not in str(error):
                    raise
                self.logprobs = False
        return self.chat.for_json(messages, schema)


def _alternatives(reply: AIMessage, key: str) -> dict[str, float]:
    """The tokens that could have started the answer to `key`, with their probabilities."""
    tokens = (reply.response_metadata.get("logprobs") or {}).get("content") or []
    start = re.search(rf'"{key}"\s*:\s*"', "".join(token["token"] for token in tokens))
    offset = 0
    for token in tokens if start else []:
        offset += len(token["token"])
        if start and offset > start.end():
            return {other["token"]: math.exp(other["logprob"]) for other in token.get("top_logprobs") or []}
    return {}


def _reply(query: Query, said: object, alternatives: dict[str, float]) -> Reply:
    if isinstance(said, bool):
        said = "yes" if said else "no"
    answer = str(said).strip().rstrip(".!") if isinstance(said, str | int) else ""
    if not query.choices:
        return Reply("" if answer.lower() == "unclear" else answer)
    choice = next((choice for choice in query.choices if answer.lower() in spellings(choice)), "")
    weights = [
        sum(chance for token, chance in alternatives.items() if token.strip(' ":') in spellings(option))
        for option in query.choices
    ]
    weighed = Reply.weighing(query.choices, weights)
    # Probabilities count only where they back the written answer and the model meant to give one of the choices.
    return weighed if choice and weighed.answer == choice and sum(weights) > 0.5 else Reply(choice)


def build(name: str, settings: Settings) -> RemoteVqa:
    return RemoteVqa(name, Chat(openai_chat(name, Endpoint.of("vqa", settings)), "vqa"))
