from tests import fakes
from tests.fakes import Scripted, call, picture, reading
from veridraw.conversation import Conversation
from veridraw.memory import exemplars
from veridraw.tools.generate.base import Drawing, Generator
from veridraw.types import Check, Exemplar, Plan

PLAN = reading("A dog and a cat.", "dog", "cat")


def remedies(result):
    return [attempt.remedy for attempt in result.attempts[1:]]


class Editor(Generator):
    """It draws only dogs. An edit gives whatever `edited` holds."""

    edits = True

    def __init__(self, *edited):
        self.edited, self.given = edited, []

    def draw(self, order):
        if not order.instruction or "layout" in order.instruction:
            return Drawing(picture("dog", size=128 + order.seed))
        self.given.append(fakes.things_in(order.image))
        return Drawing(picture(*self.edited))


def test_a_chance_failure_is_reseeded_and_a_shared_one_revised(make):
    lucky = make(generator=lambda prompt, seed: picture(*[["dog"], ["cat"], ["dog", "cat"]][seed]))
    assert remedies(lucky.draw("a dog and a cat", candidates=2, max_images=3)) == ["", "reseed"]
    assert "a new seed may do" in lucky.backends.chat.model.heard[-1]
    stuck = make()
    assert remedies(stuck.draw("a dog and a cat", candidates=2, max_images=3)) == ["", "revise"]
    assert "failed in every candidate" in stuck.backends.chat.model.heard[-1]


def test_a_prompt_that_only_looks_new_is_no_revision(make):
    prompts = ("A dog and a cat.", "A dog and a cat. A dog and a cat!")
    llm = Scripted(replies=[PLAN, *(call("generate_image", prompt=prompt) for prompt in prompts)])
    result = make(llm=llm).draw("a dog and a cat", literal=True, candidates=1, max_images=3)
    assert [(one.remedy, one.chosen_by) for one in result.attempts[1:]] == [("reseed", "llm"), ("revise", "rule")]


def test_a_stuck_check_escalates_and_the_fix_is_remembered(make, home):
    art = make(generator=Editor("dog", "cat"), home=home)
    first = art.draw("a dog and a cat", candidates=1, user="u")
    assert (first.status, remedies(first)) == ("verified", ["revise", "guide_layout", "edit_image"])
    assert remedies(art.draw("a dog and a cat", candidates=1, user="u")) == ["edit_image"]
    assert "edit_image has fixed 1 of 1 failed object checks" in art.backends.chat.model.heard[-1]
    assert remedies(art.draw("a dog and a cat", candidates=1, user="other"))[0] == "revise"
    assert remedies(art.draw("a dog and a cat", candidates=1, repairs=False, max_images=4)) == [
        "revise",
        "reseed",
        "revise",
    ]


def test_a_repair_that_makes_things_worse_is_abandoned_and_not_repeated(make):
    edits = [call("edit_image", instruction=words) for words in ("Add a cat.", "Add a cat.", "Add a big cat.")]
    editor = Editor("cat")
    result = make(llm=Scripted(replies=[PLAN, *edits]), generator=editor).draw(
        "a dog and a cat", candidates=1, max_images=4
    )
    assert [attempt.instruction for attempt in result.attempts] == ["", "Add a cat.", "", "Add a big cat."]
    assert editor.given == [{"dog"}] * 2 and result.image == result.attempts[0].image


def test_a_required_check_behind_one_that_only_ranks_is_still_acted_on(make):
    checks = [
        Check(id="a", question="Is there a cat?", required=False),
        Check(id="b", question="Is there a dog?", depends_on=["a"]),
    ]
    result = make().draw("a dog", plan=Plan(visual_prompt="A dog.", checks=checks), max_images=2)
    assert (result.status, remedies(result)) == ("unverified", ["revise"])


def test_a_generator_that_ignores_everything_ends_the_run_early(make):
    result = make().draw("a cat", max_images=50, candidates=1)
    assert result.usage.images < 10 and "the same picture whatever the prompt" in result.reason


def test_learned_exemplars_are_bounded_and_distinct_and_the_users_own_stay(make, home, monkeypatch):
    monkeypatch.setattr(exemplars, "MOST_LEARNED", 2)
    memory = make(home=home).memory
    memory.add([Exemplar(text="a quiet harbour", visual_prompt="mine")], "u")
    for text in ("A quiet harbour.", "a red kite", "a dog on a sofa", "A dog on a sofa.", "pea soup"):
        memory.learn(Exemplar(text=text, visual_prompt="learned"), "u")
    assert [one.text for one in memory.of("u")] == ["a quiet harbour", "A dog on a sofa.", "pea soup"]


def test_a_thumbs_down_removes_the_exemplar(make, home, cli):
    art = make(home=home)
    chat = Conversation(art, user="local")
    list(chat.send("a dog"))
    assert art.memory.of("local")
    assert "will not learn" in list(chat.send("👎"))[-1].reply and not art.memory.of("local")
    run_id = art.draw("a dog", user="local").run_id
    assert [cli("memory", "remove", run_id)[0] for _ in range(2)] == [0, 2] and not art.memory.of("local")


def test_lessons_are_listed_exported_imported_and_removed(make, home, cli, tmp_path):
    art = make(generator=Editor("dog", "cat"), home=home)
    art.draw("a dog and a cat", user="local")
    assert "edit_image" in cli("memory", "list")[1]
    (tmp_path / "all.json").write_text(cli("memory", "export")[1])
    for _ in range(2):
        cli("memory", "import", "all.json", "--user", "copy")
    assert art.lessons.of("copy") == art.lessons.of("local") != []
    assert cli("memory", "remove", "custom")[0] == 0 and art.lessons.of("local") == []
