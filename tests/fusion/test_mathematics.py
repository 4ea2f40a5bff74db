import math

import pytest
import torch
import transformers
from accelerate import Accelerator
from hypothesis import given
from hypothesis import strategies as st

from veridraw.fusion import dataset, edm, stage, text
from veridraw.fusion.recipe import Recipe
from veridraw.fusion.transformer import FusionTransformer, angles, grid, rotate

places = st.tuples(st.integers(0, 40), st.integers(0, 40))


def tiny(**changes):
    torch.manual_seed(0)
    model = FusionTransformer(
        **{"text_width": 8, "taps": [1] * 6, "width": 32, "heads": 4, "kv_heads": 2, "hidden": 32} | changes
    )
    for weight in model.parameters():
        torch.nn.init.normal_(weight, std=0.2)
    return model


@given(places, places, places)
def test_rope_sees_only_the_offset_between_tokens(first, second, shift):
    query, key = torch.randn(2, 1, 16, generator=torch.Generator().manual_seed(0))

    def score(here, there):
        turned = [rotate(one, angles(at[None].float(), 16, 100)) for one, at in ((query, here), (key, there))]
        assert torch.isclose(turned[0].norm(), query.norm())
        return float((turned[0] * turned[1]).sum())

    first, second, shift = map(torch.tensor, (first, second, shift))
    assert score(first + shift, second + shift) == pytest.approx(score(first, second), abs=1e-3)
    assert score(first + torch.tensor([1, 0]), first) != pytest.approx(score(first + torch.tensor([0, 1]), first))


def test_positions_expand_and_pooled_keys_sit_amid_their_tokens():
    assert torch.equal(grid(6, 9).view(6, 9, 2)[:2, :3].flatten(0, 1), grid(2, 3))
    assert grid(2, 3, stride=2).tolist() == [[0.5, 0.5], [0.5, 2]]


def test_padding_and_other_prompts_change_nothing():
    model, latents, features = tiny(), torch.randn(2, 16, 6, 10), torch.randn(8, 6, 8)

    def run(count, features, lengths):
        mask = text.mask_of(torch.tensor(lengths))
        return model(latents[:count], torch.zeros(count), model.read(features, mask), mask)

    together, alone = run(2, features, [2, 6]), run(1, features[:2], [2])
    assert together.shape == latents.shape and torch.allclose(together[:1], alone, atol=1e-4)
    for block in range(6):
        changed = features[:2].clone()
        changed[:, block] += 1
        assert not torch.allclose(run(1, changed, [2]), alone, atol=1e-4), "each block reads its own layer"


def test_the_llm_gives_its_own_hidden_states_and_stops_early():
    shape = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2, "vocab_size": 20}
    llm, ran = transformers.LlamaForCausalLM(transformers.LlamaConfig(num_hidden_layers=4, **shape)).eval(), []
    wanted = llm(torch.tensor([[1, 5]]), output_hidden_states=True).hidden_states
    llm.model.layers[3].register_forward_hook(lambda *_: ran.append(3))
    features, mask = text.features(llm, [[1, 5], [1, 7, 8, 9]], [1, 3])
    assert mask.sum(1).tolist() == [2, 4] and not ran
    for index, tap in enumerate((1, 3)):
        assert torch.allclose(features[:2, index], torch.nn.functional.rms_norm(wanted[tap][0], [16]), atol=1e-4)


def test_training_and_sampling_precondition_alike():
    scheduler, noisy = edm.scheduler(), torch.randn(1, 16, 2, 2)
    scheduler.set_timesteps(7)

    def network(scaled, level):
        return scaled.sin() + level

    for sigma, level in zip(scheduler.sigmas, scheduler.timesteps, strict=False):
        raw = network(scheduler.precondition_inputs(noisy, sigma), level)
        assert torch.allclose(
            edm.denoised(network, noisy, sigma[None]), scheduler.precondition_outputs(noisy, raw, sigma), atol=1e-5
        )
    torch.manual_seed(0)
    assert float(edm.loss(lambda scaled, level: 0 * scaled, torch.randn(512, 16, 2, 2))) == pytest.approx(1, abs=0.03)


def test_a_step_with_many_large_gradients_is_skipped_and_checkpoints_are_averaged(tmp_path):
    model, seen = torch.nn.Sequential(torch.nn.Linear(8, 8)), []

    def loss(model):
        seen.append(model[0].weight.detach().clone())
        return model(torch.randn(4, 8)).square().mean() * {31: 1e4, 34: math.nan}.get(len(seen), 1e-3)

    after = []
    recipe = Recipe(data=tmp_path, save_every=4, average=2)
    history = stage.run(
        model,
        loss,
        40,
        tmp_path / "x.pt",
        recipe,
        Accelerator(),
        lambda *_: after.append(model[0].weight.detach().clone()),
    )
    assert history["skipped"] == [30, 33]
    assert [step for step in range(39) if torch.equal(seen[step], seen[step + 1])] == [30, 33]
    assert torch.allclose(model[0].weight, (after[35] + after[39]) / 2)


@given(st.integers(1, 5000), st.integers(1, 5000))
def test_buckets_keep_the_area_and_the_orientation(width, height):
    across, down = dataset.bucket((width, height), 512, 16)
    assert across % 16 == down % 16 == 0 and across * down == pytest.approx(512**2, rel=0.06)
    assert (across - down) * (width - height) >= 0


def test_the_papers_shape_builds_and_mirrors_its_llm():
    llama = transformers.LlamaConfig(hidden_size=4096, intermediate_size=14336, num_key_value_heads=8)
    with torch.device("meta"):
        paper, mirror = FusionTransformer(), FusionTransformer(**Recipe(data=".", shape="mirror").transformer(llama))
    assert paper.num_parameters() == mirror.num_parameters() == pytest.approx(7.6e9, rel=0.01)
    assert [block.stride for block in paper.blocks] == [1] * 11 + [2] * 11 + [1] * 10
    assert [bool(block.skip) for block in paper.blocks] == [False] * 17 + [True] * 15
