"""The list that is printed round a pictured grid, with what its owner should know."""

from wordsearch.model import Puzzle
from wordsearch.readers.picture.bystanders import (
    apart_from_the_list,
    is_score_or_clock,
    is_to_fill_in,
    odd_ones_out,
    of_other_puzzles,
    off_the_page,
)
from wordsearch.readers.picture.dewarping import FlatPage
from wordsearch.readers.picture.grids import Sighting
from wordsearch.readers.picture.omissions import has_a_gap, hemmed_in, is_near_edge, is_unreadable, passed_over
from wordsearch.readers.picture.phrases import Phrase, phrases_in
from wordsearch.readers.picture.pixels import Array
from wordsearch.readers.picture.printed import SeenGrid, printed
from wordsearch.readers.picture.text import TextLine
from wordsearch.readers.reading import Reading

_CUT_OFF = "Part of the word list is cut off or unclear, so words may be missing from it."
_AT_EDGE = "The word list reaches the edge of the picture, so it may go on beyond it."
_LONE = "Only one word was read as the list. It may be other text."


def printed_reading(lines: list[TextLine], evidence: SeenGrid, others: list[Sighting], image: Array) -> Reading:
    """The grid as seen, with the list and the title that are printed round it. The page may have `others`."""
    grid = evidence.runs.sighting
    phrases, flat = phrases_in(lines, evidence), FlatPage.of(grid.mesh)
    clear = [phrase for phrase in phrases if phrase.is_legible and not is_to_fill_in(phrase)]
    scores = [phrase for phrase in clear if not phrase.found and is_score_or_clock(phrase, evidence.grid)]

    # Only the list shows how far the puzzle's own page reaches, so the text is laid out again without what is beyond.
    shown = [phrase for phrase in clear if phrase not in scores]
    page = printed(shown, flat.size, evidence)
    listed = {shown[at]: words for at, words in page.entries.items()}
    apart = apart_from_the_list(listed, lambda word: evidence.saved(word) > 1, flat.size.real)
    kept = [entry for entry in listed if entry not in apart]
    beyond = off_the_page(shown, kept, flat.size.real)
    theirs = of_other_puzzles([phrase for phrase in shown if phrase not in kept], flat, grid, others)
    if gone := {*apart, *beyond, *theirs}:
        shown = [phrase for phrase in shown if phrase not in gone]
        page = printed(shown, flat.size, evidence)

    entries, words = [shown[at] for at in page.entries], [word for words in page.entries.values() for word in words]
    is_cut_off = is_unreadable(lines, phrases, entries) or has_a_gap(entries)
    notes = [_CUT_OFF] * is_cut_off or [_AT_EDGE] * is_near_edge(entries, flat, image)
    notes += [_LONE] * (len(words) == 1)
    notes += _on_entries(entries, hemmed_in(entries, flat, image))
    unlisted = [phrase for phrase in clear if phrase not in (*entries, *theirs) and phrase.text != page.title]
    left_out = [phrase.text for phrase in apart if phrase not in theirs] + passed_over(unlisted, entries)
    puzzle = Puzzle(evidence.grid, words, page.title, page.clues)
    return Reading(puzzle, tuple(notes), left_out=tuple(dict.fromkeys(left_out)))


def _on_entries(entries: list[Phrase], hemmed: list[Phrase]) -> list[str]:
    clear = [entry for entry in entries if entry not in hemmed]
    doubtful = [entry.text for entry in clear if entry.is_doubtful and not entry.found]
    named = {
        "The list may be cut off or covered at": [entry.text for entry in hemmed],
        "Unclear in the list, and so read as the grid has it": [word for entry in clear for word in entry.respelt],
        "Unclear in the list, and perhaps misread": doubtful,
        "Unlike the rest of the list, and perhaps no part of it": [entry.text for entry in odd_ones_out(entries)],
    }
    return [f"{what}: {', '.join(texts)}." for what, texts in named.items() if texts]
