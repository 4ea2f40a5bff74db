"""One way to ask any LangChain chat model for JSON or for a tool call."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import json_repair
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage

from veridraw.errors import Refused
from veridraw.models.remote import Endpoint, explained

TINY = 2_000_000_000
"""Below this many parameters, a local model is given small jobs in place of the whole plan."""


@dataclass
class Chat:
    model: BaseChatModel
    role: str = "llm"

    @property
    def _local(self) -> bool:
        return self.model._llm_type == "veridraw-local"

    @property
    def tiny(self) -> bool:
        return self._local and self.model.weights.num_parameters() < TINY  # type: ignore[attr-defined]

    def for_json(self, messages: Sequence[BaseMessage], schema: dict[str, Any], **options: Any) -> AIMessage:
        """The reply as it came: structured-output helpers raise on the fenced or cut-off JSON that we can mend."""
        wanted = {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": schema}}
        if self._local:
            return self._invoke(self.model, messages, response_format=wanted, **options)
        if hasattr(self.model, "root_client") and not getattr(self.model, "use_responses_api", None):
            # As `response_format`, langchain-openai would hand the reply to the SDK's strict parser.
            extra = (getattr(self.model, "extra_body", None) or {}) | {"response_format": wanted}
            return self._invoke(self.model, messages, extra_body=extra, **options)
        return self._invoke(self.model, messages)

    def for_tool(self, messages: Sequence[BaseMessage], tools: Sequence[dict[str, Any]]) -> AIMessage:
        try:
            bound = self.model.bind_tools(tools, tool_choice="any")
        except NotImplementedError:
            return self._invoke(self.model, messages)  # The prompt also says how to write a call as JSON.
        return self._invoke(bound, messages, **({"max_tokens": 200} if self.tiny else {}))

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
        if "type" in node or "anyOf" in node:
            node.pop("default", None)
            node.pop("title", None)
        return node

    return json.loads(json.dumps(schema), object_hook=tighten)
