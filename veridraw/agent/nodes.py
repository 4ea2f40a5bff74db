"""The graph's nodes. Each changes the run in place; `graph.py` stores it and picks the next."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from langgraph.types import interrupt
from PIL import ImageOps

from veridraw import files, images
from veridraw.agent import act as acting
from veridraw.agent import events, planner, wording
from veridraw.agent import screen as screening
from veridraw.agent.budget import Budget, Spent
from veridraw.agent.state import Candidate, Move, Run
from veridraw.agent.studio import Studio
from veridraw.errors import BackendError, InputError
from veridraw.images import SUFFIXES
from veridraw.language.picture import Reading
from veridraw.language.reader import read, read_step
from veridraw.language.words import content
from veridraw.models.remote import explained
from veridraw.settings import validated
from veridraw.tools.generate.base import Drawing, Generator, Order
from veridraw.types import Attempt, Exemplar, Plan, Result

_SIGNATURES = {"png": b"\x89PNG", "jpeg": b"\xff\xd8\xff", "webp": b"RIFF"}


@dataclass
class Step:
    run: Run
    studio: Studio
    budget: Budget
    tell: Callable[[events.Event], None] = lambda event: None
    drawing: bool = True
    """False when only a plan is wanted, for which no generator is loaded."""

    @property
    def plan(self) -> Plan:
        assert self.run.plan
        return self.run.plan

    @property
    def reading(self) -> Reading:
        run = self.run
        return read_step(run.text, run.given.context) if run.given.context else read(run.text, run.non_visual)

    @property
    def generator(self) -> Generator | None:
        return self.studio.generator if self.drawing else None


def recall(step: Step) -> None:
    if not step.run.options.literal and not step.run.given.plan:
        step.run.exemplars = step.studio.exemplars.recall(step.run.text, step.run.options.user)


def plan(step: Step) -> None:
    run, reading = step.run, step.reading
    if run.given.plan:
        run.plan = run.given.plan
        return
    step.tell(events.Working(message="Planning"))
    if run.options.literal and reading.genre != "foreign" and step.studio.llm_is_local:
        # Nothing is rewritten, and the reader's checks are the stated ones, so a local LLM need not even load.
        run.plan = Plan(visual_prompt=run.text, checks=[])
        return
    words = wording.word_limit(step.generator)
    run.plan = planner.plan(run, reading, step.studio.chat, step.budget, words)


def screen(step: Step) -> None:
    run = step.run
    if run.given.plan:
        run.plan = screening.extended(run.given.plan, run.options, step.generator)
    else:
        run.plan = screening.screen(step.plan, run.text, step.reading, run.options, step.generator)
    if len(run.plan.checks) > screening.MOST_CHECKS:
        raise InputError(
            f"The text needs {len(run.plan.checks)} checks and the limit is {screening.MOST_CHECKS}. "
            "Describe one picture at a time."
        )
    if run.given.look and not run.options.literal:
        prompt = f"{run.plan.visual_prompt.rstrip('.')}. {run.given.look}."
        run.plan.visual_prompt = wording.complete(prompt, run.plan.scene, run.plan.checks, step.generator)
    run.exemplars = []


def review(step: Step) -> None:
    """The last moment at which the checks can change. A node of its own, because an interrupt runs its node again."""
    run = step.run
    if run.given.review:
        answer = interrupt({"plan": step.plan.model_dump(mode="json")})
        if answer in (False, {"approved": False}):
            raise Spent("The plan was rejected.")
        if answer not in (True, {"approved": True}):
            run.plan = validated(Plan, answer, "plan")
    run.move = Move(prompt=step.plan.visual_prompt, negative_prompt=wording.unwanted(step.plan))
    if run.given.image and not run.given.edit:
        run.candidates = [Candidate(image=run.given.image, action="check_upload")]
    step.tell(events.Planned(plan=step.plan))


def draw(step: Step) -> None:
    run, options, generator = step.run, step.run.options, step.studio.generator
    assert run.move
    _ = step.studio.verifier  # No image is paid for that could not be checked.
    size = options.dimensions(generator.side)
    source = images.load(run.given.image) if run.given.image and run.given.edit else None
    if source and not generator.edits:
        raise BackendError(f"The generator {generator.name} cannot edit an image. Use one that can, or draw anew.")
    negative = run.move.negative_prompt if generator.takes_negative_prompt else ""
    for index in range(min(options.candidates or (2 if run.attempts else 1), options.max_images - run.usage.images)):
        number = run.usage.images + 1
        seed = run.move.seed if run.move.seed is not None and not index else options.seed + number - 1
        step.tell(events.Working(message=f"Drawing image {number} of at most {options.max_images}"))
        path = step.studio.runs.folder(run.id) / f"{number:02}{SUFFIXES[options.format]}"
        record = path.with_suffix(".json")
        if not path.exists():  # It does when the process died between the drawing and the checkpoint.
            order = Order(run.move.prompt, seed, negative, size, options.format, step.plan.scene, source)
            drawing = step.budget.within(partial(_generate, generator, order))
            action = "edit_image" if source else "generate_image"
            candidate = Candidate(
                image=path.name, seed=seed, action=action, left_out=drawing.left_out, credit=drawing.credit
            )
            files.write(record, candidate.model_dump_json())
            files.write(path, _file(drawing, order, generator.name))
        run.usage.images = number
        run.candidates.append(
            Candidate.model_validate_json(record.read_bytes()).model_copy(update={"image": str(path)})
        )
        step.tell(events.Drawn(image=str(path), number=number, of=options.max_images))


def _generate(generator: Generator, order: Order) -> Drawing:
    with explained("generator"):
        drawing = generator.draw(order)
    try:
        drawing.image = images.load(drawing.image)
    except InputError as error:
        raise BackendError(f"The generator gave a bad image. {error}") from None
    return drawing


def _file(drawing: Drawing, order: Order, model: str) -> bytes:
    """The image in its final size and format. These very bytes are what is verified and what is returned."""
    size = order.size or drawing.image.size
    if drawing.file and size == drawing.image.size and drawing.file.startswith(_SIGNATURES[order.format]):
        return drawing.file
    negative = f"Negative prompt: {order.negative_prompt}\n" if order.negative_prompt else ""
    parameters = (
        f"{order.prompt}\n{negative}Seed: {order.seed}, Size: {size[0]}x{size[1]}, Model: {Path(model).name}, "
        "Software: Veridraw"
    )
    return images.encode(ImageOps.fit(drawing.image, size), order.format, parameters)


def verify(step: Step) -> None:
    run = step.run
    assert run.move
    step.tell(events.Working(message="Checking"))
    candidates, run.candidates, run.looks = run.candidates, [], []
    verdicts = step.studio.verifier.verify([images.load(one.image) for one in candidates], step.plan.checks)
    number = run.attempts[-1].round + 1 if run.attempts else 1
    made: dict[str, Any] = run.move.model_dump(exclude={"seed"}) | {"round": number}
    attempts = [
        Attempt(**made, **one.model_dump(), verdict=verdict) for one, verdict in zip(candidates, verdicts, strict=True)
    ]
    run.attempts += attempts
    run.move = None
    step.tell(events.Checked(round=number, attempts=sorted(attempts, key=lambda one: -one.verdict.score)))
    if not run.passed and not run.ending and (reason := _hopeless(run, step.plan)):
        raise Spent(reason)


def _hopeless(run: Run, plan: Plan) -> str | None:
    """Why no further image can be drawn, or none could pass."""
    required = [check for check in plan.checks if check.required]
    if not required:
        return "The text states nothing that can be checked."
    if any(check.kind == "unchecked" for check in required):
        return "No image can pass, because a requirement cannot be checked."
    if run.usage.images >= run.options.max_images:
        return f"The budget of {run.options.max_images} image{'s' * (run.options.max_images > 1)} is spent."
    failed = {finding.check for finding in run.attempts[-1].verdict.problems}
    drawn = [attempt for attempt in run.attempts if attempt.action != "check_upload"]
    for name in drawn[-1].left_out if len({attempt.round for attempt in drawn}) > 1 else []:
        stuck = any(
            check.id in failed and content(check.subject or check.expected) <= content(name) for check in required
        )
        if stuck and all(name in attempt.left_out for attempt in drawn):
            return f"The generator cannot draw {name}."
    return None


def act(step: Step) -> None:
    run, studio = step.run, step.studio
    best = run.best
    assert best
    step.tell(events.Working(message="Revising"))
    choice = acting.choose(run, step.plan, best, studio.chat, studio.generator, step.budget)
    if isinstance(choice, Move):
        run.move = choice
        step.tell(events.Revised(before=run.attempts[-1].prompt, prompt=choice.prompt, chosen_by=choice.chosen_by))
    else:
        answer = step.budget.within(lambda: studio.verifier.look(images.load(best.image), choice))
        run.looks.append((choice, answer))
        step.tell(events.Asked(question=choice, answer=answer))


def remember(step: Step) -> None:
    run = step.run
    if run.options.user and run.best and not (run.options.literal or run.given.plan or run.given.image):
        passed = {finding.check for finding in run.best.verdict.findings if finding.outcome == "pass"}
        questions = [(check.question, check.expected) for check in step.plan.checks if check.id in passed]
        try:
            step.studio.exemplars.add(
                [Exemplar(text=run.text, visual_prompt=run.best.prompt, questions=questions)], run.options.user
            )
        except BackendError as error:
            step.plan.notes.append(f"This run was not remembered. {error}")


def outcome(run: Run, studio: Studio) -> Result:
    verified = run.passed and run.ending != "refused"
    best = None if run.ending == "refused" else run.best
    reason = None if verified else run.reason
    if best and not verified and (problems := best.verdict.problems):
        reason = f"{reason} Still wrong: " + "; ".join(
            f"{one.question} ({one.outcome}: {one.observed})" for one in problems
        )
    return Result(
        run_id=run.id,
        text=run.text,
        status="verified"
        if verified
        else "failed"
        if run.ending == "unverified" and not best
        else run.ending or "failed",
        reason=reason,
        image=best.image if best else None,
        plan=run.plan,
        verdict=best.verdict if best else None,
        attempts=run.attempts,
        models=studio.names(),
        usage=run.usage,
        alt_text=wording.alt_text(run.plan, best.verdict) if best and run.plan else "",
        credit=best.credit if best else None,
    )
