"""What a PDF's page draws, in order: its pieces of text, and the images and outlines that may picture a grid."""

from collections.abc import Iterable, Iterator
from ctypes import byref, c_float, c_ubyte, c_ulong, c_void_p, cast
from typing import Any, NamedTuple

from pypdfium2 import raw

from wordsearch.readers.formats.pdf import calls

_GRID_AREA = 0.04  # of the page: two inches square on A4, which is more than a logo takes
_BOX_SEGMENTS = 6  # a rule or a box has no more
_GRID_SEGMENTS = 200  # in the outlines of a small grid's letters
_GRID_SHAPES = 5  # different outlines: a page of tick boxes has fewer
_LONGEST_SPAN = 256  # bytes: more spell out a phrase, whose glyphs say where its words are
_NO_INK = 0.01  # points, as PDFium has it


class Span(NamedTuple):
    """Glyphs whose text the file spells out, as for a syllable whose parts are drawn out of order."""

    mark: int  # tells it from a neighbour with the same text
    text: str


class Objects:
    """To be made before the page's text is loaded, since it changes the objects so that PDFium gives all of it."""

    def __init__(self, page: Any) -> None:
        self.orders: dict[int, int] = {}  # of drawing, by the handle of each piece of text
        self._pictured = 0.0  # the share of the page that images cover
        self._outlines: list[int] = []  # the segments of each
        handles = (calls.page_object(page.raw, at) for at in range(raw.FPDFPage_CountObjects(page)))
        self._add(handles, 1 / max(1, page.get_width() * page.get_height()))
        marked = [(handle, span) for handle in filter(calls.mark_count, self.orders) for span in _spans(handle)]
        self.spans = {self.orders[handle]: span for handle, span in marked if span.text}
        # PDFium would misplace the letters of a span, shuffle them and drop emoji.
        for handle, span in marked:
            raw.FPDFPageObj_RemoveMark(_pointer(handle), cast(span.mark, raw.FPDF_PAGEOBJECTMARK))

    @property
    def may_picture_a_grid(self) -> bool:
        is_varied = len(set(self._outlines)) >= _GRID_SHAPES or max(self._outlines, default=0) >= _GRID_SEGMENTS
        return self._pictured > _GRID_AREA or (is_varied and sum(self._outlines) >= _GRID_SEGMENTS)

    def _add(self, handles: Iterable[int], scale: float) -> None:
        """`scale` turns an area among these objects into a share of the page."""
        left, right, unused = c_float(), c_float(), byref(c_float())
        for handle in handles:
            kind = calls.object_type(handle)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                self.orders[handle] = len(self.orders)
                calls.object_bounds(c_void_p(handle), byref(left), unused, byref(right), unused)
                if right.value - left.value < _NO_INK:
                    _give_width(_pointer(handle))
            elif kind == raw.FPDF_PAGEOBJ_PATH and (segments := calls.segment_count(handle)) > _BOX_SEGMENTS:
                self._outlines.append(segments)
            elif kind == raw.FPDF_PAGEOBJ_IMAGE:
                self._pictured += scale * _enlargement(handle)
            elif kind == raw.FPDF_PAGEOBJ_FORM:
                form = _pointer(handle)
                inner = (calls.form_object(form, c_ulong(at)) for at in range(raw.FPDFFormObj_CountObjects(form)))
                self._add(inner, scale * _enlargement(handle))


def _spans(handle: int) -> Iterator[Span]:
    """The spans that a piece of text lies in, the innermost last."""
    for at in range(calls.mark_count(handle)):
        mark, length, data = raw.FPDFPageObj_GetMark(_pointer(handle), at), c_ulong(), (c_ubyte * _LONGEST_SPAN)()
        if raw.FPDFPageObjMark_GetParamBlobValue(mark, b"ActualText", data, len(data), length):
            yield Span(calls.address(mark), _decoded(bytes(data)[: length.value]) if length.value <= len(data) else "")


def _pointer(handle: int) -> Any:
    return cast(handle, raw.FPDF_PAGEOBJECT)


def _enlargement(handle: int) -> float:
    """The factor by which a form or an image scales areas. An image begins as a square of one point."""
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(_pointer(handle), matrix)
    return float(abs(matrix.a * matrix.d - matrix.b * matrix.c))


def _give_width(text: Any) -> None:
    """PDFium passes over text with no width of ink, such as a lone space or emoji. An outline gives it some."""
    mode = raw.FPDFTextObj_GetTextRenderMode(text)
    raw.FPDFTextObj_SetTextRenderMode(text, raw.FPDF_TEXTRENDERMODE_STROKE)
    raw.FPDFPageObj_SetStrokeWidth(text, 1)
    raw.FPDFPageObj_Transform(text, 1, 0, 0, 1, 0, 0)  # its bounds are worked out anew only when it is moved
    raw.FPDFTextObj_SetTextRenderMode(text, mode)


def _decoded(data: bytes) -> str:
    """Nothing for a string in the format's own code page, so that its glyphs count."""
    if data.startswith((b"\xfe\xff", b"\xff\xfe")):
        return data.decode("utf-16", "replace")
    return data.decode("utf-8-sig", "replace") if data.isascii() or data.startswith(b"\xef\xbb\xbf") else ""
