"""When no further image can be drawn, or none could pass."""

from veridraw import images
from veridraw.agent.judgement import has_passed
from veridraw.agent.state import State
from veridraw.tools.generate.base import Generator
from veridraw.tools.verify.verifier import is_about
from veridraw.types import Reason, Stop

_ELSEWHERE = "The cpu, gpu and openai presets draw any subject."


def before_drawing(state: State, generator: Generator) -> Stop | None:
    """A picture without its subject is of no use, so none is drawn."""
    scene, doubts = state.made_plan.scene, state.made_plan.doubts
    subject = next((element.name for element in scene.elements if element.required), None)
    if subject and subject in generator.lacks(scene):
        if doubts:  # The subject itself may be a misreading.
            return Stop(reason=Reason.UNSURE, message=" ".join(doubts))
        return Stop(reason=Reason.CANNOT_DRAW, message=f"{generator.name} has no art for {subject}. {_ELSEWHERE}")
    if generator.takes_a_scene and not (scene.elements or scene.lettering):
        return Stop(reason=Reason.CANNOT_DRAW, message=f"{generator.name} draws only things and words. {_ELSEWHERE}")
    return None


def after_verifying(state: State) -> Stop | None:
    plan, most = state.made_plan, state.options.max_images
    required = [check for check in plan.checks if check.required]
    if not required:
        return Stop(reason=Reason.UNCHECKABLE, message="The text states nothing that can be checked.")
    if plan.doubts and any(check.kind == "unchecked" for check in required):
        return Stop(reason=Reason.UNSURE, message=" ".join(plan.doubts))
    if any(check.kind == "unchecked" for check in required):
        return Stop(reason=Reason.UNCHECKABLE, message="No image can pass, because a requirement cannot be checked.")
    for name in state.attempts[-1].left_out:
        drawn = [attempt for attempt in state.attempts if attempt.action != "check_upload"]
        if any(is_about(check, name) for check in required) and all(name in attempt.left_out for attempt in drawn):
            return Stop(reason=Reason.CANNOT_DRAW, message=f"The generator cannot draw {name}. {_ELSEWHERE}")
    if state.usage.images >= most:
        images_spent = "1 image" if most == 1 else f"{most} images"
        return Stop(reason=Reason.OUT_OF_IMAGES, message=f"The budget of {images_spent} is spent.")
    message = _unreadable(state) or _unchanging(state)
    return Stop(reason=Reason.STUCK, message=message) if message else None


def _unreadable(state: State) -> str | None:
    typeset = [attempt for attempt in state.attempts if attempt.action == "set_lettering"]
    for check in state.made_plan.checks:
        never_read = check.kind == "lettering" and not any(has_passed(one, check.id) for one in state.attempts)
        if never_read and sum(check.id in attempt.aimed_at for attempt in typeset) > 1:
            return f'OCR cannot read "{check.expected}" even in real type.'
    return None


def _unchanging(state: State) -> str | None:
    fresh = [attempt for attempt in state.attempts if attempt.action == "generate_image"]
    if len({attempt.prompt for attempt in fresh}) < 4 or len({attempt.verdict.score for attempt in fresh}) > 1:
        return None
    pictures = {images.fingerprint(images.load(attempt.image)) for attempt in fresh}
    return "The generator gives the same picture whatever the prompt and the seed." if len(pictures) == 1 else None
