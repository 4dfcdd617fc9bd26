"""From the chosen layout to each puzzle's reading, with what its owner should know."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordsearch.model import Puzzle, WordSearchError
from wordsearch.model.errors import quoted
from wordsearch.readers.finding import costs
from wordsearch.readers.finding.choice import Doubt, chosen
from wordsearch.readers.finding.document import Document
from wordsearch.readers.finding.evidence import Evidence
from wordsearch.readers.finding.grids.blocks import Block
from wordsearch.readers.finding.grids.rows import Row
from wordsearch.readers.finding.layout import Draft, Layout
from wordsearch.readers.finding.lists.cuts import Cut
from wordsearch.readers.finding.lists.fields import Field
from wordsearch.readers.finding.lists.found_list import entry_key
from wordsearch.readers.finding.lists.setting import are_alike, is_aside, is_expected
from wordsearch.readers.finding.lists.wraps import unwrapped
from wordsearch.readers.finding.vocabulary import is_heading
from wordsearch.readers.page import Page, Token
from wordsearch.readers.reading import Found, ListReading, Reading, left_out_note

_ONLY_CLUES = "The sheet prints clues in place of its words, and no key answers them."
_SET_OFF = "Set the grid off with empty lines, and leave none within it; or use the form that `wordsearch read` prints."


def puzzles_in(document: Document, name: str) -> list[Found]:
    """Every puzzle in the document, or the reason why it cannot be read."""
    layout, doubts, passed_over = chosen(document)
    # A small grid with no list is hardly a puzzle, but its owner should hear of it all the same.
    whole = (block for block in passed_over if min(block.size) > 3 and all(map(str.isalpha, block.grid.alphabet)))
    unread = {token.order for item in layout.others for token in item.tokens}
    small = [block.rows[0].text for block in whole if not unread.isdisjoint(block.taken)]
    found = []
    for block, draft in layout.drafts.items():
        result = _result(draft, layout, doubts.get(block), name)
        if isinstance(result, Reading) and small:
            result, small = replace(result, left_out=(*result.left_out, *small)), []
        ends = (at for each in (block, *draft.keys) for at in (each.top, each.bottom))
        found.append(Found(result, frozenset(map(document.page_at, ends))))
    return found


def list_beside(pages: Sequence[Page], evidence: Evidence, name: str, names_all: bool = True) -> ListReading:
    """The list on these pages, for a grid that stands elsewhere. `names_all` names any text that is not on the list."""
    first, *others = (page for page in pages if page.lines)
    mark = Token("#", first.lines[0][0].left, first.lines[0][0].right, -100, order=-1)  # a stand-in for the grid
    pages = [first._replace(lines=[[mark], *first.lines]), *others]
    document = Document(pages, evidence.rules, witness=lambda grid, rules: evidence)
    layout = Layout(document, [Block([Row(0, [mark])], evidence.grid, 0)])
    (draft,) = layout.drafts.values()
    reading = reading_of(draft, layout)
    left_out = [item.text for item in draft.others if not is_aside(item)] if names_all else reading.left_out
    return ListReading(reading.puzzle.words, reading.puzzle.clues, reading.notes + left_out_note(left_out, name))


def reading_of(draft: Draft, layout: Layout, notes: Sequence[str] = (), order: Sequence[Field] = ()) -> Reading:
    """The entries come in the `order` of their fields, or else in the order in which they were written."""
    document, listed = layout.scene.document, draft.listed
    entries, on_wraps = unwrapped(listed, order or sorted(listed.entries, key=lambda item: item.order), document.flows)
    clues = {word: clue or listed.key_clues.get(entry_key(word), "") for word, clue in entries}
    questions = layout.quizzes.get(draft.block, ())
    is_quiz = len(questions) > len(entries)
    # The few words of a quiz must not pass for its whole list.
    passed_over = [*listed.passed_over, *(item.text for item in questions if is_quiz and entries)]
    on_page = document.pages[document.page_at(draft.block.top)].notes
    return Reading(
        Puzzle(draft.block.grid, [entry.word for entry in entries], draft.title.text, clues),
        (*on_page, *notes, *listed.notes, *on_wraps, *[_ONLY_CLUES] * is_quiz),
        left_out=(*passed_over, *(text for item in draft.others for text in _left_out(item, draft, layout))),
        place=document.place_of(draft.block.top),
    )


def _result(draft: Draft, layout: Layout, doubt: Doubt | None, name: str) -> Reading | WordSearchError:
    def where(at: int) -> str:
        return f" ({place})" if (place := layout.scene.document.place_of(at)) else ""

    if fault := draft.block.fault:
        return WordSearchError(f"The grid in {name} {fault.subject}{where(fault.at)} {fault.rest}")
    if doubt is None:
        return reading_of(draft, layout, draft.block.notes)
    told = f"In {name}{where(doubt.row.at)}, {quoted(doubt.row.text)} may or may not be a row of the grid."
    if doubt.bits < costs.TIE:
        return WordSearchError(f"{told} {_SET_OFF}")
    verdict = "It was read as one." if doubt.row in draft.block.rows else "It was not read as one."
    return reading_of(draft, layout, draft.block.notes or [f"{told} {verdict}"])


def _left_out(item: Field, draft: Draft, layout: Layout) -> Iterator[str]:
    """What this other text holds that might have been meant as words: it is in the grid, or is set like entries."""
    listed, text, title = draft.listed, item.text.lower(), (draft.title.text or "\n").lower()
    # It may be a running head, a line of the contents, or a key's title.
    if title in text or text in title or item.text in layout.titles or is_heading(text):
        return
    if item in layout.scene.captions:
        return
    group, example, page_at = layout.group_of.get(item), listed.example, layout.scene.document.page_at
    words = (
        [entry.word for entry in group.entries[item] if entry.word]
        if group and group.cut is not Cut.CLUED
        else [item.text]
    )
    if group and all(layout.lists(entry.word) for entry in group.entries[item]):
        return
    looks_listed = _adjoins(item, draft) and not is_expected(item)
    if group and (page_at(item.at) == page_at(example.at if example else draft.block.top) or len(group.words) > 3):
        looks_listed |= are_alike(example, item) if example else not is_expected(item)
    looks_listed &= not (item.is_alone and item.below in draft.title.fields)  # a book's title, over the puzzle's
    for word in words:
        if (looks_listed or listed.evidence.saved(word.rstrip(":")) > costs.PROOF) and not layout.lists(word):
            yield word


def _adjoins(item: Field, draft: Draft) -> bool:
    """Whether it touches the list, or follows it in the same type without being a sentence."""
    entries, above, below = draft.listed.entries, item.above, item.below
    if not entries:  # it stands where a list would
        return item.at == draft.block.bottom + 1 and not item.text.endswith((".", "!"))
    if above and above in entries:
        return not item.follows_gap or (above.style == item.style and not item.text.endswith((".", "!")))
    return below is not None and below in entries and not below.follows_gap
