"""New puzzles as the Make view shows them, which is with what their sheets will say."""

from collections.abc import Sequence

from wordsearch.model import Puzzle
from wordsearch.web import replies
from wordsearch.writers.sheet_options import SheetOptions
from wordsearch.writers.sheets.contents import Sheet, sheets_of
from wordsearch.writers.worksheets import worksheets


def previews(
    puzzles: Sequence[Puzzle], directions: str, message: str | None, options: SheetOptions
) -> list[replies.Preview]:
    sheets = sheets_of(worksheets(puzzles, directions, message), options)
    pupils, keys = sheets[: len(puzzles)], sheets[len(puzzles) :]
    return [
        replies.Preview(replies.puzzle_of(puzzle), [each.cells for each in key.answers], _text(pupil), _text(key))
        for puzzle, pupil, key in zip(puzzles, pupils, keys, strict=True)
    ]


def _text(sheet: Sheet) -> replies.SheetText:
    return replies.SheetText(sheet.title, [entry.text for entry in sheet.entries], sheet.notes)
