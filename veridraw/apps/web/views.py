"""How a picture, its checks and a run's rounds look. All text goes through labels, which never parse markup."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from nicegui import ui

from veridraw.agent.events import summary_of
from veridraw.types import Attempt, Finding, Plan, Result, Verdict

LOOKS = {
    "pass": ("check_circle", "#1E8E5A"),
    "fail": ("cancel", "#C93A2E"),
    "unknown": ("help", "#B7791F"),
    "skipped": ("remove_circle_outline", "#8A94A3"),
}


def image(source: str, alt: str = "") -> ui.element:
    element = ui.element("img")
    element.props.update(src=source, alt=alt)
    return element


def picture(source: str, verdict: Verdict | None, alt: str = "") -> None:
    """The image, with the boxes that the checks found."""
    with ui.element().classes("picture"):
        image(source, alt)
        boxes = {box: finding.outcome for finding in (verdict.findings if verdict else []) for box in finding.boxes}
        for (left, top, right, bottom), outcome in boxes.items():
            place = f"left:{left:.1%};top:{top:.1%};width:{right - left:.1%};height:{bottom - top:.1%}"
            ui.element().classes("box").style(f"{place};border-color:{LOOKS[outcome][1]}")


def _finding(finding: Finding) -> None:
    icon, colour = LOOKS[finding.outcome]
    with ui.element().classes(f"finding {finding.outcome}"):
        ui.icon(icon, size="22px").style(f"color:{colour}")
        with ui.column().classes("gap-0 grow min-w-0"):
            ui.label(finding.question).classes("words")
            role = "" if finding.required else " · ranks only"
            ui.label(f"{finding.outcome} · {finding.observed}{role}").classes("quiet words").tooltip(
                finding.instrument or "not asked"
            )
        if finding.swatch:
            ui.element().classes("swatch").style(f"background:{finding.swatch}")
        if finding.probability is not None:
            ui.label(f"{finding.probability:.0%}").classes("quiet")


def reading(plan: Plan) -> None:
    """What is required, and what was set aside."""
    for title, said in plan.account().items():
        with ui.column().classes("gap-0"):
            ui.label(title).classes("quiet")
            ui.label(said).classes("words")


def checks(verdict: Verdict) -> None:
    required = [finding for finding in verdict.findings if finding.required]
    with ui.row().classes("items-center gap-3"):
        badge = ui.label("Verified" if verdict.passed else "Not verified").classes("badge")
        badge.style(f"background:{LOOKS['pass' if verdict.passed else 'fail'][1]}")
        ui.label(f"{len(required) - len(verdict.problems)} of {len(required)} required checks passed").classes("quiet")
    for finding in verdict.findings:
        _finding(finding)


def _prompts(attempts: Sequence[Attempt]) -> None:
    """Each round's prompt, with what changed since the last."""
    before: list[str] = []
    for number, attempt in {attempt.round: attempt for attempt in attempts}.items():
        after = attempt.prompt.split()
        with ui.element().classes("diff quiet words"):
            ui.label(f"Round {number}: ").classes("font-bold")
            if attempt.remedy not in ("", "revise"):
                ui.label(summary_of(attempt))
                continue
            for change, a, b, c, d in SequenceMatcher(None, before or after, after).get_opcodes():
                if change in ("replace", "delete"):
                    ui.label(" ".join(before[a:b]) + " ").classes("removed")
                if change != "delete":
                    ui.label(" ".join(after[c:d]) + " ").classes("" if change == "equal" else "added")
        before = after


def run(result: Result, link: Callable[[str], str], dislike: Callable[[], Any]) -> None:
    """A finished run. A click on a candidate shows its own checks."""

    @ui.refreshable
    def shown(attempt: Attempt) -> None:
        with ui.element().classes("pair"):
            with ui.column().classes("gap-2"):
                picture(
                    link(attempt.image),
                    attempt.verdict,
                    result.alt_text if attempt.image == result.image else attempt.prompt,
                )
                with ui.row().classes("gap-2"):
                    for other in result.attempts if len(result.attempts) > 1 else []:
                        thumb = image(link(other.image), f"Round {other.round}").classes("thumb")
                        thumb.style(f"border-color:{'#1F2A37' if other is attempt else 'transparent'}")
                        thumb.on("click", lambda other=other: shown.refresh(other))
            with ui.column().classes("gap-1"):
                checks(attempt.verdict)
                with ui.column().classes("gap-1 mt-2"):
                    if result.plan:
                        reading(result.plan)
                    _prompts(result.attempts)
                    for line in filter(None, (result.why, attempt.credit)):
                        ui.label(line).classes("quiet words")
                name = f"{result.run_id}{'' if attempt.verdict.passed else '.unverified'}{Path(attempt.image).suffix}"
                with ui.row():
                    ui.button(
                        "Download", icon="download", on_click=lambda: ui.download.from_url(link(attempt.image), name)
                    ).props("flat no-caps dense")
                    ui.button("This is wrong", icon="thumb_down", on_click=dislike).props("flat no-caps dense")

    shown(next(attempt for attempt in result.attempts if attempt.image == result.image))
