import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from tests import fakes
from tests.loopback import completion, failure
from veridraw import BackendError, Illustrator, InputError
from veridraw.models.remote import Endpoint
from veridraw.tools.generate.openai_images import legal_size

KEY = "sk-test-0123456789abcdef"


@pytest.fixture
def art(server, shared_home, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    return Illustrator("lite", **server.roles(), home=shared_home, timeout=1)


def test_three_rounds_take_six_chat_requests(art, server):
    server.draw = lambda prompt, seed: fakes.picture("dog", *["cat"] * ("take 2" in prompt))
    result = art.draw("a dog and a cat", candidates=1)
    assert result.status == "verified" and [attempt.chosen_by for attempt in result.attempts] == ["plan", "llm", "llm"]
    assert [len(server.seen(kind)) for kind in ("plan", "act", "vqa", "image")] == [1, 2, 3, 3]
    assert result.usage.input_tokens == 300
    assert result.verdict.findings[0].probability == pytest.approx(0.97)
    assert Path(result.image).read_bytes() == server.last_file, "the provider's signed bytes are kept"


def test_a_small_size_is_drawn_legally_and_scaled(art):
    with Image.open(art.draw("a dog", size=512).image) as image:
        assert image.size == (512, 512)


@given(st.integers(64, 4096), st.integers(64, 4096))
def test_every_size_has_a_legal_one(width, height):
    across, down = legal_size(width, height)
    assert across % 16 == down % 16 == 0 and max(across, down) <= min(3840, 3 * min(across, down))
    assert 655_360 <= across * down <= 8_294_400


@pytest.mark.parametrize("kind", ["plan", "vqa", "image"])
@pytest.mark.parametrize("status", [429, 500])
def test_errors_are_retried_in_one_layer_only(art, server, kind, status):
    server.script[kind] = [failure(status)] * 2
    assert art.draw("a dog").status == "verified"
    server.requests.clear()
    server.script[kind] = [failure(status)] * 9
    result = art.draw("a dog")
    assert (result.status, len(server.seen(kind))) == ("failed", 3) and str(status) in result.reason


def test_a_timeout_names_its_option(art, server):
    server.script["image"] = [3] * 3
    assert "--timeout" in art.draw("a dog").reason


@pytest.mark.parametrize(
    ("kind", "answer"),
    [
        ("image", failure(400, "moderation_blocked")),
        ("plan", completion(None, refusal="No.")),
        ("vqa", completion("", "content_filter")),
    ],
)
def test_moderation_ends_the_run(art, server, kind, answer):
    server.script[kind] = [answer]
    assert art.draw("a dog").status == "refused" and len(server.seen(kind)) == 1


def test_a_cut_off_plan_is_asked_for_again(art, server):
    server.script["plan"] = [completion('{"visual_prompt": "A do', "length")]
    assert art.draw("a dog").status == "verified" and len(server.seen("plan")) == 2


@pytest.mark.parametrize(
    "content", ['{"q1": "ye', '{"q1": "yes', "Yes, of course!", '{"q1": "unclear"}', '{"q1": ["yes"]}']
)
def test_an_unreadable_answer_is_unknown(art, server, content):
    server.script["vqa"] = [completion(content)]
    assert art.check(fakes.picture("dog"), questions=["Is there a dog?"]).findings[0].outcome == "unknown"


@pytest.mark.parametrize("refused", [False, True])
def test_without_logprobs_the_text_answer_counts_and_is_marked(art, server, refused):
    server.logprobs = False
    server.script["vqa"] = [failure(400, message="logprobs are not supported")] * refused
    verdict = art.check(fakes.picture("dog"), questions=["Is there a dog?", "Is there a cat?"])
    assert [finding.outcome for finding in verdict.findings] == ["pass", "fail"]
    assert "text answer" in verdict.findings[0].instrument


def test_a_hesitant_uncalibrated_model_passes_nothing(art, server):
    server.confidence = 0.7
    assert not art.check(fakes.picture("dog"), fakes.plan("thing: a dog")).passed
    assert not art.check(fakes.picture("dog"), fakes.plan("absent: a cat")).passed


def test_each_image_is_sent_once(art, server):
    verdicts = art.check_all(
        [fakes.picture("dog"), fakes.picture("cat")] * 3, questions=["Is there a dog?", "Is there no cat?"]
    )
    assert [verdict.passed for verdict in verdicts] == [True, False] * 3
    assert [request["kind"] for request in server.requests] == ["vqa"] * 6


def test_a_key_that_a_server_quotes_is_never_stored(art, server):
    server.script["image"] = [failure(401, message=f"Incorrect API key: {KEY}")]
    result = art.draw("a dog")
    assert server.requests[0]["key"] == f"Bearer {KEY}" and "OPENAI_API_KEY" in result.reason
    assert KEY not in json.dumps(result.model_dump())
    assert not any(KEY.encode() in file.read_bytes() for file in art.runs.folder(result.run_id).iterdir())


def test_the_openai_key_is_not_handed_to_other_hosts(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert Endpoint("llm", "https://models.example/v1", 1).key() == ""
    monkeypatch.setenv("VERIDRAW_LLM_KEY", "theirs")
    assert Endpoint("llm", "https://models.example/v1", 1).key() == "theirs"


def test_a_missing_key_is_named_at_once():
    with pytest.raises(InputError, match="OPENAI_API_KEY"):
        Illustrator("openai").draw("a dog")


def test_a_server_that_is_gone_is_named(art, server):
    server.__exit__()
    with pytest.raises(BackendError, match=r"Cannot reach.*--vqa-url"):
        art.check(fakes.picture("dog"), questions=["Is there a dog?"])
