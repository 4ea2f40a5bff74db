"""A batch's three reports: JSON Lines, a spreadsheet, and a contact sheet."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

from veridraw import files
from veridraw.apps import pages
from veridraw.apps.batch.runner import Batch
from veridraw.apps.batch.table import Row
from veridraw.types import Result

NAMES = ["results.jsonl", "results.xlsx", "index.html"]


def write(batch: Batch) -> Counter[str]:
    """Returns how many rows have each status."""
    counts, passed_through = Counter[str](), list(dict.fromkeys(name for row in batch.rows for name in row.columns))
    sheet = (book := Workbook(write_only=True)).create_sheet("results")
    for letter, width in (("B", 60), ("C", 12), ("E", 50), ("F", 60)):
        sheet.column_dimensions[letter].width = width
    sheet.freeze_panes = "A2"

    def append(*values: Any) -> None:
        cells = []
        for value in values:
            text = (
                None
                if value is None or isinstance(value, int | float)
                else value
                if isinstance(value, str)
                else json.dumps(value)
            )
            cells.append(
                cell := WriteOnlyCell(
                    sheet,
                    value if text is None else ILLEGAL_CHARACTERS_RE.sub("", text.encode(errors="replace").decode()),
                )
            )
            if text is not None:
                cell.data_type = "s"  # A text that starts with = stays a text.
        sheet.append(cells)

    append("row", "text", "status", "score", "image", "reason", "alt text", "credit", *passed_through)
    with files.replacing(batch.out / NAMES[0]) as lines:
        for row, result in batch.results():
            counts[result.status] += 1
            record = {"row": row.number, **result.model_dump(mode="json"), "text": row.text, "columns": row.columns}
            lines.write(json.dumps(record).encode() + b"\n")
            score, image = result.verdict and result.verdict.score, result.image and f"images/{Path(result.image).name}"
            append(
                row.number,
                row.text,
                result.status,
                score,
                image,
                result.reason,
                result.alt_text,
                result.credit,
                *map(row.columns.get, passed_through),
            )
    with files.replacing(batch.out / NAMES[1]) as file:
        book.save(file)

    def worst_first() -> Iterator[tuple[Row, Result]]:
        for verified in (False, True):
            yield from ((row, result) for row, result in batch.results() if (result.status == "verified") == verified)

    pages.write(
        batch.out / NAMES[2], "sheet", rows=worst_first(), counts=counts, total=len(batch.rows), stopped=batch.stopped
    )
    return counts
