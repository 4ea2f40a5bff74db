"""The rules of a verdict."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from tests import fakes
from veridraw import Check, Illustrator, InputError, Plan
from veridraw.tools.verify.vqa.base import Reply, Vqa


class Told(Vqa):
    """Gives the answer that each question spells out."""

    def ask(self, image, queries):
        return [Reply(query.question.partition(":")[0]) for query in queries]


@st.composite
def plans(draw):
    checks = []
    for number in range(draw(st.integers(0, 6))):
        parents = draw(st.lists(st.sampled_from([check.id for check in checks]), max_size=2)) if checks else []
        answer, expected = draw(st.sampled_from(["yes", "no", ""])), draw(st.sampled_from(["yes", "no"]))
        checks.append(
            Check(
                id=str(number),
                question=f"{answer}:{number}",
                expected=expected,
                required=draw(st.booleans()),
                depends_on=parents,
            )
        )
    return Plan(visual_prompt="", checks=checks)


@given(plans())
def test_only_a_pass_is_a_pass(plan):
    verdict, outcomes = Illustrator("lite", vqa=Told()).check(fakes.picture("dog"), plan), {}
    for check in plan.checks:
        answer = check.question.partition(":")[0]
        blocked = any(outcomes[parent] != "pass" for parent in check.depends_on)
        outcomes[check.id] = (
            "skipped" if blocked else "unknown" if not answer else "pass" if answer == check.expected else "fail"
        )
    assert {finding.check: finding.outcome for finding in verdict.findings} == outcomes
    needed = [outcomes[check.id] for check in plan.checks if check.required]
    assert verdict.passed == (set(needed) == {"pass"}) == (verdict.score >= 0.5)


def noise(side, scale=1):
    pixels = np.random.default_rng(0).integers(0, 256, (side // scale, side // scale, 3), dtype=np.uint8)
    return Image.fromarray(pixels).resize((side, side), Image.Resampling.BICUBIC)


@pytest.mark.parametrize(
    "image",
    [
        Image.new("RGB", (300, 300), "black"),
        Image.new("RGBA", (99, 99)),
        Image.linear_gradient("L"),
        Image.new("L", (1, 1)),
        noise(64),
        noise(1024),
        noise(512, 8),
        Image.effect_noise((512, 512), 20),
    ],
)
def test_blank_and_noise_never_pass(make, image):
    art = make(vqa=fakes.YesMan())
    assert not art.check(image, fakes.plan("thing: a dog")).passed
    assert not make().check(image, fakes.plan("absent: a dog")).passed


def test_a_model_at_chance_on_sides_gives_unknown(make):
    plan = Plan(visual_prompt="", checks=[Check(id="1", kind="position", question="Is it left of the cat?")])
    assert make(vqa=fakes.YesMan()).check(fakes.picture("dog"), plan).findings[0].outcome == "unknown"
    assert (
        not make(vqa=fakes.YesMan())
        .check(fakes.picture("dog"), questions=["Is the giraffe to the left of the piano?"])
        .passed
    )


def test_questions_load_no_llm():
    assert (
        Illustrator("lite", llm="openai:absent", vqa=fakes.Blots())
        .check(fakes.picture("dog"), questions=["Is there a dog?"])
        .passed
    )


def test_something_to_check_against_is_needed(make):
    with pytest.raises(InputError, match="text, a plan or questions"):
        make().check(fakes.picture("dog"))
