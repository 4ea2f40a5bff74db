"""One way to ask any LangChain chat model for JSON or for a tool call."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

import json_repair
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage
from pydantic import BaseModel

from veridraw.errors import Refused
from veridraw.models.remote import Endpoint, explained
from veridraw.settings import Settings

_CAPABLE = 3_000_000_000
"""Below this many parameters, a local model loses requirements from a typed plan."""
_RESTATES = 1_000_000_000
"""Below this many, it knows no more than the small planner does."""


@dataclass
class Chat:
    model: BaseChatModel
    role: str = "llm"
    parameters: int | None = None
    """Of a local model."""

    @property
    def is_small(self) -> bool:
        return self.parameters is not None and self.parameters < _CAPABLE

    @property
    def can_restate(self) -> bool:
        return self.parameters is None or self.parameters >= _RESTATES

    def for_json(self, messages: Sequence[BaseMessage], schema: dict[str, Any], **options: Any) -> AIMessage:
        """The reply as it came: structured-output helpers raise on the fenced or cut-off JSON that we can mend."""
        wanted = {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": schema}}
        if self.model._llm_type == "veridraw-local":
            return self._invoke(self.model, messages, response_format=wanted, **options)
        if hasattr(self.model, "root_client") and not getattr(self.model, "use_responses_api", None):
            # As `response_format`, langchain-openai would hand the reply to the SDK's strict parser.
            extra = (getattr(self.model, "extra_body", None) or {}) | {"response_format": wanted}
            return self._invoke(self.model, messages, extra_body=extra, **options)
        try:
            structured: Any = self.model.with_structured_output(schema | {"title": "answer"}, include_raw=True)
        except NotImplementedError:
            said = HumanMessage(f"Reply in this JSON schema: {json.dumps(schema)}")
            return self._invoke(self.model, [*messages[:-1], said, messages[-1]])
        reply = self._invoke(structured | itemgetter("raw"), messages)
        # A provider without JSON schemas is given the schema as a tool.
        if reply.tool_calls:
            return reply.model_copy(update={"content": json.dumps(reply.tool_calls[0]["args"]), "tool_calls": []})
        return reply

    def for_tool(self, messages: Sequence[BaseMessage], tools: Sequence[type[BaseModel]]) -> AIMessage:
        try:
            bound = self.model.bind_tools(tools, tool_choice="any")
        except NotImplementedError:
            return self._invoke(self.model, messages)  # The prompt also says how to write a call as JSON.
        return self._invoke(bound, messages)

    def _invoke(self, runnable: Any, messages: Sequence[BaseMessage], **options: Any) -> AIMessage:
        with explained(self.role):
            # Without this tag, a host graph that streams messages would show our JSON to its user.
            reply = runnable.invoke(list(messages), {"tags": ["nostream"]}, **options)
        ending = reply.response_metadata.get("finish_reason") or reply.response_metadata.get("stop_reason")
        if reply.additional_kwargs.get("refusal") or ending in ("content_filter", "refusal"):
            raise Refused(f"The {self.role} model refused the request.")
        return reply


def json_in(reply: AIMessage) -> dict[str, Any]:
    """The JSON object in a reply, mended if it is fenced, wrapped in prose or cut off; empty if there is none."""
    found = json_repair.loads(re.sub(r"(?s)^\s*<think>.*?</think>", "", reply.text)[:50_000])
    if isinstance(found, list):
        found = next((item for item in found if isinstance(item, dict)), None)
    return found if isinstance(found, dict) else {}


def is_whole(reply: AIMessage) -> bool:
    """False when the JSON breaks off, in which case mending it would silently lose its end."""
    if reply.response_metadata.get("finish_reason") == "length":
        return False
    bare = re.sub(r'"(?:[^"\\]|\\.)*"', "", reply.text)
    return bare.count("{") <= bare.count("}")


def tool_call_in(reply: AIMessage) -> tuple[str, dict[str, Any]] | None:
    """The reply's first tool call. Some servers ignore `tool_choice` and write the call as text."""
    if reply.tool_calls:
        return reply.tool_calls[0]["name"], reply.tool_calls[0]["args"]
    written = json_in(reply) if is_whole(reply) else {}
    arguments = written.get("arguments")
    if isinstance(arguments, str):
        arguments = json_repair.loads(arguments)
    return (str(written["name"]), arguments) if "name" in written and isinstance(arguments, dict) else None


def openai_chat(name: str, endpoint: Endpoint) -> BaseChatModel:
    from langchain_openai import ChatOpenAI
    from pydantic import SecretStr

    # On Chat Completions, OpenAI's reasoning models give log-probabilities only at effort `none`.
    reasons = bool(re.match(r"gpt-(5\.\d|[6-9])", name))
    return ChatOpenAI(
        model=name,
        base_url=endpoint.url,
        api_key=SecretStr(endpoint.key() or "unset"),
        timeout=endpoint.timeout,
        max_retries=2,
        use_responses_api=False,
        disable_streaming=True,
        reasoning_effort="none" if reasons else None,
        temperature=None if reasons or re.match(r"gpt-5|o\d", name) else 0,
    )


def strict_schema(schema: dict[str, Any]) -> dict[str, Any]:
    """A pydantic schema as strict structured output wants it: every field required, no defaults, no extras."""

    def tighten(node: dict[str, Any]) -> dict[str, Any]:
        if node.get("type") == "object" and "properties" in node:
            node |= {"required": list(node["properties"]), "additionalProperties": False}
        if "oneOf" in node:
            node["anyOf"] = node.pop("oneOf")
            node.pop("discriminator", None)
        if "const" in node:
            node["enum"] = [node.pop("const")]
        if isinstance(node.get("type"), str) or "anyOf" in node:
            # Some services reject these in strict mode. The reply is validated against them afterwards.
            for key in ("minLength", "maxLength", "minimum"):
                node.pop(key, None)
            node.pop("default", None)
            node.pop("title", None)
        return node

    return json.loads(json.dumps(schema), object_hook=tighten)


def build(name: str, settings: Settings) -> Chat:
    return Chat(openai_chat(name, Endpoint.of("llm", settings)))
