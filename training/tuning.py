"""LoRA tuning of a causal language model, sized for a CPU."""

import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from safetensors.torch import load_file, save_file
from transformers import AutoModelForCausalLM, AutoTokenizer, get_linear_schedule_with_warmup

from training.samples import Sample
from veridraw.models import devices

RANK = 32
SCALE = 2.0
_TOKENS_A_STEP = 800
_SKIP = -100


@dataclass
class Row:
    tokens: list[int]
    labels: list[int]


class Tuner:
    def __init__(self, base: str) -> None:
        torch.manual_seed(0)
        self.device = devices.pick()
        self.half = devices.fast_dtype(self.device) == torch.bfloat16
        self.tokenizer = AutoTokenizer.from_pretrained(base)
        # On rows this short, plain attention trains faster on a CPU than the fused kernel.
        self.model = AutoModelForCausalLM.from_pretrained(
            base, dtype=torch.bfloat16 if self.half else torch.float32, attn_implementation="eager"
        ).to(self.device)
        self.adapted = get_peft_model(
            self.model, LoraConfig(r=RANK, lora_alpha=RANK * SCALE, target_modules="all-linear")
        )
        for module in self.model.modules():
            if hasattr(module, "cast_input_dtype_enabled"):
                module.cast_input_dtype_enabled = False  # Autocast would only cast the input back.
        for layer in self.model.model.layers:
            layer.compile(dynamic=True)

    def row(self, sample: Sample) -> Row:
        whole = self.tokenizer(
            "".join(text for text, _ in sample), add_special_tokens=False, return_offsets_mapping=True
        )
        learned = [learn for text, learn in sample for _ in text]
        labels = [
            token if learned[end - 1] else _SKIP
            for token, (_, end) in zip(whole.input_ids, whole.offset_mapping, strict=True)
        ]
        end = self.tokenizer.eos_token_id
        return Row(whole.input_ids, [*labels[1:], end])

    def losses(self, rows: Sequence[Row], vocabulary: torch.Tensor, head: torch.Tensor) -> torch.Tensor:
        """One for each learned token. `head` has a row for each token of the sorted `vocabulary`."""
        width = max(len(row.tokens) for row in rows)
        # The padding comes last, so no learned token sees it and no mask is needed.
        tokens = torch.tensor([row.tokens + [0] * (width - len(row.tokens)) for row in rows], device=self.device)
        labels = torch.tensor([row.labels + [_SKIP] * (width - len(row.labels)) for row in rows], device=self.device)
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self.half):
            states = self.model.model(tokens, use_cache=False).last_hidden_state[labels != _SKIP]
            logits = (states @ head.T).float() / getattr(self.model.config, "logits_scaling", 1)
        wanted = torch.searchsorted(vocabulary, labels[labels != _SKIP])
        return torch.nn.functional.cross_entropy(logits, wanted, reduction="none")

    def tune(self, epochs: Sequence[Sequence[Sample]], rate: float) -> Iterator[str]:
        """Yields a line of progress now and then."""
        passes = [[self.row(sample) for sample in samples] for samples in epochs]
        batches = [batch for number, rows in enumerate(passes) for batch in _batches(rows, random.Random(number))]
        # Scoring only the tokens that the examples use saves a fifth of the time. The rest are unlikely as it is.
        used = {token for rows in passes for row in rows for token in [*row.tokens, row.labels[-1]]}
        vocabulary = torch.tensor(sorted(used), device=self.device)
        head = self.model.get_output_embeddings().weight[vocabulary]
        weights = [weight for weight in self.model.parameters() if weight.requires_grad]
        optimiser = torch.optim.AdamW(weights, rate, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
        schedule = get_linear_schedule_with_warmup(optimiser, min(30, len(batches) // 10), len(batches))
        start, recent = time.monotonic(), []
        for step, batch in enumerate(batches, 1):
            losses = self.losses(batch, vocabulary, head)
            # A batch of long texts has few learned tokens, and must not weigh as much as one of many short texts.
            (losses.sum() / _TOKENS_A_STEP * 3).backward()
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            recent.append(losses.detach())
            if step % 25 == 0 or step == len(batches):
                minutes = (time.monotonic() - start) / 60
                yield f"step {step} of {len(batches)}, loss {torch.cat(recent).mean():.3f}, {minutes:.1f} min"
                recent = []

    def load(self, path: Path) -> None:
        tensors = load_file(path)
        for name, module in self.model.named_modules():
            if hasattr(module, "lora_A"):
                module.lora_A["default"].weight.data.copy_(tensors[f"{name}.down"])
                module.lora_B["default"].weight.data.copy_(tensors[f"{name}.up"] / SCALE)

    def save(self, path: Path) -> None:
        """Two thin matrices for each layer, whose product is added to its weight."""
        tensors: dict[str, Any] = {}
        for name, module in self.model.named_modules():
            if hasattr(module, "lora_A"):
                tensors[f"{name}.down"] = module.lora_A["default"].weight
                tensors[f"{name}.up"] = module.lora_B["default"].weight * SCALE
        save_file({name: one.detach().cpu().half().contiguous() for name, one in tensors.items()}, path)


def _batches(rows: Sequence[Row], rng: random.Random) -> list[list[Row]]:
    """Rows of like length go together, so that little is padding."""
    batches: list[list[Row]] = [[]]
    for row in sorted(rows, key=lambda row: len(row.tokens) + 2 * rng.random()):
        if batches[-1] and (len(batches[-1]) + 1) * len(row.tokens) > _TOKENS_A_STEP:
            batches.append([])
        batches[-1].append(row)
    rng.shuffle(batches)
    return batches
