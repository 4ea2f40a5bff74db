"""The graph's nodes. Each changes the run in place; `graph.py` stores it and picks the next."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from langgraph.types import interrupt

from veridraw import files, images
from veridraw.agent import act as acting
from veridraw.agent import drawing, events, judgement, planner, wording
from veridraw.agent import screen as screening
from veridraw.agent.budget import Budget, Spent
from veridraw.agent.state import Candidate, Move, Run
from veridraw.agent.studio import Studio
from veridraw.errors import BackendError, InputError
from veridraw.images import SUFFIXES
from veridraw.language.picture import Reading
from veridraw.language.reader import read, read_step
from veridraw.settings import validated
from veridraw.tools.generate.base import Generator
from veridraw.tools.repair import REPAIRS
from veridraw.types import Attempt, Exemplar, Plan, Result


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
        with _remembering(step):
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
    run.plan.notes += run.notes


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
    # A colour or lettering can be measured and set exactly. Any other change might pass unmade, so it is made first.
    if run.given.image and (not run.given.edit or any(c.kind in ("colour", "lettering") for c in step.plan.checks)):
        run.candidates = [Candidate(image=run.given.image, action="check_upload")]
    step.tell(events.Planned(plan=step.plan))


def draw(step: Step) -> None:
    run, options, move = step.run, step.run.options, step.run.move
    assert move
    _ = step.studio.generator, step.studio.verifier  # No image is paid for that could not be checked.
    repair = REPAIRS.get(move.remedy)
    wanted = 1 if repair and repair.exact else options.candidates or (2 if run.attempts and not repair else 1)
    action = repair.name if repair else "edit_image" if run.given.edit and run.given.image else "generate_image"
    source = run.attempts.index(run.best) if run.best and repair and repair.keeps_the_picture else None
    for index in range(min(wanted, options.max_images - run.usage.images)):
        number = run.usage.images + 1
        seed = move.seed if move.seed is not None and not index else options.seed + number - 1
        step.tell(events.Working(message=f"Drawing image {number} of at most {options.max_images}"))
        path = step.studio.runs.folder(run.id) / f"{number:02}{SUFFIXES[options.format]}"
        record = path.with_suffix(".json")
        if not path.exists():  # It does when the process died between the drawing and the checkpoint.
            made, file = step.budget.within(partial(drawing.make, run, step.plan, move, seed, step.studio))
            candidate = Candidate(
                image=path.name, seed=seed, action=action, left_out=made.left_out, credit=made.credit, source=source
            )
            files.write(record, candidate.model_dump_json())
            files.write(path, file)
        run.usage.images = number
        run.candidates.append(
            Candidate.model_validate_json(record.read_bytes()).model_copy(update={"image": str(path)})
        )
        step.tell(events.Drawn(image=str(path), number=number, of=options.max_images))


def verify(step: Step) -> None:
    run, before = step.run, step.run.best
    assert run.move
    step.tell(events.Working(message="Checking"))
    candidates, run.candidates, run.looks = run.candidates, [], []
    verdicts = step.studio.verifier.verify([images.load(one.image) for one in candidates], step.plan.checks)
    number = run.attempts[-1].round + 1 if run.attempts else 1
    made: dict[str, Any] = run.move.model_dump(exclude={"seed", "region"}) | {"round": number}
    attempts = [
        Attempt(**made, **one.model_dump(), verdict=verdict) for one, verdict in zip(candidates, verdicts, strict=True)
    ]
    run.attempts += attempts
    run.move = None
    step.tell(events.Checked(round=number, attempts=sorted(attempts, key=lambda one: -one.verdict.score)))
    if before and run.options.user:
        with _remembering(step):
            lessons = judgement.lessons_from(attempts, before, step.plan, step.studio.names()["generator"])
            step.studio.lessons.add(lessons, run.options.user)
    if not run.passed and not run.ending and (reason := judgement.hopeless(run, step.plan)):
        raise Spent(reason)


@contextmanager
def _remembering(step: Step) -> Iterator[None]:
    """A picture that was paid for is not lost to a fault in the memory."""
    try:
        yield
    except BackendError as error:
        if (note := f"The memory was not used. {error}") not in (notes := (step.run.plan or step.run).notes):
            notes.append(note)


def act(step: Step) -> None:
    run, studio = step.run, step.studio
    best = run.best
    assert best
    step.tell(events.Working(message="Revising"))
    lessons = []
    if run.options.user:
        with _remembering(step):
            lessons = [
                one for one in studio.lessons.of(run.options.user) if one.generator == studio.names()["generator"]
            ]
    remedies = judgement.remedies(run, step.plan, studio.generator, lessons)
    choice = acting.choose(run, step.plan, remedies, studio.chat, studio.generator, step.budget)
    if isinstance(choice, Move):
        run.move = choice
        said = choice.model_dump(include={"prompt", "chosen_by", "remedy", "instruction"})
        step.tell(events.Revised(before=run.attempts[-1].prompt, **said))
    else:
        answer = step.budget.within(lambda: studio.verifier.look(images.load(best.image), choice))
        run.looks.append((choice, answer))
        step.tell(events.Asked(question=choice, answer=answer))


def remember(step: Step) -> None:
    run = step.run
    if run.options.user and run.best and not (run.options.literal or run.given.plan or run.given.image):
        passed = {finding.check for finding in run.best.verdict.findings if finding.outcome == "pass"}
        questions = [(check.question, check.expected) for check in step.plan.checks if check.id in passed]
        with _remembering(step):
            exemplar = Exemplar(text=run.text, visual_prompt=run.best.prompt, questions=questions)
            step.studio.exemplars.learn(exemplar, run.options.user)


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
