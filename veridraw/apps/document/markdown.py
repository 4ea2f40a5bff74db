"""Finds the steps of a Markdown or plain text document, and writes a copy with pictures in place."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from veridraw.markup import as_markdown

_METHOD = re.compile(
    r"\W*(?:directions?|instructions?|method|steps|preparation|procedure|how to|préparation|cuisson|étapes"
    r"|zubereitung|preparación|操作|做法|步骤|作り方)",
    re.I,
)
_OTHER = re.compile(
    r"\W*(?:ingr[eé]di|tools|equipment|you will need|notes?\b|tips?\b|contribut|credit|source|nutrition"
    r"|story|zutaten|必备|计算|附加|材料)",
    re.I,
)
_NUMBERED = re.compile(r"(?i)^(?:step|étape|schritt|paso) *\d+\b[.:) -]*")
_FRONT = re.compile(
    r"(?s)\A\s*(?:---\n(.*?)\n---|((?:(?:title|date|tags|category|slug|authors?|summary|lang):[^\n]*\n){2,}))", re.I
)


class Picture(NamedTuple):
    link: str
    alt: str
    warning: str
    """Shown under a picture that is not verified."""


@dataclass
class _Step:
    text: str
    end: int
    """The line after its last."""
    indent: int = 0


def _text(node: SyntaxTreeNode) -> str:
    if node.type in ("text", "code_inline", "code_block"):
        return node.content
    if node.type in ("softbreak", "hardbreak"):
        return " "
    return (
        ""
        if node.type == "image"
        else ("" if node.type == "inline" else " " * node.block).join(map(_text, node.children))
    )


class Markdown:
    suffix = ".md"

    def __init__(self, source: str, name: str) -> None:
        self.lines = source.replace("\xa0", " ").split("\n")
        front = _FRONT.match(source)
        self.top = source[: front.end()].rstrip("\n").count("\n") + 1 if front else 0
        # A "Step 3:" or "Directions:" on a line of its own starts a block, as the plain text's author meant it to.
        shown = [""] * self.top + [
            f"###### {line}" if self._starts_a_block(line) else line for line in self.lines[self.top :]
        ]
        self.blocks = SyntaxTreeNode(MarkdownIt().parse("\n".join(shown))).children
        named = re.search(r"(?im)^title: *[\"']?(.+?)[\"']? *$", front[0]) if front else None
        first = self.blocks[0] if self.blocks else None
        opening = (
            self.lines[first.map[0]].strip("# ")
            if first and first.map and first.type in ("heading", "paragraph")
            else ""
        )
        if (
            not named
            and first
            and first.map
            and 0 < len(opening) < 100
            and not _METHOD.match(opening)
            and not _NUMBERED.match(opening)
        ):
            self.title, self.top = (
                _text(first).strip() if first.type == "heading" else opening,
                first.map[1] if first.type == "heading" else first.map[0] + 1,
            )
        else:
            self.title = named[1] if named else name
        self._steps = [step for step in self._found() if step.text]
        self.steps = [step.text for step in self._steps]
        self.introduction = "\n".join(self.lines[self.top :])

    @staticmethod
    def _starts_a_block(line: str) -> bool:
        return bool(
            _NUMBERED.match(line)
            or (
                len(line.split()) == 1
                and line[0].isalpha()
                and (_METHOD.match(line) or _OTHER.match(line))
                and not line.endswith(".")
            )
        )

    def _found(self) -> list[_Step]:
        method: list[SyntaxTreeNode] = []
        loose: list[SyntaxTreeNode] = []
        numbered: list[_Step] = []
        into, depth, counting = loose, "h6", False
        for block in (block for block in self.blocks if block.map and block.map[1] > self.top):
            words, end = " ".join(_text(block).split()), block.map[1] if block.map else 0
            if block.type != "heading":
                into.append(block)
                if counting:
                    numbered[-1] = _Step(f"{numbered[-1].text} {words}".strip(), end)
            elif counting := bool(_NUMBERED.match(words)):
                own = _NUMBERED.sub("", words)
                numbered.append(_Step(own + "." * (bool(own) and block.tag != "h6" and own[-1].isalnum()), end))
            elif _OTHER.match(words) or (_METHOD.match(words) and not (into is method and block.tag > depth)):
                into, depth = method if _METHOD.match(words) else [], block.tag
            elif block.tag <= depth:  # A deeper heading, such as "For the sauce", stays within its section.
                into = loose
        if numbered:
            return numbered
        for blocks, kind in (
            (method + loose, "ordered_list"),
            (method, "bullet_list"),
            (method, "paragraph"),
            (loose, "bullet_list"),
            (loose, "paragraph"),
        ):
            if kind == "ordered_list" and any(block.type == kind for block in method):
                blocks = method
            if any(block.type == kind for block in blocks):
                return self._joined(kind, blocks)
        return []

    def _joined(self, kind: str, among: list[SyntaxTreeNode]) -> list[_Step]:
        steps: list[_Step] = []
        for block in among:
            if block.type == kind:
                steps += self._items(block)
            elif steps and block.map and block.type == "bullet_list" and self.lines[block.map[0]].startswith(" "):
                # Indented too little for Markdown, but meant as part of the step above.
                steps[-1].text += f" {' '.join(_text(block).split())}"
        return steps

    def _items(self, block: SyntaxTreeNode) -> list[_Step]:
        steps = []
        for item in [block] if block.type == "paragraph" else block.children:
            start, end = item.map or (0, 0)
            own = [line.strip() for line in self.lines[start:end]]
            ended = sum(line.endswith((".", "!", "。")) for line in own)
            if (
                item is block
                and start >= self.top
                and ended > len(own) / 2
                and not any(line[:1].islower() for line in own)
            ):
                steps += [
                    _Step(line, start + number) for number, line in enumerate(own, 1)
                ]  # a step a line, not wrapped prose
                continue
            marker = re.match(r"\s*(?:\d+[.)]|[-*+]) {1,4}", self.lines[start].expandtabs(4))
            words = " ".join((" ".join(self.lines[self.top : end]) if start < self.top else _text(item)).split())
            steps.append(_Step(words, end, marker.end() if marker and item is not block else 0))
        return steps

    def illustrated(self, pictures: dict[int, Picture], credits: Sequence[str]) -> str:
        """`pictures` are by step number, with the cover at 0."""
        lines = list(self.lines)
        for number in sorted(pictures, reverse=True):
            step, picture = self._steps[number - 1] if number else _Step("", self.top), pictures[number]
            end = step.end
            while number and not lines[end - 1].strip():
                end -= 1
            added = [
                f"![{as_markdown(picture.alt)}]({picture.link})",
                *["", f"*{as_markdown(picture.warning)}*"] * bool(picture.warning),
            ]
            gap = [""] * (end >= len(lines) or bool(lines[end].strip()))
            lines[end:end] = ["", *(" " * step.indent + line if line else "" for line in added), *gap]
        return "\n".join(lines).rstrip("\n") + "\n" + "".join(f"\n*{as_markdown(credit)}*\n" for credit in credits)
