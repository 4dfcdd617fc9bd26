"""Lengths and transforms in an SVG."""

import math
import re
from typing import NamedTuple

_NUMBER = r"[-+]?(?:\d{1,20}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d{1,2})?"
_LENGTH = re.compile(rf"({_NUMBER})(%|[a-z]*)")
_OPERATION = re.compile(r"(matrix|translate|scale|rotate|skewX|skewY)\s*\(([^()]*)\)")
_PIXELS = {"pt": 96 / 72, "pc": 16.0, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96.0, "rem": 16.0}


class Matrix(NamedTuple):
    """In the order of SVG's own `matrix(a b c d e f)`."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @property
    def scale(self) -> float:
        """Of the height of upright text."""
        return math.hypot(self.c, self.d)

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def after(self, inner: "Matrix") -> "Matrix":
        turn = self._replace(e=0, f=0)
        return Matrix(*turn.point(inner.a, inner.b), *turn.point(inner.c, inner.d), *self.point(inner.e, inner.f))


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def lengths(text: str | None, em: float = 16, whole: float = 0) -> list[float]:
    """In pixels. `whole` is what 100% comes to."""
    units = _PIXELS | {"em": em, "ex": em / 2, "%": whole / 100}
    return [float(number) * units.get(unit, 1) for number, unit in _LENGTH.findall(text)] if text else []


def length(text: str | None, default: float = 0, whole: float = 0) -> float:
    return next(iter(lengths(text, whole=whole)), default)


def view_box(text: str | None) -> Area | None:
    numbers = lengths(text)
    return Area(*numbers) if len(numbers) == 4 and min(numbers[2:]) > 0 else None


def fitted(view: Area, port: Area) -> Matrix:
    """What sets the view in the middle of the port, as large as it fits."""
    scale = min(port.width / view.width, port.height / view.height)
    x = port.x + (port.width - scale * view.width) / 2 - scale * view.x
    y = port.y + (port.height - scale * view.height) / 2 - scale * view.y
    return Matrix(scale, 0, 0, scale, x, y)


def transformed(outer: Matrix, transform: str) -> Matrix:
    for name, arguments in _OPERATION.findall(transform):
        outer = outer.after(_operation(name, lengths(arguments)))
    return outer


def _operation(name: str, numbers: list[float]) -> Matrix:
    match name, numbers:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*numbers)
        case "translate", [x, *y]:
            return Matrix(e=x, f=y[0] if y else 0)
        case "scale", [x, *y]:
            return Matrix(a=x, d=y[0] if y else x)
        case "rotate", [degrees]:
            cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            return Matrix(cos, sin, -sin, cos)
        case "rotate", [degrees, x, y]:
            return Matrix(e=x, f=y).after(_operation(name, [degrees])).after(Matrix(e=-x, f=-y))
        case "skewX", [degrees]:
            return Matrix(c=math.tan(math.radians(degrees)))
        case "skewY", [degrees]:
            return Matrix(b=math.tan(math.radians(degrees)))
    return Matrix()
