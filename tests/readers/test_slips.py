"""Slips of typing read as the clean file does, a damaged row is refused by name, and in doubt an entry stays."""

import pytest

from tests.readers.samples import page, sample, spaced, upload
from wordsearch import WordSearchError, read_all, wordlists

SEEDS = range(6)


def changed(lines, at, change):
    return [change(line) if number == at % len(lines) else line for number, line in enumerate(lines)]


def grouped(row, size, between=" "):
    return [between.join(row[at : at + size] for at in range(0, len(row), size))]


GRIDS = {
    "a capital on the first row": lambda rows: [changed([row.lower() for row in rows], 0, str.title)],
    "a capital on every row": lambda rows: [[row.title() for row in rows]],
    "a stray space in the first row": lambda rows: [changed(rows, 0, lambda row: f"{row[:3]} {row[3:]}")],
    "a stray space in the last row": lambda rows: [changed(rows, -1, lambda row: f"{row[:5]} {row[5:]}")],
    "a missing space in the first row": lambda rows: [changed(spaced(rows), 0, lambda row: row[:3] + row[4:])],
    "a missing space in the last row": lambda rows: [changed(spaced(rows), -1, lambda row: row[:7] + row[8:])],
    "groups of five": lambda rows: [[line for row in rows for line in grouped(row, 5)]],
    "spaced groups of five": lambda rows: [[line for row in spaced(rows) for line in grouped(row, 10, "  ")]],
    "an empty line after the first row": lambda rows: [rows[:1], rows[1:]],
    "an empty line before the last row": lambda rows: [rows[:-1], rows[-1:]],
    "an empty line after every fourth row": lambda rows: [rows[at : at + 4] for at in range(0, len(rows), 4)],
}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", GRIDS)
def test_a_slip_reads_as_the_clean_file(name, seed):
    clean = sample(seed)
    (reading,) = read_all(upload(page(*GRIDS[name](list(clean.grid)), clean.words)))
    assert ([row.upper() for row in reading.puzzle.grid], reading.puzzle.words) == (list(clean.grid), clean.words)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("at", [0, 1, -1])
@pytest.mark.parametrize("change", [lambda row: row[:-2], lambda row: row + "E"], ids=["short", "long"])
def test_a_damaged_row_is_refused_by_name(change, at, seed):
    clean = sample(seed)
    rows = changed(list(clean.grid), at, change)
    with pytest.raises(WordSearchError, match=rows[at]):
        read_all(upload(page(rows, clean.words)))


ABSENT = ["Zebra", "red panda", "great white shark", "Why not?"]
OTHERS = ["squid", "turtle", "walrus", "jaguar", "quail", "oxen"]
LISTS = {
    "first": lambda words, absent: [[absent, *words]],
    "in the middle": lambda words, absent: [[*words[:3], absent, *words[3:]]],
    "among commas": lambda words, absent: [[", ".join([*words[:3], absent, *words[3:]])]],
    "with clues": lambda words, absent: [[f"{word} - what it means" for word in (*words, absent)]],
    "after its clue": lambda words, absent: [[f"what it means = {word}" for word in (*words, absent)]],
    "with no clue yet": lambda words, absent: [[*(f"{word}: what it means" for word in words), f"{absent}:"]],
    "with no clues yet": lambda words, absent: [[f"{word}:" for word in (*words, absent)]],
    "with blanks": lambda words, absent: [[f"{word}: ________" for word in (*words, absent.rstrip("?"))]],
    "numbered": lambda words, absent: [[f"{n}. {word}" for n, word in enumerate((*words, absent), 1)]],
    "last": lambda words, absent: [[*words, absent]],
    "set off": lambda words, absent: [words, [absent.lower().rstrip("?")]],
}


@pytest.mark.parametrize("absent", ABSENT)
@pytest.mark.parametrize("name", LISTS)
def test_an_absent_entry_stays_or_is_named(name, absent):
    clean = sample(1)
    (reading,) = read_all(upload(page(spaced(clean.grid), *LISTS[name](clean.words, absent))))
    assert [word for word in reading.puzzle.words if word in clean.words] == list(clean.words)
    assert absent.lower().rstrip("?") in "\n".join([*reading.puzzle.words, *reading.notes]).lower()


def test_an_absent_phrase_over_a_list_is_no_entry_if_it_opens_the_file_or_sets_the_task():
    clean = sample(1)
    (titled,) = read_all(upload(page(["Life in ponds", *clean.words], spaced(clean.grid))))
    (headed,) = read_all(upload(page(spaced(clean.grid), ["Try to find", *clean.words])))
    assert (titled.puzzle.title, titled.puzzle.words, headed.puzzle.words) == ("Life in ponds", *[clean.words] * 2)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["toad, frog, swan, red kite"], ("toad", "frog", "swan", "red kite")),
        (["toad ____", "frog ____"], ("toad", "frog")),
        (["toad    frog", "swan    kite"], ("toad", "frog", "swan", "kite")),
    ],
)
def test_a_list_of_which_nothing_is_in_the_grid(lines, words):
    assert read_all(upload(page(sample(1).grid, lines)))[0].puzzle.words == words


CLUE = "it lives by the water"
CLUED = {
    "a colon": "{}: " + CLUE,
    "an equals sign": "{} = " + CLUE,
    "a dash": "- {} – " + CLUE,
    "brackets": "{} (" + CLUE + ")",
    "the clue first": CLUE + ": {}",
}


@pytest.mark.parametrize("name", CLUED)
def test_clues(name):
    clean = sample(2)
    words = (*clean.words, "zebra")
    puzzle = read_all(upload(page(clean.grid, map(CLUED[name].format, words))))[0].puzzle
    assert (puzzle.grid, puzzle.words, puzzle.clues) == (clean.grid, words, dict.fromkeys(words, CLUE))


@pytest.mark.parametrize(
    ("names", "row", "is_clue"),
    [
        ("Word,Clue", "{0},about {1}", True),
        ("Clue,Answer", "about {1},{0}", True),
        ("#,Word,Meaning,Done", "{2},{0},about {1},yes", True),
        ("Word,Remarks", "{0},about {1}", False),
    ],
)
def test_a_tables_columns(names, row, is_clue):
    clean = sample(3)
    rows = [row.format(word, f"the {number}th", number) for number, word in enumerate(clean.words, 1)]
    (reading,) = read_all(upload(page(map(",".join, clean.grid), [names, *rows])))
    assert (reading.puzzle.words, reading.notes) == (clean.words, ())
    assert reading.puzzle.clues == {word: f"about the {n}th" for n, word in enumerate(clean.words, 1) if is_clue}


@pytest.mark.parametrize("mark", ["{}. ", "{}) ", "- "])
def test_a_long_list_loses_its_marks_throughout(mark):
    clean = sample(4)
    words = (*clean.words, *wordlists.english()[20_000:31_000])
    lines = [mark.format(number) + word for number, word in enumerate(words, 1)]
    assert read_all(upload(page(spaced(clean.grid), lines)))[0].puzzle.words == words
