import pytest
from hypothesis import given
from hypothesis import strategies as st

from veridraw import Plan
from veridraw.language.checks import checks_for, from_question
from veridraw.language.reader import read
from veridraw.language.words import cleaned


def stated(text):
    return {
        " ".join(filter(None, (c.kind, c.subject, c.relation, c.other, c.expected * (c.expected != "yes"))))
        for c in checks_for(read(cleaned(text)))
    }


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("two apples on a blue background", {"object apples", "count apples 2", "colour background blue"}),
        (
            "a red cup to the left of a blue cup",
            {"object cup", "attribute cup red", "attribute cup blue", "position red cup left of blue cup"},
        ),
        (
            "Put a dog on the left and a cat on the right",
            {"object dog", "object cat", "position dog left", "position cat right"},
        ),
        ("a photo of a glove below an umbrella", {"object glove", "object umbrella", "position glove below umbrella"}),
        (
            "Can you draw me an orange, no plate or knife please? Thanks!",
            {"object orange", "absence plate no", "absence knife no"},
        ),
        ("a car that is not red", {"object car", "absence red car no"}),
        (
            "a #f00 car on a background of rgb(10, 20, 30)",
            {"object car", "colour car #FF0000", "colour background #0A141E"},
        ),
        (
            "A logo of a fox. Palette: #112233, #445566. No text.",
            {"object fox", "colour #112233", "colour #445566", "absence text no"},
        ),
        ("a poster that says OPEN LATE", {"lettering OPEN LATE"}),
        (
            "a card saying Happy Birthday Sam with three balloons",
            {"lettering Happy Birthday Sam", "object balloons", "count balloons 3"},
        ),
        ("an invitation that says “No dogs, two cats” with a rose", {"lettering No dogs, two cats", "object rose"}),
        ("a teddy bear and a stop sign", {"object teddy bear", "object stop sign"}),
        ("a girl reading a book", {"object girl", "object book", "scene"}),
        ("Brown dog", {"object dog", "attribute dog brown"}),
        ("Easy Pea Soup. Simmer 20 minutes with 2 tsp salt.", {"subject pea soup"}),
        ('---\ntitle: "Plum Cake"\n---\n## Ingredients\n- 3 eggs', {"subject plum cake"}),
        ("Kettle Lid\nIt is stiff. That is normal. Lift the tab. Pull the pin. Remove the lid.", {"object lid"}),
        ("Pea Soup. Serves 4. No parsley.", {"subject pea soup", "absence parsley no"}),
        ('Using a screwdriver, remove the four screws marked "A".', {"object screws", "object screwdriver"}),
    ],
)
def test_what_a_text_states(text, wanted):
    assert stated(text) == wanted


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Birthday cake with three candles. Baked for a party, served on Sunday.", "count candles 3"),
        ("Chef cooking dinner. He wears a red hat.", "attribute hat red"),
        ("Place three apples in a bowl", "count apples 3"),
        ("a recipe book and two cats", "count cats 2"),
    ],
)
def test_pictures_that_sound_like_recipes_keep_their_requirements(text, kept):
    assert kept in stated(text)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("twenty-one stars", "21 stars"),
        ("half a dozen eggs", "six eggs"),
        ("two dozen roses", "24 roses"),
        ("a pair of boots", "two boots"),
        ("5 x bananas", "five bananas"),
        ("bananas x3", "three bananas"),
        ("more than two owls", "at least three owls"),
        ("3+ owls", "at least three owls"),
        ("no more than two owls", "fewer than three owls"),
        ("2-4 owls", "between two and four owls"),
        ("two cats, one black and one white", "one black cat and one white cat"),
        ("a lighthouse; avoid boats and birds", "a lighthouse without boats or birds"),
        ("a lemon instead of a lime", "a lemon, no lime"),
        ("a beach with nobody", "a beach, no people"),
        ("a bike, no wait, a scooter", "a scooter"),
        ("a dog to the cat's left", "a dog to the left of a cat"),
        ("an owl in the top-left corner", "an owl at the top and at the left"),
        ("left: a cat. right: a dog.", "a cat on the left and a dog on the right"),
        ("two 🍌 and a 🦊", "two bananas and a fox"),
        ("the number 7 on a shirt", '"7" on a shirt'),
    ],
)
def test_other_wordings_state_the_same(text, plain):
    assert stated(text) == stated(plain)


@pytest.mark.parametrize(
    "wording",
    [
        "Our newsletter goes out on Friday and we would like {}, please.",
        "My sister turns six soon. Would you illustrate {} for her party invitation?",
        "Quick one for the shop window: {}, thanks.",
        "For the school fair: {}",
        "I teach year two, so could you possibly draw {} to go on a worksheet? No rush.",
        "Good morning! I'm looking for {}. Much appreciated.",
        "Hi there, can I get {} for a blog post?",
        "Sorry to bother you - any chance you could whip up {}?",
        "I was wondering if you could draw {}.",
        "Would you mind making me {}?",
    ],
)
def test_the_asking_is_no_part_of_the_picture(wording):
    wish = "two owls above a red car on a blue background"
    assert stated(wording.format(wish)) == stated(wish)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Draw a boy buying flowers for his mother", {"object mother"}),
        ("a girl choosing a stamp for her card", {"object card"}),
        ("I want a dog and I need two cats", {"object dog", "count cats 2"}),
        ("My dog is a poodle, so please draw him asleep", {"object poodle"}),
        ("I have two cats and I want a picture of them on a sofa", {"count cats 2", "object sofa"}),
        ("My car is red. Can you draw a tree beside the car?", {"attribute car red", "object tree"}),
        ("I saw a heron, so could you draw one?", {"object heron"}),
        ("I saw two herons. Can you help?", {"count herons 2"}),
        ("My son loves owls. Make it colourful.", {"object owls"}),
        ("We sell bicycles. Draw something for us.", {"object bicycles"}),
        ("Our club voted for a fox. Would you do the artwork?", {"object fox"}),
        ("I dream of a picture of three ducks. Add a pond.", {"object pond", "count ducks 3"}),
        ("Draw a cat. I don't want any dogs.", {"absence dogs no"}),
        ("I do not want dogs. Draw a cat.", {"absence dogs no"}),
        ("Draw a cat. Sorry, make that two cats.", {"count cats 2"}),
        ("Draw a cat. I think it should be black.", {"attribute cat black"}),
        ("Draw a lake. Hope it can have a boat too.", {"object boat"}),
        ("Draw a cat. Thanks, and add a hat.", {"object hat"}),
        ("Hey, two owls. A tree behind them.", {"count owls 2", "object tree"}),
        ("For a red car: a garage", {"attribute car red"}),
        ("The car is red and I want a tree beside it", {"attribute car red", "object tree"}),
        ("one for each child: three balloons", {"count balloons 3"}),
        ("two or three ducks", {"count ducks at least 2", "count ducks at most 3"}),
        ("a bridge over two rivers", {"count rivers 2"}),
        ("three apples, two of them green", {"count apples 3", "count green apples 2"}),
        ("a tree with a bird above it", {"position bird above tree"}),
        ("a fox, but make it blue", {"attribute fox blue"}),
        ("My dog is a poodle. Draw him asleep.", {"object poodle"}),
        ("a rocket on a starry background", {"style starry background"}),
        ("a cat on a pale blue background", {"colour background light blue"}),
        ("a vintage poster of a train", {"style vintage poster"}),
        ('a card that says "Sale" in neon letters', {"style neon lettering"}),
        ("a lake in cool tones", {"style cool tones"}),
        ("a rocket, transparent background", {"unchecked"}),
        ("more cats than dogs", {"unchecked"}),
    ],
)
def test_no_stated_requirement_is_lost(text, kept):
    assert kept <= stated(text)


@pytest.mark.parametrize(
    "text", ["Un chat noir sur une table", "一只猫", "Zwei Hunde im Park", "Нарисуй кота", "dos perros en la playa"]
)
def test_other_languages_are_recognised(text):
    assert read(text).genre == "foreign"


@pytest.mark.parametrize(
    "text",
    [
        "dog",
        "steampunk shoggoth",
        "meatloaf",
        "Tzatziki. Serves 2",
        'a sign that says "你好"',
        "Spaghetti aglio e olio. Toss the pasta with the oil.",
    ],
)
def test_english_with_rare_words_is_english(text):
    assert read(text).genre != "foreign"


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("Is there a dog?", "object"),
        ("Are there three apples?", "count"),
        ("Is the cat to the left of the dog?", "position"),
        ('Does the sign say "OPEN"?', "lettering"),
        ("Is the image free of text?", "absence"),
        ("Is the background #0b3d91?", "colour"),
        ("Is the man smiling?", "question"),
    ],
)
def test_questions_go_to_the_right_instrument(question, kind):
    assert from_question(question)[-1].kind == kind


WORDS = (
    "a the two no not red #00FF00 dog dogs left of on with and says \" ' , . : ( Remove recipe for how to "
    "background 3 without é 猫 \n"
).split(" ")


@given(st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join) | st.text(max_size=40))
def test_any_text_gives_a_valid_plan(text):
    text = cleaned(f"{text} x")
    assert Plan(visual_prompt=text, checks=checks_for(read(text)))
    assert Plan(visual_prompt=text, checks=from_question(text)).checks


@given(st.text(st.characters(categories=["L", "N"]), min_size=1, max_size=20), st.tuples(*[st.integers(0, 255)] * 3))
def test_lettering_and_colours_survive_exactly(words, rgb):
    words = cleaned(words)
    assert stated(f'A poster that says "{words}" on a rgb{rgb} background') >= {
        f"lettering {words}",
        "colour background #{:02X}{:02X}{:02X}".format(*rgb),
    }
