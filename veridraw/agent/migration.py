"""Checkpoints of format 1, which kept a whole run in one channel, as today's channels."""

from typing import Any

from veridraw.agent.state import State
from veridraw.types import Reason, Stop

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
    state.approved = bool(state.move or state.candidates or state.attempts)
    state.notes = [] if state.plan else state.notes
    return state.model_dump(mode="json")
