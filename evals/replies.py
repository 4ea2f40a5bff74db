"""Writes the exact prompts that a capable LLM would get, so that a model with no API here can answer them.

Each prompt goes to OUT/prompts/KEY.txt, and its answer belongs in evals/requests/replies/*.jsonl as `key` and `reply`.
Run it again after answering: a reply that the guard sends back gives a second prompt.
"""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from evals import harness
from veridraw import BackendError
from veridraw.files import read_json_lines


@cache
def stored() -> dict[str, str]:
    paths = (Path(__file__).parent / "requests/replies").glob("*.jsonl")
    return {row["key"]: row["reply"] for path in paths for row in read_json_lines(path)}


class Replayed(BaseChatModel):
    """Finds a reply by what the user's turns say, so that it outlives a reworded system prompt."""

    unanswered: Path | None = None

    @property
    def _llm_type(self) -> str:
        return "replayed"

    def _generate(self, messages: list[Any], stop: Any = None, run_manager: Any = None, **options: Any) -> ChatResult:
        said = [one.text for one in messages if one.type == "human" and not one.text.startswith("Reply in this JSON")]
        key = hashlib.sha256("\n".join(said).encode()).hexdigest()[:12]
        if key in stored():
            return ChatResult(generations=[ChatGeneration(message=AIMessage(stored()[key]))])
        if self.unanswered:
            self.unanswered.mkdir(exist_ok=True)
            (self.unanswered / f"{key}.txt").write_text("\n\n".join(f"[{one.type}]\n{one.text}" for one in messages))
        raise BackendError("No reply is stored for this prompt.")


def main() -> None:
    from evals.planners import planned, rows_of

    args = harness.arguments(__doc__, ["labelled", "fresh", "hard", "public"])
    art = harness.fresh(args, llm=Replayed(unanswered=args.out / "prompts"))
    for name in args.parts:
        for row in rows_of(name, args.data):
            planned(art, row)


if __name__ == "__main__":
    main()
