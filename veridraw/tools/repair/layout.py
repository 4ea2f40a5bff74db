"""Layout guidance: `sketch` draws the arrangement, and the generator paints over it."""

from dataclasses import replace

from pydantic import BaseModel, ConfigDict

from veridraw.tools.generate.base import Drawing, Generator, Order
from veridraw.tools.generate.sketch.generator import Sketch
from veridraw.tools.repair.base import Case, Job, Repair
from veridraw.types import Check, Finding, Plan
from veridraw.words import head

_GUIDE_SIDE = 512


def _helps(check: Check, finding: Finding, plan: Plan, generator: Generator) -> bool:
    if not (generator.edits and generator.repaints) or check.subject == "lettering":
        return False
    # A guide that lacks a required thing would steer the generator away from it.
    required = {head(one.subject) for one in plan.checks if one.required and one.expected != "no" and one.subject}
    arranged = any(one.required and one.kind in ("count", "position") for one in plan.checks)
    planned = {head(element.name) for element in plan.scene.elements} - set(map(head, Sketch().lacks(plan.scene)))
    things = {head(one.subject) for one in plan.checks if one.kind in ("object", "subject", "count")} & required
    return (
        check.kind in ("count", "position", "object")
        and bool(things)
        and things <= planned
        and (arranged or len(things) > 1)
    )


def _guide(job: Job) -> Drawing:
    order = job.order
    width, height = order.size or job.image.size
    scale = _GUIDE_SIDE / min(width, height)
    size = (round(width * scale), round(height * scale))
    guide = Sketch(as_guide=True).draw(Order(job.plan.visual_prompt, order.seed, size=size, scene=job.plan.scene))
    instruction = f"Repaint this layout sketch, keeping the number and the place of each thing: {order.prompt}"
    painted = job.generator.draw(replace(order, image=guide.image, size=(width, height), instruction=instruction))
    return replace(painted, credit=guide.credit)


class GuideLayout(BaseModel):
    """Draw again over a sketch that has each thing in its right number and place. Rewording does not fix counts."""

    model_config = ConfigDict(title="guide_layout")


def _prior(case: Case) -> float:
    arranged = any(check.kind in ("count", "position") for check in case.plan.checks)
    return 0.8 if arranged and not case.users_own else 0.3


GUIDE_LAYOUT = Repair(GuideLayout, _helps, _guide, _prior, keeps_the_picture=False)
