"""A finished run's result."""

from veridraw.agent import wording
from veridraw.agent.state import State
from veridraw.types import Attempt, Reason, Result, Status, Stop

_WITHOUT_FAULT = (Reason.NOTHING_TO_DRAW, Reason.CANNOT_DRAW, Reason.UNSURE)
"""These end a run before its first image, though nothing has broken."""


def result_of(state: State, models: dict[str, str]) -> Result:
    refused = bool(state.stop and state.stop.reason == Reason.REFUSED)
    best, plan = None if refused else state.best, state.plan
    stop = None if state.passed and not refused else state.stop
    if plan:
        plan = plan.model_copy(update={"notes": plan.notes + state.notes})
    return Result(
        run_id=state.run_id,
        text=state.text,
        status=_status(stop, best),
        reason=_reason(stop, best) if stop else None,
        stop=stop,
        image=best.image if best else None,
        plan=plan,
        verdict=best.verdict if best else None,
        attempts=state.attempts,
        models=models,
        usage=state.usage,
        alt_text=wording.alt_text(plan, best.verdict) if best and plan else "",
        credit=best.credit if best else None,
    )


def _status(stop: Stop | None, best: Attempt | None) -> Status:
    if not stop:
        return "verified" if best and best.verdict.passed else "failed"
    if stop.reason == Reason.REFUSED:
        return "refused"
    if stop.reason in (Reason.BACKEND_FAILED, Reason.BACKEND_DOWN):
        return "failed"
    return "unverified" if best or stop.reason in _WITHOUT_FAULT else "failed"


def _reason(stop: Stop, best: Attempt | None) -> str:
    problems = [one for one in (best.verdict.problems if best else []) if stop.message not in one.question]
    if not problems:
        return stop.message
    wrong = "; ".join(f"{one.question} ({one.outcome}: {one.observed})" for one in problems)
    return f"{stop.message} Still wrong: {wrong}"
