"""The SVG shapes that `sketch` builds its own art from."""

from PIL import ImageColor

from veridraw.colours import as_hex


def document(body: str, width: float = 100, height: float = 100) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>'


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return as_hex(*(round(first + (second - first) * share) for first, second in pairs))


def ellipse(x: float, y: float, across: float, down: float, fill: str, more: str = "") -> str:
    return f'<ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{across:.2f}" ry="{down:.2f}" fill="{fill}" {more}/>'


def rect(x: float, y: float, width: float, height: float, fill: str, radius: float = 0, more: str = "") -> str:
    return (
        f'<rect x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}" rx="{radius}" fill="{fill}" {more}/>'
    )


def path(outline: str, fill: str, more: str = "") -> str:
    return f'<path d="{outline}" fill="{fill}" {more}/>'


def stroke(outline: str, colour: str, width: float, more: str = "") -> str:
    return path(outline, "none", f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round" {more}')
