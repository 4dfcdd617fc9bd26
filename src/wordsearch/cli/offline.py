"""`-o puzzle.html`: one file that plays offline."""

from typing import Any

from wordsearch import Puzzle
from wordsearch.cli.output import note_unused


def offline_file(puzzle: Puzzle, options: dict[str, Any], **rules: Any) -> bytes:
    """The file's content, with a note on those of the command's `options` that it has no use for."""
    from wordsearch.writers.playable import playable

    content = playable(
        puzzle, listed=options.get("list"), language=options.get("language"), message=options.get("message"), **rules
    )
    note_unused(options, used=("case", "language", "list"))
    return content
