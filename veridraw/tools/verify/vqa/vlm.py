"""Any transformers vision-language model. The image is read once into a prefix cache that all questions share."""

import copy
from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

import torch
from PIL import Image
from torch.nn.utils import parametrize

from veridraw.images import fingerprint, shrink
from veridraw.models import loading
from veridraw.models.decoding import plain
from veridraw.models.local_chat import chat_text
from veridraw.tools.verify.vqa import packed
from veridraw.tools.verify.vqa.base import YES_NO, Query, Recent, Reply, Vqa, spellings

_MARK = "@@question@@"
_QUESTIONS_A_PASS = 24
_ANSWER_TOKENS = 10
# Plain full attention and one position for each token: here questions can lie end to end behind one prefix.
# Other families (multi-axis positions, recurrent or windowed layers) get one whole pass for each question.
_PACKABLE = ("idefics3", "smolvlm", "llava")


class Vlm(Vqa):
    tells_sides = True

    def __init__(self, name: str, device: str | None = None) -> None:
        self.name, self.device = name, device
        self.seen: Recent[str, Any] = Recent(4)

    @property
    def model(self) -> Any:
        return loading.language_model(self.name, self.device, compact=True)

    @property
    def processor(self) -> Any:
        return loading.preprocessor(self.name)

    def ask(self, image: Image.Image, queries: Sequence[Query]) -> list[Reply]:
        model, tokenizer = self.model, self.processor.tokenizer
        turn = [{"role": "user", "content": [{"type": "image"}, {"type": "text", "text": _MARK}]}]
        template = chat_text(self.processor, turn)
        before, after = template.split(_MARK)
        replies: list[Reply] = []
        # Widening the weights afresh for each token of a long answer would take most of its time.
        widened = parametrize.cached() if any(query.words for query in queries) else nullcontext()
        with loading.running, torch.inference_mode(), widened:
            asked = [plain(_worded(query), tokenizer) + after for query in queries]
            if model.config.model_type not in _PACKABLE:
                return [self._alone(image, before + text, query) for text, query in zip(asked, queries, strict=True)]
            [prefix] = self.seen.get([fingerprint(image)], lambda _: [self._prefix(image, before)])
            rows = tokenizer(asked, add_special_tokens=False).input_ids if asked else []
            for start in range(0, len(rows), _QUESTIONS_A_PASS):
                part = slice(start, start + _QUESTIONS_A_PASS)
                with packed.attending(model.get_decoder()):
                    replies += self._together(copy.deepcopy(prefix), rows[part], queries[part])
        return replies

    def _inputs(self, image: Image.Image, text: str) -> Any:
        # Tiling multiplies the cost by 17, for detail that checks on a whole picture do not need.
        tiles = {"do_image_splitting": False} if hasattr(self.processor.image_processor, "do_image_splitting") else {}
        inputs = self.processor(text=text, images=[shrink(image, 768)], return_tensors="pt", **tiles)
        return inputs.to(self.model.device, self.model.dtype)

    def _prefix(self, image: Image.Image, text: str) -> Any:
        return self.model(**self._inputs(image, text), use_cache=True, logits_to_keep=1).cache

    def _alone(self, image: Image.Image, text: str, query: Query) -> Reply:
        inputs = self._inputs(image, text)
        if query.choices:
            return self._choose(query, self.model(**inputs, use_cache=False, logits_to_keep=1).logits[0, -1])
        made = self.model.generate(**inputs, max_new_tokens=_limit(query), do_sample=False)
        return self._said(query, made[0, inputs.input_ids.shape[1] :].tolist())

    def _together(self, cache: Any, rows: list[list[int]], queries: Sequence[Query]) -> list[Reply]:
        model, shared = self.model, cache.get_seq_length()
        ends = {
            self.processor.tokenizer.eos_token_id,
            *torch.tensor(model.generation_config.eos_token_id).flatten().tolist(),
        }
        owners = [-1] * shared
        weighed = [token for query in queries for tokens in self._firsts(query) for token in tokens]
        pending = dict(enumerate(rows))
        written: dict[int, list[int]] = {index: [] for index in pending}
        replies: dict[int, Reply] = {}
        while pending:
            new = [index for index, tokens in pending.items() for _ in tokens]
            places = [shared + owners.count(i) + step for i, tokens in pending.items() for step in range(len(tokens))]
            earlier, owners = len(owners), owners + new
            everyone = torch.tensor(owners)
            allowed = ((everyone == -1) | (everyone == torch.tensor(new)[:, None])).tril(earlier)
            last = torch.tensor([len(tokens) for tokens in pending.values()]).cumsum(0) - 1
            states = model.get_decoder()(
                input_ids=torch.tensor(
                    [[token for tokens in pending.values() for token in tokens]], device=model.device
                ),
                position_ids=torch.tensor([places], device=model.device),
                attention_mask=allowed[None, None].to(model.device),
                cache=cache,
            ).last_hidden_state[0, last]
            scores = packed.logits(model.get_output_embeddings(), states, weighed)
            for index, logits in zip(list(pending), scores, strict=True):
                token = int(logits.argmax())
                if queries[index].choices:
                    replies[index] = self._choose(queries[index], logits)
                elif token in ends or len(written[index]) >= _limit(queries[index]):
                    replies[index] = self._said(queries[index], written[index])
                else:
                    written[index].append(token)
            pending = {index: written[index][-1:] for index in pending if index not in replies}
        return [replies[index] for index in range(len(rows))]

    def _firsts(self, query: Query) -> list[list[int]]:
        """The tokens with which each choice may start."""
        tokenizer = self.processor.tokenizer
        firsts = [
            {tokenizer.encode(word, add_special_tokens=False)[0] for word in spellings(choice)}
            for choice in query.choices
        ]
        # A token that starts several choices, such as a lone space before a digit, says nothing about any of them.
        return [[token for token in ids if sum(token in other for other in firsts) == 1] for ids in firsts]

    def _choose(self, query: Query, logits: torch.Tensor) -> Reply:
        chances = logits.float().softmax(-1).cpu()
        return Reply.weighing(query.choices, [float(chances[ids].sum()) for ids in self._firsts(query)])

    def _said(self, query: Query, tokens: list[int]) -> Reply:
        said = self.processor.tokenizer.decode(tokens, skip_special_tokens=True).strip()
        if query.words and len(tokens) >= _limit(query):
            said = said.rpartition(". ")[0] or said  # without the sentence that was cut off
        return Reply(said.rstrip("."))


def _limit(query: Query) -> int:
    return query.words * 4 // 3 or _ANSWER_TOKENS


def _worded(query: Query) -> str:
    if query.words:
        return query.question
    if query.choices == YES_NO:
        return f"{query.question} Answer yes or no."
    if query.choices and query.choices[0].isdigit():
        return f"{query.question} Answer with one word."
    return f"{query.question} Give a very brief answer."
