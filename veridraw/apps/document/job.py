"""A cover and one verified image for each step, each planned with what came before."""

import re
from pathlib import Path
from typing import Any

from pydantic import BaseModel, computed_field

from veridraw import files
from veridraw.apps import pages
from veridraw.apps.batch import journal
from veridraw.apps.batch.runner import Batch
from veridraw.apps.batch.table import Row
from veridraw.apps.document.markdown import Markdown, Picture
from veridraw.errors import InputError
from veridraw.illustrator import Illustrator
from veridraw.types import Reason, Result

MAX_STEPS = 300
_LOOK = "Instructional illustration style"
_REPORT = "report.html"


class Part(BaseModel):
    number: int
    """0 is the cover."""
    text: str
    skipped: str | None = None
    """Why it has no image."""
    result: Result | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def status(self) -> str:
        return self.result.status if self.result else "skipped"


class Report(BaseModel):
    title: str
    parts: list[Part]
    stopped: str | None = None
    files: list[Path] = []

    @property
    def credits(self) -> list[str]:
        return list(dict.fromkeys(part.result.credit for part in self.parts if part.result and part.result.credit))


def parse(source: Path) -> Any:
    """The document, with its `title` and its `steps`."""
    text = files.read_text(source, 20_000_000)
    if source.suffix.lower() in (".html", ".htm"):
        from veridraw.apps.document.webpage import Webpage

        document: Any = Webpage(text, source.stem)
    else:
        document = Markdown(text, re.sub(r"[-_]", " ", source.stem))
    if not 0 < len(document.steps) <= MAX_STEPS:
        raise InputError(
            f"{source} has {len(document.steps)} steps. A document needs from 1 to {MAX_STEPS}, as a list "
            "or as paragraphs."
        )
    return document


def illustrate(art: Illustrator, source: str | Path, out: str | Path, **how: Any) -> Report:
    """`how` holds the fields of `Batch`. Called again, it draws only what is missing or has changed."""
    document, out = parse(source := Path(source).expanduser()), files.writable(Path(out))
    copy, look = f"{source.stem}.illustrated{document.suffix}", "" if how.get("options", {}).get("style") else _LOOK
    if source.resolve() == (out / _REPORT).resolve():
        raise InputError(f"The report would replace {source}. Choose another --out.")
    cover = f"{document.title}\n{document.introduction}"[:3000]
    parts, rows = [Part(number=0, text=document.title)], [Row(0, cover, options={"look": look})]
    for number, step in enumerate(document.steps, 1):
        context = "\n".join(
            [document.title, *(earlier[:400] for earlier in document.steps[max(0, number - 4) : number - 1])]
        )
        parts.append(Part(number=number, text=step))
        rows.append(Row(number, step, options={"context": context, "look": look}))
    with journal.opened(out, [copy, _REPORT]) as kept:
        (batch := Batch(art, rows, out, kept, **how)).run()
        for row in rows:
            parts[row.number].skipped = "The job stopped before this step."
        for row, result in batch.results():
            if result.stop and result.stop.reason == Reason.NOTHING_TO_DRAW:
                parts[row.number].skipped = "The step names nothing to show."
            else:
                parts[row.number].result, parts[row.number].skipped = result, None
        report = Report(title=document.title, parts=parts, stopped=batch.stopped, files=[out / copy, out / _REPORT])
        pictures = {
            part.number: Picture(
                pages.relative(part.result.image),
                part.result.alt_text,
                "" if part.status == "verified" else "This picture is not verified.",
            )
            for part in parts
            if part.result and part.result.image
        }
        files.write(out / copy, document.illustrated(pictures, report.credits))
        pages.write(out / _REPORT, "report", report=report)
    return report
