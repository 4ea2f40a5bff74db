"""What the verifier is asked."""

from pydantic import BaseModel, ConfigDict


class Check(BaseModel):
    """One question about the picture, with the answer that a right picture gives."""

    model_config = ConfigDict(frozen=True)

    id: str
    kind: str = "question"
    """Picks the instrument; docs/verifier.md lists the kinds. Any other is put to the VQA models as it stands."""
    question: str
    expected: str = "yes"
    required: bool = True
    depends_on: list[str] = []
    subject: str = ""
    """The thing that the check is about."""
    relation: str = ""
    other: str = ""
    claim: str = ""
    """The question as a caption: "a red car"."""
    wish: str = ""
    """The requirement in plain words, for people and for prompts: "exactly three pears"."""
