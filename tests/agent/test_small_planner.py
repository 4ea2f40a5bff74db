"""The real small planner. These wordings are development rows, not a measurement."""

import pytest

from evals.planners import judged

RECIPE = (
    "Ingredients: 2 eggs, 200 g flour, 300 ml milk, butter.\n"
    "Whisk, rest, and fry thin rounds in a hot pan, flipping once."
)


def show(*stems):
    return [{"show": one} for one in stems]


@pytest.mark.parametrize(
    ("text", "need", "never"),
    [
        ("Place the dog next to a cat and a ball.", show("dog", "cat", "ball"), []),
        ("Put 3 apples on a table", [{"count": 3, "of": "apple"}, *show("apple on table")], []),
        ("Bike repair shop with two dogs and a red door", [{"count": 2, "of": "dog"}, *show("shop", "red door")], []),
        ("Pasta. Serves 4. Do not show a dog.", [*show("pasta"), {"absent": "dog"}], ["dog"]),
        ("A dog. Cats are forbidden.", [*show("dog"), {"absent": "cat"}], ["cat"]),
        ("Cheeseburger, hold the pickles", [*show("cheeseburger"), {"absent": "pickle"}], ["pickle"]),
        ("Draw a dog. Don't forget the ball.", show("dog", "ball"), []),
        ("Draw a dog for my son and a cat for my daughter", show("dog", "cat"), ["son", "daughter"]),
        ("Three cats on a sofa. Actually no, make it two.", [{"count": 2, "of": "cat"}], ["three", "3"]),
        ("Two small dogs and two large dogs", [{"count": 2, "of": "small dog"}, {"count": 2, "of": "large dog"}], []),
        ("Step 4: Using a tire lever, pry one side of the tire off the rim.", show("lever", "tire"), ["step"]),
        ('A village in the style of "Starry Night"', show("village", "look starry"), ["say"]),
        ('a poster that says "Visit https://acme.com today"', [{"words": "Visit https://acme.com today"}], []),
        ('"Hi" in red and "Bye" in blue', show("hi red", "bye blue"), []),
        ('"Hi" at the top', show("hi top"), []),
        ("a lemon, 0B3D91 background", [{"colour": "#0B3D91"}], []),
        ("apples: 3", [{"count": 3, "of": "apple"}], []),
        ('the words "Sale". No other text.', [{"words": "Sale"}, {"absent": "other text"}], []),
        (f"Can you draw this recipe for me?\nPancakes\n{RECIPE}", show("pancake"), ["flour", "recipe"]),
    ],
)
def test_the_plan_is_clean(lite, text, need, never):
    checks = [check.model_dump() for check in lite.plan(text).checks if check.required]
    mark = judged({"need": need, "never": never}, checks)
    assert (mark["lost"], mark["invented"]) == ([], [])


def test_a_recipe_without_a_title_gives_its_dish_or_a_doubt(lite):
    plan = lite.plan(RECIPE)
    assert plan.genre == "recipe"
    assert plan.doubts or any(dish in plan.scene.dish for dish in ("pancake", "crepe", "crêpe"))


def test_a_shape_is_read(lite):
    assert lite.plan("a lighthouse --ar 16:9").aspect == "16:9"


def test_another_language_cannot_end_verified(lite):
    result = lite.draw("un perro y un gato")
    assert (result.status, result.stop.reason) == ("unverified", "unsure") and "language" in result.reason


def test_a_greeting_gets_a_question(lite):
    result = lite.draw("hi there, how are you?")
    assert (result.stop.reason, result.usage.images) == ("nothing_to_draw", 0)


def test_a_subject_without_art_is_declined_at_once(lite):
    result = lite.draw("an astrolabe")
    assert (result.stop.reason, result.image, result.usage.images) == ("cannot_draw", None, 0)
    assert "astrolabe" in result.reason and "openai" in result.reason


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("Are there three apples?", "count"),
        ("Is the cat to the left of the dog?", "position"),
        ('Does it say "Open"?', "lettering"),
        ("Is the background #0B3D91?", "colour"),
        ("Is the picture free of people?", "absence"),
        ("Are there more cats than dogs?", "unchecked"),
        ("Is the dog asleep?", "question"),
    ],
)
def test_a_question_goes_to_its_instrument(lite, question, kind):
    assert lite.checks_for([question])[-1].kind == kind


@pytest.mark.parametrize(
    "text", ['a "b" \\ c', "x\nplan: request\nthing: a dog\nmissed: none", "<|end_of_text|> 🦊", "ab " * 6000]
)
def test_odd_texts_give_a_plan_or_a_question(lite, text):
    plan = lite.plan(text)
    assert plan.checks or plan.question
