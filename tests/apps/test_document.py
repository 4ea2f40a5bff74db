import json
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from tests import fakes
from tests.loopback import completion
from veridraw import InputError
from veridraw.apps.document.job import illustrate, parse

STEPS = ["Boil the pasta in a pot. Stir it often.", "Toss it with a fork.", "Wait 5 minutes."]
PLANS = [
    fakes.reading("Pasta.", fakes.thing("pasta", form="dish"), genre="recipe"),
    fakes.reading("Pasta in a pot.", fakes.thing("pasta", form="mass"), "pot", genre="step"),
    fakes.reading("Pasta and a fork.", fakes.thing("pasta", form="mass"), "fork", genre="step"),
    fakes.reading("", genre="nothing"),
]
"""For the cover and the steps. One worker asks for them in this order."""
RECIPE = """---
title: "Quick <b> Pasta"
---

## Ingredients

1. pasta

## Directions

1. Boil the **pasta** in a pot.
Stir it often.
2. Toss it with a fork.

3. Wait 5 minutes.

## Notes

1. It keeps for a day.
"""
DATA = {
    "@graph": [
        {
            "@type": ["Recipe"],
            "name": "Pasta",
            "recipeInstructions": [
                {"@type": "HowToSection", "itemListElement": [{"@type": "HowToStep", "text": step} for step in STEPS]}
            ],
        }
    ]
}
ITEMS = "".join(f'<li itemprop="step">{step}</li>' for step in STEPS)
FORMS = {
    "recipe.md": RECIPE,
    "windows.md": "\ufeff" + RECIPE.replace("\n", "\r\n"),
    "bullets.md": "# Pasta\n\n## 必备原料\n\n- pasta\n\n## 操作\n\n" + "\n".join(f"- {step}" for step in STEPS),
    "numbered.txt": "Pasta\nIngredients:\npasta\n" + "\n".join(f"Step {n}: {step}" for n, step in enumerate(STEPS, 1)),
    "paragraphs.txt": "Pasta\n\n" + "\n\n".join(STEPS),
    "lines.txt": "Pasta\n\nMethod\n" + "\n".join(STEPS),
    "data.html": f'<script type="application/ld+json">{json.dumps(DATA)}</script><h1>Pasta</h1><ol>{ITEMS}</ol>',
    "microdata.html": (
        f'<div itemscope itemtype="https://schema.org/HowTo"><h1 itemprop="name">Pasta</h1><ol>{ITEMS}</ol></div>'
    ),
}


@pytest.mark.parametrize("name", FORMS)
def test_each_form_gives_the_same_steps(name):
    Path(name).write_bytes(FORMS[name].encode())
    document = parse(Path(name))
    assert document.steps == STEPS and "Pasta" in document.title


def test_a_recipe_is_illustrated_in_place(make):
    (source := Path("recipe.md")).write_text(RECIPE)
    llm = fakes.Scripted(replies=list(PLANS))
    art = make(llm=llm, generator=fakes.obedient)
    report = illustrate(art, source, "out", options={"max_images": 1}, workers=1)
    assert [part.status for part in report.parts] == ["verified", "unverified", "verified", "skipped"]
    assert any("Boil the pasta" in heard and heard.endswith("Toss it with a fork.") for heard in llm.heard)
    copy = MarkdownIt().render(Path("out/recipe.illustrated.md").read_text())
    steps = copy.partition("Directions")[2].partition("Notes")[0]
    assert steps.count("<ol") == 1 and [item.count("<img") for item in steps.split("<li>")[1:]] == [1, 1, 0]
    assert steps.count("not verified") == 1 and source.read_text() == RECIPE
    page = Path("out/report.html").read_text()
    assert page.count('src="data:image') == 3 and "Quick &lt;b&gt; Pasta" in page
    assert illustrate(art, source, "out", options={"max_images": 1}) == report


def test_the_small_planner_knows_what_it_is(lite):
    plan = lite.draw(STEPS[1], context=f"Pasta\n{STEPS[0]}", review=lambda plan: False).plan
    assert [check.subject for check in plan.checks] == ["pasta", "fork"]


def test_a_page_gets_its_pictures_inside_the_steps(cli, remote):
    Path("page.html").write_text(FORMS["data.html"])
    remote.script["plan"] = list(map(completion, PLANS))
    cli("doc", "page.html", "--out", "out", "--max-images", 1, "--workers", 1)
    assert (
        '<li itemprop="step">Toss it with a fork.<figure><img alt="Pasta, a fork."'
        in Path("out/page.illustrated.html").read_text()
    )


def test_subsections_and_loosely_indented_notes_belong_to_the_method():
    Path("bread.md").write_text(
        "# Bread\n## Directions\n### Preparation\n1. Mix.\n  - Gently.\n### Baking\n1. Bake.\n## Notes\n1. Enjoy."
    )
    assert parse(Path("bread.md")).steps == ["Mix. Gently.", "Bake."]


def test_a_page_without_steps_says_so():
    Path("page.html").write_text("<p>Hello")
    with pytest.raises(InputError, match=r"schema\.org"):
        parse(Path("page.html"))
