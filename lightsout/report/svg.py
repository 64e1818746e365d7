"""A scene as SVG. It uses no ids or styles, which would clash with others in a notebook."""

from html import escape

from lightsout.report.scene import CASE, Box, Polygon, Scene, Shape

_UNIT = 100
_LIGHT_PIXELS, _LONGEST_PIXELS = 56, 640


def svg(scene: Scene, title: str) -> str:
    zoom = min(_LIGHT_PIXELS, _LONGEST_PIXELS / max(scene.width, scene.height))
    width, height = _length(scene.width), _length(scene.height)
    drawn = {tile: "".join(map(_element, tile)) for tile in {tile for _, _, tile in scene.tiles}}
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {width} {height}" '
        f'width="{scene.width * zoom:.0f}" height="{scene.height * zoom:.0f}" '
        'font-family="system-ui, sans-serif" font-weight="600" text-anchor="middle">',
        f"<title>{escape(title)}</title>",
        f'<rect width="{width}" height="{height}" rx="28" fill="{CASE}"/>',
        *(
            f'<g transform="translate({_length(x)} {_length(y)})">{drawn[tile]}</g>'
            for x, y, tile in scene.tiles
        ),
        "</svg>\n",
    ]
    return "\n".join(lines)


def _length(lights: float) -> int:
    return round(lights * _UNIT)


def _element(shape: Shape) -> str:
    if isinstance(shape, Polygon):
        points = " ".join(f"{_length(x)},{_length(y)}" for x, y in shape.points)
        return f'<polygon points="{points}" fill="{shape.colour}"/>'
    if isinstance(shape, Box):
        side = shape.side - shape.stroke
        paint = f'fill="{shape.colour}"'
        if shape.stroke:
            paint = f'fill="none" stroke="{shape.colour}" stroke-width="{_length(shape.stroke)}"'
        return (
            f'<rect x="{_length(shape.x - side / 2)}" y="{_length(shape.y - side / 2)}" '
            f'width="{_length(side)}" height="{_length(side)}" rx="{_length(shape.corner)}" '
            f"{paint}/>"
        )
    return (
        f'<text x="{_length(shape.x)}" y="{_length(shape.y + 0.35 * shape.size)}" '
        f'font-size="{_length(shape.size)}" fill="{shape.colour}">{escape(shape.words)}</text>'
    )
