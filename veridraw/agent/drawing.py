"""Carries out a move: one image from the generator or from a repair tool, saved in its final size and format."""

from dataclasses import replace
from pathlib import Path

from PIL import ImageOps

from veridraw import images
from veridraw.agent import judgement
from veridraw.agent.state import Candidate, Move, State
from veridraw.errors import BackendError, InputError
from veridraw.models.remote import explained
from veridraw.tools.generate.base import Drawing, Generator, Order
from veridraw.tools.repair import REPAIRS
from veridraw.tools.repair.base import Job

_SIGNATURES = {"png": b"\x89PNG", "jpeg": b"\xff\xd8\xff", "webp": b"RIFF"}


def make(state: State, move: Move, seed: int, generator: Generator, device: str | None) -> tuple[Drawing, bytes]:
    """The drawing, and the very bytes that are verified and returned."""
    plan, options, best = state.made_plan, state.options, state.best
    negative = move.negative_prompt if generator.takes_negative_prompt else ""
    if not (options.aspect or "x" in (options.size or "") or state.given.image):
        options = options.model_copy(update={"aspect": plan.aspect})
    order = Order(move.prompt, seed, negative, options.dimensions(generator.side), options.format, plan.scene)
    if move.remedy == "revise":
        order = replace(order, stressed=tuple(check.subject for check in plan.checks if check.id in move.aimed_at))
    if best and (repair := REPAIRS.get(move.remedy)):
        source = images.load(best.image)
        order = replace(order, image=source, size=source.size, instruction=move.instruction)
        aimed = [fault for fault in judgement.faults(plan, best) if fault[0].id in move.aimed_at]
        with explained("repair" if repair.exact else "generator"):
            drawing = repair.run(Job(order, generator, plan, aimed, move.region, state.from_user(best), device))
        if repair.keeps_the_picture:
            drawing = replace(drawing, credit=drawing.credit or best.credit, left_out=best.left_out)
    else:
        if state.given.image and state.given.edit:
            if not generator.edits:
                raise BackendError(
                    f"The generator {generator.name} cannot edit an image. Use one that can, or draw anew."
                )
            order = replace(order, image=images.load(state.given.image), prompt=move.prompt or state.text)
            order = replace(order, instruction="" if state.attempts else state.text)
        with explained("generator"):
            drawing = generator.draw(order)
    try:
        drawing = replace(drawing, image=images.load(drawing.image))
    except InputError as error:
        raise BackendError(f"The generator gave a bad image. {error}") from None
    return drawing, _file(drawing, order, generator.name)


def record(state: State, move: Move, seed: int, drawing: Drawing, name: str) -> Candidate:
    candidate = Candidate(image=name, seed=seed, left_out=drawing.left_out, credit=drawing.credit)
    if repair := REPAIRS.get(move.remedy):
        candidate.action = repair.name
        candidate.source = state.attempts.index(state.best) if state.best and repair.keeps_the_picture else None
    elif state.given.edit and state.given.image:
        candidate.action = "edit_image"
    return candidate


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
