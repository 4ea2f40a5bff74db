"""A transformers model as a LangChain chat model, whose JSON and tool calls are valid by construction."""

import json
import uuid
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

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
from veridraw.models.batching import Together

_ROLES = {"system": "system", "ai": "assistant"}


class _Ask(NamedTuple):
    turns: list[dict[str, str]]
    schema: dict[str, Any] | None
    limit: int


class _Grammar:
    """Allows only the tokens that keep a reply within its JSON schema."""

    def __init__(self, tokens: llguidance.LLTokenizer, schema: dict[str, Any]) -> None:
        spacing = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
        grammar = llguidance.LLMatcher.grammar_from_json_schema(schema, overrides=spacing)  # type: ignore[arg-type]
        self.matcher = llguidance.LLMatcher(tokens, grammar, log_level=0)
        if self.matcher.is_error():
            raise ValueError(self.matcher.get_error())
        # The schema's fixed opening joins the prompt, where it costs one pass instead of one for each token.
        self.opening = self.matcher.compute_ff_tokens()
        self.matcher.consume_tokens(self.opening)

    def forbidden(self, last: int | None) -> torch.Tensor:
        if last is not None and not self.matcher.is_stopped():
            self.matcher.consume_token(last)
        return torch.from_numpy(np.frombuffer(self.matcher.compute_logit_bias(), dtype=np.uint8) == 0)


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
        [(text, usage)] = self._together([_Ask(turns, schema, options.get("max_tokens", self.max_new_tokens))])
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

    @cached_property
    def _together(self) -> Together[_Ask, tuple[str, UsageMetadata]]:
        return Together(self._complete, 16)

    def _complete(self, asks: list[_Ask]) -> list[tuple[str, UsageMetadata]]:
        """Decoding is bound by memory, not arithmetic, so a batch of replies costs little more than one."""
        name, model = self.name_or_folder, self.weights
        tokenizer = loading.preprocessor(name, "AutoTokenizer")
        size, end = max(model.get_output_embeddings().out_features, len(tokenizer)), tokenizer.eos_token_id
        tokens = loading.once(("llguidance", name), lambda: llguidance.hf.from_tokenizer(tokenizer, n_vocab=size))
        templates = tokenizer if tokenizer.chat_template else loading.preprocessor(name)
        grammars = [_Grammar(tokens, ask.schema) if ask.schema else None for ask in asks]
        openings = [grammar.opening if grammar else [] for grammar in grammars]
        safe = [[turn | {"content": plain(turn["content"], tokenizer)} for turn in ask.turns] for ask in asks]
        prompts = [tokenizer.encode(chat_text(templates, turns), add_special_tokens=False) for turns in safe]
        rows = [prompt + opening for prompt, opening in zip(prompts, openings, strict=True)]
        width = max(map(len, rows))

        def constrain(ids: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
            for row, grammar in enumerate(grammars):
                if grammar:
                    forbidden = grammar.forbidden(int(ids[row, -1]) if ids.shape[1] > width else None)
                    scores[row, forbidden[: scores.shape[1]].to(scores.device)] = -torch.inf
            return scores

        def finished(ids: torch.Tensor, scores: torch.Tensor, **_: Any) -> torch.Tensor:
            return torch.tensor([ids.shape[1] - width >= ask.limit for ask in asks], device=ids.device)

        with torch.inference_mode():
            made = model.generate(
                input_ids=torch.tensor([[end] * (width - len(row)) + row for row in rows], device=model.device),
                attention_mask=torch.tensor(
                    [[0] * (width - len(row)) + [1] * len(row) for row in rows], device=model.device
                ),
                logits_processor=[constrain],
                stopping_criteria=[finished],
                max_new_tokens=max(ask.limit for ask in asks),
                do_sample=False,
                eos_token_id=end,
                pad_token_id=end,
            )[:, width:].tolist()
        replies = [
            opening + [token for token in row if token != end] for opening, row in zip(openings, made, strict=True)
        ]
        return [
            (
                tokenizer.decode(reply, skip_special_tokens=True),
                UsageMetadata(
                    input_tokens=len(prompt), output_tokens=len(reply), total_tokens=len(prompt) + len(reply)
                ),
            )
            for prompt, reply in zip(prompts, replies, strict=True)
        ]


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
        "properties": {
            "name": {"const": tool["name"]},
            "arguments": tool["parameters"] | {"additionalProperties": False},
        },
        "required": ["name", "arguments"],
        "additionalProperties": False,
    }
