"""The small text models: sentence embeddings, entailment and question answering."""

import threading
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from veridraw.models import loading, presets

_BATCH = 32
_tokenizing = threading.Lock()
"""Fast tokenizers are not thread-safe. With a lock of their own, these need not wait for the larger models."""


def _encode(name: str, *texts: Sequence[str], limit: int) -> Any:
    tokenizer = loading.preprocessor(name, "AutoTokenizer")
    with _tokenizing:
        return tokenizer(*map(list, texts), padding=True, truncation=True, max_length=limit, return_tensors="pt")


def _tokens(texts: Sequence[str]) -> tuple[torch.Tensor, torch.Tensor]:
    inputs = _encode(presets.EMBEDDER, texts, limit=128)
    return loading.model(presets.EMBEDDER, "AutoModel", "cpu")(**inputs).last_hidden_state, inputs.attention_mask


def embed(texts: Sequence[str]) -> np.ndarray:
    """Unit vectors that are close for texts of like meaning, in any of 50 languages."""
    rows = []
    for start in range(0, len(texts), _BATCH):
        states, mask = _tokens(texts[start : start + _BATCH])
        rows.append(torch.nn.functional.normalize((states * mask[..., None]).sum(1), dim=-1))
    return torch.cat(rows).numpy()


def bertscore(candidate: str, reference: str) -> float:
    """BERTScore's F1: each token is matched with its nearest in the other text."""
    states, mask = _tokens([candidate, reference])
    first, second = (
        torch.nn.functional.normalize(s[m.bool()][1:-1], dim=-1) for s, m in zip(states, mask, strict=True)
    )
    if not len(first) or not len(second):
        return 0.0
    similarity = (first @ second.T).clamp(0, 1)
    precision, recall = similarity.max(1).values.mean(), similarity.max(0).values.mean()
    return float(2 * precision * recall / (precision + recall + 1e-9))


def entails(pairs: Sequence[tuple[str, str]]) -> list[float]:
    """For each premise and hypothesis, the probability that the first implies the second."""
    found: list[float] = []
    for start in range(0, len(pairs), _BATCH):
        model = loading.model(presets.NLI, "AutoModelForSequenceClassification", "cpu")
        inputs = _encode(presets.NLI, *zip(*pairs[start : start + _BATCH], strict=True), limit=384)
        found += model(**inputs).logits.softmax(-1)[:, model.config.label2id["entailment"]].tolist()
    return found


def answer(context: str, questions: Sequence[str]) -> list[str]:
    """What a reader of `context` alone would answer."""
    if not questions:
        return []
    prompts = [f"Answer the question about this picture: {context[:1200]}\nQuestion: {q}" for q in questions]
    model = loading.model(presets.QA, "AutoModelForSeq2SeqLM", "cpu")
    tokens = model.generate(**_encode(presets.QA, prompts, limit=384), max_new_tokens=8, do_sample=False)
    return loading.preprocessor(presets.QA, "AutoTokenizer").batch_decode(tokens, skip_special_tokens=True)


def from_caption(caption: str, questions: Sequence[str]) -> list[list[str]]:
    """Yes, no or n/a for each question in three wordings, by a model that was tuned on tasks of this very shape."""
    options = "\nOPTIONS:\n- yes\n- no\n- it is not possible to tell"
    wordings = (
        "A picture is described like this: {caption}\nQuestion: {question}",
        "{caption}\n\nBased on the description above, answer: {question}",
        "{question} Answer from this caption of the image.\nCaption: {caption}",
    )
    model = loading.model(presets.CAPTION_READER, "AutoModelForSeq2SeqLM", "cpu")
    firsts = _encode(presets.CAPTION_READER, ["yes", "no", "it"], limit=4).input_ids[:, 0]
    votes = []
    for question in questions:
        asked = [wording.format(caption=caption[:1600], question=question) + options for wording in wordings]
        start = torch.full((len(asked), 1), model.config.decoder_start_token_id)
        logits = model(**_encode(presets.CAPTION_READER, asked, limit=512), decoder_input_ids=start).logits
        votes.append([("yes", "no", "n/a")[choice] for choice in logits[:, 0, firsts].argmax(-1)])
    return votes
