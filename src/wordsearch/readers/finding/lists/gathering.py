"""Share the groups out among the puzzles: first those whose words a grid holds, then those that look like them."""

from collections.abc import Iterator, Mapping, Sequence, Set

from wordsearch.readers.finding import costs
from wordsearch.readers.finding.grids.blocks import Block
from wordsearch.readers.finding.language import SPACED
from wordsearch.readers.finding.lists.cuts import Cut
from wordsearch.readers.finding.lists.fields import Field
from wordsearch.readers.finding.lists.found_list import FoundList
from wordsearch.readers.finding.lists.groups import Group
from wordsearch.readers.finding.lists.setting import are_alike, are_nearly_alike, is_aside, is_marked_heading
from wordsearch.readers.finding.lists.tables import take_other_columns
from wordsearch.readers.finding.scene import Scene
from wordsearch.readers.finding.vocabulary import is_heading, names_a_key
from wordsearch.readers.page import median_low


def gathered(scene: Scene, groups: Sequence[Group], questions: Set[Field]) -> dict[Block, FoundList]:
    """The list of each puzzle's grid."""
    is_book = len(scene.blocks) > 1
    gathering = _Gathering(scene, [group for group in groups if not (is_book and group.is_contents)], questions)
    if scene.blocks:
        gathering.take_proven()
        gathering.take_last_resorts()
        gathering.take_the_rest()
        gathering.take_keys()
    return gathering.lists


class _Gathering:
    def __init__(self, scene: Scene, groups: Sequence[Group], questions: Set[Field]) -> None:
        self.scene, self.questions = scene, questions
        self.captions = [group for group in groups if group.first in scene.captions]
        groups = [group for group in groups if group.first not in scene.captions]
        self.under_keys = {group: key for group in groups if (key := self._key_of(group))}
        self.groups = [group for group in groups if group not in self.under_keys]
        self.lists = {block: FoundList(scene.evidence(block)) for block in scene.puzzles}
        self.group_of = {item: group for group in groups for item in group.entries}
        self.taken: dict[Group, FoundList] = {}
        self.tabled: set[Group] = set()  # those whose other columns have been looked for
        self.usual_size = median_low([item.style.size for item in scene.fields] or [1])

    def take_proven(self) -> None:
        """Take the groups whose words a grid holds.

        A title may be hidden in its grid too, so groups with several such words go first. Words with their places
        go last, since they are a key unless there is no other list.
        """
        finds = {group: group.finds(self.scene.witness(group.first)) for group in self.groups}

        def doubtfulness(group: Group) -> tuple[bool, ...]:
            has_company = any(
                finds.get(self.group_of[other]) for other in group.first.neighbours() if other in self.group_of
            )
            return group.cut is Cut.PLACED, finds[group] < 2, finds[group] < 2 and not has_company

        for group in sorted(self.groups, key=doubtfulness):
            block = self._best_grid(group)
            listed = self._list_of(block)
            # A list that was meant for another grid is this one's all the same, if it stands where this one's would.
            is_in_place = self.scene.distance(group.first, block) < (costs.ABOVE if self.scene.flows else costs.FAR)
            is_a_list = listed.bears_out(group) or (not listed.entries and is_in_place and finds[group] > 2)
            if is_a_list and listed.suits(group) and not self._may_be_title(group, block):
                self._take(group, listed)

    def take_last_resorts(self) -> None:
        """For each grid that has no list yet, take the one that looks most like a list, if any does."""
        best: dict[FoundList, tuple[float, Group]] = {}
        keyed = set(map(self._list_of, self.under_keys.values()))
        in_bold = [group for group in self.captions if len(group.words) > 2 and not self._is_large(group.first)]
        for group in (*self.groups, *in_bold):
            block = self.scene.nearest(group.first)
            listed = self._list_of(block)
            if group in self.taken or listed.entries or listed in keyed:
                continue
            headed = [each for each in self.scene.near(group.first) if each is block or each.top == group.first.at + 1]
            is_unproven = not listed.bears_out(group) or is_marked_heading(group.first)
            if is_unproven and any(self._may_be_title(group, each) for each in headed):
                continue
            bits = self._bits_unproven(group, block)
            if bits < best.get(listed, (0, None))[0]:
                best[listed] = bits, group
        for listed, (_, group) in best.items():
            self._take(group, listed)

    def take_keys(self) -> None:
        """Take the lists under keys. They come last, so as to add only what the puzzle's own page lacks."""
        begun = {listed for listed in self.lists.values() if listed.entries}
        for group, key in self.under_keys.items():
            listed = self._list_of(key)
            self._take(group, listed, is_key=listed in begun)
        if self.under_keys:
            self.take_the_rest()

    def take_the_rest(self) -> None:
        self._take_tables()
        self._take_overleaf()
        self._take_neighbours()

    def _take_tables(self) -> None:
        proven = {item for group in self.taken for item in group.entries} | self.questions
        for group, listed in self.taken.items():
            if group not in self.tabled:
                take_other_columns(listed, group, proven)
        self.tabled.update(self.taken)

    def _take_overleaf(self) -> None:
        """Take what is set like a list on the page before, and stands in its grid or tops a page with no grid."""
        page_at = self.scene.document.page_at
        with_grids = {page_at(block.top) for block in self.scene.blocks}
        lasts = {(listed, page_at(item.at)): item for listed in self.lists.values() for item in listed.entries}
        for group in self.groups:
            item, page = group.first, page_at(group.first.at)
            if group in self.taken or not (block := self.scene.grid_before_page(item)) or is_heading(item.text):
                continue
            listed = self._list_of(block)
            is_found = 2 * group.finds(listed.evidence) > len(group.words) and listed.gain(group) > costs.PROOF
            runs_on = is_found if page in with_grids else page_at(item.at - 1) != page
            if runs_on and (last := lasts.get((listed, page - 1))) and are_alike(last, item):
                self._take(group, listed)

    def _take_neighbours(self) -> None:
        """Take each group that stands next to a list and is set like it, though the grid does not hold its words."""
        in_tables = {item for listed in self.lists.values() for item in listed.clues}
        free = [group for group in self.groups if in_tables.isdisjoint(group.entries) and not self._heads_page(group)]
        waiting = {item: group for group in free for item in group.entries}
        for listed in self.lists.values():
            frontier = list(listed.entries)
            while frontier:
                for group in self._joining(frontier.pop(), listed, waiting):
                    self._take(group, listed)
                    frontier += [item for item in group.entries if item in listed.entries]

    def _take(self, group: Group, listed: FoundList, is_key: bool = False) -> None:
        listed.add(group, is_key)
        self.taken[group] = listed

    def _list_of(self, block: Block) -> FoundList:
        return self.lists[self.scene.originals[block]]

    def _key_of(self, group: Group) -> Block | None:
        """The key over the group, if it holds all the words. Keys stand so close that no other grid is asked."""
        key = self.scene.key_over(group.first)
        if not key or is_marked_heading(group.first):
            return None
        return key if all(word in self.scene.evidence(key) for word in group.words) else None

    def _best_grid(self, group: Group) -> Block:
        """The grid that the group belongs to. Its place counts before its words, so that a wrong list shows."""
        item = group.first
        near, nearest = self.scene.near(item), self.scene.nearest(item)
        on_page = [block for block in near if not self.scene.pages_between(item, block)]
        near = [*on_page, *filter(None, [self.scene.grid_before_page(item)])] if on_page else near
        if self.scene.flows and nearest.top < item.at and not self.scene.pages_between(item, nearest):
            waiting = [block for block in near if block.top < item.at and not self._list_of(block).entries]
            if waiting == [nearest] or any(other in self._list_of(nearest).entries for other in item.neighbours()):
                return nearest
        return max(near, key=lambda block: self._list_of(block).gain(group) - self.scene.distance(item, block))

    def _bits_unproven(self, group: Group, block: Block) -> float:
        """Negative if the group looks more like a list than like other text."""
        singles = sum(" " not in word for word in group.words)
        as_text = (costs.ENTRY + costs.MORE_WORDS) * len(group.words) + costs.MORE_WORDS * max(0, singles - 1)
        is_next = group.first.at <= block.bottom + 2 and [*group.entries][-1].at >= block.top - 2
        is_far = self.scene.distance(group.first, block) >= costs.FAR
        place = costs.PROOF * ((not is_next) - group.is_headed) + costs.FAR * is_far
        return group.bits(self._list_of(block).evidence) + place - as_text

    def _may_be_title(self, group: Group, block: Block) -> bool:
        """A title is often hidden in its grid, so a word or a little large type above the grid proves nothing."""
        item = group.first
        is_large = len(group.entries) < 3 and self._is_large(item)
        if item.at >= block.top or not (len(group.words) == 1 or is_large) or group.is_headed:
            return False
        tops_a_column_beside = item.left >= block.span[1] and item.below is not None and are_alike(item, item.below)
        is_in_a_row = any(
            other and other in self.group_of and are_alike(item, other) for other in (item.before, item.after)
        )
        return not tops_a_column_beside and (not is_in_a_row or SPACED.fullmatch(item.text) is not None)

    def _is_large(self, item: Field) -> bool:
        return item.style.size > item.jitter * self.usual_size

    def _heads_page(self, group: Group) -> bool:
        """Whether it is a title, though it looks like the list below it. In typed text, one word is an entry."""
        item = group.first
        tops = [block.top for block in self.scene.near(item)]
        if item.is_alone and item.at + 1 in tops and tops[0] < item.at:  # between a list and the next grid
            return True
        is_first = item.is_alone and item.above not in self.group_of and (" " in item.text or not self.scene.flows)
        return is_first and self._may_be_title(group, self.scene.nearest(item))

    def _joining(self, entry: Field, listed: FoundList, waiting: Mapping[Field, Group]) -> Iterator[Group]:
        for other in _next_to(entry):
            group = waiting.get(other)
            if group and group not in self.taken and self._continues(group, listed, entry, other):
                yield group

    def _continues(self, group: Group, listed: FoundList, entry: Field, other: Field) -> bool:
        """Whether the group, whose field `other` stands next to this entry, is more of the list."""
        is_beside = other.at == entry.at
        if is_beside and self.scene.has_grid_between(entry, other):
            return False
        if all(word in listed.evidence for word in group.words) or (is_beside and len(group.entries) < 3):
            return are_nearly_alike(entry, other)
        if is_beside:  # a long column, or one with a heading of its own, is another puzzle's list
            is_headed_apart = group.is_headed and group.first.at > (listed.example or entry).at
            return are_alike(entry, other) and len(group.entries) <= len(listed.entries) and not is_headed_apart
        # A single line past a gap is a stray word where text is typed, but a title or a footer where it is printed.
        is_near = len(group.words) > 1 or (other in entry.neighbours() and (self.scene.flows or not other.is_alone))
        return is_near and are_alike(entry, other) and not is_heading(other.text)


def _next_to(entry: Field) -> Iterator[Field]:
    """Its neighbours, and what follows a ruled line or a small heading below it."""
    yield from entry.neighbours()
    if (between := entry.below) and between.below:
        is_subheading = between.text.endswith(":") and not names_a_key(between.text)
        yield from [between.below] * (is_subheading or is_aside(between))
