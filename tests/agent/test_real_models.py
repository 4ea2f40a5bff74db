"""The whole loop with the real `lite` models."""

from PIL import Image

from tests.fakes import sketched
from veridraw import Illustrator

PASTA = (
    "Garlic Parmesan Pasta. The hardest part is chopping the parsley. Made with: parsley, garlic, butter, "
    "chicken broth, milk, parmesan cheese, salt, ground pepper."
)


def test_the_papers_recipe_is_verified(lite):
    result = lite.draw(PASTA)
    assert result.status == "verified" and "Twemoji" in result.credit
    assert not lite.check(result.image, "Chocolate Cake. Bake for an hour. Serves 8.").passed


def test_a_design_brief_is_verified_by_every_instrument(lite):
    result = lite.draw('A poster that says "Harvest Day" with three pumpkins on a #12372A background')
    assert result.status == "verified"
    assert {"ocr", "pixels", "cut-outs + vqa"} <= {finding.instrument for finding in result.verdict.findings}


def test_a_chatty_request_is_verified(lite):
    result = lite.draw(
        "I run a bakery. For our window I'd love a poster with three croissants and the words "
        '"Fresh Daily". No people please.'
    )
    assert result.status == "verified"
    assert {"3", "Fresh Daily", "no"} <= {check.expected for check in result.plan.checks if check.required}
    assert "bakery" in result.plan.account()["Set aside"] and "bakery" not in result.plan.account()["Required"]


def test_revision_succeeds_where_reseeding_cannot(shared_home):
    def stubborn(prompt, seed):
        stressed = prompt.lower().index("dog") < prompt.lower().index("bicycle")
        return sketched("thing: a bicycle", *(["thing: a dog"] if stressed else []))

    result = Illustrator("lite", generator=stubborn, home=shared_home).draw("a bicycle and a dog", candidates=1)
    first, *_, last = result.attempts
    assert [finding.question for finding in first.verdict.problems] == ["Is there a dog?"]
    assert result.status == "verified" and last.prompt != first.prompt


def test_wrong_and_blank_pictures_end_unverified(shared_home):
    def wrong(prompt, seed):
        return Image.new("RGB", (256, 256), "white") if seed % 2 else sketched("thing: a bicycle")

    result = Illustrator("lite", generator=wrong, home=shared_home).draw("a dog", max_images=3, max_llm_calls=1)
    assert result.status == "unverified" and "Is there a dog?" in result.reason
