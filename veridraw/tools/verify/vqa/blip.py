"""BLIP-VQA, with one image encoding and one set of image keys for all questions.

The stock model projects the image's keys again for each question, and its decoder attends to padding. So its layers
are driven from here: the questions lie end to end in one sequence, each masked from the others.
"""

from collections.abc import Sequence
from typing import Any

import torch
from PIL import Image
from torch.nn.functional import pad, scaled_dot_product_attention

from veridraw.images import fingerprint
from veridraw.models import loading
from veridraw.models.batching import Batcher
from veridraw.tools.verify.vqa import packed
from veridraw.tools.verify.vqa.base import Job, Query, Recent, Reply, Vqa, spellings

Memory = list[tuple[torch.Tensor, torch.Tensor]]  # what each layer cross-attends to: keys and values
_QUESTIONS_A_PASS = 32
_ANSWER_TOKENS = 8
_BLOCK = 16


class Blip(Vqa):
    writes = False

    def __init__(self, name: str, device: str | None = None) -> None:
        self.name, self.device = name, device
        self.seen: Recent[str, Memory] = Recent(4)
        self.together = Batcher(self._batch, 4)

    @property
    def model(self) -> Any:
        return loading.model(self.name, "BlipForQuestionAnswering", self.device, half=True)

    def ask_many(self, jobs: Sequence[Job]) -> list[list[Reply]]:
        return self.together(jobs)

    def _batch(self, jobs: list[Job]) -> list[list[Reply]]:
        images = {fingerprint(image): image for image, _ in jobs}
        model, keys = self.model, [fingerprint(image) for image, _ in jobs]
        with torch.inference_mode():
            memories = self.seen.get(keys, lambda new: self._look([images[key] for key in new]))
            return [
                [
                    reply
                    for start in range(0, len(queries), _QUESTIONS_A_PASS)
                    for reply in self._answer(model, memory, queries[start : start + _QUESTIONS_A_PASS])
                ]
                for memory, (_, queries) in zip(memories, jobs, strict=True)
            ]

    def _look(self, images: list[Image.Image]) -> list[Memory]:
        pixels = loading.preprocessor(self.name).image_processor(images, return_tensors="pt").pixel_values
        vision = self.model.vision_model
        states = vision.embeddings(pixels.to(self.model.device, self.model.dtype))
        # Matrix kernels are slow on its 577 rows, so blank ones, to which nothing attends, fill the last block.
        rows = states.shape[1]
        states = pad(states, (0, 0, 0, -rows % _BLOCK))
        for layer in vision.encoder.layers:
            heads = layer.self_attn.qkv(layer.layer_norm1(states)).unflatten(-1, (3, layer.self_attn.num_heads, -1))
            query, key, value = heads.permute(2, 0, 3, 1, 4)
            attended = scaled_dot_product_attention(query, key[:, :, :rows], value[:, :, :rows])
            states = states + layer.self_attn.projection(attended.transpose(1, 2).flatten(2))
            states = states + layer.mlp(layer.layer_norm2(states))
        memories = (_memory(self.model.text_encoder, one) for one in vision.post_layernorm(states))
        return [[(key[:, :, :rows], value[:, :, :rows]) for key, value in memory] for memory in memories]

    def _answer(self, model: Any, image: Memory, queries: Sequence[Query]) -> list[Reply]:
        tokenizer = loading.preprocessor(self.name).tokenizer
        questions = tokenizer([q.question for q in queries], truncation=True, max_length=128, split_special_tokens=True)
        states, asker = _run(model.text_encoder, questions.input_ids, image)
        asked, head = _memory(model.text_decoder.bert, states), model.text_decoder.cls.predictions
        firsts = {
            choice: list({tokenizer.encode(word)[1] for word in spellings(choice)})
            for choice in {choice for query in queries for choice in query.choices}
        }
        weighed = [token for tokens in firsts.values() for token in tokens]

        def next_token(written: dict[int, list[int]]) -> torch.Tensor:
            rows = list(written.values())
            allowed = asker[None] == torch.tensor([i for i, row in written.items() for _ in row]).to(asker)[:, None]
            states, _ = _run(model.text_decoder.bert, rows, asked, allowed)
            last = torch.tensor([len(row) for row in rows]).cumsum(0) - 1
            return packed.logits(head.decoder, head.transform(states[last]), weighed).softmax(-1).cpu()

        written = {index: [model.decoder_start_token_id] for index in range(len(queries))}
        chances = next_token(written)
        replies = {}
        for index, query in enumerate(queries):
            if query.choices:
                weights = [float(chances[index, firsts[choice]].sum()) for choice in query.choices]
                replies[index] = Reply.weighing(query.choices, weights)
        while written:
            for index, token in zip(list(written), chances.argmax(-1).tolist(), strict=True):
                if index in replies or token == tokenizer.sep_token_id or len(written[index]) > _ANSWER_TOKENS:
                    replies.setdefault(index, Reply(tokenizer.decode(written[index][1:])))
                    del written[index]
                else:
                    written[index].append(token)
            if written:
                chances = next_token(written)
        return [replies[index] for index in range(len(queries))]


def _heads(attention: Any, states: torch.Tensor) -> torch.Tensor:
    return states.unflatten(-1, (attention.num_attention_heads, -1)).transpose(0, 1)[None]


def _project(attention: Any, states: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    return _heads(attention, attention.key(states)), _heads(attention, attention.value(states))


def _memory(bert: Any, states: torch.Tensor) -> Memory:
    return [_project(layer.crossattention.self, states) for layer in bert.encoder.layer]


def _run(
    bert: Any, rows: list[list[int]], memory: Memory, allowed: torch.Tensor | None = None
) -> tuple[torch.Tensor, torch.Tensor]:
    """The states of rows of tokens laid end to end, and each state's row. With `allowed`, it decodes causally."""
    device = bert.device
    row = torch.tensor([number for number, tokens in enumerate(rows) for _ in tokens], device=device)
    places = torch.tensor([[place for tokens in rows for place in range(len(tokens))]], device=device)
    ids = torch.tensor([[token for tokens in rows for token in tokens]], device=device)
    own = row[:, None] == row[None]
    if allowed is not None:
        own = own.tril()

    def attend(block: Any, states: torch.Tensor, seen: tuple[torch.Tensor, torch.Tensor], mask: Any) -> torch.Tensor:
        query = _heads(block.self, block.self.query(states))
        attended = scaled_dot_product_attention(query, *seen) if mask is None else packed.attention(query, *seen, mask)
        return block.output(attended[0].transpose(0, 1).flatten(1), states)

    states = bert.embeddings(input_ids=ids, position_ids=places)[0]
    for layer, seen in zip(bert.encoder.layer, memory, strict=True):
        states = attend(layer.attention, states, _project(layer.attention.self, states), own)
        states = attend(layer.crossattention, states, seen, allowed)
        states = layer.output(layer.intermediate(states), states)
    return states, row
