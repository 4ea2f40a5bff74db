"""Tiny random pipelines of each preset's class: sdxs is a StableDiffusionPipeline, klein a Flux2KleinPipeline."""

import diffusers
import pytest
import torch
import transformers
from PIL import Image

from veridraw.tools.generate.base import Order
from veridraw.tools.generate.diffusion import Diffusion

TEXT = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}


def stable_diffusion(folder, checker=False):
    torch.manual_seed(0)
    tokenizer = transformers.CLIPTokenizer.from_pretrained("google/owlvit-base-patch32", model_max_length=77)
    safety = None
    if checker:
        from diffusers.pipelines.stable_diffusion import StableDiffusionSafetyChecker

        vision = {**TEXT, "num_hidden_layers": 1, "image_size": 224, "patch_size": 56}
        safety = StableDiffusionSafetyChecker(transformers.CLIPConfig(vision_config=vision, projection_dim=8))
        safety.concept_embeds_weights.data.fill_(-2)  # every image is over the threshold
    blocks = {
        "down_block_types": ("DownBlock2D", "CrossAttnDownBlock2D"),
        "up_block_types": ("CrossAttnUpBlock2D", "UpBlock2D"),
    }
    diffusers.StableDiffusionPipeline(
        vae=diffusers.AutoencoderTiny(encoder_block_out_channels=(8,) * 4, decoder_block_out_channels=(8,) * 4),
        text_encoder=transformers.CLIPTextModel(
            transformers.CLIPTextConfig(**TEXT, num_hidden_layers=1, vocab_size=len(tokenizer))
        ),
        tokenizer=tokenizer,
        unet=diffusers.UNet2DConditionModel(
            8, block_out_channels=(8, 8), norm_num_groups=4, layers_per_block=1, cross_attention_dim=16, **blocks
        ),
        scheduler=diffusers.DEISMultistepScheduler(),
        safety_checker=safety,
        feature_extractor=transformers.CLIPImageProcessorPil() if checker else None,
        requires_safety_checker=False,
    ).save_pretrained(folder)
    return folder


def klein(folder):
    torch.manual_seed(0)
    tokenizer = transformers.AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
    language = transformers.Qwen3Config(
        **TEXT, num_key_value_heads=2, head_dim=8, num_hidden_layers=28, vocab_size=len(tokenizer)
    )
    blocks = {"down_block_types": ("DownEncoderBlock2D",) * 4, "up_block_types": ("UpDecoderBlock2D",) * 4}
    diffusers.Flux2KleinPipeline(
        scheduler=diffusers.FlowMatchEulerDiscreteScheduler(),
        vae=diffusers.AutoencoderKLFlux2(
            block_out_channels=(4,) * 4,
            layers_per_block=1,
            latent_channels=1,
            norm_num_groups=1,
            mid_block_add_attention=False,
            **blocks,
        ),
        text_encoder=transformers.Qwen3ForCausalLM(language),
        tokenizer=tokenizer,
        transformer=diffusers.Flux2Transformer2DModel(
            in_channels=4,
            num_layers=1,
            num_single_layers=1,
            attention_head_dim=16,
            num_attention_heads=1,
            joint_attention_dim=48,
            axes_dims_rope=(4, 4, 4, 4),
            guidance_embeds=False,
        ),
        is_distilled=True,
    ).save_pretrained(folder)
    return folder


@pytest.mark.parametrize(
    ("build", "name", "steps", "limit"), [(stable_diffusion, "sdxs-512", 1, 77), (klein, "FLUX.2-klein-4B", 4, 512)]
)
def test_each_presets_class_runs_with_its_own_settings(make, tmp_path, build, name, steps, limit):
    art = make(generator=f"diffusers:{build(tmp_path / name)}")
    result = art.draw("a dog", max_images=1, size="96x64")
    generator = art.backends.generator
    assert result.status == "unverified" and Image.open(result.image).size == (96, 64)
    assert (len(generator.pipeline.scheduler.timesteps), generator.token_limit, generator.takes_negative_prompt) == (
        steps,
        limit,
        False,
    )


def test_seeds_and_negative_prompts_decide_the_image(tmp_path):
    generator = Diffusion(str(stable_diffusion(tmp_path / "plain")))
    first, again, other, steered = (
        generator.draw(order).image.tobytes()
        for order in (Order("a dog", 1), Order("a dog", 1), Order("a dog", 2), Order("a dog", 1, "a cat"))
    )
    assert first == again and len({first, other, steered}) == 3


@pytest.mark.parametrize(("build", "name"), [(stable_diffusion, "sdxs-512"), (klein, "FLUX.2-klein-4B")])
def test_each_presets_class_edits(tmp_path, build, name):
    generator, drawn = Diffusion(str(build(tmp_path / name))), set()
    generator.load()
    generator.side = 64
    mask = Image.linear_gradient("L").resize((96, 96))
    for colour, masked in (("red", None), ("blue", None), ("blue", mask)):
        order = Order("a dog", image=Image.new("RGB", (96, 96), colour), instruction="Add a dog.", mask=masked)
        drawn.add(generator.draw(order).image.tobytes())
    assert generator.edits and len(drawn) == (3 if build is stable_diffusion else 2), "klein takes no mask"


def test_the_safety_flag_is_a_refusal(make, tmp_path):
    result = make(generator=f"diffusers:{stable_diffusion(tmp_path / 'sdxs', checker=True)}").draw("a dog")
    assert (result.status, result.image, result.attempts) == ("refused", None, [])
