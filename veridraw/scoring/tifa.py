"""TIFA: a free answer is snapped to the nearest choice; the mean is taken for each caption, then over captions."""

from collections import defaultdict
from pathlib import Path
from statistics import fmean

from pydantic import BaseModel, ConfigDict, Field, RootModel

from veridraw import files, images
from veridraw.scoring.bench import Bench
from veridraw.scoring.report import Report, means
from veridraw.settings import validated
from veridraw.tools.verify.vqa.base import Query


class Question(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str
    question: str
    choices: list[str] = Field(min_length=1)
    answer: str
    element_type: str = "other"


def snapped(answer: str, choices: list[str]) -> str:
    if not answer or answer in choices:
        return answer
    from veridraw.models.text import embed

    vectors = embed([answer, *choices])
    return choices[int((vectors[1:] @ vectors[0]).argmax())]


def score(source: Path, bench: Bench) -> Report:
    asked = defaultdict(list)
    for question in validated(RootModel[list[Question]], files.read_json(source), f"TIFA file {source}:").root:
        asked[question.id].append(question)
    marks, details = [], defaultdict[str, list[dict[str, str]]](list)
    for name, paths in bench.each(list(asked)):
        for answers in bench.answers(
            [images.load(path) for path in paths], [Query(q.question, ()) for q in asked[name]]
        ):
            for question, answer in zip(asked[name], answers, strict=True):
                choice = snapped(answer.lower(), [option.lower() for option in question.choices])
                marks.append((question, float(choice == question.answer.lower())))
                details[name].append({"question": question.question, "answer": answer, "choice": choice})
    items = means((question.id, mark) for question, mark in marks)
    return Report(
        benchmark="tifa",
        score=fmean(items.values()),
        categories=means((question.element_type, mark) for question, mark in marks),
        items=items,
        details=details,
        notes=["Answers are snapped with multilingual MiniLM, where TIFA uses all-mpnet-base-v2."],
    )
