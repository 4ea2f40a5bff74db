"""The small planner: a tuned model that writes a plan line by line, and then looks for what it missed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from veridraw.agent.budget import Budget, Stopped
from veridraw.agent.planners import small_format
from veridraw.agent.planners.base import Brief
from veridraw.agent.planners.small_format import GENRES, SECOND_LOOK
from veridraw.models.remote import explained
from veridraw.reading import guard, lines
from veridraw.reading.examples import reading_from
from veridraw.reading.patching import patched
from veridraw.reading.reading import Patch, Reading
from veridraw.texts import sentences
from veridraw.types import Reason
from veridraw.words import content

if TYPE_CHECKING:
    from veridraw.models.decoding import Written

FOREIGN = "The planner is not dependable in this language. Write in English, or use a larger --llm."
UNSURE = "The small planner is unsure of its reading. Say it more plainly, or use a larger --llm."
_TOO_LONG = "The text is too long for the small planner. Shorten it, or use a larger --llm."
_HEAD, _TAIL = 1600, 800
"""The characters that it reads at each end of a long text."""
_MOST_TOKENS = 400
# A plan is in doubt under these probabilities, which were chosen on `evals/requests/development.jsonl`. A caption and a
# question are also asked in the user's own words, so less hangs on ours. A riddle's answer is mostly a guess.
_LEAST_FOR_A_WORD = {"caption": 0.15, "question": 0.1, "request": 0.4, "topic": 0.6}
_LEAST_FOR_THE_LOOK = {"caption": 0.5}


@dataclass(frozen=True)
class SmallPlanner:
    device: str | None = None
    uses_exemplars: bool = False

    def read(self, brief: Brief, budget: Budget) -> Reading:
        text = _shortened(brief.text)
        prompt = small_format.to_read(text, brief.context[-600:])
        [written] = self._write([(prompt, small_format.plan_grammar(text, GENRES))], budget)
        reading = _reading_in(written)
        if text != brief.text and reading.genre in ("recipe", "step", "topic"):
            reading.set_aside.append(brief.text[_HEAD:-_TAIL])
        elif text != brief.text:
            reading.doubts.append(_TOO_LONG)
        if reading.genre == "caption" and not reading.doubts:
            reading.visual_prompt = brief.text
        if reading.genre in ("recipe", "step"):
            # Documents quote authors, tags and buttons, too many for it to list. Its second look wanted none of them.
            left = guard.unaccounted(reading, brief.text)
            reading.set_aside += [one for one in left if not (one.startswith("#") and one in brief.text.upper())]
        if reading.genre == "request":
            reading.set_aside = _unused(brief.text, reading)
        return reading

    def read_again(self, brief: Brief, first: Reading, faults: Sequence[str], budget: Budget) -> Reading:
        """The same text would give the same plan, so it gets a second look that may not find nothing."""
        text = _shortened(brief.text)
        plan = "".join(f"{line}\n" for line in lines.written(first.requirements))
        prompt = f"{small_format.to_read(text, brief.context[-600:])} {first.genre}\n{plan}{SECOND_LOOK}\n"
        [written] = self._write([(prompt, small_format.missed_grammar(text))], budget)
        if _is_unsure(written):
            return first
        again = patched(first, lines.parsed(_lines(written), first.requirements))
        return again.model_copy(update={"genre": first.genre, "set_aside": first.set_aside})

    def read_questions(self, questions: Sequence[str], budget: Budget) -> list[Reading]:
        return [one.model_copy(deep=True) for one in budget.within(lambda: self._questions(tuple(questions)))]

    @lru_cache(maxsize=256)  # noqa: B019 (the planner is two fields, so keeping it alive costs nothing)
    def _questions(self, questions: tuple[str, ...]) -> list[Reading]:
        """People ask the same questions of many pictures."""
        genres = ("question", "foreign")
        asks = [
            (small_format.to_read(one), small_format.plan_grammar(one, genres)) for one in map(_shortened, questions)
        ]
        return [_reading_in(written) for written in self._decode(asks)]

    def follow(self, current: Reading, message: str, faults: Sequence[str], budget: Budget) -> Patch:
        plan, message = list(lines.written(current.requirements)), _shortened(message)
        if current.transparent:
            plan.append("shape: transparent")
        ask = (small_format.to_follow(plan, message), small_format.patch_grammar(plan, message))
        [written] = self._write([ask], budget)
        intent, *rest = _lines(written)
        if intent == "foreign":
            return Patch(intent="change", doubts=[FOREIGN])
        if intent == "question" and written.chances[0] < 0.9:
            intent = "query"  # A free answer suits any question, and a yes or no does not.
        patch = lines.parsed(rest, current.requirements)
        return Patch.model_validate(dict(patch) | {"intent": intent, "doubts": [UNSURE] if _is_unsure(written) else []})

    def revise(self, prompt: str, failures: Sequence[str], budget: Budget) -> str:
        [written] = self._write([(small_format.to_revise(prompt[:600], failures), small_format.PROMPT_GRAMMAR)], budget)
        return "" if written.cut_off else written.text.strip()

    def _write(self, asks: Sequence[tuple[str, str]], budget: Budget) -> "list[Written]":
        replies = budget.within(lambda: self._decode(asks))
        for reply in replies:
            budget.usage.llm_calls += 1
            budget.count_tokens(reply.input_tokens, len(reply.pieces))
        return replies

    def _decode(self, asks: Sequence[tuple[str, str]]) -> "list[Written]":
        from veridraw.models import small
        from veridraw.models.decoding import Ask

        with explained("planner"):
            return small.load(self.device).write([Ask(prompt, grammar, _MOST_TOKENS) for prompt, grammar in asks])


def _shortened(text: str) -> str:
    """A long text's two ends, where its title and any wishes about the picture usually stand."""
    if len(text) <= _HEAD + _TAIL:
        return text
    return f"{text[:_HEAD]}\n{text[-_TAIL:]}"


def _lines(written: "Written") -> list[str]:
    """A line that was cut off is left out."""
    return [line.strip() for line in written.text.split("\n")[:-1] if line.strip()]


def _is_unsure(written: "Written") -> bool:
    line, genre = "", written.text.split()[0]
    for_a_word, for_the_look = _LEAST_FOR_A_WORD.get(genre, 0.3), _LEAST_FOR_THE_LOOK.get(genre, 0.7)
    for piece, chance in zip(written.pieces, written.chances, strict=True):
        least = for_the_look if line.startswith(SECOND_LOOK.rstrip(":")) else for_a_word
        # Which line comes next is often a free choice, and so is a garnish. The guard watches the asides.
        if line and not line.startswith(("extra", "aside")) and chance < least:
            return True
        line = "" if piece.endswith("\n") else line + piece
    return written.cut_off


def _reading_in(written: "Written") -> Reading:
    genre, *plan = _lines(written)
    try:
        reading = reading_from(genre, [] if genre == "nothing" else plan)
    except ValueError as error:
        raise Stopped(Reason.UNUSABLE_PLAN, "The small planner's plan cannot be used. Reword the text.") from error
    if genre == "foreign":
        reading.doubts.append(FOREIGN)
    elif _is_unsure(written):
        reading.doubts.append(UNSURE)
    return reading


def _unused(text: str, reading: Reading) -> list[str]:
    """The model names only the literals that it sets aside. People are also shown each sentence that gave nothing."""
    fields: list[Any] = [one.model_dump(exclude={"kind", "id", "of", "other", "form"}) for one in reading.requirements]
    used = content(" ".join(str(value) for one in fields for value in one.values()))
    # A literal that the model lost must stay for the guard to find.
    unused = [one for one in sentences(text) if not content(one) & used and not guard.unaccounted(reading, one)]
    return unused + [one for one in reading.set_aside if not any(one in sentence for sentence in unused)]
