"""Checkpoints of format 1, which kept a whole run in one channel, as today's channels."""

from typing import Any

from veridraw.agent.state import State
from veridraw.requirements import derive
from veridraw.requirements.from_checks import requirements_for
from veridraw.types import Check, Plan, Reason, Stop

_REASONS = {"unverified": Reason.STUCK, "refused": Reason.REFUSED, "failed": Reason.BACKEND_FAILED}


def upgraded(channels: dict[str, Any]) -> dict[str, Any] | None:
    """None for a checkpoint that needs no change."""
    if "run" not in channels or "run_id" in channels:
        return None
    run = channels["run"]
    state = State.model_validate(run | {"run_id": run["id"], "exemplars": []})
    if run["ending"]:
        state.stop = Stop(reason=_REASONS[run["ending"]], message=run["reason"])
    if "branch:to:screen" in channels:
        state.plan = None  # It is only a draft, which lacks most of its checks.
    if state.plan:
        state.plan.checks = _with_wishes(state.plan)
    state.approved = bool(state.move or state.candidates or state.attempts)
    state.notes = [] if state.plan else state.notes
    return state.model_dump(mode="json")


def _with_wishes(plan: Plan) -> list[Check]:
    """The same checks. Without a `wish`, a revision could not stress a count, a side or a colour."""

    def essence(check: Check) -> tuple[str, ...]:
        return check.kind, check.subject, check.relation, check.other, check.expected

    derived = derive.checks_for(requirements_for(plan.checks, plan.scene.links))
    wishes = {essence(check): check.wish for check in derived if check.kind not in ("question", "open", "unchecked")}
    return [check.model_copy(update={"wish": wishes.get(essence(check), check.claim)}) for check in plan.checks]
