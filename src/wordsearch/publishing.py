"""From word lists to a file to print, with grids that suit the paper."""

from collections.abc import Sequence
from contextlib import suppress
from math import ceil, floor
from typing import Any

from wordsearch import jit
from wordsearch.generator import generate
from wordsearch.generator.books import WordList, book, directions_of
from wordsearch.generator.shapes import Size, shape_of
from wordsearch.model import Puzzle, WordSearchError, limits
from wordsearch.writers.sheets import PICTURES, Proof, SheetOptions, file_of, laid_out
from wordsearch.writers.sheets.fitting import CrowdedError
from wordsearch.writers.worksheets import worksheets


@jit.each_job_alone
def publish(
    lists: Sequence[WordList],
    format: str = "pdf",
    sheet: SheetOptions | None = None,
    *,
    pupils: bool = True,
    keys: bool = True,
    count: int = 1,
    sample: int | None = None,
    seed: int = 0,
    **options: Any,
) -> bytes:
    """The puzzles that `book` makes with these options, drawn with their keys. A picture has only its first page.

    Where no size is given, a grid that is too large for its page is made again at a size that fits.
    """
    sheet = sheet or SheetOptions()
    keys = keys and not (pupils and format in PICTURES)
    # The pupils' pages decide the sizes even if they are left out, so that keys drawn alone are still theirs.
    proof = proof_of(lists, format, sheet, keys=keys, count=count, sample=sample, seed=seed, **options)
    if not pupils:
        proof = laid_out([page for page in proof.pages if page.matches is not None], format, sheet)
    return file_of(proof)


@jit.each_job_alone
def proof_of(
    lists: Sequence[WordList],
    format: str,
    sheet: SheetOptions,
    *,
    keys: bool = True,
    count: int = 1,
    sample: int | None = None,
    seed: int = 0,
    **options: Any,
) -> Proof:
    """New puzzles, laid out as the pupils' pages and then their keys, with smaller grids where those are crowded."""
    limits.enforce(len(lists) * count, limits.BOOK_PUZZLES, "puzzles in a book", "Make several books.")
    options = {"language": sheet.language, "case": sheet.case} | options | {"directions": directions_of(lists, options)}

    def on_paper(puzzles: Sequence[Puzzle]) -> Proof:
        return laid_out(worksheets(puzzles, options["directions"], options.get("message"), keys=keys), format, sheet)

    puzzles = book(lists, count=count, sample=sample, seed=seed, **options)
    try:
        return on_paper(puzzles)
    except CrowdedError as error:
        crowded = error
    sizes = {
        number: _smaller(puzzles[number - 1], largest, is_shaped=options.get("shape") is not None)
        for number, largest in crowded.largest.items()
    }
    if options.get("size") is None and shape_of(options.get("shape")).size is None:
        for number, size in sizes.items():
            if not (remade := _remade(puzzles[number - 1], size, seed + number - 1, options)):
                raise crowded
            puzzles[number - 1] = remade
        return on_paper(puzzles)
    # The user chose the size, so another is only suggested, once it has been tried.
    rows, columns = map(min, zip(*sizes.values(), strict=True))
    with suppress(WordSearchError):
        on_paper(book(lists, count=count, sample=sample, seed=seed, **options | {"size": (rows, columns)}))
        crowded = CrowdedError(crowded.cause, [f"the size {rows}x{columns}", *crowded.remedies], crowded.largest)
    raise crowded


def _smaller(puzzle: Puzzle, largest: Size, is_shaped: bool) -> Size:
    """A size within the largest. A shape keeps its proportions, and a rectangle as many of its cells as it can."""
    height, width = puzzle.grid.height, puzzle.grid.width
    if is_shaped:
        scale = min(largest[0] / height, largest[1] / width)
        return floor(height * scale + 1e-9), floor(width * scale + 1e-9)
    columns = min(largest[1], ceil(height * width / max(1, min(height, largest[0]))))
    return min(largest[0], ceil(height * width / max(1, columns))), columns


def _remade(puzzle: Puzzle, size: Size, seed: int, options: dict[str, Any]) -> Puzzle | None:
    options = options | {"size": size, "seed": seed}
    try:
        return generate(puzzle.words, title=puzzle.title, clues=puzzle.clues, **options)
    except WordSearchError:
        return None
