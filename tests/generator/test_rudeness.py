from random import Random

import pytest

from wordsearch import WordSearchError, check, generate, wordlists
from wordsearch.generator.entries import Lettering
from wordsearch.languages import bundled
from wordsearch.model.letters import letters_of
from wordsearch.wordlists.themes import theme

SEEDS = range(2)


def tempting_words(language, seed):
    """Words made of the halves of the language's shortest rude words, so that the filler keeps nearly spelling them."""
    random = Random(seed)
    shortest = sorted((word for word in map(letters_of, wordlists.rude(language)) if word[1:]), key=len)[:12]
    halves = ["".join(half) for word in shortest for half in (word[: len(word) // 2], word[len(word) // 2 :])]
    return sorted({"".join(random.sample(halves, 3)) for _ in range(10)})


@pytest.mark.parametrize("language", wordlists.rude_languages())
def test_no_language_has_a_rude_word_in_the_grid(audit, language):
    for seed in SEEDS:
        words = tempting_words(language, seed)
        puzzle = generate(words, seed=seed, keep_accents=True)
        audit(puzzle, list(map("".join, map(Lettering(words, keep_accents=True).cells, words))))
        assert check(puzzle, language=language).ok


@pytest.mark.parametrize(
    ("words", "options", "texts"),
    [
        ("wijn fijn wijk ijs vijf", {"language": "nl"}, "WIJN FIJN WIJK IJS VIJF"),
        ("spaß maß fuß paß sieben", {"language": "de", "case": "lower"}, "spaß maß fuß paß sieben"),
        ("moño caña coco cono", {"language": "es"}, "MOÑO CAÑA COCO CONO"),
        ("mops öse mose ente", {"case": "lower"}, "mops öse mose ente"),
    ],
)
def test_neither_a_cell_of_two_letters_nor_case_hides_one(audit, words, options, texts):
    for seed in SEEDS:
        audit(generate(words.split(), size=25, seed=seed, **options), texts.split())


@pytest.mark.parametrize("forbid", [["ee", "Ta-ta", "ÉAT", "rr"], "e"])
def test_forbidden_words_stand_only_inside_listed_ones(forbid):
    words = theme("food")
    assert not check(generate(words, size=25, seed=1), forbid=forbid).ok
    assert check(generate(words, size=25, seed=1, forbid=forbid), forbid=forbid).ok


@pytest.mark.parametrize(
    ("message", "language", "said"),
    [
        ("Pan con queso", "es", {"con"}),
        ("Take a bite from the pot", None, {"bite", "pot"}),
        ("Tu computadora", "es", {"cu"}),
        ("Une petite visite", "fr", ()),
        ("Pass the secret message", None, {"sas"}),
    ],
)
@pytest.mark.parametrize("size", [None, 30])
def test_a_message_may_say_what_is_rude_only_in_another_language(audit, message, language, said, size):
    for seed in SEEDS:
        puzzle = generate(theme("space")[:8], message=message, language=language, size=size, seed=seed)
        assert audit(puzzle, said=said)[1].startswith(message.replace(" ", "").upper())
        assert check(puzzle, language=language).ok


def test_a_long_message_is_not_refused_for_what_its_rows_spell_between_them():
    message = "It was the best of times, it was the worst of times, it was the age of wisdom. " * 3
    assert check(generate(["dickens", "city", "tale", "paris"], message=message, seed=1)).ok


def test_each_language_of_the_sheets_has_its_rude_words():
    assert set(bundled()) <= set(wordlists.rude_languages())


@pytest.mark.parametrize("language", ["xx", "", "borderline", "../english", 7])
def test_an_unknown_language_is_refused(language):
    with pytest.raises(WordSearchError, match="no rude words for the language"):
        wordlists.rude(language)
