"""One HTML file that plays and races offline. It holds the page's own Race view, and every opponent's search."""

import gzip
import json
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from typing import Unpack

from wordsearch.assist.race import PACES, race_plan
from wordsearch.assist.solution import solve
from wordsearch.languages import Language, LanguageLike
from wordsearch.model import Puzzle, RuleOptions
from wordsearch.writers.data import puzzle_data
from wordsearch.writers.playable import linking
from wordsearch.writers.sheet_options import Listed, SheetOptions
from wordsearch.writers.sheets.contents import Sheet, sheets_of
from wordsearch.writers.worksheets import Page

STATIC = Path(__file__).parents[2] / "web" / "static"
STYLES = ("base", "controls", "board", "race", "print")
OPPONENTS = ("brute-force", "backtracking", "heuristic")


def playable(
    puzzle: Puzzle,
    challenge: dict[str, object] | None = None,
    *,
    listed: Listed | None = None,
    language: LanguageLike | None = None,
    message: str | None = None,
    **rules: Unpack[RuleOptions],
) -> bytes:
    """The file's content. A puzzle that cannot be raced on is refused.

    A `challenge` has the `algorithm` and `pace` that a `friend` raced against, and their time in seconds. If they were
    answering a challenge, `challenger` is the time that they had to beat.

    `listed` is what the player is shown. The hidden `message` is shown at the end, and "" says that there is none.
    If it is not known, leftover letters that may be one are offered.
    """
    # The plans run at one second a word.
    plans = {name: race_plan(puzzle, name, 1, **rules) for name in OPPONENTS}
    plans["full"] = race_plan(puzzle, "auto", None, **rules)
    options = SheetOptions(list=listed, language=language)
    (sheet,), spoken = sheets_of([Page(puzzle, message=message)], options), options.label_language
    leftovers = solve(puzzle, **rules).message if message is None else None
    offered = {"puzzle": puzzle_data(puzzle), "list": listed, "message": message, "leftovers": leftovers}
    data = json.dumps(offered | {"paces": PACES, "plans": plans, "texts": texts_of(spoken)}, default=vars)
    # Packing keeps the plans short, and the answers from a casual look. `readers/embedded.py` reads the puzzle back.
    packed = b64encode(gzip.compress(data.encode(), mtime=0)).decode()
    script = linking.one_script(STATIC / "js" / "offline.js")
    style = "\n".join(linking.compact(STATIC / "css" / f"{name}.css") for name in STYLES)
    page = Template(Path(__file__).with_name("page.html").read_text("utf-8")).substitute(
        code=escape(spoken.code),
        direction="rtl" if spoken.leftwards else "ltr",
        title=escape(puzzle.title or spoken.labels["untitled"]),
        no_script=escape(spoken.play["no_script"]),
        challenge=escape(json.dumps(challenge)),
        key=_digest(f"{packed}{challenge}"),
        packed=packed,
        without_script=_without_script(sheet),
        race_view=_race_view(),
        icon=b64encode((STATIC / "icon.svg").read_bytes()).decode(),
        script=script,
        script_digest=_digest(script),
        style=style,
        style_digest=_digest(style),
    )
    return page.encode("utf-8", "replace")


def texts_of(language: Language) -> dict[str, str]:
    """What the Race view says, by name."""
    return {**language.labels, **language.play}


def _without_script(sheet: Sheet) -> str:
    """The pupil's sheet, for a viewer that runs no script, such as a mail program's preview."""
    rows = "\n".join("<tr>" + "".join(f"<td>{escape(cell)}" for cell in row) for row in sheet.cells)
    lines = [*(entry.text for entry in sheet.entries), *sheet.notes, *filter(None, [" ".join(sheet.blanks)])]
    items = "\n".join(f'<li dir="auto">{escape(line)}' for line in lines)
    return f"<table>\n{rows}\n</table>\n<ul>\n{items}\n</ul>"


def _race_view() -> str:
    _, view, _ = (STATIC / "index.html").read_text("utf-8").split("<!-- shared with the file that plays offline -->")
    return linking.without_indents(view)


def _digest(text: str) -> str:
    return b64encode(sha256(text.encode()).digest()).decode()
