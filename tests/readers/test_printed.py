"""Whatever is printed as a PDF or a Word file reads back by its looks: whole, sound, and with no false note."""

import pytest
from click.testing import CliRunner

from tests.readers.printed import WORDS, Printing, random_printing
from tests.readers.samples import upload
from tests.readers.test_pdf import cells, column, pdf, text
from wordsearch import Puzzle, SheetOptions, generate, read, read_all
from wordsearch.cli import main
from wordsearch.languages import bundled

PLANTS = {
    "photosynthesis": "How a green plant makes its own food out of light, water and air",
    "root": "It holds the plant in the soil, and drinks for stem and petal",
    "stem": "Carries water up to the leaves",
    "pollen": "Yellow dust that bees carry from flower to flower, well-known for making people sneeze",
    "petal": "Root, stem, pollen, nectar and this",
    "nectar": "A sweet drink for insects",
    "evergreen": "It keeps its leaves all winter, when others are bare",
    "bulb": "",
}
JAPANESE = {
    "さくら": "はるになると、こうえんやかわのそばでいっせいにさく、うすいももいろのはな。みんなでながめます。",
    "うさぎ": "みみがながくて、ぴょんぴょんはねるどうぶつ。",
    "でんしゃ": "えきからえきへ、たくさんのひとをのせて、せんろのうえをはしるのりもの。あさはとてもこみます。",
    "ひまわり": "なつのはな。",
}
POND = ["heron", "otter", "newt", "dragonfly", "reed", "tadpole", "lily"]


def clued(clues, **options):
    return generate(list(clues), clues=clues, seed=1, **options)


def in_language(code, count=1, **options):
    words = WORDS[code].split() if code in WORDS else POND
    return [generate(words[:7], language=code, seed=seed, **options) for seed in range(count)]


def ponds(*titles, **options):
    """Lists that share most of their words, so that a neighbour's grid bears each of them out."""
    return [generate([*POND[:at], *POND[at + 1 :]], title=title, seed=at, **options) for at, title in enumerate(titles)]


def kind(puzzles, message=None, keys=True, **options):
    return lambda format: Printing(puzzles(), SheetOptions(**options), format, message, keys)


KINDS = {
    "wrapped clues, answered by the key": kind(lambda: [clued(PLANTS)]),
    "wrapped clues beside their words": kind(lambda: [clued(PLANTS)], list="both", paper="a5", keys=False),
    "words, with their clues on the key": kind(lambda: [clued(PLANTS)], list="words"),
    "no list but the key's": kind(lambda: [clued(PLANTS), *ponds("Ponds")], list="none", keys_per_page=2),
    "translations from Hebrew": kind(lambda: [clued(dict(zip(WORDS["he"].split(), POND, strict=False)))]),
    "wrapped Japanese": kind(
        lambda: [clued(dict.fromkeys(WORDS["ja"].split()[:6], "まいにちみるものです" * 5))], language="ja"
    ),
    "keys abreast": kind(lambda: ponds("A", "Bog", "Fen", "Mere"), layout="book", paper="6x9in", keys_per_page=4),
    "shaped keys abreast": kind(lambda: ponds("Bog", "Fen", "Mere", "Tarn", shape="diamond"), keys_per_page=6),
    "titles of hidden words": kind(lambda: ponds("Heron Lily", "Newt Reed Lily"), list="none", keys_per_page=2),
    "titles like headings": kind(lambda: ponds("Words", "Answer Key", "Letters"), layout="book"),
    "a book's title and no other": kind(lambda: ponds(None), book_title="Otter", author="Heron Press"),
    "words like labels": kind(lambda: [generate(["answer key", "words", "not found", "name", "date"], seed=1)]),
    "words of one letter": kind(lambda: [generate(["a", "I", "owl", "heron"], seed=1)]),
    "a short title over a shape": kind(lambda: in_language("ja", 2, shape="diamond"), language="ja"),
    "a wrapped task": kind(lambda: ponds("Bog", message="wet"), "wet", paper="a5", large_print=True),
    "grids of many sizes with no lists": kind(
        lambda: [generate(POND, size=size, seed=1) for size in (10, 20)], list="none", keys=False
    ),
}


def misreadings(printing, file=None):
    return list(printing.misreadings(read_all(upload(file or printing.file()))))


@pytest.mark.parametrize("format", ["pdf", "docx"])
@pytest.mark.parametrize("name", KINDS)
def test_each_kind_of_sheet_reads_back(name, format):
    assert misreadings(KINDS[name](format)) == []


@pytest.mark.parametrize("format", ["pdf", "docx"])
@pytest.mark.parametrize("code", bundled())
def test_labels_are_neither_words_nor_titles(code, format):
    message = WORDS.get(code, "wet").split()[-1]
    options = SheetOptions(language=code, list="none")
    assert misreadings(Printing(in_language(code, message=message), options, format, message)) == []


@pytest.mark.parametrize("seed", range(12))
def test_a_random_sheet_reads_back(seed):
    assert misreadings(*random_printing(seed)) == []


@pytest.mark.parametrize("format", ["pdf", "docx"])
def test_check_says_that_clues_with_no_key_cannot_be_checked(format, tmp_path):
    clues = {word: clue for word, clue in PLANTS.items() if clue}
    (path := tmp_path / "quiz").write_bytes(Printing([clued(clues)], SheetOptions(), format, keys=False).file())
    result = CliRunner().invoke(main, ["check", str(path)])
    assert (result.exit_code, "missing" in result.stdout) == (0, False)
    assert "clues in place of its words" in result.stderr


def test_a_list_indented_under_a_numbered_heading_is_not_wrapped():
    puzzle = generate(["newt", "reed", "lily", "toad"], size=8, seed=1)
    page = cells(puzzle.grid) + text(60, 334, "1. Find these:") + column(puzzle.words, 74, 350)
    assert read(pdf(page)).words == puzzle.words


def test_words_of_a_sorted_list_that_lie_end_to_end_are_no_phrase():
    puzzle = Puzzle(
        ["CATDOGXQ", "QZHENXVJ", "EWEJKZQX", "ZXVPIGKQ", "RAMQJXZV", "KVJQXWZB"],
        ["cat", "dog", "ewe", "hen", "pig", "ram"],
    )
    assert misreadings(Printing([puzzle], SheetOptions(layout="book", paper="3x6in"), "pdf")) == []


@pytest.mark.parametrize("format", ["pdf", "docx"])
@pytest.mark.parametrize("language", ["en", "he"])
def test_bonus_words_read_back_unlisted(language, format):
    bonus, *words = WORDS["he"].split()[:5] if language == "he" else POND
    puzzle = generate(words, bonus=[bonus], language=language, seed=1)
    (reading,) = read_all(upload(Printing([puzzle], SheetOptions(language=language), format).file()))
    assert (sorted(reading.puzzle.words), reading.puzzle.bonus, reading.notes) == (sorted(words), (bonus,), ())


def test_numbered_headings_are_no_words():
    puzzles = ponds(None, None)
    grids = ["\n".join(map(" ".join, puzzle.grid)) for puzzle in puzzles]
    lists = ["\n".join(puzzle.words) for puzzle in puzzles]
    text = "\n\n".join(f"Puzzle {at + 1}\n\n{grids[at]}\n\n{lists[at]}" for at in range(2))
    assert [(each.puzzle.words, each.notes) for each in read_all(upload(text))] == [(p.words, ()) for p in puzzles]
