"""A file's puzzles, found a page at a time. Another page is looked at only for what runs on, or is lacking."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf

from wordsearch.model import Puzzle, Rules, WordSearchError
from wordsearch.readers.finder.candidates import Candidate
from wordsearch.readers.finder.columns import labels
from wordsearch.readers.finder.evidence import PROOF, Evidence
from wordsearch.readers.finder.fields import Field
from wordsearch.readers.finder.keys import Originals
from wordsearch.readers.finder.language import oddness
from wordsearch.readers.finder.lists import ELSEWHERE, Listing, list_among
from wordsearch.readers.finder.pages import ReadPage, in_rows, shares_of
from wordsearch.readers.finder.titles import title_among
from wordsearch.readers.lists.entries import Entry, clues_of, most
from wordsearch.readers.page import Page
from wordsearch.readers.reading import Reading, Result

_ONLY_CLUES = "The sheet prints clues in place of its words, and no key answers them."
_NEIGHBOURS = (1, -1, 2, -2, 3)  # pages or sheets, on which a grid that has no list looks for one


@dataclass(eq=False)
class Found:
    """A puzzle, to which a later page may yet give words. `index` is that of its page."""

    candidate: Candidate
    evidence: Evidence
    page: Page
    index: int
    listing: Listing = field(default_factory=Listing)
    entries: list[Entry] = field(default_factory=list)
    title: str | None = None
    bonus: Sequence[str] = ()

    @property
    def is_whole(self) -> bool:
        """Whether the grid spells every entry. An absent or tiny one may be from a clue, which only the key answers."""
        return self.listing.saved > 0 and all(len(word) > 2 and word in self.evidence for word, *_ in self.entries)

    def result(self, name: str) -> Result:
        page, words = self.page, [entry.word for entry in self.entries]
        if fault := self.candidate.fault(page):
            return WordSearchError(f"The grid {f'on {page.place} of' if page.place else 'in'} {name} {fault}")
        notes = [*page.notes, *(self.candidate.notes() if page.flows else ())]
        if self.listing.has_only_clues:
            notes.append(_ONLY_CLUES)
        return Reading(
            Puzzle(self.evidence.grid, words, self.title, clues_of(self.entries), self.bonus),
            tuple(notes),
            left_out=tuple(dict.fromkeys(self.listing.others.values())),
            place=f"line {self.candidate.box.top:.0f}" if page.is_text else page.place,
        )

    def take_from_key(self, listing: Listing, fields: Sequence[Field]) -> None:
        """A key gives its words to a puzzle that prints none or few, and its clues to one that prints only words."""
        clues = clues_of(listing.in_order)
        if listing.saved > (1.01 if clues else 2) * self.listing.saved:
            self.listing, self.entries = listing, listing.in_order
        else:
            self.entries = [entry._replace(clue=entry.clue or clues.get(entry.word, "")) for entry in self.entries]
        for line in fields:
            if line.text.startswith(labels("bonus")):
                self.bonus = [word for word in line.text.partition(":")[2].strip().split(", ") if word in self.evidence]


class Finder:
    """`words` are some that the user will look for, and can prove a grid. `page` keeps to that one's puzzles."""

    def __init__(self, pages: Sequence[Page], rules: Rules, words: Sequence[str] = (), page: int | None = None) -> None:
        self._pages, self._rules, self._words, self._page = pages, rules, words, page
        self._unread = deque(range(page - 1 if page else 0, len(pages)))
        self._read: dict[int, ReadPage] = {}
        self._originals: Originals[Found] = Originals()
        self._puzzles: list[Found] = []
        self.with_grids: set[int] = set()

    def results(self, name: str, count: int | None = None) -> list[Result]:
        """At least the first `count`, of which the last is whole: its key is sought if its list has gaps."""
        while self._unread and not self._has_enough(count):
            self._find_on(self._unread.popleft())
        return [found.result(name) for found in self._puzzles if self._page in (None, found.index + 1)]

    def proven(self) -> list[Puzzle]:
        """The puzzles whose grids spell their lists."""
        results = zip(self.results(""), self._puzzles, strict=True)
        return [result.puzzle for result, found in results if isinstance(result, Reading) and found.listing.saved]

    def last_resort(self, name: str) -> list[Result]:
        """The largest grid of a file in which none is sure or proven."""
        self.results(name)
        pages = [self._page - 1] if self._page else self._read
        possible = [
            (each, index)
            for index in pages
            for each in sorted(self._read[index].candidates, key=lambda each: -len(each.orders))[:20]
            if _will_do(each) or self._is_proven(each, self._read[index], [])
        ]
        if possible:
            candidate, index = max(possible, key=lambda each: len(each[0].rows) * each[0].width)
            candidate.is_sure = True
            self._find_on(index)
        return self.results(name)

    def _has_enough(self, count: int | None) -> bool:
        """The page after a puzzle is read too, since its key may be there."""
        if self._page:
            wanted, index = [found for found in self._puzzles if found.index < self._page], self._page - 1
        elif count and len(self._puzzles) >= count:
            wanted, index = [self._puzzles[count - 1]], self._puzzles[count - 1].index
        else:
            return False
        return self._unread[0] > index + 1 and all(self._words or found.is_whole for found in wanted)

    def _at(self, index: int) -> ReadPage:
        if index not in self._read:
            self._read[index] = ReadPage(self._pages[index])
        return self._read[index]

    def _find_on(self, index: int) -> None:
        page = self._at(index)
        for later in range(index + 1, len(self._pages)):
            if not ((grid := page.last_grid()) and page.join(grid, self._at(later))):
                break
        owners: dict[Candidate, Found] = {}  # A key's owner is its puzzle.
        new: list[Found] = []
        for candidate in sorted(page.candidates, key=lambda each: (not each.is_sure, each.is_packed, each.box.top)):
            is_thin = candidate.shorter_side < 3 and not candidate.is_sure
            if is_thin or _is_a_list(candidate, [*self._puzzles[-1:], *new[-4:]]):
                continue
            if owner := self._originals.owner_of(candidate.grid):
                owners[candidate] = owner
            elif candidate.is_sure or self._is_proven(candidate, page, new):
                new.append(Found(candidate, Evidence(candidate.grid, self._rules), page.page, index))
                self._originals.add(candidate.grid, owners.setdefault(candidate, new[-1]))
        if not owners:
            return
        self.with_grids.add(index)
        rows = in_rows(owners)
        _give_lists(page, rows, owners)
        new = [owners[grid] for row in rows for grid in row if owners[grid].candidate is grid]
        for found in new:
            last = index if found.listing.saved else self._seek_list(found)
            while found is new[-1] and last >= index and self._runs_on(found, last):
                last += 1
        self._puzzles += new

    def _is_proven(self, candidate: Candidate, page: ReadPage, new: list[Found]) -> bool:
        """A small or patchy grid is one if words near it stand in it, and the file has shown no better."""
        is_ragged = candidate.fault(page.page) is not None
        has_better = any(each.is_sure for each in page.candidates) or (is_ragged and bool(self._puzzles or new))
        if has_better or (is_ragged and not page.page.flows):
            return False
        evidence, own = Evidence(candidate.grid, self._rules), candidate.orders
        lines = page.page.lines_between(candidate.box.top - 200, candidate.box.bottom + 500)
        words = {token.text.strip(",.;") for line in lines for token in line if token.order not in own}
        words = words.union(self._words).difference(map("".join, candidate.rows))
        evidence.look_for(words)
        return sum(saved for saved in map(evidence.saved, words) if saved > PROOF / 2) > PROOF

    def _seek_list(self, found: Found) -> int:
        """Take a list that has a page of its own, and give the index of that, or else -1."""
        for index in (found.index + step for step in _NEIGHBOURS):
            if (listing := self._list_on(index, found)).saved and len(listing.in_order) > 1:
                found.listing, found.entries = listing, listing.in_order
                self._at(index).take(listing.entries)
                return index
        return -1

    def _runs_on(self, found: Found, index: int) -> bool:
        """Take the rest of a printed list that reaches the foot of this page, and say whether there was any."""
        last = max(found.listing.entries, key=lambda line: line.y)
        if found.page.flows or self._at(index).has_text(last.y, inf):
            return False
        listing, words = self._list_on(index + 1, found), {entry.word for entry in found.entries}
        is_new = most(entry.word not in words for entry in listing.in_order if len(entry.word) > 1)
        if not (listing.saved and is_new and any(map(last.is_like, listing.entries))):
            return False
        found.listing.entries, found.entries = listing.entries, found.entries + listing.in_order
        self._at(index + 1).take(listing.entries)
        return True

    def _list_on(self, index: int, found: Found) -> Listing:
        """The list above any grid on a page that has not given its text to a grid of its own."""
        if not 0 <= index < len(self._pages) or index in self.with_grids:
            return Listing()
        page = self._at(index)
        grids = [each for each in page.candidates if each.is_sure or (each.shorter_side > 3 and not each.is_packed)]
        boxes = [each.box for each in grids if not _is_a_list(each, [found])]
        box = min(boxes, key=lambda box: box.top, default=ELSEWHERE)
        return list_among(page.fields(box.top - 0.01 if boxes else inf), box, found.evidence, page.page.flows)


def _will_do(candidate: Candidate) -> bool:
    """Packed rows must not read as words or numbers, since any list has some lines of one length."""
    text = " ".join(map("".join, candidate.rows[:20]))
    reads_as_a_list = text[0].isdigit() or (text.isascii() and oddness(text) < 10)
    may_be_other_text = candidate.is_packed or text[0].isdigit()
    return candidate.shorter_side > (2 if may_be_other_text else 1) and not (candidate.is_packed and reads_as_a_list)


def _is_a_list(candidate: Candidate, puzzles: Sequence[Found]) -> bool:
    """Entries of one length look like packed rows."""
    rows = list(map("".join, candidate.rows[:20])) if candidate.is_packed else []
    size = len(candidate.rows), candidate.width
    others = [each.evidence for each in puzzles if size != (len(each.candidate.rows), each.candidate.width)]
    return any(most(row in evidence for row in rows) for evidence in others)


def _give_lists(page: ReadPage, rows: list[list[Candidate]], owners: dict[Candidate, Found]) -> None:
    """Lists stand all after their grids or all before them, whichever the grids prove."""
    page.taken.update(*(grid.orders for grid in owners))
    flows = page.page.flows
    after, before = shares_of(page.fields(), rows, flows)
    puzzles = {grid: found for grid, found in owners.items() if found.candidate is grid}
    ways = [
        {grid: list_among(shares[grid], grid.box, found.evidence, flows) for grid, found in owners.items()}
        for shares in ([after, before] if len(rows) > 1 else [after])
    ]
    listings = max(ways, key=lambda way: sum(way[grid].saved for grid in puzzles or owners))
    used = {line for listing in listings.values() for line in listing.entries}
    page.take(used)
    for grid, found in puzzles.items():
        above = [line for line in before[grid] if line.y < grid.box.top and line not in used]
        found.title, lines = title_among(above, flows)
        found.listing, found.entries = listings[grid], listings[grid].in_order
        used.update(lines)
    for grid, found in owners.items():
        listings[grid].others = {line: word for line, word in listings[grid].others.items() if line not in used}
        if grid not in puzzles:
            found.take_from_key(listings[grid], after[grid])
