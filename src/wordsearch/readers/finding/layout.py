"""The best reading of a scene's text. Each field has exactly one part in it: entry, clue, key, title or other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from wordsearch.readers.finding.document import Document
from wordsearch.readers.finding.evidence import JointEvidence
from wordsearch.readers.finding.grids.blocks import Block
from wordsearch.readers.finding.lists.cuts import texts_in
from wordsearch.readers.finding.lists.fields import Field, paragraphs
from wordsearch.readers.finding.lists.found_list import FoundList, entry_key
from wordsearch.readers.finding.lists.gathering import gathered
from wordsearch.readers.finding.lists.groups import Group, groups_in
from wordsearch.readers.finding.lists.marks import without_marks
from wordsearch.readers.finding.lists.questions import answered, unanswered
from wordsearch.readers.finding.scene import Scene
from wordsearch.readers.finding.titles import Title, title_among


@dataclass(eq=False)
class Draft:
    """A puzzle as found on the page."""

    block: Block
    listed: FoundList
    title: Title = field(default_factory=Title)
    keys: list[Block] = field(default_factory=list)
    others: list[Field] = field(default_factory=list)  # the rest of the text that is nearest to it


class Layout:
    """How these lines of the document read, if these blocks are its grids."""

    def __init__(
        self, document: Document, blocks: Sequence[Block], numbers: range | None = None, copies: Sequence[Block] = ()
    ) -> None:
        self.scene = scene = Scene(document, blocks, numbers or range(len(document.lines)), copies)
        _look_for_all(scene)
        self.quizzes = dict(unanswered(scene))
        self.questions = answered(scene).union(*self.quizzes.values())
        groups = list(_groups(scene, self.questions))
        self.group_of = {item: group for group in groups for item in group.entries}
        self.drafts = {block: Draft(block, listed) for block, listed in gathered(scene, groups, self.questions).items()}
        for block, original in scene.originals.items():
            self.drafts[original].keys += [block] * (block is not original)
        listed = self.questions.union(*(draft.listed.taken() for draft in self.drafts.values()))
        self.others = self._without_titles([item for item in scene.fields if item not in listed])
        for item in self.others if blocks else ():
            self.draft_of(scene.nearest(item)).others.append(item)

    def lists(self, word: str) -> bool:
        """Whether any puzzle does, as when its answers stand at the back of a book."""
        return entry_key(word) in self._listed

    @cached_property
    def titles(self) -> set[str | None]:
        return {draft.title.text for draft in self.drafts.values()}

    @cached_property
    def _listed(self) -> set[str]:
        return {entry_key(word) for draft in self.drafts.values() for word in draft.listed.words}

    def draft_of(self, block: Block) -> Draft:
        return self.drafts[self.scene.originals[block]]

    def _without_titles(self, fields: list[Field]) -> list[Field]:
        """Give each puzzle its title, from the text above it on its page with no other grid between."""
        page_at, above = self.scene.document.page_at, dict[Block, list[Field]]()
        for item in fields:
            below = [b for b in self.scene.near(item) if item.at < b.top and page_at(b.top) == page_at(item.at)]
            for block in (block for block in below if block.top <= below[0].bottom):
                above.setdefault(block, []).append(item)
        titles: set[Field] = set()
        for block, draft in self.drafts.items():
            draft.title = title_among([item for item in above.get(block, ()) if item not in titles], block.span)
            titles.update(draft.title.fields)
        return [item for item in fields if item not in titles]


def _look_for_all(scene: Scene) -> None:
    """Search each grid just once, for all that the text near it might mean."""
    asked: dict[JointEvidence, list[str]] = {}
    for column in paragraphs(scene.fields):
        texts = (text for line in without_marks([item.text for item in column]) for text in texts_in(line))
        asked.setdefault(scene.witness(column[0]), []).extend(texts)
    for witness, wanted in asked.items():
        witness.look_for(wanted)


def _groups(scene: Scene, questions: set[Field]) -> Iterator[Group]:
    for column in paragraphs(scene.fields):
        for _, part in groupby((item for item in column if item not in questions), scene.captions.__contains__):
            yield from groups_in(list(part), scene.witness(column[0]))
