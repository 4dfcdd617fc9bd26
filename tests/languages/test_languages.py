import re
from random import Random

import pytest

from tests.writers.printed import texts_of
from wordsearch import Page, Puzzle, WordSearch, WordSearchError, check, draw, generate, solve, worksheets
from wordsearch.languages import bundled, language_of
from wordsearch.languages.casing import Casing


def spelt(words, **options):
    """Each word's cells, in a puzzle that passes `check`."""
    puzzle = generate(words.split(","), seed=1, **options)
    assert check(puzzle).ok
    matches = WordSearch(puzzle.grid).find(puzzle.words).values()
    return ",".join("|".join(map(puzzle.grid.at, match.cells)) for match in matches)


@pytest.mark.parametrize(
    ("words", "options", "cells"),
    [
        ("ijs,fijn", {"language": "nl"}, "IJ|S,F|IJ|N"),
        ("IJsbeer", {"language": "nl-BE", "case": "lower"}, "ij|s|b|e|e|r"),
        ("fijn", {}, "F|I|J|N"),
        ("Fuß,Bär", {"language": "de", "case": "lower"}, "f|u|ß,b|ä|r"),
        ("Fuß,Bär", {"language": "de"}, "F|U|S|S,B|Ä|R"),
        ("Bär", {"language": "en"}, "B|Ä|R"),
        ("agüero,año", {"language": "es"}, "A|G|U|E|R|O,A|Ñ|O"),
        ("agüero,café", {}, "A|G|U|E|R|O,C|A|F|E"),
        ("Tür,Bär,Café", {}, "T|Ü|R,B|Ä|R,C|A|F|E"),
        ("góra", {"language": "pl"}, "G|Ó|R|A"),
        ("tú,tu,sí,café", {}, "T|Ú,T|U,S|Í,C|A|F|É"),
        ("tú,sí,café", {}, "T|U,S|I,C|A|F|E"),
        ("tú,café", {"keep_accents": True}, "T|Ú,C|A|F|É"),
        ("ёж", {"keep_accents": True, "language": "ru"}, "Ё|Ж"),
        ("its,it's,we’ll,well", {}, "I|T|S,I|T|S,W|E|L|L,W|E|L|L"),
        ("ılık,kedi", {"case": "lower"}, "ı|l|ı|k,k|e|d|i"),
    ],
)
def test_how_words_are_written(words, options, cells):
    assert spelt(words, **options) == cells


@pytest.mark.parametrize("code", bundled())
def test_the_filler_has_the_whole_alphabet_and_no_other_letter(code):
    for alphabet in language_of(code).alphabets:
        words = ["".join(alphabet[start : start + 5]) for start in range(3)]
        grid = generate(words, language=code, size=25, seed=2).grid
        assert grid.alphabet == set(alphabet) - {"ß"}


@pytest.mark.parametrize("code", sorted(set(bundled()) - {"en"}))
def test_each_language_has_its_own_labels(code):
    labels, english = language_of(code).labels, language_of("en").labels
    assert [key for key in english if labels[key] == english[key]] in ([], ["name"])


@pytest.mark.parametrize("code", ["es", "fr", "de", "it", "pt", "nl", "pl", "ru"])
def test_a_sheet_is_in_its_language(code):
    pages = worksheets([generate(["otter"], message="hello", seed=1)], message="hello")
    printed = "".join(texts_of(draw(pages, "pdf", language=code, list="none")))
    for key in ("untitled", "name", "date", "key", "directions", "count", "task", "message"):
        assert "".join(language_of(code).labels[key].split()) in "".join(printed.split())


@pytest.mark.parametrize(
    ("words", "case", "code", "expected"),
    [
        ("Hund,laufen,USA", "lower", "de", "Hund,laufen,USA"),
        ("Hund,Katze,Hand", "lower", None, "Hund,Katze,Hand"),
        ("HUND,GRÜNER TEE", "lower", "de", "Hund,Grüner Tee"),
        ("Otter,Water Rat,VOLE", "lower", None, "otter,water rat,vole"),
        ("Perro,Gato", "lower", "es", "perro,gato"),
        ("Кошка", "lower", None, "кошка"),
        ("Straße", "upper", "de", "STRASSE"),
    ],
)
def test_case_misspells_nothing(words, case, code, expected):
    puzzle = Puzzle(["ab"], words.split(","), clues={words.split(",")[0]: "A Clue"})
    cased = Casing(puzzle, case, code and language_of(code)).puzzle()
    assert (",".join(cased.words), cased.clues) == (expected, {cased.words[0]: "A Clue"})


@pytest.mark.parametrize(
    ("code", "words"),
    [("es", "árbol,Azul,nube,ñu,oso"), ("de", "Äpfel,Arm,Öl,Ost"), ("pl", "lody,łąka,mak,zupa,źle,żaba")],
)
def test_dictionary_order(code, words):
    assert (
        ",".join(sorted(Random(1).sample(words.split(","), words.count(",") + 1), key=language_of(code).sort_key))
        == words
    )


def test_a_language_of_ones_own(tmp_path):
    path = tmp_path / "cy.toml"
    path.write_text('alphabets = ["A E I O U W Y C CH D DD LL N"]\n[labels]\nname = "Enw:"\n', "utf-8-sig")
    assert spelt("llaw,coch", language=path) == "LL|A|W,C|O|CH"
    (text,) = texts_of(draw([Page(Puzzle(["ab"]))], "pdf", language=str(path)))
    assert "Enw:" in text and "Date:" in text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "Cannot read"),
        ("name = ", "line 1|end of document"),
        ("alphabet = []", "'alphabet'"),
        ("labels = 3", "'labels'"),
    ],
)
def test_a_bad_language_file(tmp_path, text, cause):
    if text:
        (tmp_path / "own.toml").write_text(text)
    with pytest.raises(WordSearchError) as refusal:
        language_of(tmp_path / "own.toml")
    assert re.search(cause, str(refusal.value))


def test_a_hebrew_message_is_read_from_the_right():
    puzzle = generate(["כלב", "חתול", "ספר"], message="בוקר טוב", size=6, seed=1)
    used = {cell for match in solve(puzzle).matches for cell in match.cells}
    unused = [(row, column) for row in range(1, 7) for column in range(6, 0, -1) if (row, column) not in used]
    assert "".join(map(puzzle.grid.at, unused))[:7] == solve(puzzle).leftovers[:7] == "בוקרטוב"
