"""CapsBench (Playground v3 4.2 and 7): an LLM answers questions about an image from its caption alone."""

import json
import os
import random
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any, Literal

from langchain_core.messages import HumanMessage
from pydantic import BaseModel, BeforeValidator

from veridraw import files, images, prompts
from veridraw.agent.backends import Backends
from veridraw.errors import InputError, one_line
from veridraw.models.chat import json_in
from veridraw.models.presets import CAPTION_READER
from veridraw.scoring.bench import Bench
from veridraw.scoring.report import Report, means
from veridraw.settings import validated
from veridraw.tools.verify.vqa.base import Query

ANSWERS = ("yes", "no", "n/a")
# For each of the paper's categories: an open question for the image, and the yes-or-no question that its answer makes.
CATEGORIES = {
    "general": ("Where is this?", "Is the setting {}?"),
    "image type": ("Is this a photo, a painting or a cartoon?", "Is the image a {}?"),
    "text": ("What words are written in the image?", 'Does the image contain the text "{}"?'),
    "color": ("What color is the {subject}?", "Is the {subject} {}?"),
    "position": ("Is the {subject} on the left, on the right or in the center?", "Is the {subject} at the {}?"),
    "relation": ("What is the {subject} doing?", "Is the {subject} {}?"),
    "relative position": ("What is behind the {subject}?", "Is there {} behind the {subject}?"),
    "entity": ("What is in the background?", "Is there {} in the image?"),
    "entity size": ("Is the {subject} large or small?", "Is the {subject} {}?"),
    "entity shape": ("What shape is the {subject}?", "Is the shape of the {subject} {}?"),
    "count": ("How many {subject} are there?", "Is the number of {subject} {}?"),
    "emotion": ("What is the mood of the image?", "Is the mood {}?"),
    "blur": ("Is the background sharp or blurred?", "Is the background {}?"),
    "image artifacts": ("Is the image clean or grainy?", "Is the image {}?"),
    "proper noun": ("What famous place, brand or character is shown?", "Does the image show {}?"),
    "color palette": ("What is the main color of the image?", "Is {} a main color of the image?"),
    "color grading": ("Are the colors vivid or muted?", "Are the colors {}?"),
}
_NOTHING = {"", "none", "nothing", "no", "yes", "unknown", "n/a"}


class Question(BaseModel):
    question: str
    answer: Annotated[Literal["yes", "no"], BeforeValidator(lambda said: str(said).strip(" .").lower())]
    category: str = "general"


class Item(BaseModel):
    questions: list[Question]


def questions_for(picture: images.Source, bench: Bench) -> list[dict[str, str]]:
    """At most one in each category: those that the vision model, asked back, answers with yes."""
    image = images.shrink(images.load(picture), 1536)

    def ask(questions: Sequence[str], **kind: Any) -> list[str]:
        [answers] = bench.answers([image], [Query(question, **kind) for question in questions])
        return [answer.lower().removeprefix("a ").removeprefix("the ") for answer in answers]

    subject = ask(["What is the main subject of the image?"], choices=())[0] or "subject"
    answers = ask([opening.format(subject=subject) for opening, _ in CATEGORIES.values()], choices=())
    made = {
        category: form.format(answer, subject=subject)
        for (category, (_, form)), answer in zip(CATEGORIES.items(), answers, strict=True)
        if answer not in _NOTHING
    }
    return [
        {"question": question, "answer": "yes", "category": category}
        for (category, question), said in zip(made.items(), ask(list(made.values())), strict=True)
        if said == "yes"
    ]


def save_questions(folder: Path, bench: Bench) -> Path:
    lines = []
    for path in images.in_folder(folder):
        bench.progress(f"Writing questions for {path.name}")
        row = {"image": Path(os.path.relpath(path, bench.out)).as_posix(), "questions": questions_for(path, bench)}
        lines.append(json.dumps(row, ensure_ascii=False) + "\n")
    if not lines:
        raise InputError(f"There are no images in {folder}.")
    return files.write(files.claim(bench.out, "capsbench-questions", ".jsonl")[0], "".join(lines))


def _votes(backends: Backends, caption: str, questions: Sequence[str]) -> list[list[str]]:
    """Three answers to each question. The order or the wording differs, or a greedy model would just repeat itself."""
    if not backends.llm_is_capable:
        from veridraw.models import text

        return text.from_caption(caption, questions)
    votes: list[list[str]] = [[] for _ in questions]
    for turn in range(3):
        order = random.Random(turn).sample(range(len(questions)), len(questions))
        asked = {f"q{number}": index for number, index in enumerate(order, 1)}
        fields = {key: {"type": "string", "enum": list(ANSWERS)} for key in asked}
        schema = {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
        message = prompts.render("capsbench", caption=caption, asked={key: questions[n] for key, n in asked.items()})
        said = json_in(backends.chat.for_json([HumanMessage(message)], schema))
        for key, index in asked.items():
            votes[index].append(str(said.get(key)).strip(" .").lower())
    return votes


def _consensus(votes: Sequence[str]) -> str:
    [(answer, count)] = Counter(votes).most_common(1)
    return answer if count >= 2 and answer in ANSWERS else "n/a"


def _rows(source: Path) -> list[Any]:
    if source.suffix.lower() != ".parquet":
        return list(files.read_json_lines(source))
    try:
        from pyarrow import ArrowException, parquet
    except ImportError:
        raise InputError(
            'A .parquet file needs the parquet extra. In the project\'s folder, run: pip install ".[parquet]"'
        ) from None
    try:
        return parquet.read_table(source).to_pylist()
    except (ArrowException, OSError) as error:
        raise InputError(f"Cannot read {source} as Parquet: {one_line(error, 100)}") from None


def _caption(row: dict[str, Any], source: Path, bench: Bench) -> str | None:
    if bench.column:
        return row.get(bench.column) if isinstance(row.get(bench.column), str) else None
    picture = row.get("image")
    picture = (picture.get("bytes") or picture.get("path")) if isinstance(picture, dict) else picture
    if not isinstance(picture, str | bytes):
        return None
    image = images.load((bench.images or source.parent) / picture if isinstance(picture, str) else picture)
    key = ["caption", bench.art.backends.names()["vqa"], images.fingerprint(image)]
    return bench.kept(key, partial(bench.art.caption, image))[-1]


def score(source: Path, bench: Bench) -> Report:
    """Scores the captions in `bench.column`, or else the most detailed one that the captioner writes."""
    rows, backends, marks, details = _rows(source), bench.art.backends, [], {}
    items = [validated(Item, row, f"row {number} of {source}:") for number, row in enumerate(rows, 1)]
    for number, (row, item) in enumerate(zip(rows, items, strict=True), 1):
        bench.progress(f"Scoring caption {number} of {len(rows)}")
        name, asked = str(row.get("image_id", number)), [one.question for one in item.questions]
        if not asked or not (caption := _caption(row, source, bench)):
            bench.missing.append(name)
            continue
        votes = bench.kept([backends.names()["llm"], caption, asked], partial(_votes, backends, caption, asked))
        details[name] = {"caption": caption, "answers": [_consensus(three) for three in votes]}
        marks += [(name, one, said) for one, said in zip(item.questions, details[name]["answers"], strict=True)]
    if not marks:
        raise InputError(f"No row of {source} has both `questions` and `{bench.column or 'image'}`.")
    judge = backends.names()["llm"] if backends.llm_is_capable else f"hf:{CAPTION_READER}"
    return Report(
        benchmark="capsbench",
        score=fmean(one.answer == said for _, one, said in marks),
        categories=means((one.category, one.answer == said) for _, one, said in marks),
        items=means((name, one.answer == said) for name, one, said in marks),
        models={"llm": judge, "captions": bench.column or backends.names()["vqa"]},
        notes=[f"Always answering yes would score {fmean(one.answer == 'yes' for _, one, _ in marks):.3f}."],
        details=details,
    )
