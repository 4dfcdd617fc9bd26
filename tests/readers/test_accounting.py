"""Every token has exactly one part in a reading, and the quick way through a plain file agrees with the long one."""

import random
from collections import Counter

import pytest

from tests.readers.samples import page, sample, spaced
from tests.readers.test_random import damaged, grid_lines, list_lines, random_puzzle
from wordsearch import Rules
from wordsearch.readers.finding.choice import chosen
from wordsearch.readers.finding.document import Document
from wordsearch.readers.finding.puzzles import puzzles_in
from wordsearch.readers.formats.text import text_page
from wordsearch.readers.plain import plain_puzzle

OTHER = ["Name: ______", "My Little Puzzle", "Answers:", "Look up, down and across.", "12", "www.example.com"]


def document_of(text):
    return Document([text_page(text, "puzzle")], Rules())


def jumble(rng):
    """Puzzles, keys, damaged files and other text, one after another."""
    parts = []
    for _ in range(rng.randint(1, 3)):
        rows, words = random_puzzle(rng)
        grid, listed = grid_lines(rng, rows), list_lines(rng, words)
        clued = [f"{word}\tall about {word[::-1]}" for word in words]
        parts += [grid, rng.choice([listed, clued]), *rng.sample([grid, listed, [damaged(rng)], *zip(OTHER)], 3)]
    return rng.choice(["\n", "\n\n"]).join("\n".join(lines) for lines in parts)


@pytest.mark.parametrize("seed", range(60))
def test_every_token_is_accounted_for_exactly_once(seed):
    document = document_of(jumble(random.Random(seed)))
    layout, parts = chosen(document).layout, Counter()
    assert layout.drafts
    for draft in layout.drafts.values():
        for block in (draft.block, *draft.keys):
            parts.update(token.order for token in (*block.labels, *(t for row in block.rows for t in row.tokens)))
        listed = draft.listed
        for field in (*listed.entries, *listed.clues, *listed.key, *draft.title.fields, *draft.others):
            parts.update(token.order for token in field.tokens)
    assert parts == Counter(token.order for line in document.lines for token in line)


@pytest.mark.parametrize("seed", range(40))
def test_a_word_that_stands_in_the_grid_is_listed_or_named_wherever_it_is(seed):
    rng, clean = random.Random(seed), sample(seed % 5)
    *words, stray = sorted(clean.words, key=len)
    paragraphs = [spaced(clean.grid), words, *zip(rng.sample(OTHER, 3))]
    paragraphs.insert(rng.randint(0, len(paragraphs)), [rng.choice(["{}", "- {}", "# {}", "{}:"]).format(stray)])
    (found,) = puzzles_in(document_of(page(*paragraphs)), "puzzle")
    puzzle = found.result.puzzle
    assert stray in " ".join([*puzzle.words, puzzle.title or "", *found.result.left_out])


@pytest.mark.parametrize("seed", range(40))
def test_a_plain_file_reads_the_same_the_long_way(seed):
    rng, clean = random.Random(seed), sample(seed % 10)
    words = rng.choice([[], ["Words:"]]) + [f"{word[:2]} {word[2:]}" if seed % 3 else word for word in clean.words]
    words = [", ".join(clean.words)] if seed % 4 == 1 else words
    text = page(*rng.choice([[], [["Pond"]], [["Week 3"]]]), rng.choice([spaced, list])(clean.grid), words)
    puzzle, is_sure = plain_puzzle(text, Rules())
    assert is_sure
    assert [found.result.puzzle for found in puzzles_in(document_of(text), "puzzle")] == [puzzle]
