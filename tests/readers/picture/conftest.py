"""Pages for the tests, set by Typst in its own fonts: a different printer from the one that the networks learnt on."""

import json
from io import BytesIO

import pytest
import typst
from PIL import Image

from tests.readers.picture.pages import ROWS, WORDS, columns

PAGE = """
#set page(width: 150mm, height: auto, margin: 10mm, fill: white)
#set text(font: "Libertinus Serif", size: 12pt)
#let puzzle(rows: json(bytes(sys.inputs.rows)), font: "DejaVu Sans Mono", pitch: 7.5mm, ..style) = grid(
  columns: (pitch,) * rows.first().len(), rows: pitch, align: center + horizon, ..style,
  ..rows.flatten().map(cell => text(font: font, size: 14pt, cell)),
)
"""


@pytest.fixture(scope="session")
def printed():
    def printed(rows, body="#puzzle()", format="png"):
        inputs = {"rows": json.dumps([list(row) for row in rows])}
        data = typst.compile(
            (PAGE + body).encode(), format=format, ppi=110, sys_inputs=inputs, ignore_system_fonts=True
        )
        return Image.open(BytesIO(data)).convert("RGB") if format == "png" else data

    return printed


@pytest.fixture(scope="session")
def page(printed):
    return printed(ROWS, "#puzzle()\n" + columns(WORDS))
