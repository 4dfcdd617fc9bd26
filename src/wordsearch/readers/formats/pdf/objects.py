"""What a PDF's page draws, in order: its pieces of text, and the images and outlines that may picture a grid."""

from collections.abc import Iterator
from ctypes import byref, c_float, c_ulong, c_void_p, cast, create_string_buffer
from typing import Any, NamedTuple

from pypdfium2 import PdfMatrix, raw

from wordsearch.readers.formats.pdf import calls
from wordsearch.readers.formats.pdf.syllables import Span

_GRID_AREA = 0.04  # of the page: two inches square on A4, which is more than a logo takes
_BOX_SEGMENTS = 6  # a rule or a box has no more
_GRID_SEGMENTS = 200  # in the outlines of a small grid's letters
_GRID_SHAPES = 5  # different outlines: a page of tick boxes has fewer
_NO_INK = 0.01  # points, as PDFium has it

Box = tuple[float, float, float, float]  # left, bottom, right, top
Placed = tuple[int, Any]  # an object's handle, and the matrix from its form to the page


class Objects(NamedTuple):
    orders: dict[int, int]  # of drawing, by the handle of each piece of text
    spans: dict[int, Span]  # by order
    may_picture_a_grid: bool


def objects_on(page: Any) -> Objects:
    """To be called before the page's text is loaded, since it changes the objects so that PDFium gives all of it."""
    texts: list[int] = []
    images: list[Placed] = []
    paths: list[Placed] = []
    handles = [calls.page_object(page.raw, at) for at in range(raw.FPDFPage_CountObjects(page.raw))]
    for kind, handle, matrix in _flattened(handles, PdfMatrix()):
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            texts.append(handle)
        elif kind == raw.FPDF_PAGEOBJ_IMAGE:
            images.append((handle, matrix))
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            paths.append((handle, matrix))
    _widen_inkless(texts)
    shown = page.get_bbox()
    pictured = max(sum(_area_within(shown, _bounds(*image)) for image in images), _lettered_area(paths, shown))
    orders = {handle: order for order, handle in enumerate(texts)}
    return Objects(orders, _taken_spans(texts), pictured > _GRID_AREA * _area_within(shown, shown))


def _flattened(handles: list[int], matrix: Any) -> Iterator[tuple[int, int, Any]]:
    """Each object's kind, handle and matrix, with forms replaced by what they draw."""
    for handle in handles:
        kind = calls.object_type(handle)
        if kind != raw.FPDF_PAGEOBJ_FORM:
            yield kind, handle, matrix
            continue
        form, own = _pointer(handle), raw.FS_MATRIX()
        raw.FPDFPageObj_GetMatrix(form, own)
        inner = [calls.form_object(form, c_ulong(at)) for at in range(raw.FPDFFormObj_CountObjects(form))]
        yield from _flattened(inner, PdfMatrix.from_raw(own).multiply(matrix))


def _pointer(handle: int) -> Any:
    return cast(handle, raw.FPDF_PAGEOBJECT)


def _lettered_area(paths: list[Placed], shown: Box) -> float:
    """The area over which outlines are spread, if they are many and varied enough to be a grid's letters."""
    outlines = [(count, path) for path in paths if (count := calls.segment_count(path[0])) > _BOX_SEGMENTS]
    counts = [count for count, _ in outlines]
    if sum(counts) < _GRID_SEGMENTS or (len(set(counts)) < _GRID_SHAPES and max(counts) < _GRID_SEGMENTS):
        return 0
    lefts, bottoms, rights, tops = zip(*(_bounds(*path) for _, path in outlines), strict=True)
    return _area_within(shown, (min(lefts), min(bottoms), max(rights), max(tops)))


def _bounds(handle: int, matrix: Any) -> Box:
    sides = [c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(_pointer(handle), *sides)
    box: Box = matrix.on_rect(*(side.value for side in sides))
    return box


def _area_within(shown: Box, box: Box) -> float:
    width = min(shown[2], box[2]) - max(shown[0], box[0])
    height = min(shown[3], box[3]) - max(shown[1], box[1])
    return max(0, width) * max(0, height)


def _widen_inkless(texts: list[int]) -> None:
    """PDFium passes over text whose font gives it no width of ink, as LibreOffice's does for a lone emoji."""
    left, right, unused = c_float(), c_float(), c_float()
    sides = byref(left), byref(unused), byref(right), byref(unused)
    for handle in texts:
        calls.object_bounds(c_void_p(handle), *sides)
        if right.value - left.value < _NO_INK:
            # Its bounds are worked out anew when it is moved, and then take in the pen that outlines it.
            pointer = _pointer(handle)
            mode = raw.FPDFTextObj_GetTextRenderMode(pointer)
            raw.FPDFTextObj_SetTextRenderMode(pointer, raw.FPDF_TEXTRENDERMODE_STROKE)
            raw.FPDFPageObj_SetStrokeWidth(pointer, 1)
            raw.FPDFPageObj_Transform(pointer, 1, 0, 0, 1, 0, 0)
            raw.FPDFTextObj_SetTextRenderMode(pointer, mode)


def _taken_spans(texts: list[int]) -> dict[int, Span]:
    """The spans, with their marks removed: PDFium would misplace their letters, shuffle them and drop emoji."""
    marked = [
        (order, span) for order, handle in enumerate(texts) if calls.mark_count(handle) for span in _spans(handle)
    ]
    for order, span in marked:
        raw.FPDFPageObj_RemoveMark(_pointer(texts[order]), cast(c_void_p(span.mark), raw.FPDF_PAGEOBJECTMARK))
    return dict(marked)


def _spans(handle: int) -> Iterator[Span]:
    """The spans that an object lies in, the innermost last."""
    pointer, length = _pointer(handle), c_ulong()
    for at in range(calls.mark_count(handle)):
        mark = raw.FPDFPageObj_GetMark(pointer, at)
        if raw.FPDFPageObjMark_GetParamBlobValue(mark, b"ActualText", None, 0, length):
            data = create_string_buffer(length.value)
            buffer = cast(data, raw.FPDFPageObjMark_GetParamBlobValue.argtypes[2])
            raw.FPDFPageObjMark_GetParamBlobValue(mark, b"ActualText", buffer, length.value, length)
            yield Span(calls.address(mark), _decoded(data.raw))


def _decoded(data: bytes) -> str:
    """A PDF's string. One in the format's own code page is trusted only as far as that is Latin-1."""
    if data.startswith((b"\xfe\xff", b"\xff\xfe")):
        return data.decode("utf-16", "replace")
    if data.startswith(b"\xef\xbb\xbf"):
        return data.decode("utf-8-sig", "replace")
    return "" if any(0x7F < byte <= 0xA0 for byte in data) else data.decode("latin-1")
