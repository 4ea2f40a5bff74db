import io

import pytest

from tests import fakes
from veridraw.conversation import Conversation
from veridraw.language.followup import amend, intent


def say(conversation, message, image=None):
    return list(conversation.send(message, image))[-1]


def asks(plan):
    return {
        " ".join(filter(None, (c.kind, c.subject, c.relation, c.expected * (c.expected != "yes"))))
        for c in plan.checks
        if c.required
    }


@pytest.mark.parametrize(
    ("text", "messages", "wanted"),
    [
        ("two red apples", ["make it three"], {"object apples", "attribute apples red", "count red apples 3"}),
        (
            "two apples on a blue background",
            ["now on #0B3D91", "one more"],
            {"object apples", "count apples 3", "colour background #0B3D91"},
        ),
        (
            "two red apples",
            ["make them green", "pears instead"],
            {"object pears", "attribute pears green", "count green pears 2"},
        ),
        ("pasta and parsley", ["no parsley"], {"object pasta", "absence parsley no"}),
        ("pasta, no parsley", ["add parsley"], {"object pasta", "object parsley"}),
        (
            "Pea Soup. Serves 4.",
            ["no parsley and add a spoon"],
            {"subject pea soup", "absence parsley no", "object spoon"},
        ),
        (
            'a poster that says "Hi" with a cat',
            ['make it say "No cats, two dogs"'],
            {"object cat", "lettering No cats, two dogs"},
        ),
        (
            "a dog to the left of a tree",
            ["put the dog to the right of the tree"],
            {"object dog", "object tree", "position dog right of"},
        ),
        (
            "a red cup and a blue cup",
            ["make the blue cup green"],
            {"object cup", "attribute cup red", "attribute cup green"},
        ),
        (
            "a dog",
            ["make the dog #102030", "make it watercolour"],
            {"object dog", "colour dog #102030", "style watercolour painting"},
        ),
    ],
)
def test_a_follow_up_changes_only_what_it_names(lite, text, messages, wanted):
    plan = lite.plan(text, literal=True)
    for message in messages:
        assert intent(message) == "change"
        plan = amend(plan, message)
    assert asks(plan) == wanted


def test_removing_one_thing_keeps_the_rest_of_its_sentence(lite):
    plan = amend(lite.plan("a dog sleeping on a sofa with a ball", literal=True), "remove the ball")
    assert "a dog sleeping on a sofa" in [check.claim for check in plan.checks] and "ball" not in plan.visual_prompt


@pytest.mark.parametrize(
    "message",
    ["a cat", "draw two dogs", "make a poster of a sun", "The old lighthouse at dusk", "In a garden, a cat sleeps"],
)
def test_a_new_picture_is_no_follow_up(message):
    assert intent(message) == "new"


def test_a_conversation_survives_a_restart(make):
    first = Conversation(make(generator=fakes.obedient))
    say(first, "a dog")
    again = Conversation(make(generator=fakes.obedient), first.id)
    turn = say(again, "add a cat")
    assert turn.reply == "Verified.\nPassed: Is there a dog? Is there a cat?"
    for question, answer in (
        ("Is there a cat?", "Yes."),
        ("is there a ball?", "No."),
        ("What is there?", "Cat and dog."),
    ):
        turn = say(again, question)
        assert turn.result is None and turn.reply.startswith(answer)
    assert len(again.turns) == 5


def test_a_reply_says_what_failed(make):
    reply = say(Conversation(make(), max_images=1), "a dog and a cat").reply
    assert reply.startswith("NOT verified.\nPassed: Is there a dog?\nFail: Is there a cat?")


def test_an_attached_image_is_checked_or_fixed(make):
    chat = Conversation(make(generator=fakes.obedient))
    checked = say(chat, "check: a dog and a cat", fakes.picture("dog"))
    assert checked.result is None and not checked.verdict.passed
    assert say(chat, "fix: a dog", fakes.picture("dog")).result.usage.images == 0
    fixed = say(chat, "fix: a dog and a cat", fakes.picture("dog"))
    assert [attempt.action for attempt in fixed.result.attempts][:2] == ["check_upload", "generate_image"]
    assert fixed.result.status == "verified" and "drawn anew" in fixed.reply


def test_a_capable_llm_reads_a_follow_up_in_another_language(make):
    llm = fakes.Scripted(
        replies=[fakes.draft("A dog.", "Is there a dog?"), '{"intent": "change", "english": "Add a cat."}']
    )
    chat = Conversation(make(llm=llm, generator=fakes.obedient))
    say(chat, "a dog")
    assert asks(say(chat, "ajoute un chat").result.plan) == {"object dog", "object cat"}


def test_the_terminal_chat(server, monkeypatch, capsys):
    from veridraw.apps.cli.main import main

    fakes.picture("cat").save("my cat.png")
    monkeypatch.setattr("sys.stdin", io.StringIO('a dog\n/image gone.png hm\n/image "my cat.png" is there a cat?\n'))
    options = [part for name, value in server.roles().items() for part in (f"--{name.replace('_', '-')}", value)]
    assert main(["chat", "--literal", *options]) == 0
    out, err = capsys.readouterr()
    assert "Verified." in out and "a-dog.png" in out and out.endswith("Yes.\n") and "gone.png" in err
