"""Finds the steps of a saved web page in its schema.org Recipe or HowTo data, and writes a copy with pictures."""

import html
from collections.abc import Iterator, Sequence
from typing import Any

import extruct
from bs4 import BeautifulSoup, Tag

from veridraw.apps.document.markdown import Picture
from veridraw.errors import InputError


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _within(data: Any) -> Iterator[dict[str, Any]]:
    for item in _listed(data):
        if isinstance(item, dict):
            yield item
            yield from _within([inner for value in item.values() for inner in _listed(value)])


def _words(value: Any) -> str:
    """Sites put tags and entities inside these strings."""
    return " ".join(BeautifulSoup(f"<p>{html.unescape(str(value or ''))}", "html.parser").get_text().split())


def _steps(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        listed = BeautifulSoup(f"<div>{value}", "html.parser").find_all(["li", "p"])
        yield from map(_words, listed or value.split("\n"))
        return
    for item in _listed(value):
        if isinstance(item, dict) and (inner := item.get("itemListElement")):
            parts = list(_steps(inner))
            yield from [" ".join(parts)] if "HowToStep" in _listed(item.get("@type")) else parts
        else:
            yield _words(item.get("text") or item.get("name") if isinstance(item, dict) else item)


class Webpage:
    suffix = ".html"

    def __init__(self, source: str, name: str) -> None:
        self.source = source
        found = extruct.extract(source.encode(), syntaxes=["json-ld", "microdata"], uniform=True, errors="ignore")
        kinds = {"Recipe", "HowTo"}
        items = [
            item
            for item in _within([*found.get("json-ld", []), *found.get("microdata", [])])
            if kinds & {str(t).rpartition("/")[2] for t in _listed(item.get("@type"))}
        ]
        if not (item := next((item for item in items if item.get("recipeInstructions") or item.get("step")), None)):
            raise InputError("The page has no schema.org Recipe or HowTo steps. Save its text as Markdown instead.")
        self.title = _words(item.get("name")) or name
        self.steps = list(filter(None, _steps(item.get("recipeInstructions") or item.get("step"))))
        ingredients = list(map(_words, _listed(item.get("recipeIngredient"))))
        self.introduction = "\n".join(
            [_words(item.get("description")), *["Ingredients:"] * ("recipeInstructions" in item), *ingredients]
        )

    def illustrated(self, pictures: dict[int, Picture], credits: Sequence[str]) -> str:
        page = BeautifulSoup(self.source, "lxml")
        body = page.body or page
        # Later elements win, so each text maps to the innermost elements that show it.
        places: dict[str, list[Tag]] = {}
        for element in body.find_all(["li", "p", "div", "h1", "h2"]):
            if not element.find(["li", "p", "div"]):
                places.setdefault(" ".join(element.get_text().split()), []).append(element)
        for number, picture in sorted(pictures.items()):
            words, figure = self.steps[number - 1] if number else self.title, page.new_tag("figure")
            figure.append(page.new_tag("img", src=picture.link, alt=picture.alt, style="max-width:min(100%,480px)"))
            shown = next(
                (
                    elements
                    for text, elements in places.items()
                    if elements and (words == text or (number and words in text))
                ),
                None,
            )
            if caption := " ".join(filter(None, [words * (not shown), picture.warning])):
                figure.append(page.new_tag("figcaption", string=caption))
            place = shown.pop(0) if shown else body
            place.append(figure) if place is body or place.name == "li" else place.insert_after(figure)
        for credit in credits:
            body.append(page.new_tag("p", string=credit))
        if page.head:
            page.head.insert(0, page.new_tag("meta", charset="utf-8"))
        return str(page)
