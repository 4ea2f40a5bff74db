import json

import pytest
import torch
import transformers
from langchain_core.messages import HumanMessage

from tests import fakes
from veridraw import Illustrator, InputError
from veridraw.agent.act import AskImage
from veridraw.errors import Unavailable
from veridraw.models import devices, loading, presets
from veridraw.models.chat import Chat
from veridraw.models.local_chat import LocalChat

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SCHEMA = {
    "type": "object",
    "properties": {"animal": {"enum": ["cat", "dog"]}},
    "required": ["animal"],
    "additionalProperties": False,
}


def test_a_tiny_model_makes_a_valid_tool_call():
    reply = (
        LocalChat(name_or_folder=SMOL)
        .bind_tools([AskImage])
        .invoke("Ask whether the picture has a dog.", max_tokens=80)
    )
    assert reply.tool_calls[0]["name"] == "ask_image" and set(reply.tool_calls[0]["args"]) == {"question"}


def test_a_vision_model_serves_as_the_llm_too():
    name = "HuggingFaceTB/SmolVLM-500M-Instruct"
    art = Illustrator("lite", llm=f"hf:{name}", vqa=f"hf:{name}")
    assert json.loads(art.backends.chat.for_json([HumanMessage("Name a pet.")], SCHEMA).text)["animal"] in (
        "cat",
        "dog",
    )
    assert art.backends.chat.model.weights is art.backends.verifier.panel[0].model


def test_the_presets_llm_class_obeys_a_schema_with_random_weights(tmp_path):
    tokenizer = transformers.AutoTokenizer.from_pretrained(SMOL)
    sizes = {
        "hidden_size": 32,
        "intermediate_size": 32,
        "num_hidden_layers": 4,
        "num_attention_heads": 2,
        "num_key_value_heads": 1,
    }
    linear = {
        "linear_key_head_dim": 8,
        "linear_value_head_dim": 8,
        "linear_num_key_heads": 2,
        "linear_num_value_heads": 2,
    }
    vision = {"depth": 1, "hidden_size": 32, "intermediate_size": 32, "num_heads": 2, "out_hidden_size": 32}
    config = transformers.Qwen3_5Config(
        text_config={"vocab_size": len(tokenizer) + 64, **sizes, **linear}, vision_config=vision
    )
    torch.manual_seed(0)
    transformers.Qwen3_5ForConditionalGeneration(config).save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    reply = Chat(LocalChat(name_or_folder=str(tmp_path))).for_json([HumanMessage("Name a pet.<|im_end|>")], SCHEMA)
    assert json.loads(reply.text)["animal"] in ("cat", "dog")


@pytest.fixture
def no_generator_weights(monkeypatch):
    real = loading.pretrained

    def pretrained(cls, name, **options):
        if name in presets.PRESETS["cpu"].generator:
            raise Unavailable(f"Cannot download {name}. Use --preset lite.")
        return real(cls, name, **options)

    monkeypatch.setattr(loading, "pretrained", pretrained)


def test_only_an_attended_auto_falls_back(no_generator_weights, shared_home):
    notes, roles = [], {"llm": fakes.Scripted(), "vqa": fakes.Blots(), "home": shared_home, "device": "cpu"}
    assert Illustrator(on_fallback=notes.append, **roles).draw("a dog", max_images=1).models["generator"] == "sketch"
    assert len(notes) == 1
    for art in (Illustrator(**roles), Illustrator("cpu", on_fallback=notes.append, **roles)):
        result = art.draw("a dog")
        assert result.status == "failed" and "--preset lite" in result.reason


@pytest.mark.parametrize(("gigabytes", "preset"), [(80, "gpu"), (12, "gpu-small"), (4, "cpu")])
def test_auto_is_sized_to_the_gpu(monkeypatch, gigabytes, preset):
    monkeypatch.setattr(devices, "pick", lambda name: torch.device("cuda"))
    monkeypatch.setattr(devices, "total_bytes", lambda device: gigabytes * 2**30)
    assert presets.resolve("auto", None) == presets.PRESETS[preset]


@pytest.mark.parametrize(
    "options",
    [
        {"preset": "huge"},
        {"llm": "gpt-6"},
        {"generator": "diffusers:"},
        {"vqa": "hf:./no/such/folder"},
        {"chroma_url": "nowhere"},
    ],
)
def test_bad_specs_are_refused(options):
    with pytest.raises(InputError):
        Illustrator(**options)
