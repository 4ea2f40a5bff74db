"""Keeps text as text inside Markdown."""

import re


def as_markdown(text: str) -> str:
    """One line that renders as exactly these characters."""
    return re.sub(r"[\\`*_\[\]<>&~|$]|^[#+-]", r"\\\g<0>", " ".join(text.split()))
