"""New puzzles as the Make view shows them, which is with what their sheets will say."""

from wordsearch.web import replies
from wordsearch.writers.sheets import Proof
from wordsearch.writers.sheets.contents import Sheet


def previews(proof: Proof) -> list[replies.Preview]:
    count = len(proof.pages) // 2  # the pupils' pages come first, and then their keys
    return [
        replies.Preview(
            replies.puzzle_of(page.puzzle),
            ",".join(page.directions),
            [each.cells for each in key.answers],
            _text(pupil),
            _text(key),
        )
        for page, pupil, key in zip(proof.pages[:count], proof.sheets[:count], proof.sheets[count:], strict=True)
    ]


def _text(sheet: Sheet) -> replies.SheetText:
    return replies.SheetText(sheet.title, [entry.text for entry in sheet.entries], sheet.notes)
