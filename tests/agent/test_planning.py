"""A capable LLM owns the plan. Its replies are scripted, so these tests are of what the product does with them."""

import json

import pytest
from langchain_core.messages import AIMessage

from tests import fakes
from tests.fakes import Scripted, picture
from veridraw import BackendError
from veridraw.reading.examples import reading_from
from veridraw.types import Exemplar


def reply(*plan, **fields):
    return json.dumps(reading_from("request", list(plan)).model_dump(exclude={"doubts"}) | fields)


def required(plan):
    return [(check.question, check.expected) for check in plan.checks if check.required]


def test_nothing_is_added_demoted_or_pasted_back(make):
    text = "For my son, who is 6: un perro y un gato. Balls are forbidden."
    said = reply("thing: a dog", "thing: a cat", "absent: balls", "aside: who is 6", "prompt: Two pets at rest.")
    plan = make(llm=Scripted(replies=[said])).plan(text)
    assert required(plan) == [("Is there a dog?", "yes"), ("Is there a cat?", "yes"), ("Are there balls?", "no")]
    assert plan.visual_prompt == "Two pets at rest."
    assert plan.account() == {"Required": "a dog; a cat; no balls", "Set aside": "“who is 6”"}


def test_a_picture_with_what_was_ruled_out_is_not_verified(make):
    llm = Scripted(replies=[reply("thing: some pasta", "absent: a dog", "prompt: Pasta.", genre="recipe")])
    art = make(llm=llm, generator=fakes.painter("pasta", "dog"))
    result = art.draw("Pasta. Serves 4. Do not show a dog.", max_images=1)
    assert (result.status, result.stop.reason) == ("unverified", "out_of_images")
    assert [finding.question for finding in result.verdict.problems] == ["Is there a dog?"]


def test_a_lost_literal_goes_back_to_the_planner_once(make):
    llm = Scripted(replies=[reply("thing: some dogs"), reply("thing: 3 dogs")])
    plan = make(llm=llm).plan("dogs: 3")
    assert "'3' is in no requirement" in llm.heard[1]
    assert ("How many dogs are there?", "3") in required(plan) and not plan.doubts


def test_a_fault_that_stays_bars_verified_and_says_why(make):
    llm = Scripted(replies=[reply("thing: a dog")] * 2)
    result = make(llm=llm).draw('a dog that says "Woof"')
    assert (result.status, result.stop.reason, result.usage.images) == ("unverified", "unsure", 1)
    assert "'Woof' is in no requirement" in result.reason and result.usage.llm_calls == 2


@pytest.mark.parametrize(
    "bad", ["Sure!", '{"requirements": [{"kind": "presence", "id": "dog", "na', '{"requirements": 4}']
)
def test_an_unusable_plan_is_asked_for_again_and_then_ends_the_run(make, bad):
    assert make(llm=Scripted(replies=[bad, reply("thing: a dog")])).draw("a dog").status == "verified"
    result = make(llm=Scripted(replies=[bad, bad])).draw("a dog")
    assert (result.status, result.stop.reason, result.usage.images) == ("failed", "unusable_plan", 0)
    with pytest.raises(BackendError, match="cannot be used"):
        make(llm=Scripted(replies=[bad, bad])).plan("a dog")


def test_a_text_that_names_nothing_gets_a_question_and_costs_no_image(make):
    llm = Scripted(replies=[reply(genre="nothing", question="What shall I draw?")])
    result = make(llm=llm).draw("hello, I am 40")
    assert (result.status, result.reason, result.usage.images) == ("unverified", "What shall I draw?", 0)
    assert result.stop.reason == "nothing_to_draw"


def test_the_filter_drops_only_added_details_that_the_prompt_does_not_support(make):
    said = reply("thing: a dog", "thing: a fork", "extra: a ball", "extra: a submarine", "prompt: A dog with a ball.")
    plan = make(llm=Scripted(replies=[said])).plan("a dog and a fork")
    assert [(check.subject, check.required) for check in plan.checks] == [
        ("dog", True),
        ("fork", True),
        ("ball", False),
    ]
    assert plan.notes == ["Dropped an unsupported check: Is there a submarine?"]


def test_a_stated_shape_is_drawn_unless_an_option_sets_another(make):
    def shape(**options):
        art = make(llm=Scripted(replies=[reply("thing: a dog", "shape: 2:1")]))
        width, height = fakes.Image.open(art.draw("a dog --ar 2:1", size=256, **options).image).size
        return width / height

    assert (shape(), shape(aspect="1:1")) == (2, 1)


def test_the_llm_sees_typed_exemplars_and_the_users_own(make, tmp_path):
    llm = Scripted(replies=[reply("thing: a dog")])
    art = make(llm=llm)
    art.memory.add([Exemplar(text="our mascot, a dog", visual_prompt="A beagle in a cape.")], "typed exemplars")
    art.plan("our mascot dog", user="typed exemplars")
    assert '{"visual_prompt": "A beagle in a cape."}' in llm.heard[0]
    assert llm.heard[0].count('"kind": "presence", "stated": true') >= 3


def test_any_langchain_model_is_given_the_schema(make):
    class WithTools(Scripted):
        def bind_tools(self, tools, **options):
            self.offered.append(tools[0])
            return self

    call = {"name": "answer", "args": json.loads(reply("thing: a dog")), "id": "call"}
    llm = WithTools(replies=[AIMessage("", tool_calls=[call])], offered=[])
    assert required(make(llm=llm).plan("a dog")) == [("Is there a dog?", "yes")]
    assert "requirements" in llm.offered[0]["properties"]


def test_require_is_read_by_the_llm_and_joins_the_same_thing(make):
    llm = Scripted(replies=[reply("thing: some dogs", "prompt: Dogs."), reply("thing: 3 dogs", genre="question")])
    plan = make(llm=llm).plan("dogs", require=["Are there 3 dogs?"], style="pixel art")
    assert [check.kind for check in plan.checks] == ["object", "count", "style"]
    assert [(element.name, element.count) for element in plan.scene.elements] == [("dogs", 3)]
    assert plan.visual_prompt == "Dogs. Three dogs. Pixel art."


def test_questions_alone_never_reach_the_llm(make):
    llm = Scripted(replies=[], heard=[])
    art = make(llm=llm, vqa=fakes.YesMan())
    assert art.check(picture("dog"), questions=["Is there a dog?"]).passed
    assert not art.check(picture("dog"), questions=['Does it say "Woof"?']).passed, "a yes is no lettering"
    assert llm.heard == []
