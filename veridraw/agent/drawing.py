"""Carries out a move: one image from the generator or from a repair tool, saved in its final size and format."""

from dataclasses import replace
from pathlib import Path

from PIL import ImageOps

from veridraw import images
from veridraw.agent import judgement
from veridraw.agent.state import Move, Run
from veridraw.agent.studio import Studio
from veridraw.errors import BackendError, InputError
from veridraw.models.remote import explained
from veridraw.tools.generate.base import Drawing, Order
from veridraw.tools.repair import REPAIRS
from veridraw.tools.repair.base import Job
from veridraw.types import Plan

_SIGNATURES = {"png": b"\x89PNG", "jpeg": b"\xff\xd8\xff", "webp": b"RIFF"}


def make(run: Run, plan: Plan, move: Move, seed: int, studio: Studio) -> tuple[Drawing, bytes]:
    """The drawing, and the very bytes that are verified and returned."""
    generator, options, best = studio.generator, run.options, run.best
    negative = move.negative_prompt if generator.takes_negative_prompt else ""
    order = Order(move.prompt, seed, negative, options.dimensions(generator.side), options.format, plan.scene)
    if best and (repair := REPAIRS.get(move.remedy)):
        source = images.load(best.image)
        order = replace(order, image=source, size=source.size, instruction=move.instruction)
        aimed = [fault for fault in judgement.faults(plan, best) if fault[0].id in move.aimed_at]
        with explained("repair" if repair.exact else "generator"):
            drawing = repair.run(
                Job(order, generator, plan, aimed, move.region, run.from_user(best), studio.settings.device)
            )
        if repair.keeps_the_picture:
            drawing = replace(drawing, credit=drawing.credit or best.credit, left_out=best.left_out)
    else:
        if run.given.image and run.given.edit:
            if not generator.edits:
                raise BackendError(
                    f"The generator {generator.name} cannot edit an image. Use one that can, or draw anew."
                )
            order = replace(order, image=images.load(run.given.image))
        with explained("generator"):
            drawing = generator.draw(order)
    try:
        drawing = replace(drawing, image=images.load(drawing.image))
    except InputError as error:
        raise BackendError(f"The generator gave a bad image. {error}") from None
    return drawing, _file(drawing, order, generator.name)


def _file(drawing: Drawing, order: Order, model: str) -> bytes:
    size = order.size or drawing.image.size
    if drawing.file and size == drawing.image.size and drawing.file.startswith(_SIGNATURES[order.format]):
        return drawing.file
    negative = f"Negative prompt: {order.negative_prompt}\n" if order.negative_prompt else ""
    parameters = (
        f"{order.prompt}\n{negative}Seed: {order.seed}, Size: {size[0]}x{size[1]}, Model: {Path(model).name}, "
        "Software: Veridraw"
    )
    return images.encode(ImageOps.fit(drawing.image, size), order.format, parameters)
