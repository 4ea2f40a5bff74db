"""The graph's nodes. Each returns what it changed; `graph.py` picks the next."""

from functools import partial

from langgraph.config import get_stream_writer
from langgraph.types import interrupt

from veridraw import files, images
from veridraw.agent import act as acting
from veridraw.agent import drawing, events, hopeless, judgement, planning, wording
from veridraw.agent.budget import ENDINGS, Budget, stop_for
from veridraw.agent.context import Context
from veridraw.agent.planners.base import Brief
from veridraw.agent.state import Candidate, Move, State, Update
from veridraw.errors import BackendError
from veridraw.images import SUFFIXES
from veridraw.reading.plans import reading_of
from veridraw.requirements import derive
from veridraw.settings import validated
from veridraw.tools.repair import REPAIRS
from veridraw.tools.verify.verifier import without
from veridraw.types import Attempt, Exemplar, Plan, Reason, Stop


def _tell(event: events.Event) -> None:
    get_stream_writer()(event)


def _without_memory(state: State, error: BackendError) -> Update:
    """A picture that was paid for is not lost to a fault in the memory."""
    return Update(notes=list(dict.fromkeys([*state.notes, f"The memory was not used. {error}"])))


def recall(state: State, context: Context, budget: Budget) -> Update:
    if state.given.plan or state.given.edit or not context.backends.planner.uses_exemplars:
        return Update()
    try:
        return Update(exemplars=context.exemplars.recall(state.text, state.options.user))
    except BackendError as error:
        return _without_memory(state, error)


def plan(state: State, context: Context, budget: Budget) -> Update:
    given, planner, generator = state.given, context.backends.planner, context.backends.generator
    made = given.plan
    if not made:
        _tell(events.Working(message="Planning"))
    if not made and given.edit:
        _, made = planning.follow_up(None, state.text, planner, budget)
    if not made:
        words = planning.word_limit(generator)
        made = planning.plan(
            Brief(state.text, given.context, state.exemplars, state.options.literal, words), planner, budget
        )
    if made.question:
        return Update(plan=made, exemplars=[], stop=Stop(reason=Reason.NOTHING_TO_DRAW, message=made.question))
    if given.plan and not (made.scene.elements or made.scene.lettering):
        scene, _ = derive.staged(reading_of(made).requirements)
        if generator.takes_a_scene and not (scene.elements or scene.lettering or given.image):
            scene = planning.plan(Brief(made.visual_prompt), planner, budget).scene
        made = made.model_copy(update={"scene": scene})
    made = planning.with_options(made, state.options, planner, budget)
    return Update(plan=wording.for_generator(made, given.look, state.options.literal, generator), exemplars=[])


def review(state: State, context: Context, budget: Budget) -> Update:
    """The last moment at which the checks can change. A node of its own, because an interrupt runs its node again."""
    made, given = state.made_plan, state.given
    answer = interrupt({"plan": made.model_dump(mode="json")}) if given.review else True
    if answer in (False, {"approved": False}):
        return Update(stop=Stop(reason=Reason.REJECTED, message="The plan was rejected."))
    if answer not in (True, {"approved": True}):
        made = validated(Plan, answer, "plan")
    _tell(events.Planned(plan=made))
    update = Update(
        plan=made, approved=True, move=Move(prompt=made.visual_prompt, negative_prompt=wording.unwanted(made))
    )
    # A colour or lettering can be measured and set exactly. Any other change might pass unmade, so it is made first.
    if given.image and (not given.edit or any(check.kind in ("colour", "lettering") for check in made.checks)):
        update["candidates"] = [Candidate(image=given.image, action="check_upload")]
    return update


def draw(state: State, context: Context, budget: Budget) -> Update:
    options, move = state.options, state.move
    assert move
    repair = REPAIRS.get(move.remedy)
    if not (repair and repair.exact) and (stop := hopeless.before_drawing(state, context.backends.generator)):
        return Update(stop=stop)
    _ = context.backends.verifier  # No image is paid for that could not be checked.
    wanted = options.candidates or (2 if state.attempts and not repair else 1)
    if repair and repair.exact:
        wanted = 1
    candidates: list[Candidate] = []
    try:
        for index in range(min(wanted, options.max_images - budget.usage.images)):
            seed = move.seed if move.seed is not None and not index else options.seed + budget.usage.images
            candidates.append(_draw_one(state, move, seed, context, budget))
    except ENDINGS as error:
        return Update(candidates=candidates, stop=stop_for(error, context.runs.root))
    return Update(candidates=candidates)


def _draw_one(state: State, move: Move, seed: int, context: Context, budget: Budget) -> Candidate:
    number, most = budget.usage.images + 1, state.options.max_images
    _tell(events.Working(message=f"Drawing image {number} of at most {most}"))
    path = context.runs.folder(state.run_id) / f"{number:02}{SUFFIXES[state.options.format]}"
    record = path.with_suffix(".json")
    if not path.exists():  # It does when the process died between the drawing and the checkpoint.
        backends = context.backends
        made, file = budget.within(
            partial(drawing.make, state, move, seed, backends.generator, backends.settings.device)
        )
        files.write(record, drawing.record(state, move, seed, made, path.name).model_dump_json())
        files.write(path, file)
    budget.usage.images = number
    _tell(events.Drawn(image=str(path), number=number, of=most))
    return Candidate.model_validate_json(record.read_bytes()).model_copy(update={"image": str(path)})


def verify(state: State, context: Context, budget: Budget) -> Update:
    assert state.move
    _tell(events.Working(message="Checking"))
    checks = state.made_plan.checks
    verdicts = context.backends.verifier.verify([images.load(one.image) for one in state.candidates], checks)
    number = state.attempts[-1].round + 1 if state.attempts else 1
    move = state.move.model_dump(exclude={"seed", "region"})
    attempts = [
        Attempt(**move, **one.model_dump(), round=number, verdict=without(one.left_out, verdict, checks))
        for one, verdict in zip(state.candidates, verdicts, strict=True)
    ]
    _tell(events.Checked(round=number, attempts=sorted(attempts, key=lambda one: -one.verdict.score)))
    update = Update(attempts=state.attempts + attempts, candidates=[], looks=[], move=None)
    after = state.model_copy(update=update)
    if not after.passed and not state.stop and (stop := hopeless.after_verifying(after)):
        update["stop"] = stop
    if state.best and state.options.user:
        lessons = judgement.lessons_from(attempts, state.best, state.made_plan, context.backends.names()["generator"])
        try:
            context.lessons.add(lessons, state.options.user)
        except BackendError as error:
            update.update(_without_memory(state, error))
    return update


def act(state: State, context: Context, budget: Budget) -> Update:
    backends, best, update = context.backends, state.best, Update()
    assert best
    _tell(events.Working(message="Revising"))
    try:
        lessons = context.lessons.of(state.options.user) if state.options.user else []
    except BackendError as error:
        lessons, update = [], _without_memory(state, error)
    lessons = [lesson for lesson in lessons if lesson.generator == backends.names()["generator"]]
    remedies = judgement.remedies(state, backends.generator, lessons)
    choice = acting.choose(state, remedies, backends, budget)
    if isinstance(choice, Move):
        said = choice.model_dump(include={"prompt", "chosen_by", "remedy", "instruction"})
        _tell(events.Revised(before=state.attempts[-1].prompt, **said))
        return update | Update(move=choice)
    answer = budget.within(lambda: backends.verifier.look(images.load(best.image), choice.question))
    _tell(events.Asked(question=choice.question, answer=answer))
    return update | Update(looks=[*state.looks, (choice.question, answer)])


def remember(state: State, context: Context, budget: Budget) -> Update:
    made, best, user = state.made_plan, state.best, state.options.user
    if not user or not best or state.options.literal or state.given.plan or state.given.image:
        return Update()
    passed = {finding.check for finding in best.verdict.findings if finding.outcome == "pass"}
    exemplar = Exemplar(
        text=state.text,
        visual_prompt=best.prompt,
        questions=[(check.question, check.expected) for check in made.checks if check.id in passed],
    )
    # Options and earlier steps put requirements in a plan that its text alone must not be seen to ask for.
    if not (state.options.style or state.options.require or state.given.context):
        typed = {"genre", "requirements", "set_aside", "aspect", "transparent"}
        exemplar = Exemplar.model_validate(dict(exemplar) | made.model_dump(include=typed))
    try:
        context.exemplars.learn(exemplar, user)
    except BackendError as error:
        return _without_memory(state, error)
    return Update()
