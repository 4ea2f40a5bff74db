"""The code between a planner's answer and the checks. No model runs here."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from veridraw import literals
from veridraw.memory.exemplars import shipped
from veridraw.reading import guard, lines
from veridraw.reading.examples import examples_in, reading_from
from veridraw.reading.patching import patched
from veridraw.reading.plans import plan_from, reading_of
from veridraw.reading.reading import Reading

TRAINING = [
    example
    for path in sorted((Path(__file__).parents[2] / "training/examples").glob("*.txt"))
    for example in examples_in(path.read_text(encoding="utf-8"))
]
PLANS = [one for one in TRAINING if one.answer and not one.current and not one.failures]


def read(*plan, genre="request"):
    return reading_from(genre, list(plan))


def asked(reading):
    return {(check.question, check.expected) for check in plan_from(reading).checks if check.required}


def changed(before, *patch):
    return patched(before, lines.parsed(patch, before.requirements))


def test_each_kind_gives_its_question_and_its_instrument():
    plan = plan_from(
        read(
            "thing: 3 red | apples",
            "thing: a #0B3D91 | bowl",
            "link: apples | left of | bowl",
            "words: Hi",
            "ink: white",
            "spot: top",
            "absent: a worm",
            "background: navy",
        )
    )
    assert [(check.kind, check.question, check.expected) for check in plan.checks] == [
        ("object", "Are there apples?", "yes"),
        ("attribute", "Are there red apples?", "yes"),
        ("count", "How many red apples are there?", "3"),
        ("object", "Is there a bowl?", "yes"),
        ("colour", "Is the bowl #0B3D91?", "#0B3D91"),
        ("position", "Are the red apples to the left of the bowl?", "yes"),
        ("lettering", 'Does it say "Hi"?', "Hi"),
        ("colour", 'Is the lettering "Hi" white?', "white"),
        ("position", 'Is the lettering "Hi" at the top?', "yes"),
        ("absence", "Is there a worm?", "no"),
        ("colour", "Is the background navy?", "navy"),
    ]
    assert "worm" not in plan.visual_prompt
    assert (plan.scene.ink_of("Hi"), plan.scene.spot_of("Hi"), plan.scene.background) == ("white", "top", "navy")


def test_two_groups_of_one_noun_are_counted_apart():
    assert {("How many small dogs are there?", "2"), ("How many large dogs are there?", "2")} <= asked(
        read("thing: 2 small | dogs", "thing: 2 large | dogs")
    )


@pytest.mark.parametrize(
    ("text", "plan", "fault"),
    [
        ('A mug that says "Hi"', ["thing: a mug"], "'Hi' is in no requirement"),
        ('A mug that says "Hi there"', ["thing: a mug", "words: Hi"], "'Hi there' is in no requirement"),
        ("A mug that says Hello", ["thing: a mug", "words: Hallo"], "'Hallo' is not in the text"),
        ("a mug on 0b3d91", ["thing: a mug"], "'#0B3D91' is in no requirement"),
        ("a mug on rgb(11, 61, 145)", ["thing: a mug", "background: #0B3D92"], "#0B3D92 is not in the text"),
        ("apples: 3", ["thing: some apples"], "'3' is in no requirement"),
        ("a mug --ar 16:9", ["thing: a mug"], "'16:9' is in no requirement"),
        ("a dog, no dogs", ["thing: a dog", "absent: dogs"], "cannot all hold"),
        ('"Sale", no other text', ["words: Sale", "absent: text"], "cannot all hold"),
        ("a mug in red letters", ["thing: a mug", "ink: red"], "no such thing"),
    ],
)
def test_the_guard_finds(text, plan, fault):
    assert any(fault in found for found in guard.faults(read(*plan), text))


@pytest.mark.parametrize(
    ("text", "plan"),
    [
        ('a cat in the style of "Starry Night"', ["thing: a cat", "style: Starry Night"]),
        ('a sign: "Open," in red', ["words: Open", "ink: red"]),
        ("She is 6. A cat, 8k, it's the girls' choice", ["aside: She is 6.", "thing: a cat"]),
        ("more than 3 cats", ["thing: 4+ cats"]),
        ("1. a cat\n2. a dog", ["thing: a cat", "thing: a dog"]),
        ('a bus that says "Route #4A4 to rgb(1,2,3)"', ["thing: a bus", "words: Route #4A4 to rgb(1,2,3)"]),
        ('"Sale", no other text', ["words: Sale", "absent: other text"]),
    ],
)
def test_the_guard_accepts(text, plan):
    assert guard.faults(read(*plan), text) == []


@given(st.text(max_size=300))
def test_any_text_has_literals_that_can_be_set_aside(text):
    reading = Reading(requirements=[], set_aside=[text])
    assert guard.unaccounted(reading, text) == []
    assert all(code in literals.possible_colours(text) for code in literals.colours(text))


def test_a_patch_keeps_what_it_does_not_name():
    before = read("thing: 3 red | apples", "thing: a plate", "link: apples | left of | plate", "words: Hi", "ink: red")
    after = asked(changed(before, "edit: apples > 3 red | pears", "reword: Hi > Bye", "background: #0B3D91"))
    assert after == {
        (question.replace("apples", "pears").replace("Hi", "Bye"), expected.replace("Hi", "Bye"))
        for question, expected in asked(before)
    } | {("Is the background #0B3D91?", "#0B3D91")}


def test_a_new_wish_replaces_the_one_that_it_contradicts():
    before = read("thing: a dog", "thing: a cat", "link: cat | on | dog", "absent: a hat", "background: red")
    after = changed(before, "absent: cats", "thing: a hat", "background: blue")
    assert asked(after) == {
        ("Is there a dog?", "yes"),
        ("Are there cats?", "no"),
        ("Is there a hat?", "yes"),
        ("Is the background blue?", "blue"),
    }


@given(st.sampled_from(PLANS))
def test_a_plan_survives_being_written_as_lines(example):
    reading = reading_from("request", example.answer)
    again = reading_from("request", list(lines.written(reading.requirements)))
    assert {one for one in asked(again) if "honour" not in one[0]} == {
        one for one in asked(reading) if "honour" not in one[0] and "transparent?" not in one[0]
    }


def test_checks_that_a_reviewer_edited_are_what_a_follow_up_starts_from():
    plan = plan_from(read("thing: 3 apples", "thing: a dog"))
    plan.checks = [
        check.model_copy(update={"expected": "4"}) if check.kind == "count" else check for check in plan.checks[:2]
    ]
    assert asked(reading_of(plan)) == {("Are there apples?", "yes"), ("How many apples are there?", "4")}


def test_doubt_and_what_cannot_be_judged_are_checks_that_nothing_passes():
    doubtful = read("thing: a dog").model_copy(update={"doubts": ["Unsure."]})
    for reading in (doubtful, read("thing: a dog", "shape: transparent"), read("thing: a dog", "shape: 50:1")):
        assert any(check.kind == "unchecked" and check.required for check in plan_from(reading).checks)


def test_every_shipped_exemplar_passes_the_guard():
    assert len(shipped()) > 300
    drawn = [one for one in shipped() if one.genre != "nothing"]
    assert [(one.text, found) for one in drawn if (found := guard.faults(Reading(**one.model_dump()), one.text))] == []


def test_there_are_enough_examples_and_all_can_be_read():
    assert len({(one.text, *one.current) for one in TRAINING}) >= 6000
    assert [one.text for one in PLANS if guard.contradictions(reading_from(one.label, one.answer))] == []
