import io

import pytest

from tests import fakes
from tests.loopback import completion
from veridraw.conversation import Conversation


def say(conversation, message, image=None):
    return list(conversation.send(message, image))[-1]


def asks(plan):
    """The check of the whole sentence counts only where it stands for a relation."""
    required = [c for c in plan.checks if c.required]
    return {c.wish for c in required if c.kind == "scene" and c.wish} | {
        " ".join(filter(None, (c.kind, c.subject, c.relation, c.expected * (c.expected != "yes"))))
        for c in required
        if c.kind != "scene"
    }


@pytest.mark.parametrize(
    ("lines", "messages", "wanted"),
    [
        (["thing: 2 red | apples"], ["make it three"], {"object apples", "attribute apples red", "count red apples 3"}),
        (
            ["thing: 2 apples", "background: blue"],
            ["now on #0B3D91", "one more"],
            {"object apples", "count apples 3", "colour background #0B3D91"},
        ),
        (
            ["thing: 2 red | apples"],
            ["make them green", "pears instead"],
            {"object pears", "attribute pears green", "count green pears 2"},
        ),
        (
            ["thing: a blue | car", "thing: a tree"],
            ["make the car red"],
            {"object car", "attribute car red", "object tree"},
        ),
        (["thing: some pasta", "thing: some parsley"], ["no parsley"], {"object pasta", "absence parsley no"}),
        (["thing: some pasta", "absent: parsley"], ["add parsley"], {"object pasta", "object parsley"}),
        (["thing: a dog"], ["add a hat"], {"object dog", "object hat"}),
        (
            ["dish: pea soup"],
            ["no parsley and add a spoon"],
            {"subject pea soup", "absence parsley no", "object spoon"},
        ),
        (["thing: a cat"], ['make it say "Hi"'], {"object cat", "lettering Hi"}),
        (
            ["words: Hi", "thing: a cat"],
            ['make it say "No cats, two dogs"'],
            {"object cat", "lettering No cats, two dogs"},
        ),
        (
            ["thing: a cup", "thing: a book"],
            ["put the cup on the left"],
            {"object cup", "object book", "position cup left"},
        ),
        (
            ["link: dog | left of | tree"],
            ["put the dog to the right of the tree"],
            {"object dog", "object tree", "position dog right of"},
        ),
        (
            ["thing: a red | cup", "thing: a blue | cup"],
            ["make the blue cup green"],
            {"object cup", "attribute cup red", "attribute cup green"},
        ),
        (
            ["thing: a dog"],
            ["make the dog #102030", "make it watercolour"],
            {"object dog", "colour dog #102030", "style watercolour painting"},
        ),
    ],
    ids=lambda value: "; ".join(value) if isinstance(value, list) else "",
)
def test_a_follow_up_changes_only_what_it_names(lite, lines, messages, wanted):
    """The real small planner. The phrases of docs/interfaces.md are all here or in the next two tests."""
    plan = fakes.plan(*lines)
    for message in messages:
        intent, plan = lite.follow_up(plan, message)
        assert (intent, plan and plan.doubts) == ("change", [])
    assert asks(plan) == wanted


@pytest.mark.parametrize(
    ("message", "intent"),
    [
        ("again", "again"),
        ("that's wrong", "wrong"),
        ("Are the apples red?", "question"),
        ("What colour are the apples?", "query"),
        ("What is there?", "query"),
        ("a cat", "new"),
        ("draw two dogs", "new"),
        ("make a poster of a sun", "new"),
        ("The old lighthouse at dusk", "new"),
        ("In a garden, a cat sleeps", "new"),
    ],
)
def test_other_messages_change_no_plan(lite, message, intent):
    assert lite.follow_up(fakes.plan("thing: 2 red | apples"), message) == (intent, None)


def test_adding_to_an_attached_picture_requires_what_is_added(lite):
    intent, plan = lite.follow_up(None, "add a hat")
    assert intent == "change" and asks(plan) == {"object hat"}


def test_removing_one_thing_keeps_the_rest_of_its_sentence(lite):
    _, plan = lite.follow_up(fakes.plan("link: dog | sleeping on | sofa", "thing: a ball"), "remove the ball")
    assert "a dog sleeping on a sofa" in [check.claim for check in plan.checks] and "ball" not in plan.visual_prompt


def test_a_conversation_survives_a_restart(make):
    first = Conversation(make(generator=fakes.obedient))
    say(first, "a dog")
    llm = fakes.Scripted(replies=[fakes.patch("change", "cat")])
    again = Conversation(make(llm=llm, generator=fakes.obedient), first.id)
    turn = say(again, "add a cat")
    assert turn.reply == "Verified.\nPassed: Is there a dog? Is there a cat?"
    for question, intent, answer in (
        ("Is there a cat?", "question", "Yes."),
        ("is there a ball?", "question", "No."),
        ("What is there?", "query", "Cat and dog."),
    ):
        llm.replies.append(fakes.patch(intent))
        turn = say(again, question)
        assert turn.result is None and turn.reply.startswith(answer)
    assert len(again.turns) == 5


def test_again_draws_the_same_plan_with_a_new_seed(make):
    chat = Conversation(make(llm=fakes.Scripted(replies=[fakes.reading("A dog.", "dog"), fakes.patch("again")])))
    first, second = (say(chat, message).result for message in ("a dog", "again"))
    assert first.plan == second.plan and first.attempts[0].seed != second.attempts[0].seed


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
    llm = fakes.Scripted(replies=[fakes.reading("A dog.", "dog"), fakes.patch("change", "cat")])
    chat = Conversation(make(llm=llm, generator=fakes.obedient))
    say(chat, "a dog")
    assert asks(say(chat, "ajoute un chat").result.plan) == {"object dog", "object cat"}
    assert llm.heard[1].endswith("ajoute un chat")


def test_the_terminal_chat(server, monkeypatch, capsys):
    from veridraw.apps.cli.main import main

    fakes.picture("cat").save("my cat.png")
    monkeypatch.setattr("sys.stdin", io.StringIO('a dog\n/image gone.png hm\n/image "my cat.png" is there a cat?\n'))
    server.script["plan"] = [0, completion(fakes.patch("question"))]
    options = [part for name, value in server.roles().items() for part in (f"--{name.replace('_', '-')}", value)]
    assert main(["chat", "--literal", *options]) == 0
    out, err = capsys.readouterr()
    assert "Verified." in out and "a-dog.png" in out and out.endswith("Yes.\n") and "gone.png" in err
