"""Captions at six levels of detail (Playground v3 3 and 4.1), from any vision-language backend."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image

from veridraw import captions, files, images
from veridraw.errors import BackendError, InputError
from veridraw.models.remote import explained
from veridraw.texts import sentences
from veridraw.tools.verify.vqa.base import Query, Vqa

_PROSE = (
    Query("What is the main subject of this image?", ()),
    Query("Write a short caption for this image.", (), words=14),
    Query("Describe this image in one sentence.", (), words=30),
    Query("Describe this image in detail: each thing, its number, colour and place, and any text.", (), words=110),
)
# A model that answers in a word or two builds its captions up, fact by fact.
_FACTS = {
    "What is in the picture?": "{}",
    "What color is it?": "mostly {}",
    "What is happening?": "{}",
    "Where is this?": "setting: {}",
    "What is in the background?": "{} in the background",
    "Is this a photo, a painting or a cartoon?": "a {}",
}


def describe(panel: Sequence[Vqa], image: Image.Image) -> list[str]:
    """From the coarsest to the most detailed. Neighbours are the same when the model has little to say."""
    model = next((one for one in sorted(panel, key=lambda one: not one.writes) if not one.matches_captions), None)
    if not model:
        raise InputError("None of the --vqa models can describe an image. Name a vision-language model.")
    with explained("vqa"):
        replies = model.ask(images.shrink(image, 1536), _PROSE if model.writes else [Query(q, ()) for q in _FACTS])
    answers = [" ".join(reply.answer.split()) for reply in replies]
    if not all(answers):
        raise BackendError(f"{model.name} gave no readable description.")
    if not model.writes:
        facts = [form.format(answer) for form, answer in zip(_FACTS.values(), answers, strict=True)]
        return [", ".join(facts[: level + 1]) for level in range(6)]
    # Small models ignore a wish for a length, so the middle levels are cut from the longest answer.
    detail = sentences(answers[3])
    longer = [" ".join(detail[: math.ceil(len(detail) * third / 3)]) for third in (1, 2, 3)]
    return sorted(answers[:3] + longer, key=len)


def caption_folder(
    panel: Sequence[Vqa], folder: Path, report: Callable[[int, int], None] = lambda done, total: None
) -> tuple[Path, list[str]]:
    """Adds the images that captions.jsonl lacks, and changes no row in it. Also gives each bad image's error."""
    found, path, problems = images.in_folder(folder), files.writable(folder) / captions.FILE, []
    if not found:
        raise InputError(f"There are no images in {folder}.")
    done = {row.image for row in captions.listed(path)} if path.exists() else set()
    for number, file in enumerate(found, 1):
        if (name := file.relative_to(folder).as_posix()) not in done:
            try:
                image = images.load(file)
            except InputError as error:
                problems.append(str(error))
                continue
            captions.append(path, captions.Captioned(image=name, captions=describe(panel, image)))
        report(number, len(found))
    return path, problems
