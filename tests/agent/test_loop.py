import json
import threading
import time
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from tests import fakes
from tests.fakes import Scripted, call, picture, reading
from veridraw import InputError, Refused
from veridraw.tools.generate.base import Drawing, Generator

PLAN = reading("A dog and a cat.", "dog", "cat")


def test_a_right_first_image_is_verified(make):
    art = make(llm=Scripted(replies=[PLAN]), generator=fakes.obedient)
    events = list(art.stream("a dog and a cat"))
    result = events[-1].result
    assert [e.type for e in events if e.type != "working"] == ["started", "planned", "drawn", "checked", "finished"]
    assert (result.status, result.usage.images, result.usage.llm_calls, result.usage.input_tokens) == (
        "verified",
        1,
        1,
        None,
    )
    assert result.alt_text == "A dog, a cat."
    assert art.runs.result(result.run_id) == result
    with Image.open(result.image) as image:
        assert image.info["parameters"].startswith("A dog and a cat.\nSeed: 0, Size: 128x128")
        assert "trainedAlgorithmicMedia" in image.info["XML:com.adobe.xmp"]


def test_the_llm_looks_closer_then_revises(make):
    llm = Scripted(
        replies=[
            PLAN,
            call("ask_image", question="What is there?"),
            call("generate_image", prompt="A huge cat and a dog.", seed=77),
        ]
    )
    result = make(llm=llm, generator=lambda prompt, seed: picture("dog", *["cat"] * ("huge" in prompt))).draw(
        "a dog and a cat"
    )
    assert result.status == "verified"
    assert "fail: Is there a cat?" in llm.heard[1] and 'the answer was "dog"' in llm.heard[2]
    second = result.attempts[1]
    assert (second.chosen_by, second.seed, second.prompt) == ("llm", 77, "A huge cat and a dog.")


def test_a_failed_run_returns_its_best_image_and_names_the_problem(make):
    art = make(generator=lambda prompt, seed: picture("dog") if seed == 1 else picture("ball"))
    result = art.draw("a dog and a cat", max_images=4)
    assert (result.status, result.image) == ("unverified", result.attempts[1].image)
    assert "Is there a cat?" in result.reason and "Is there a dog?" not in result.reason
    assert "cat" not in result.alt_text
    assert [Path(attempt.image).is_file() for attempt in result.attempts] == [True] * 4


@given(
    images=st.integers(1, 7), calls=st.integers(1, 5), candidates=st.none() | st.integers(1, 4), asks=st.integers(0, 9)
)
@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_budgets_hold_and_checks_stay_frozen(make, images, calls, candidates, asks):
    llm = Scripted(
        replies=[PLAN, *(call("ask_image", question="Well?") for _ in range(asks)), call("drop_check", id="c2")]
    )
    events = list(
        make(llm=llm, generator=lambda prompt, seed: picture("dog", size=128 + seed)).stream(
            "a dog and a cat", max_images=images, max_llm_calls=calls, candidates=candidates
        )
    )
    result = events[-1].result
    assert result.status == "unverified"
    assert len(result.attempts) == len({attempt.seed for attempt in result.attempts}) == images
    assert len(llm.heard) == result.usage.llm_calls <= calls
    assert result.plan == next(event.plan for event in events if event.type == "planned")


def test_the_time_budget_ends_a_run_whose_generator_hangs(make):
    release = threading.Event()
    art = make(generator=lambda prompt, seed: picture("dog") if seed == 0 or release.wait(60) else None)
    art.draw("a dog")
    result = art.draw("a dog and a cat", max_seconds=2)
    release.set()
    assert result.status == "unverified" and result.image and "time budget" in result.reason


def test_a_refusal_is_final(make):
    prompts = []

    def filtered(prompt, seed):
        prompts.append(prompt)
        raise Refused("No.")

    result = make(generator=filtered).draw("a dog")
    assert (result.status, result.image, len(prompts)) == ("refused", None, 1)


@pytest.mark.parametrize("broken", [lambda: 1 / 0, lambda: "a.png"])
def test_a_generator_that_breaks_keeps_the_earlier_image(make, broken):
    result = make(generator=lambda prompt, seed: broken() if seed else picture("dog")).draw("a cat")
    assert result.status == "failed" and result.image and "generator" in result.reason


@pytest.mark.parametrize(
    ("options", "size", "kind"),
    [
        ({"size": "200x100", "format": "jpg"}, (200, 100), "JPEG"),
        ({"size": 160, "aspect": "1:2", "format": "webp"}, (80, 160), "WEBP"),
    ],
)
def test_the_returned_file_is_what_was_verified(make, options, size, kind):
    """The blot is at the left edge, so cropping to a tall shape removes it."""
    result = make().draw("a dog", max_images=1, **options)
    with Image.open(result.image) as image:
        assert (image.size, image.format) == (size, kind)
        assert (result.status == "verified") == ("dog" in fakes.things_in(image)) == (kind == "JPEG")


def test_the_llm_is_told_the_token_limit_and_a_prompt_past_it_is_noted(make):
    class Short(Generator):
        token_limit = 14

        def tokens(self, prompt):
            return len(prompt.split())

        def draw(self, order):
            return Drawing(picture("dog"))

    rambling = "A sunlit meadow full of " + "gently swaying flowers and " * 12 + "a dog and a cat"
    llm = Scripted(replies=[reading(rambling, "dog", "cat")])
    art = make(llm=llm, generator=Short())
    assert "longer than the 14 tokens" in " ".join(art.draw("a dog and a cat", max_images=2).plan.notes)
    assert ["at most 8 words" in heard for heard in llm.heard] == [True, True]
    assert art.draw("a dog").plan.notes == []


def test_an_unusable_plan_is_asked_for_once_more_and_then_fails_the_run(make):
    llm = Scripted(replies=["I would rather not."] * 3)
    result = make(llm=llm).draw("a dog")
    assert (result.status, result.stop.reason, result.image, len(llm.heard)) == ("failed", "unusable_plan", None, 2)


def test_nothing_is_drawn_for_no_subject_or_one_that_sketch_lacks(make):
    art = make(llm=Scripted(replies=[reading("A zither.", "zither")]), generator="sketch")
    for text, reason in (("a zither", "cannot_draw"), ("hello", "nothing_to_draw")):
        result = art.draw(text)
        assert (result.status, result.stop.reason, result.image) == ("unverified", reason, None)


def test_an_interrupted_run_resumes_without_drawing_again(make):
    class Crash(BaseException):
        pass

    seeds = []

    def generator(prompt, seed):
        seeds.append(seed)
        if seeds == [0, 1]:
            raise Crash
        return picture("dog" if seed else "cat")

    art, stream = make(generator=generator), None
    with pytest.raises(Crash):
        run_id = next(stream := art.stream("a dog", candidates=1)).run_id
        list(stream)
    assert art.runs.result(run_id) is None
    *_, finished = make(generator=generator).resume(run_id)
    assert (finished.result.status, seeds) == ("verified", [0, 1, 1])
    assert [event.result for event in art.resume(run_id)] == [finished.result]


def test_only_a_named_user_teaches_and_only_from_verified_runs(make, home, monkeypatch):
    monkeypatch.setenv("VERIDRAW_USER", "ambient")
    art = make(home=home)
    art.draw("a dog")
    art.draw("a cat", user="u1", max_images=1)
    art.draw("one more dog please", user="u1", literal=True)
    art.draw("the dog", user="u1")
    assert [one.text for one in art.memory.of("u1")] == ["the dog"]
    assert art.memory.of("ambient") == []
    for user, recalled in (("u1", True), ("u2", False), (None, False)):
        assert ("the dog" in [one.text for one in art.memory.recall("the dog", user)]) == recalled


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (" \n", {}, "empty"),
        ("x" * 20_001, {}, "limit"),
        ("a dog", {"max_images": 0}, "max_images"),
        ("a dog", {"sise": 5}, "sise"),
        ("a dog", {"size": "huge"}, "768"),
    ],
)
def test_bad_input_is_refused_before_a_run_starts(make, home, text, options, cause):
    with pytest.raises(InputError, match=cause):
        make(home=home).draw(text, **options)
    assert not home.exists()


def test_stored_files_carry_their_version(make):
    folder = Path(make().draw("a dog").image).parent
    assert [json.loads((folder / name).read_text())["version"] for name in ("request.json", "result.json")] == [1, 1]


def test_closing_the_stream_stops_the_run(make):
    seeds = []
    stream = make(generator=lambda prompt, seed: seeds.append(seed) or time.sleep(0.1) or picture("cat")).stream(
        "a dog", max_images=100
    )
    next(event for event in stream if event.type == "checked")
    stream.close()
    time.sleep(0.5)
    assert len(seeds) < 4
