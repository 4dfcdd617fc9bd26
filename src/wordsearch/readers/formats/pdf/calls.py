"""PDFium's functions that are called for every glyph or object, declared so that a call costs half as much.

Handles are plain numbers here, so they can also be the keys of a dictionary.
"""

from ctypes import PYFUNCTYPE, c_double, c_int, c_void_p, cast
from typing import Any

from pypdfium2 import raw


def address(pointer: Any) -> int:
    return cast(pointer, c_void_p).value or 0


def _declared(function: Any, *arguments: Any, result: Any = c_int) -> Any:
    """With no `arguments` named, none is checked: each must be a ctypes object or a small number."""
    quick = PYFUNCTYPE(result)(address(function))
    quick.argtypes = arguments or None  # type: ignore[assignment]
    return quick


page_object = _declared(raw.FPDFPage_GetObject, result=c_void_p)
form_object = _declared(raw.FPDFFormObj_GetObject, result=c_void_p)
object_type = _declared(raw.FPDFPageObj_GetType, c_void_p)
mark_count = _declared(raw.FPDFPageObj_CountMarks, c_void_p)
segment_count = _declared(raw.FPDFPath_CountSegments, c_void_p)

object_bounds = _declared(raw.FPDFPageObj_GetBounds)
fill_colour = _declared(raw.FPDFPageObj_GetFillColor)
render_mode = _declared(raw.FPDFTextObj_GetTextRenderMode)
font = _declared(raw.FPDFTextObj_GetFont, result=c_void_p)

char_code = _declared(raw.FPDFText_GetUnicode)
char_is_unmapped = _declared(raw.FPDFText_HasUnicodeMapError)
char_object = _declared(raw.FPDFText_GetTextObject, result=c_void_p)
char_origin = _declared(raw.FPDFText_GetCharOrigin)
char_box = _declared(raw.FPDFText_GetLooseCharBox)
char_matrix = _declared(raw.FPDFText_GetMatrix)
char_size = _declared(raw.FPDFText_GetFontSize, result=c_double)
