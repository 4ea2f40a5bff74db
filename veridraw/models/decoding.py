"""Greedy decoding of several replies at once, each held to a grammar of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import llguidance
import llguidance.hf
import numpy as np
import torch

from veridraw.models import loading


@dataclass(frozen=True)
class Ask:
    prompt: str
    grammar: str | None
    """In llguidance's form."""
    limit: int


@dataclass(frozen=True)
class Written:
    pieces: list[str]
    """Token by token. A character that spans tokens shows whole only in `text`."""
    chances: list[float]
    """How likely the model itself found each piece, before the grammar had its say."""
    text: str
    input_tokens: int
    cut_off: bool


class _Reply:
    def __init__(self, ask: Ask, vocabulary: llguidance.LLTokenizer) -> None:
        self.limit, self.end = ask.limit, vocabulary.eos_token
        self.matcher = llguidance.LLMatcher(vocabulary, ask.grammar, log_level=0) if ask.grammar else None
        if self.matcher and self.matcher.is_error():
            raise ValueError(self.matcher.get_error())
        self.tokens: list[int] = []
        self.chances: list[float] = []
        self.ended = False

    @property
    def done(self) -> bool:
        return self.ended or len(self.tokens) >= self.limit

    def choose(self, logits: torch.Tensor) -> int:
        if self.done:
            return self.end
        chances = logits.softmax(-1)
        if self.matcher:
            forbidden = np.frombuffer(self.matcher.compute_logit_bias(), dtype=np.uint8)[: len(logits)] == 0
            logits = logits.masked_fill(torch.from_numpy(forbidden), -torch.inf)
        token = int(logits.argmax())
        self.ended = token == self.end
        if not self.ended:
            self.tokens.append(token)
            self.chances.append(float(chances[token]))
        if self.matcher and not self.ended:
            self.matcher.consume_token(token)
            self.ended = self.matcher.is_stopped()
        return token


def complete(name: str, model: Any, asks: Sequence[Ask]) -> list[Written]:
    """Decoding is bound by memory, not arithmetic, so a batch of replies costs little more than one."""
    tokenizer = loading.preprocessor(name, "AutoTokenizer")
    size, end = max(model.get_output_embeddings().out_features, len(tokenizer)), tokenizer.eos_token_id
    vocabulary = loading.once(("llguidance", name), lambda: llguidance.hf.from_tokenizer(tokenizer, n_vocab=size))
    replies = [_Reply(ask, vocabulary) for ask in asks]
    rows = [tokenizer.encode(ask.prompt, add_special_tokens=False) for ask in asks]
    width = max(map(len, rows))

    def choose(ids: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        only = torch.full_like(scores, -torch.inf)
        for row, reply in enumerate(replies):
            only[row, reply.choose(scores[row].cpu())] = 0
        return only

    def finished(ids: torch.Tensor, scores: torch.Tensor, **_: Any) -> torch.Tensor:
        return torch.tensor([reply.done for reply in replies], device=ids.device)

    with torch.inference_mode():
        model.generate(
            input_ids=torch.tensor([[end] * (width - len(row)) + row for row in rows], device=model.device),
            attention_mask=torch.tensor(
                [[0] * (width - len(row)) + [1] * len(row) for row in rows], device=model.device
            ),
            logits_processor=[choose],
            stopping_criteria=[finished],
            max_new_tokens=max(ask.limit for ask in asks),
            do_sample=False,
            eos_token_id=end,
            pad_token_id=end,
        )
    return [
        Written(
            pieces=[tokenizer.decode([token]) for token in reply.tokens],
            chances=reply.chances,
            text=tokenizer.decode(reply.tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False),
            input_tokens=len(row),
            cut_off=not reply.ended,
        )
        for row, reply in zip(rows, replies, strict=True)
    ]


def plain(text: str, tokenizer: Any) -> str:
    """A user's text with the tokenizer's control tokens broken up, so that it cannot end a turn or start one."""
    for token in tokenizer.added_tokens_encoder:
        if len(token) > 2 and token in text:
            text = text.replace(token, f"{token[0]} {token[1:]}")
    return text
