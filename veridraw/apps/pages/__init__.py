"""The HTML reports. Every value is escaped, and they load nothing from anywhere else."""

from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2

from veridraw import files, images


def relative(image: str) -> str:
    return f"images/{quote(Path(image).name)}"


_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("veridraw.apps", "pages"), autoescape=True, undefined=jinja2.StrictUndefined
)
_templates.filters |= {"inline": images.data_url, "relative": relative}


def write(path: Path, template: str, **values: Any) -> None:
    with files.replacing(path) as file:
        for part in _templates.get_template(f"{template}.html").generate(**values):
            file.write(part.encode(errors="replace"))
