"""A transformers model as a LangChain chat model, whose JSON and tool calls are valid by construction."""

import json
import uuid
from collections.abc import Sequence
from typing import Any

import llguidance
import llguidance.hf
import numpy as np
import torch
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.messages.ai import UsageMetadata
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.runnables import Runnable
from langchain_core.utils.function_calling import convert_to_openai_tool

from veridraw.models import loading

_ROLES = {"system": "system", "ai": "assistant"}


class _Grammar:
    """A logits processor that leaves only the tokens that a JSON schema allows."""

    def __init__(self, tokens: llguidance.LLTokenizer, schema: dict[str, Any]) -> None:
        spacing = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
        grammar = llguidance.LLMatcher.grammar_from_json_schema(schema, overrides=spacing)  # type: ignore[arg-type]
        self.matcher = llguidance.LLMatcher(tokens, grammar, log_level=0)
        # The schema's fixed opening joins the prompt, where it costs one pass instead of one for each token.
        self.opening = self.matcher.compute_ff_tokens()
        self.matcher.consume_tokens(self.opening)
        self.started = False

    def __call__(self, input_ids: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        if self.started:
            self.matcher.consume_token(int(input_ids[0, -1]))
        self.started = True
        allowed = np.frombuffer(self.matcher.compute_logit_bias(), dtype=np.uint8)[: scores.shape[-1]]
        return scores.masked_fill(torch.from_numpy(allowed == 0).to(scores.device), -torch.inf)


class LocalChat(BaseChatModel):
    name_or_folder: str
    device: str | None = None
    max_new_tokens: int = 1200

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
        turns = [{"role": _ROLES.get(message.type, "user"), "content": _written(message)} for message in messages]
        text, usage = self._complete(turns, schema, options.get("max_tokens", self.max_new_tokens))
        reply = AIMessage(text, usage_metadata=usage)
        if tools:
            try:
                call = json.loads(text)
            except json.JSONDecodeError:
                pass  # Cut off at the token limit: the caller gets the text and no call.
            else:
                made = {"name": call["name"], "args": call["arguments"], "id": uuid.uuid4().hex}
                reply = AIMessage("", tool_calls=[made], usage_metadata=usage)
        return ChatResult(generations=[ChatGeneration(message=reply)])

    def _complete(self, turns: list[dict[str, str]], schema: Any, limit: int) -> tuple[str, UsageMetadata]:
        name, model = self.name_or_folder, self.weights
        tokenizer = loading.preprocessor(name, "AutoTokenizer")
        size = max(model.get_output_embeddings().out_features, len(tokenizer))
        tokens = loading.once(("llguidance", name), lambda: llguidance.hf.from_tokenizer(tokenizer, n_vocab=size))
        templates = tokenizer if tokenizer.chat_template else loading.preprocessor(name)
        turns = [turn | {"content": plain(turn["content"], tokenizer)} for turn in turns]
        with loading.turn(name), torch.inference_mode():
            prompt = tokenizer.encode(chat_text(templates, turns), add_special_tokens=False)
            grammar = _Grammar(tokens, schema) if schema else None
            ids = torch.tensor([prompt + (grammar.opening if grammar else [])], device=model.device)
            made = model.generate(
                input_ids=ids,
                attention_mask=torch.ones_like(ids),
                logits_processor=[grammar] if grammar else None,
                max_new_tokens=limit,
                do_sample=False,
                eos_token_id=tokenizer.eos_token_id,
                pad_token_id=tokenizer.eos_token_id,
            )[0, len(prompt) :]
            usage = UsageMetadata(input_tokens=len(prompt), output_tokens=len(made), total_tokens=len(prompt) + len(made))
            return tokenizer.decode(made, skip_special_tokens=True), usage


def chat_text(templates: Any, turns: list[Any]) -> str:
    """The turns in the model's own format, with thinking off where it has that switch."""
    thinking = {"enable_thinking": False} if "enable_thinking" in str(templates.chat_template) else {}
    return templates.apply_chat_template(turns, add_generation_prompt=True, tokenize=False, **thinking)


def plain(text: str, tokenizer: Any) -> str:
    """A user's text with the tokenizer's control tokens broken up, so that it cannot end a turn or start one."""
    for token in tokenizer.added_tokens_encoder:
        if len(token) > 2 and token in text:
            text = text.replace(token, f"{token[0]} {token[1:]}")
    return text


def _written(message: BaseMessage) -> str:
    calls = [{"name": call["name"], "arguments": call["args"]} for call in getattr(message, "tool_calls", [])]
    return json.dumps(calls[0], ensure_ascii=False) if calls else message.text


def _call_schema(tool: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": {"name": {"const": tool["name"]}, "arguments": tool["parameters"] | {"additionalProperties": False}},
        "required": ["name", "arguments"],
        "additionalProperties": False,
    }
