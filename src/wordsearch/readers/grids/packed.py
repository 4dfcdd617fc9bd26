"""Blocks whose cells have nothing between them. A list looks much the same, so the grid's own letters often decide."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from wordsearch.model.letters import has_letter
from wordsearch.readers.evidence import Evidence
from wordsearch.readers.grids.blocks import Block, are_two, is_shape, sizes_above, without_decoration
from wordsearch.readers.grids.rows import Row, drawn_row, packed_row
from wordsearch.readers.headings import case_of, is_heading

_WORDY = 12  # a wider row is seldom a word or a title
_LONGEST_WORD = 40
_RUNS = 5  # runs in the midst of other lines that get a closer look


def packed_blocks(lines: Sequence[str], floor: int) -> Iterator[Block]:
    """The blocks, but for rectangles of no more than `floor` letters."""
    rows = [packed_row(at, line) for at, line in enumerate(lines)]
    yield from _rectangles(rows, lines, floor)
    if len(shared := [row.line for row in rows if row and row.beside]) > 1:
        # The list may be on the left.
        for at in shared:
            rows[at] = packed_row(at, lines[at], -1) or rows[at]
        yield from _rectangles(rows, lines, floor)
    yield from _shapes(lines)


def _rectangles(rows: Sequence[Row | None], lines: Sequence[str], floor: int) -> Iterator[Block]:
    runs = [list(filter(None, run)) for width, run in groupby(rows, lambda row: row and len(row.cells)) if width]
    runs = _joined([run for run in runs if not _is_blank(run[0].text) or len(run) > 1], lines)
    for rank, run in enumerate(sorted(runs, key=lambda run: -len(run) * len(run[0].cells))):
        if len(run) * len(run[0].cells) <= floor:
            return
        if rank < _RUNS or run is runs[0] or (len(run) > 2 and _stands_alone(run, lines)):
            run = without_decoration(run)
            if kept := run and of_one_kind(run):
                yield (block := _block(kept, rows, lines))
                floor = max(floor, block.floor)


def _is_blank(line: str) -> bool:
    return not has_letter(line)


def _is_edge(lines: Sequence[str], at: int) -> bool:
    """Whether this line cannot be a row or a word: it is blank, a heading or a number, or there is none."""
    if not 0 <= at < len(lines):
        return True
    text = lines[at].strip(" \t,;")
    return _is_blank(text) or text.endswith(":") or text.startswith("```") or (len(text) < 4 and text.isdigit())


def _stands_alone(run: Sequence[Row], lines: Sequence[str]) -> bool:
    """Whether the lines next to the run are clearly something else, as they are not within a list."""
    return all(
        _is_edge(lines, at) or case_of(lines[at].strip()[:99]) != case_of(row.text[:99])
        for row, at in ((run[0], run[0].line - 1), (run[-1], run[-1].line + 1))
    )


def _joined(runs: list[list[Row]], lines: Sequence[str]) -> list[list[Row]]:
    """Runs of one width as one, where only blank lines part them and neither is a list, a title or a second grid."""
    joined: list[list[Row]] = []
    for before, run in pairwise([[], *runs]):
        width = len(run[0].cells)
        if before and len(before[0].cells) == width and _continues(joined[-1], before, run, lines):
            joined[-1] += run
        else:
            joined.append(list(run))
    return joined


def _continues(grid: list[Row], before: list[Row], run: list[Row], lines: Sequence[str]) -> bool:
    width, gap = len(run[0].cells), run[0].line - before[-1].line
    if not all(_is_blank(lines[at]) for at in range(before[-1].line + 1, run[0].line)):
        return False
    if len(run) == len(before) == 1:
        even = len(grid) == 1 or gap == grid[-1].line - grid[-2].line
        return width > _WORDY or (even and (width > 5 or _is_edge(lines, run[0].line + 1)))
    if are_two(before, run) or case_of(before[-1].text[:99]) != case_of(run[0].text[:99]):
        return False
    square = len(grid) + len(run) == width
    if len(grid) == 1:
        return square or width > _LONGEST_WORD or (len(run) != width and _is_needed(grid, run, lines))
    if _evidence(grid).share([row.text for row in run]) >= 1 / 3:
        return False
    is_wide = width > _WORDY and (len(run) > 1 or _is_edge(lines, run[0].line + 1))
    return is_wide or (square and width > 5) or _is_needed(run, grid, lines)


def _is_needed(doubtful: list[Row], rows: list[Row], lines: Sequence[str]) -> bool:
    """Whether some word further down stands in the grid only with the doubtful rows."""
    both = sorted(doubtful + rows, key=lambda row: row.line)
    words = re.findall(r"\w{3,}", " ".join(lines[both[-1].line + 1 : both[-1].line + 100]))
    with_them, without = (_evidence(part).weight(words) for part in (both, rows))
    before_the_list = doubtful[0].line > rows[0].line and _is_edge(lines, doubtful[-1].line + 1)
    return with_them > without or (without > 0 and before_the_list)


def of_one_kind(run: list[Row]) -> list[Row]:
    """The run less a title, labels or words that are just as long as a row, but written another way."""
    width = len(run[0].cells)
    if width <= _LONGEST_WORD:
        headings = [row for row in (run[0], run[-1]) if row.text.endswith(":") or is_heading(row.text)]
        run = [row for row in run if row not in headings]
    kinds = [list(rows) for _, rows in groupby(run, lambda row: case_of(row.text[:_LONGEST_WORD]))]
    if not 1 < len(kinds) < 4:
        return run
    main = max(kinds, key=len)
    others = [row.text for rows in kinds if rows is not main for row in rows]
    if main[0].text.isalpha() and all(map(str.isdigit, others)):
        return main
    unlike = all(has_letter(text) and (case_of(text) != "mixed" or text.istitle()) for text in others)
    return main if unlike and len(run) != width <= _LONGEST_WORD and case_of(main[0].text) != "mixed" else run


def _block(run: list[Row], rows: Sequence[Row | None], lines: Sequence[str]) -> Block:
    width = len(run[0].cells)
    sizes, header = sizes_above(lines, run[0].line)
    if width not in sizes and run[0].text.isdigit():
        header = 0
    if not _has_size(sizes, len(run), width):
        run = _without_words(run, lines, sizes)
    if _has_size(sizes, len(run), width):
        return Block(run, sure=len(run) > 1, header=header)
    is_narrow = width <= _WORDY and len(run) > 1.5 * width
    sure = len(run) > 4 and width > 4 and not is_narrow and (_stands_alone(run, lines) or len(run) * width > 70)
    above, below = _typos(run, -1, rows, lines), _typos(run, 1, rows, lines)
    is_over = 4 < width == len(run) - 1 <= _WORDY and not _stands_alone(run, lines) and not run[-1].beside
    doubt = is_over and not (_is_edge(lines, run[-1].line + 1) or _is_needed(run[-1:], run[:-1], lines))
    return Block(above[::-1] + run + below, sure, header=0 if above else header, doubt=doubt)


def _has_size(sizes: list[int], height: int, width: int) -> bool:
    return height in sizes and width in sizes and (height != width or len(sizes) != 2 or sizes[0] == sizes[1])


def _without_words(run: list[Row], lines: Sequence[str], sizes: list[int]) -> list[Row]:
    """The run less the words at its ends that touch the rest of the list and are just as long as a row."""
    width = len(run[0].cells)
    if not 2 < width <= _LONGEST_WORD or len(run) < 3:
        return run
    touching = bool(run[-1].beside) or not _is_edge(lines, run[-1].line + 1)
    is_last = all(map(_is_blank, lines[run[-1].line + 1 :]))
    spread = run[1].line - run[0].line > 1
    heights = [a + b - width for a, b in pairwise(sizes * 2 if len(sizes) == 1 else sizes) if width in (a, b)]
    if (touching or is_last) and 1 < (height := max(heights, default=0)) < len(run):
        # Beside the side of a square, a second number may count the words.
        listed = sum(map(has_letter, lines[run[-1].line + 1 :]))
        if len(run) != width or listed not in (0, height):
            return run[:height]
    if touching or spread:
        run = run[: len(run) - _words_at_end(run)]
    if spread or run[0].beside or not _is_edge(lines, run[0].line - 1):
        run = run[_words_at_end(run[::-1]) :]
    return run


def _words_at_end(run: list[Row]) -> int:
    """How many of the last rows are words that stand in the rows before them. One absent word may lie among them."""
    count = 0
    for cut in range(1, min(len(run) - 1, 200)):
        text = run[-cut].text
        if len(set(text)) > 1 and text != run[-cut - 1].text and text in _evidence(run[:-cut]):
            count = cut
        elif cut > count + (count > 0 or len(run) > len(text) + 1):
            break
    return count if count < len(run) - 2 else 0


def _evidence(rows: list[Row], shape: bool = False) -> Evidence:
    return Evidence(Block(rows, sure=False, shape=shape).grid)


def _typos(run: list[Row], step: int, rows: Sequence[Row | None], lines: Sequence[str]) -> list[Row]:
    """The lines above (-1) or below (1) the run that carry the grid on, past a row that is too long or too short."""
    width = len(run[0].cells)
    if len(run) > 2 and run[-1].line - run[0].line >= 2 * (len(run) - 1):
        step *= run[1].line - run[0].line
    ahead = _ahead(run[-1 if step > 0 else 0], step, rows, lines)
    if not ahead or len(ahead[0].cells) == width or is_heading(ahead[0].text):
        return []
    resumes = max((at for at, row in enumerate(ahead, 1) if len(row.cells) == width), default=0)
    typos = ahead[:resumes] or (ahead[:1] if rows[ahead[0].line] and _ends_the_grid(ahead, run, step, lines) else [])
    wordy = [row.text for row in typos[:3] if 2 < len(row.cells) <= _LONGEST_WORD and width <= _LONGEST_WORD]
    return [] if wordy and _evidence(run).share(wordy) else typos


def _ahead(edge: Row, step: int, rows: Sequence[Row | None], lines: Sequence[str]) -> list[Row]:
    """The lines beyond the edge that are written like it, until three in a row are of another length."""
    ahead: list[Row] = []
    odd = 0
    for at in range(edge.line + step, len(lines) if step > 0 else -1, step):
        row = rows[at] or Row(at, list(lines[at].strip()), range(len(lines[at])))
        is_aside = not lines[at][: edge.places[-1] + 1].strip()
        if (_is_edge(lines, at) and not row.beside) or is_aside or odd > 2 or "\n" in lines[at]:
            break
        if case_of(row.text[:99]) != case_of(edge.text[:99]) or (odd and len(row.cells) * 2 < len(edge.cells)):
            break
        ahead.append(row)
        odd = 0 if len(row.cells) == len(edge.cells) else odd + 1
    return ahead


def _ends_the_grid(ahead: list[Row], run: list[Row], step: int, lines: Sequence[str]) -> bool:
    """Whether the next line, if it is not in the grid, is more likely a faulty row than a title or an absent word."""
    row, width = ahead[0], len(run[0].cells)
    is_square, makes_square = len(run) == width, len(run) + 1 == width
    is_last = abs(step) == 1 and _is_edge(lines, row.line + step)
    if is_last and step > 0 and (not is_square or any(map(has_letter, lines[row.line + 1 :]))):
        return True
    if abs(len(row.cells) - width) > max(1, width // 6):
        return is_last and makes_square
    if len(ahead) == 1:
        return width > 5 or not is_square
    return width > _WORDY or (not is_square and (width > 7 or _is_needed([row], run, lines)))


def _shapes(lines: Sequence[str]) -> Iterator[Block]:
    """Paragraphs in which spaces draw an outline."""
    start = 0
    for filled, group in groupby(lines, lambda line: bool(line.strip()) and not line.startswith(("```", "~~~"))):
        paragraph = list(group)
        if filled and len(paragraph) > 2 and _is_drawn(paragraph):
            rows = [drawn_row(at, line) for at, line in enumerate(paragraph, start)]
            kinds = [list(filter(None, run)) for _, run in groupby(rows, lambda row: row and case_of(row.text))]
            run = max(kinds, key=len) if len(kinds) < 5 else list(filter(None, rows))
            if len(run) > 2 and _is_outline(run):
                run = _without_list(run)
                yield Block(run, sure=False, shape=True, header=sizes_above(lines, run[0].line)[1])
        start += len(paragraph)


def _is_drawn(paragraph: Sequence[str]) -> bool:
    """Whether several of its lines begin with a space, or are of one length with spaces in them."""
    spaced = [line for line in paragraph if " " in line]
    if sum(line[0] == " " for line in spaced) < 2 and len({len(line.rstrip()) for line in paragraph}) > 1:
        return False
    return len(spaced) > 1 and any(re.search(r"[^\s,;|]{3}", line) for line in paragraph[:99])


def _is_outline(rows: Sequence[Row]) -> bool:
    """Whether the rows begin at several places, or fill a rectangle but for holes. Text in columns does neither."""
    starts, ends = ({row.places[edge] for row in rows} for edge in (0, -1))
    steps = [b - a for row in rows[:99] for a, b in pairwise(row.places)]
    has_gutter = len(set[int]().union(*(row.places for row in rows))) <= max(ends) - min(starts)
    if has_gutter or steps.count(1) * 3 < 2 * len(steps):
        return False
    holed = sum(len(row.cells) <= row.places[-1] - row.places[0] for row in rows)
    return is_shape(rows) if len(starts) > 1 else len(ends) == 1 < holed


def _without_list(rows: list[Row]) -> list[Row]:
    """A shape less the words that follow it with no blank line."""
    flush = next(at for at in range(len(rows), -1, -1) if not at or rows[at - 1].places[0] != rows[-1].places[0])
    if 2 < flush < len(rows) and max(len(row.cells) for row in rows[flush:]) > 2:
        grid = _evidence(rows[:flush], shape=True)
        if grid.share([row.text for row in rows[flush:]]) >= 0.5:
            return rows[:flush]
    return rows
