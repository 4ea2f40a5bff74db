"""A conversation about pictures. Every chat front end uses this one."""

import re
import secrets
import threading
from collections.abc import Generator
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock
from pydantic import BaseModel

from veridraw import files, images
from veridraw.agent.events import Event, Finished
from veridraw.errors import InputError
from veridraw.illustrator import Illustrator
from veridraw.memory.runs import new_id
from veridraw.settings import validated
from veridraw.texts import cleaned
from veridraw.types import Plan, Reason, Result, Verdict

_HELP = (
    'Describe a picture, or paste a recipe or a step. Then ask about it, or change it: "make it three", "no parsley".'
)
_COMMAND = re.compile(r"(?is)(check|fix) ?:(.*)")
"""With a colon, these are commands, and no model has to guess."""
_THUMBS_DOWN = "👎"


class Turn(BaseModel):
    """A message and its reply. It is the last event of `Conversation.send`."""

    type: Literal["turn"] = "turn"
    message: str
    reply: str
    image: str | None = None
    result: Result | None = None
    verdict: Verdict | None = None


class Transcript(BaseModel):
    version: Literal[1] = 1
    turns: list[Turn] = []


class Conversation:
    def __init__(self, art: Illustrator, id: str | None = None, **options: Any) -> None:
        """`options` apply to every drawing."""
        self.art, self.id, self.options = art, id or new_id(), options
        if not re.fullmatch(r"[\w-]{1,64}", self.id, re.ASCII):
            raise InputError("A conversation's name may have only letters, digits, - and _.")
        self.folder = art.settings.home / "conversations" / self.id

    @staticmethod
    def ids(art: Illustrator) -> list[str]:
        """The most recently used first."""
        found = (art.settings.home / "conversations").glob("*/transcript.json")
        return [path.parent.name for path in sorted(found, key=lambda path: -path.stat().st_mtime)]

    @property
    def turns(self) -> list[Turn]:
        path = self.folder / "transcript.json"
        return validated(Transcript, files.read_json(path), f"conversation in {path}:").turns if path.exists() else []

    def send(
        self, message: str, image: images.Source | None = None, cancel: threading.Event | None = None
    ) -> Generator[Event | Turn, None, None]:
        """The events of any drawing, and then the `Turn`, which is stored."""
        upload = None
        if image is not None:
            upload = str(
                files.write(self.folder / f"{secrets.token_hex(6)}.png", images.encode(images.load(image), "png"))
            )
        for event in respond(self.art, self.turns, message, upload, cancel=cancel, **self.options):
            if isinstance(event, Turn):
                self.folder.mkdir(parents=True, exist_ok=True)
                with FileLock(self.folder / "lock"):
                    files.write(
                        self.folder / "transcript.json", Transcript(turns=[*self.turns, event]).model_dump_json()
                    )
            yield event


def respond(
    art: Illustrator, earlier: list[Turn], message: str, upload: images.Source | None = None, **options: Any
) -> Generator[Event | Turn, None, None]:
    """Answers one message, for clients that keep the history themselves."""
    shown = str(upload) if isinstance(upload, str | Path) else None
    if upload is not None and not message.strip():
        reply = 'Ask about this picture, or say "check:" or "fix:" and what it should show.'
        yield Turn(message="", image=shown, reply=reply)
        return
    said, pictures = cleaned(message), [turn for turn in earlier if turn.image]
    last = pictures[-1] if pictures else None
    picture = upload if upload is not None else last.image if last else None
    plan = next((turn.result.plan for turn in reversed(pictures) if turn.result and turn.result.plan), None)
    is_own = upload is not None or bool(last and not last.result)
    intent, wish, changed = _understood(art, said, None if is_own else plan) if picture else ("new", said, None)
    if doubts := [
        doubt for doubt in (changed.doubts if changed else []) if is_own or not plan or doubt not in plan.doubts
    ]:
        yield Turn(message=said, image=shown, reply=f"I could not tell for sure what to change. {' '.join(doubts)}")
        return
    if intent == "undo" and len(pictures) > 1:
        yield pictures[-2].model_copy(update={"message": said, "reply": "Back to the picture before."})
        return
    if picture is not None and intent == "check" and (against := wish or plan):
        verdict = art.check(picture, against)
        yield Turn(message=said, image=shown, verdict=verdict, reply=account(verdict))
        return
    if answer := _reply_in_words(art, intent, wish, picture, last, plan):
        yield Turn(message=said, image=shown, reply=answer)
        return
    if intent == "fix" or (intent == "new" and upload is not None):
        options |= {"image": picture, "plan": None if wish else plan}
    elif intent == "change" and is_own:
        options |= {"image": picture, "edit": True, "plan": changed}
    elif intent in ("change", "again"):
        # New seeds, or "again" would give the same picture.
        seed = (options.get("seed") or 0) + sum(turn.result.usage.images for turn in earlier if turn.result)
        options |= {"plan": changed or plan, "seed": seed, "literal": False}
    for event in art.stream(wish or said, **options):
        yield event
        if isinstance(event, Finished):
            result = event.result
            yield Turn(message=said, image=result.image, result=result, verdict=result.verdict, reply=_told(result))


def _understood(art: Illustrator, said: str, plan: Plan | None) -> tuple[str, str, Plan | None]:
    """The message's intent, the part of it that describes a picture, and the plan after any change."""
    if command := _COMMAND.fullmatch(said):
        return command[1].lower(), command[2].strip(), None
    if said.startswith(_THUMBS_DOWN) and len(said) <= 2:
        return "wrong", said, None
    intent, changed = art.follow_up(plan, said)
    if intent in ("check", "fix") and art.plan(said, literal=True).question:
        return intent, "", None
    return intent, said, changed


def _reply_in_words(
    art: Illustrator, intent: str, wish: str, picture: images.Source | None, last: Turn | None, plan: Plan | None
) -> str | None:
    """None when the message calls for a picture."""
    if picture is not None and intent == "question":
        verdict = art.check(picture, Plan(visual_prompt="", checks=art.checks_for([wish])))
        unsure = all(one.outcome != "fail" or one.observed == "unsure" for one in verdict.problems)
        if verdict.passed:
            return "Yes."
        return "I cannot tell for sure." if unsure else "No."
    if picture is not None and intent == "query":
        answer = art.backends.verifier.look(images.load(picture), wish)
        return f"{answer[0].upper()}{answer[1:]}. (That is the vision model's answer, not a verified one.)"
    if intent == "wrong" and last and last.result and art.thumbs_down(last.result.run_id):
        return "I will not learn from that picture. Tell me what to change."
    if intent in ("check", "fix") and not wish and not plan:
        return f'Say what it should show, as in "{intent}: three red apples".'
    if intent in ("wrong", "talk", "undo") or (intent == "again" and not plan):
        return "Tell me what to change, or describe another picture."
    return None


def account(verdict: Verdict) -> str:
    """What was verified and what was not."""
    passed = [finding.question for finding in verdict.findings if finding.required and finding.outcome == "pass"]
    lines = ["Verified." if verdict.passed else "NOT verified."]
    lines += [f"Passed: {' '.join(passed)}"] * bool(passed)
    return "\n".join(lines + [f"{one.outcome.title()}: {one.question} ({one.observed})" for one in verdict.problems])


def _told(result: Result) -> str:
    if result.stop and result.stop.reason == Reason.NOTHING_TO_DRAW:
        return f"{result.why} {_HELP}"
    if not result.verdict:
        return f"There is no picture ({result.status}). {result.reason}"
    lines = [account(result.verdict)]
    if result.attempts[0].action == "check_upload" and result.image != result.attempts[0].image:
        final = next(attempt for attempt in result.attempts if attempt.image == result.image)
        while final.source is not None:
            final = result.attempts[final.source]
        anew = final.action in ("generate_image", "guide_layout")
        lines.append(f"Your picture did not pass, so {'this one was drawn anew' if anew else 'it was repaired'}.")
    if result.plan and result.plan.set_aside:
        lines.append(f"Set aside: {result.plan.account()['Set aside']}")
    if result.why:
        lines.append(result.why)
    return "\n".join(lines + [f"Credit: {result.credit}"] * bool(result.credit))
