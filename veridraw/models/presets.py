"""The presets, as one table, and the helper models that all of them share."""

from dataclasses import dataclass

from veridraw.errors import InputError

EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
SMALL_PLANNER = "ibm-granite/granite-4.0-350m"
"""The base of the adapter in the package."""
QA = "google/flan-t5-small"
CAPTION_READER = "google/flan-t5-base"
NLI = "cross-encoder/nli-MiniLM2-L6-H768"
DETECTOR = "google/owlvit-base-patch32"
MATCHER = "google/siglip-base-patch16-224"
SMALL_VERIFIERS = f"hf:Salesforce/blip-vqa-base+hf:HuggingFaceTB/SmolVLM-500M-Instruct+hf:{MATCHER}"
QUICK_VERIFIERS = f"hf:Salesforce/blip-vqa-base+hf:{MATCHER}"


@dataclass(frozen=True)
class Preset:
    llm: str
    vqa: str
    generator: str


PRESETS = {
    "openai": Preset("openai:gpt-6.1-terra", "openai:gpt-6.1-terra", "openai:gpt-image-2.6-flare"),
    "gpu": Preset("hf:Qwen/Qwen3.5-4B", "hf:Qwen/Qwen3.5-4B", "diffusers:black-forest-labs/FLUX.2-klein-4B"),
    "gpu-small": Preset("hf:Qwen/Qwen3.5-2B", "hf:Qwen/Qwen3.5-2B", "diffusers:IDKiro/sdxs-512-dreamshaper"),
    "cpu": Preset("hf:Qwen/Qwen3.5-2B", SMALL_VERIFIERS, "diffusers:IDKiro/sdxs-512-dreamshaper"),
    "lite": Preset("small", SMALL_VERIFIERS, "sketch"),
}
# Qwen3.5-4B takes 9 GB, and klein's largest part 8 GB more while the rest waits in main memory.
FULL_GPU_BYTES = 20 * 2**30
SMALL_GPU_BYTES = 7 * 2**30


def validate(name: str) -> None:
    if name != "auto" and name not in PRESETS:
        raise InputError(f"There is no preset {name!r}. Choose from auto, {', '.join(PRESETS)}.")


def resolve(name: str, device: str | None) -> Preset:
    """`auto` and `gpu` are sized to the hardware; neither ever picks a remote model."""
    if name in ("auto", "gpu"):
        from veridraw.models import devices

        where = devices.pick(device)
        memory = 0 if where.type == "cpu" else devices.total_bytes(where)
        if name == "gpu" and not memory:
            raise InputError("The gpu preset needs CUDA or Apple silicon. Use --preset cpu or --preset lite.")
        small = memory >= SMALL_GPU_BYTES or name == "gpu"
        name = "gpu" if memory >= FULL_GPU_BYTES else "gpu-small" if small else "cpu"
    return PRESETS[name]
