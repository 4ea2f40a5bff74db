"""Prompt templates, as files, and the starting exemplars."""

import json
from typing import Any

import jinja2

_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("veridraw", "prompts"),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
# Users' text enters a prompt as a JSON string, so that it cannot close its own quotes.
_templates.filters["quoted"] = lambda value: json.dumps(value, ensure_ascii=False)


def as_json(**fields: str) -> str:
    return json.dumps(fields, ensure_ascii=False)


def render(name: str, **values: Any) -> str:
    return _templates.get_template(f"{name}.j2").render(**values).strip()
