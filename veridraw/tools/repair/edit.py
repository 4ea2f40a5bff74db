"""Edits the best picture with the generator: by instruction, under a mask, or image-to-image."""

from dataclasses import replace

from PIL import Image, ImageChops, ImageFilter
from pydantic import BaseModel, ConfigDict, Field

from veridraw import images
from veridraw.tools.generate.base import Drawing
from veridraw.tools.repair.base import Case, Job, Repair, boxed


def _edit(job: Job) -> Drawing:
    if not (boxes := job.locate(job.region) if job.region else []):
        return job.generator.draw(job.order)
    mask = Image.fromarray(boxed(job.image.size, boxes, 0.25)).convert("L")
    drawing = job.generator.draw(replace(job.order, mask=mask))
    # Generators take a mask as a hint, and a VAE touches every pixel. Pasting keeps the rest exactly.
    fading = mask.filter(ImageFilter.GaussianBlur(min(mask.size) / 100)).point(lambda level: max(0, 2 * level - 255))
    edited = images.load(drawing.image).resize(mask.size, Image.Resampling.LANCZOS)
    return replace(drawing, image=Image.composite(edited, job.image, ImageChops.darker(fading, mask)), file=None)


class EditImage(BaseModel):
    """Change one thing in the best picture and keep the rest."""

    model_config = ConfigDict(title="edit_image")

    instruction: str = Field(min_length=1, max_length=500, description="What to change, as an order.")
    region: str | None = Field(
        None,
        description="The one thing in the picture to which the change is confined. Leave out for the whole picture.",
    )


def _prior(case: Case) -> float:
    return 0.85 if case.users_own else 0.3


EDIT_IMAGE = Repair(
    EditImage, lambda check, finding, plan, generator: generator.edits and generator.repaints, _edit, _prior
)
