"""Reads the rows of a CSV, TSV, xlsx, JSON Lines or plain text file."""

import csv
import io
import json
import re
import zipfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from veridraw import files
from veridraw.errors import InputError, one_line

MAX_ROWS = 1_000_000
_OBVIOUS = (
    "text",
    "prompt",
    "description",
    "caption",
    "brief",
    "recipe",
    "step",
    "instruction",
    "instructions",
    "texte",
    "texto",
)
_ABOVE_THE_HEADER = 20


@dataclass(slots=True)
class Row:
    number: int
    """From 1, without the header and blank rows."""
    text: str
    columns: dict[str, Any] = field(default_factory=dict)
    problem: str | None = None
    options: dict[str, Any] | None = None
    """For this row's drawing alone."""


def _plain(name: object) -> str:
    return re.sub(r"[\W_]+", " ", str(name)).strip().casefold()


def read(path: Path, column: str | None = None) -> list[Row]:
    kind = path.suffix.lower()
    if kind in (".xls", ".ods", ".numbers", ".json"):
        raise InputError(f"Cannot read {kind} files. Save {path.name} as xlsx, CSV or JSON Lines.")
    if kind in (".jsonl", ".ndjson"):
        rows = _json_lines(files.read_text(path), column, path)
    elif kind in (".xlsx", ".xlsm"):
        rows = _rows(_sheet(path, column), column, path)
    elif kind in (".csv", ".tsv") or column:
        rows = _rows(_delimited(files.read_text(path), column, path), column, path)
    else:
        lines = filter(None, map(str.strip, files.read_text(path).split("\n")))
        rows = [Row(number, line) for number, line in enumerate(lines, 1)]
    if not rows or len(rows) > MAX_ROWS:
        raise InputError(f"{path} has {len(rows):,} rows. A batch takes from 1 to {MAX_ROWS:,}.")
    return rows


def _json_lines(text: str, column: str | None, path: Path) -> list[Row]:
    records: list[Any] = []
    for line in filter(str.strip, text.split("\n")):
        try:
            record = json.loads(line)
            records.append({column or "text": record} if isinstance(record, str) else record)
        except (json.JSONDecodeError, RecursionError):
            records.append(None)
    tables = [record for record in records if isinstance(record, dict)]
    names = list(dict.fromkeys(_plain(name) for record in tables for name in record))
    if not names:
        raise InputError(f"No line of {path} is a JSON object or string.")
    sample = [
        [str({_plain(k): v for k, v in record.items()}.get(name, "")) for name in names] for record in tables[:200]
    ]
    wanted, rows = names[_text_column(names, sample, column, path)], []
    for number, record in enumerate(records, 1):
        key = next((key for key in record if _plain(key) == wanted), None) if isinstance(record, dict) else None
        if key is None or not isinstance(record[key], str):
            rows.append(
                Row(
                    number,
                    "",
                    record if isinstance(record, dict) else {},
                    f"The line is not a JSON object with a string in {wanted!r}.",
                )
            )
        else:
            rows.append(Row(number, record.pop(key).strip(), record))
    return rows


def _sheet(path: Path, column: str | None) -> list[list[str]]:
    import openpyxl

    try:
        file = io.BytesIO(files.read_bytes(path))
        with zipfile.ZipFile(file) as archive:
            if sum(member.file_size for member in archive.infolist()) > 10**9:
                raise InputError(f"{path} unpacks to over 1 GB. Split it.")
        book = openpyxl.load_workbook(file, read_only=True, data_only=True)
        sheets: dict[str, list[list[str]]] = {}
        for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
            sheet.reset_dimensions()  # Some programs store a wrong size, which would hide rows.
            cells = [
                ["" if cell is None else str(cell) for cell in row]
                for row in sheet.iter_rows(values_only=True)
                if any(row)
            ]
            sheets |= {sheet.title: cells} if cells else {}
    except InputError:
        raise
    except Exception as error:
        raise InputError(f"Cannot read {path} as a workbook: {one_line(error)}.") from None
    fitting = {name: cells for name, cells in sheets.items() if _named_header(cells, column) is not None} or sheets
    if len(fitting) > 1:
        raise InputError(f"{path} has several sheets that could be meant: {', '.join(fitting)}. Keep one.")
    return next(iter(fitting.values()), [])


def _delimited(text: str, column: str | None, path: Path) -> list[list[str]]:
    csv.field_size_limit(2**31 - 1)
    text = re.sub(r"\A\s*```\w*\n|\n```\s*\Z", "", text)  # as copied from a chat
    hint = re.match(r'"?sep=(.)"?[,;]*\n', text)
    text = text[hint.end() :] if hint else text

    def regularity(delimiter: str) -> tuple[bool, float]:
        """Whether it splits a header that we know, and the share of rows that it splits alike."""
        rows = [
            row
            for row in csv.reader(io.StringIO(text[:100_000]), delimiter=delimiter, skipinitialspace=True)
            if any(row)
        ]
        header, widths = _named_header(rows, column), Counter(len(row) for row in rows if len(row) > 1)
        return header is not None and len(rows[header]) > 1, max(widths.values(), default=0) / max(1, len(rows))

    delimiter = hint[1] if hint else max(",;\t|", key=regularity)
    first = text.lstrip().partition("\n")[0]
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=delimiter != "\t")
    try:
        table = list(reader)
    except csv.Error:
        raise InputError(
            f"A quotation mark in {path} is not closed or not doubled, at or before line {reader.line_num}."
        ) from None
    if _plain(first) in _OBVIOUS and delimiter not in first and _named_header(table[1:], None) is None:
        # One column, in which nobody quotes their commas.
        return [[f"{delimiter} ".join(row)] for row in table]
    return table


def _named_header(table: list[list[str]], column: str | None) -> int | None:
    wanted = {_plain(column)} if column else set(_OBVIOUS)
    found = [index for index, row in enumerate(table[:_ABOVE_THE_HEADER]) if wanted & set(map(_plain, row))]
    # A title such as "Recipe" stands alone above the real header.
    return next((index for index in found if sum(map(bool, table[index])) > 1), next(iter(found), None))


def _text_column(names: list[str], sample: list[list[str]], column: str | None, path: Path) -> int:
    def wordy(index: int) -> bool:
        cells = [row[index] for row in sample if index < len(row) and row[index]]
        return bool(cells) and sum(len(cell.split()) > 1 or not cell.isascii() for cell in cells) > len(cells) / 2

    plain = list(map(_plain, names))
    if column:
        fits = [index for index, name in enumerate(plain) if name == _plain(column)]
    else:
        named = [index for index, name in enumerate(plain) if name in _OBVIOUS]
        first = [index for index in named if plain[index] in _OBVIOUS[:2]]
        fits = (
            first
            or list(filter(wordy, named))
            or list(filter(wordy, range(len(names))))
            or named
            or [0] * (len(names) == 1)
        )
    if len(fits) != 1:
        lead = f"has no one column {column!r}" if column else "has no obvious text column"
        raise InputError(f"{path} {lead}. Name one with --column: {', '.join(filter(None, names))[:300]}.")
    return fits[0]


def _rows(table: list[list[str]], column: str | None, path: Path) -> list[Row]:
    table = [row for row in ([cell.strip() for cell in row] for row in table) if any(row)]
    if not table:
        return []
    widths = [sum(map(bool, row)) for row in table[:_ABOVE_THE_HEADER]]
    start = _named_header(table, column)
    if start is None:
        start = next(index for index, width in enumerate(widths) if width > 1 or max(widths) == 1)
        if not column and any(len(cell.split()) > 2 for cell in table[start]):
            raise InputError(f"{path} seems to have no header row. Add one, or name the text column with --column.")
    header, body = table[start], [row for row in table[start + 1 :] if row != table[start]]
    index = _text_column(header, body[:200], column, path)
    names = [
        name if name and header.count(name) == 1 else f"{name or 'column'} {place + 1}"
        for place, name in enumerate(header)
    ]
    rows = []
    for number, cells in enumerate(body, 1):
        problem = (
            "The row has more cells than the header. Put quotes around text that holds the delimiter."
            if any(cells[len(header) :])
            else None
        )
        cells = cells + [""] * (len(header) - len(cells))
        others = {
            names[place]: cells[place]
            for place in range(len(header))
            if place != index and (header[place] or cells[place])
        }
        rows.append(Row(number, cells[index], others, problem))
    return rows
