"""From a reading to the plan that is drawn and verified, and back."""

from veridraw.check import Check
from veridraw.reading.reading import Reading
from veridraw.requirements import Absence, Colour, Lettering, Position, Relation, Style, derive
from veridraw.requirements.from_checks import requirements_for
from veridraw.requirements.relation import shows
from veridraw.scene import Scene
from veridraw.types import Plan
from veridraw.words import content, number

WHAT_TO_DRAW = "What should the picture show? The text names nothing to draw."
_TRANSPARENT = "Is the background transparent?"
_DOUBT = "Was the text read right? "
_LONGEST_WHOLE = 300
"""Characters. Small verifiers cut a longer sentence short."""


def plan_from(reading: Reading, text: str = "") -> Plan:
    """`text` is what was read, which a caption's plan also asks for as a whole."""
    shared = reading.model_dump(include={"genre", "set_aside", "aspect", "transparent", "doubts"})
    if not any(one.stated for one in reading.requirements):
        return Plan(visual_prompt="", checks=[], question=reading.question or WHAT_TO_DRAW, **shared)
    scene, _ = derive.staged(reading.requirements)
    checks = derive.checks_for(reading.requirements)
    if whole := _whole(reading, scene, checks, text):
        checks = _with_whole(checks, whole, scene)
    if reading.aspect and not _can_be_drawn(reading.aspect):
        shared |= {"aspect": None, "doubts": [*reading.doubts, f"A shape of {reading.aspect} cannot be drawn."]}
    if reading.transparent:
        derive.add(checks, Check(id="", kind="unchecked", question=_TRANSPARENT))
    for doubt in shared["doubts"]:
        derive.add(checks, Check(id="", kind="unchecked", question=_DOUBT + doubt))
    prompt = reading.visual_prompt or derive.sentence(derive.described(reading.requirements))
    return Plan(visual_prompt=prompt, checks=checks, scene=scene, requirements=reading.requirements, **shared)


def _can_be_drawn(aspect: str) -> bool:
    across, down = map(float, aspect.split(":"))
    return 1 / 10 <= across / down <= 10


def _with_whole(checks: list[Check], whole: Check, scene: Scene) -> list[Check]:
    """Between two things, a relation is the whole sentence over again, and is judged better as that."""
    relations = [one for one in checks if one.kind == "relation" and one.required]
    things = sum(element.required for element in scene.elements)
    covered = [one for one in relations if things <= 2 or one.question == whole.question]
    kept = [one for one in checks if one not in covered]
    derive.add(kept, whole.model_copy(update={"wish": "; ".join(one.wish for one in covered)}))
    return kept


def _whole(reading: Reading, scene: Scene, checks: list[Check], text: str) -> Check | None:
    """The whole sentence catches what its parts miss. There is none where the parts are all there is to see."""
    stated = [one for one in reading.requirements if one.stated]
    judged = any(isinstance(one, Relation | Style) for one in stated) or any(
        element.traits for element in scene.elements if element.required
    )
    # What is measured, or must be absent, would only mislead a model that judges a sentence.
    if reading.genre == "caption" and text and not any(isinstance(one, Absence | Lettering) for one in stated):
        caption = " ".join(text.split()).rstrip(". ")
        asked = content(" ".join(f"{check.question} {check.wish}" for check in checks))
        judged = judged or any(number(word) is None for word in content(caption) - asked)
    else:
        caption = derive.described([one for one in stated if not isinstance(one, Lettering | Colour | Position)])
    if not judged or scene.dish or not scene.elements or len(caption) > _LONGEST_WHOLE:
        return None
    return Check(id="", kind="scene", question=shows(caption), claim=caption, relation=", ".join(scene.styles))


def reading_of(plan: Plan) -> Reading:
    """What a follow-up starts from. A plan's checks are what counts, so if they were edited they are read instead."""
    reading = Reading(
        requirements=plan.requirements, **plan.model_dump(include={"genre", "aspect", "transparent", "doubts"})
    )
    if _parts(plan_from(reading).checks) != _parts(plan.checks):
        own = [one for one in plan.checks if one.question != _TRANSPARENT and not one.question.startswith(_DOUBT)]
        reading.requirements = requirements_for(own, plan.scene.links)
    reading.visual_prompt = plan.visual_prompt
    return reading


def _parts(checks: list[Check]) -> set[tuple[str, str, bool]]:
    return {(check.question, check.expected, check.required) for check in checks if check.kind != "scene"}
