import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.fakes import Scripted, draft

PASTA = "Lemon Pasta. Ready in ten minutes. Made with: spaghetti, lemon, parsley, salt."


def required(plan):
    return [(check.kind, check.subject, check.expected) for check in plan.checks if check.required]


def planned(make, text, *replies, **options):
    return make(llm=Scripted(replies=list(replies))).plan(text, **options)


def test_what_the_llm_lost_is_put_back(make):
    plan = planned(
        make,
        'Three cats on a rgb(11, 61, 145) background, no dog, with the words "Nap Club!"',
        draft("Some cats.", "Are there cats?"),
    )
    assert {
        ("count", "cats", "3"),
        ("colour", "background", "#0B3D91"),
        ("absence", "dog", "no"),
        ("lettering", "", "Nap Club!"),
    } <= set(required(plan))
    assert all(part in plan.visual_prompt for part in ("three cats", "#0B3D91", '"Nap Club!"'))


def test_inventions_only_rank_and_unsupported_checks_go(make):
    checks = [
        "Is there a dog?",
        {"question": "Is there a red ball?", "source": "a dog"},
        "Is there a giraffe?",
        {"question": "Is the giraffe tall?", "depends_on": ["q3"]},
    ]
    plan = planned(make, "a dog", draft("A dog with a red ball.", *checks))
    assert [(check.question, check.required) for check in plan.checks] == [
        ("Is there a dog?", True),
        ("Is there a red ball?", False),
    ]


def test_an_invented_first_check_is_not_required(make):
    assert required(planned(make, "a dog", draft("A dog on a sofa.", "Is there a sofa?"))) == [("object", "dog", "yes")]


def test_a_recipe_requires_its_dish_by_name_and_never_salt(make):
    checks = [
        "Is there food?",
        {"question": "Is there salt?", "source": "salt"},
        {"question": "What is in the bowl?", "expected": "pasta"},
    ]
    plan = planned(make, PASTA, draft("A bowl of pasta with salt.", *checks))
    assert required(plan) == [("subject", "lemon pasta", "yes")]
    assert "lemon pasta" in plan.visual_prompt.lower()
    assert not any("salt" in check.question for check in plan.checks)
    assert ("open", "pasta") in [(check.kind, check.expected) for check in plan.checks]


def test_an_abstract_guide_requires_the_planners_subject(make):
    plan = planned(
        make,
        "How to buy bonds: start small.",
        draft("A laptop with a rising chart.", "Is there a chart?", "Is there a laptop?"),
    )
    assert required(plan) == [("object", "chart", "yes")]


def test_another_language_keeps_its_lettering_and_counts(make):
    checks = [
        "Are there cats?",
        {"question": "How many cats are there?", "expected": 3, "source": "trois chats", "depends_on": "q1"},
    ]
    plan = planned(make, "Une affiche avec trois chats et le texte « Été ! »", draft("A poster with cats.", *checks))
    assert {("count", "cats", "3"), ("lettering", "", "Été !")} <= set(required(plan))


@pytest.mark.parametrize("wrap", ["```json\n{}\n```", "Sure! {} Hope that helps.", "<think>{{hm}}</think>{}"])
def test_wrapped_json_is_mended_without_a_retry(make, wrap):
    assert planned(make, "a dog", wrap.format(draft("A happy dog.", "Is there a dog?"))).visual_prompt == "A happy dog."


def test_cut_off_json_is_asked_for_again(make):
    cut = draft("A first dog.", "Is there a dog?", "Is there a bone?")[:-12]
    assert planned(make, "a dog", cut, draft("A second dog.", "Is there a dog?")).visual_prompt == "A second dog."


@given(
    st.text(max_size=60)
    | st.sampled_from(['{"visual_prompt": 3}', '{"visual_prompt": "x", "checks": [null]}', "[]", '{"checks": []}'])
)
@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_nonsense_never_costs_a_stated_requirement(make, reply):
    assert required(planned(make, "two dogs", reply, reply)) == [("object", "dogs", "yes"), ("count", "dogs", "2")]


def test_style_and_require_become_required_checks(make):
    plan = planned(make, "a dog", style="watercolour", require=["Is there a fork?"])
    assert required(plan) == [("object", "dog", "yes"), ("style", "watercolour", "yes"), ("object", "fork", "yes")]
    assert "watercolour" in plan.visual_prompt.lower() and "fork" in plan.visual_prompt


def test_literal_keeps_the_text_and_adds_nothing(make):
    plan = planned(make, "a dog", draft("A dog with a ball.", "Is there a dog?", "Is there a ball?"), literal=True)
    assert (plan.visual_prompt, len(plan.checks)) == ("a dog", 1)


def test_the_tiny_planner_keeps_to_the_text(lite):
    plan = lite.plan(PASTA)
    assert (
        plan.visual_prompt.startswith("A ") and "lemon pasta" in plan.visual_prompt and "salt" not in plan.visual_prompt
    )
    assert required(plan) == [("subject", "lemon pasta", "yes")]
    step = lite.plan("Loosen the bolt with a wrench, then lift the seat.")
    assert required(step) == [("object", "bolt", "yes"), ("object", "wrench", "yes")]


def test_the_tiny_planner_leaves_the_chatter_out_of_the_prompt(lite):
    assert lite.plan("Hi! Could you draw two dogs for my nephew? Thanks a lot.").visual_prompt == "two dogs"


def test_a_language_that_the_planner_cannot_read_is_never_verified(make):
    from tests.fakes import YesMan

    result = make(llm=None, vqa=YesMan()).draw("Dessine trois chats noirs sur une table")
    assert result.status == "unverified" and "language" in result.reason and result.usage.images == 1


def test_only_prose_can_be_called_non_visual(make):
    reply = draft("A jar of coins.", "Is there a jar?", describes_a_picture=False)
    prose = "Inflation eats savings slowly, and most households notice the damage only after a decade of neglect."
    assert required(planned(make, prose, reply)) == [("object", "jar", "yes")]
    for request in ("a dog", "Draw a dog that sleeps on a sofa in a room with a lamp and a plant."):
        assert ("object", "dog", "yes") in required(planned(make, request, reply))


def test_a_text_too_long_for_one_picture_cannot_pass(lite):
    assert lite.plan("A dog. " * 2800, literal=True).checks[-1].kind == "unchecked"
