"""A transformers model as a LangChain chat model, whose JSON and tool calls are valid by construction."""

import json
import uuid
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import llguidance
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.messages.ai import UsageMetadata
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.runnables import Runnable
from langchain_core.utils.function_calling import convert_to_openai_tool

from veridraw.models import decoding, loading
from veridraw.models.batching import Batcher
from veridraw.models.chat import Chat
from veridraw.models.decoding import Ask, Written, plain
from veridraw.settings import Settings

_ROLES = {"system": "system", "ai": "assistant"}
_SPACING: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}


class LocalChat(BaseChatModel):
    name_or_folder: str
    device: str | None = None
    max_new_tokens: int = 2400

    @property
    def _llm_type(self) -> str:
        return "veridraw-local"

    @property
    def weights(self) -> Any:
        return loading.language_model(self.name_or_folder, self.device)

    def bind_tools(self, tools: Sequence[Any], **options: Any) -> Runnable[Any, AIMessage]:
        """The model then always calls exactly one of the tools."""
        return self.bind(tools=[convert_to_openai_tool(tool)["function"] for tool in tools])

    def _generate(
        self, messages: list[BaseMessage], stop: list[str] | None = None, run_manager: Any = None, **options: Any
    ) -> ChatResult:
        tools = options.get("tools")
        schema = options.get("response_format", {}).get("json_schema", {}).get("schema")
        if tools:
            schema = {"anyOf": [_call_schema(tool) for tool in tools]}
        grammar = llguidance.LLMatcher.grammar_from_json_schema(schema, overrides=_SPACING) if schema else None
        [made] = self._batcher([Ask(self._prompt(messages), grammar, options.get("max_tokens", self.max_new_tokens))])
        read, wrote = made.input_tokens, len(made.pieces)
        usage = UsageMetadata(input_tokens=read, output_tokens=wrote, total_tokens=read + wrote)
        reply = AIMessage(made.text, usage_metadata=usage)
        if made.cut_off:
            reply.response_metadata["finish_reason"] = "length"
        elif tools:
            call = json.loads(made.text)
            calls = [{"name": call["name"], "args": call["arguments"], "id": uuid.uuid4().hex}]
            reply = AIMessage("", tool_calls=calls, usage_metadata=usage)
        return ChatResult(generations=[ChatGeneration(message=reply)])

    def _prompt(self, messages: list[BaseMessage]) -> str:
        tokenizer = loading.preprocessor(self.name_or_folder, "AutoTokenizer")
        turns = [
            {"role": _ROLES.get(message.type, "user"), "content": plain(_written(message), tokenizer)}
            for message in messages
        ]
        return chat_text(tokenizer if tokenizer.chat_template else loading.preprocessor(self.name_or_folder), turns)

    @cached_property
    def _batcher(self) -> Batcher[Ask, Written]:
        return Batcher(lambda asks: decoding.complete(self.name_or_folder, self.weights, asks), 16)


def chat_text(templates: Any, turns: list[Any]) -> str:
    """The turns in the model's own format, with thinking off where it has that switch."""
    thinking = {"enable_thinking": False} if "enable_thinking" in str(templates.chat_template) else {}
    return templates.apply_chat_template(turns, add_generation_prompt=True, tokenize=False, **thinking)


def _written(message: BaseMessage) -> str:
    calls = [{"name": call["name"], "arguments": call["args"]} for call in getattr(message, "tool_calls", [])]
    return json.dumps(calls[0], ensure_ascii=False) if calls else message.text


def _call_schema(tool: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": {
            "name": {"const": tool["name"]},
            "arguments": tool["parameters"] | {"additionalProperties": False},
        },
        "required": ["name", "arguments"],
        "additionalProperties": False,
    }


def build(name: str, settings: Settings) -> Chat:
    from accelerate import init_empty_weights
    from transformers import AutoModel

    # The weights load only when they are first asked something, which beside the small planner may be never.
    with loading.lock, init_empty_weights():
        parameters = AutoModel.from_config(loading.preprocessor(name, "AutoConfig")).num_parameters()
    return Chat(LocalChat(name_or_folder=name, device=settings.device), parameters=parameters)
