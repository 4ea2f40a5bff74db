"""A conversation about pictures. Every chat front end uses this one."""

import re
import secrets
import threading
from collections.abc import Generator
from pathlib import Path
from typing import Any, Literal, get_args

from filelock import FileLock
from pydantic import BaseModel

from veridraw import files, images, prompts
from veridraw.agent.events import Event, Finished
from veridraw.errors import InputError
from veridraw.illustrator import Illustrator
from veridraw.language import followup
from veridraw.language.words import cleaned, is_english
from veridraw.memory.runs import new_id
from veridraw.settings import validated
from veridraw.types import Plan, Result, Verdict

_HELP = (
    'Describe a picture, or paste a recipe or a step. Then ask about it, or change it: "make it three", "no parsley".'
)
_CHECK = re.compile(
    r"^(?:please )?(?:check|verify|is this|does (?:this|it) show)\b(?: (?:that|if|whether) (?:this|it) "
    r"(?:is|shows))?(?: this(?= ?:))?:? *",
    re.I,
)
_FIX = re.compile(
    r"^(?:please )?(?:fix|repair|correct)(?: (?:this|it))?(?: (?:image|picture))?[:.,]? *(?:(?:so (?:that "
    r")?)?it (?:should (?:be|show)|shows|is) )?",
    re.I,
)
_THUMBS_DOWN = re.compile(
    r"(?:👎.?|thumbs[ -]down|(?:no,? )?(?:that|this|it)(?:['’]s| is) (?:wrong|not right))[.!]*", re.I
)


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
    last = next((turn for turn in reversed(earlier) if turn.image), None)
    plan = next(
        (turn.result.plan for turn in reversed(earlier) if turn.result and turn.result.plan and turn.image), None
    )
    shown = str(upload) if isinstance(upload, str | Path) else None
    if upload is not None and not message.strip():
        yield Turn(
            message="", image=shown, reply='Ask about this picture, or say "check:" or "fix:" and what it should show.'
        )
        return
    said = cleaned(message)
    if _THUMBS_DOWN.fullmatch(said) and last and last.result:
        forgotten = art.thumbs_down(last.result.run_id)
        yield Turn(message=said, reply=f"{'I will not learn from that picture. ' * forgotten}Tell me what to change.")
        return
    picture = upload if upload is not None else last.image if last else None
    if (
        picture is not None
        and (asked := _CHECK.match(said))
        and (upload is not None or asked[0].lower().startswith(("check", "verify")))
    ):
        verdict = art.check(picture, said[asked.end() :].strip("? ") or plan)
        yield Turn(message=said, image=shown, verdict=verdict, reply=account(verdict))
        return
    intent, english = _understood(art, said, plan)
    if intent == "question" and picture is not None:
        yield Turn(message=said, image=shown, reply=_answer(art, picture, english))
        return
    if intent == "chatter" or intent == "question" or (intent == "again" and not plan):
        yield Turn(message=said, reply=_HELP if not plan else "Tell me what to change, or describe another picture.")
        return
    fix = _FIX.match(said)
    if picture is not None and (fix or upload is not None):
        wish = said[fix.end() :] if fix else said
        if not wish and not plan:
            yield Turn(message=said, image=shown, reply='Say what it should show, as in "fix: three red apples".')
            return
        editing = intent == "change" and not fix
        known = followup.amend(Plan(visual_prompt="", checks=[]), english) if editing else None if wish else plan
        said, options = wish or said, options | {"image": picture, "edit": editing, "plan": known}
    elif plan and intent in ("change", "again"):
        # New seeds, or "again" would give the same picture.
        seed = (options.get("seed") or 0) + sum(turn.result.usage.images for turn in earlier if turn.result)
        options |= {
            "plan": followup.amend(plan, english) if intent == "change" else plan,
            "seed": seed,
            "literal": False,
        }
    for event in art.stream(said, **options):
        yield event
        if isinstance(event, Finished):
            result = event.result
            yield Turn(
                message=cleaned(message), image=result.image, result=result, verdict=result.verdict, reply=_told(result)
            )


def _understood(art: Illustrator, said: str, plan: Plan | None) -> tuple[followup.Intent, str]:
    """The rules know the usual follow-ups. A capable LLM is asked about short messages that they take for new."""
    intent = followup.intent(said)
    if (
        not plan
        or intent != "new"
        or len(said) > 300
        or (is_english(said) and art.studio.llm_is_local)
        or art.studio.chat.tiny
    ):
        return intent, said
    from langchain_core.messages import HumanMessage, SystemMessage

    from veridraw.models.chat import json_in

    fields = {"intent": {"type": "string", "enum": list(get_args(followup.Intent))}, "english": {"type": "string"}}
    schema = {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
    found = json_in(
        art.studio.chat.for_json(
            [SystemMessage(prompts.render("followup", prompt=plan.visual_prompt)), HumanMessage(said)], schema
        )
    )
    usable = (
        found.get("intent") in get_args(followup.Intent)
        and isinstance(found.get("english"), str)
        and found["english"].strip()
    )
    return (found["intent"], found["english"][:600]) if usable else (intent, said)


def _answer(art: Illustrator, picture: images.Source, question: str) -> str:
    if re.match(r"(?:is|are|does|do|has|have)\b(?!.* or )", question, re.I):
        verdict = art.check(picture, questions=[question])
        unsure = all(one.outcome != "fail" or one.observed == "unsure" for one in verdict.problems)
        return "Yes." if verdict.passed else "I cannot tell for sure." if unsure else "No."
    answer = art.studio.verifier.look(images.load(picture), question)
    return f"{answer[0].upper()}{answer[1:]}. (That is the vision model's answer, not a verified one.)"


def account(verdict: Verdict) -> str:
    """What was verified and what was not."""
    passed = [finding.question for finding in verdict.findings if finding.required and finding.outcome == "pass"]
    lines = ["Verified." if verdict.passed else "NOT verified."]
    lines += [f"Passed: {' '.join(passed)}"] * bool(passed)
    return "\n".join(lines + [f"{one.outcome.title()}: {one.question} ({one.observed})" for one in verdict.problems])


def _told(result: Result) -> str:
    if not result.verdict:
        return f"There is no picture ({result.status}). {result.reason}"
    lines = [account(result.verdict)]
    if result.attempts[0].action == "check_upload" and result.image != result.attempts[0].image:
        final = next(attempt for attempt in result.attempts if attempt.image == result.image)
        while final.source is not None:
            final = result.attempts[final.source]
        anew = final.action in ("generate_image", "guide_layout")
        lines.append(f"Your picture did not pass, so {'this one was drawn anew' if anew else 'it was repaired'}.")
    if result.reason:
        lines.append(result.reason.partition(" Still wrong:")[0])
    return "\n".join(lines + [f"Credit: {result.credit}"] * bool(result.credit))
