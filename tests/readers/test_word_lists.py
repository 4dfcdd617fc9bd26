"""A list with no grid is taken as written, and whatever is left out is named."""

from string import ascii_letters

import pytest

from tests.readers.formats import documents
from tests.readers.samples import page, sample, upload
from wordsearch import WordSearchError, read_all, read_lists
from wordsearch.readers import read_words

FIRSTS = [("word", "hen"), ("cat", "owl")]
PETS = ["cat", "guinea pig", "dog"]
CLUES = {"cat": "it purrs", "guinea pig": "small, and it squeaks", "dog": "it barks"}


@pytest.mark.parametrize(
    ("text", "words", "named"),
    [
        ("cat\nguinea pig\ndog", PETS, []),
        ("cat,\nguinea pig,\ndog", PETS, []),
        ("Word list\ncat\nguinea pig\ndog", PETS, ["Word list"]),
        ("# Pets\ncat\nguinea pig\n\n**More**\ndog", PETS, ["Pets", "More"]),
        ("Words: cat, guinea pig, dog", PETS, ["Words"]),
        ("Small: cat, mouse\nLarge: dog, pony", ["cat", "mouse", "dog", "pony"], ["Small", "Large"]),
        ("3\ncat\nguinea pig\ndog", PETS, ["3"]),
        ("Name: ____\nWeek 4\n\n1. cat\n2. guinea pig\n3. dog\n\nTest on Friday!", PETS, ["Name", "Week 4", "Test on"]),
        ("1、cat\n2、guinea pig\n3、dog", PETS, []),
        ("a) cat\nb) guinea pig\nc) dog", PETS, []),
        ("cat\n???\nguinea pig\tsee page 2\ndog", PETS, ["???", "see page 2"]),
        ("Our pets\n\ncat\nguinea pig\ndog", ["Our pets", *PETS], ["Our pets"]),
        ("Week 1,Week 2\ncat,dog\nguinea pig,", PETS, []),
        ("Words:\ncat,guinea pig\ndog,hen", [*PETS, "hen"], ["Words"]),
        ("cat,1\nguinea pig,2\ndog,3", PETS, ["'1', '2', '3'"]),
        ("Mission: Impossible\nJaws\nUp", ["Mission: Impossible", "Jaws", "Up"], []),
        ("Week,Word\n3,cat\n3,guinea pig\n4,dog", PETS, ["Week"]),
        ("Spelling word\ncat\nguinea pig\ndog", PETS, ["Spelling word"]),
        ("Look\tSay\tWrite\ncat\nguinea pig\ndog", PETS, []),
        ("1. cat\n2 guinea pig\n3. dog", PETS, []),
        ("cat: ____\nguinea pig: ____\ndog: ____", PETS, []),
        ("cat\nguinea pig\ndog\n\nExtra words: hen, owl", [*PETS, "hen", "owl"], ["Extra words"]),
        ("9999. cat\n10000. guinea pig\n10001. dog", PETS, []),
        ("1,000 miles\ncat\ndog", ["1,000 miles", "cat", "dog"], []),
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_lists(text, words, named, end):
    listing = read_words(upload(text.replace("\n", end), "list.txt"))
    assert (list(listing.words), listing.clues) == (words, {})
    assert bool(listing.notes) == bool(named)
    assert [text for text in named if text not in " ".join(listing.notes)] == []


@pytest.mark.parametrize(
    "text",
    [
        "cat: it purrs\nguinea pig: small, and it squeaks\ndog: it barks",
        "1. cat - it purrs\n2. guinea pig -small, and it squeaks\n3. dog - it barks",
        "1. cat: it purrs\n2. guinea pig: small, and\n   it squeaks\n3. dog: it barks",
        'word,clue\ncat, it purrs \nguinea pig,"small, and it squeaks"\ndog,it barks',
        "cat (it purrs)\nguinea pig (small, and it squeaks)\ndog (it barks)",
        'word,clue\ncat,it purrs\nguinea pig,"small, and it squeaks"\ndog,it barks',
        'word, clue\ncat, it purrs\nguinea pig, "small, and it squeaks"\ndog, it barks',
        'word,clue\ncat,"it\npurrs"\nguinea pig,"small, and it squeaks"\ndog,it barks',
        "Pets\n\nUnit;Definition;Term\nA;it purrs;cat\nA;small, and it squeaks;guinea pig\nB;it barks;dog",
        "cat\tit purrs\nguinea pig\tsmall, and it squeaks\ndog\tit barks",
        '{"cat": "it purrs", "guinea pig": "small, and it squeaks", "dog": "it barks"}',
        documents.xlsx(documents.sheet_data([["Word", "Clue"], *map(list, CLUES.items())])),
    ],
    ids=range(12),
)
def test_clues(text):
    listing = read_words(upload(text, "list"))
    assert (list(listing.words), listing.clues) == (PETS, CLUES)


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        ("1066: Hastings\n1492: Columbus", {"1066": "Hastings", "1492": "Columbus"}),
        ("wary (adj.) - careful\nawe (n.) - wonder", {"wary": "(adj.) careful", "awe": "(n.) wonder"}),
        ("twelve squared = 144\nten squared = 100", {"twelve squared": "144", "ten squared": "100"}),
    ],
)
def test_unusual_clues(text, clues):
    assert read_words(upload(text)).clues == clues


def test_two_bare_columns_are_clues_unless_the_grid_holds_both():
    puzzle = sample(4)
    words = puzzle.words[:6]
    listed = upload("\n".join(map(",".join, zip(words[::2], words[1::2], strict=True))))
    alone = read_words(listed)
    assert (tuple(alone.words), tuple(alone.clues.values())) == (words[::2], words[1::2])
    assert "second column" in alone.notes[0]
    assert read_all(upload(page(puzzle.grid)), listed)[0].puzzle.words == words


def test_a_puzzle_may_serve_as_a_list():
    puzzle = sample(4)
    listing = read_words(upload(page(puzzle.grid, puzzle.words)))
    assert listing.words == puzzle.words
    assert "its grid was left out" in listing.notes[0]


@pytest.mark.parametrize(
    ("text", "clues", "note"),
    [
        ("uno: 1\ndos: 2", {"uno": "1", "dos": "2"}, ""),
        ("Magna Carta: 1215\nHastings: a battle", {"Magna Carta": "1215", "Hastings": "a battle"}, ""),
        ("word,clue\nbanco,bank\nsol,sun\nbanco,bench", {"banco": "bank; bench", "sol": "sun"}, ""),
        ("Vokabel;Bedeutung\nHund;dog\nMaus;mouse", {"Hund": "dog", "Maus": "mouse"}, ""),
        ("español,Spanish\nfrancés,French", {"español": "Spanish", "francés": "French"}, "read as clues"),
        ("palabra,word\nfrase,sentence\nlibro,book", {}, "'palabra' was read as the headings"),
        ("uno,1\ndos,2\ntres,3", {}, 'head the columns "word" and "clue"'),
    ],
)
def test_no_clue_or_row_is_lost_in_silence(text, clues, note):
    listing = read_words(upload(text, "list.csv"))
    assert listing.clues == clues and note in " ".join(listing.notes) and bool(listing.notes) == bool(note)


@pytest.mark.parametrize("text", ["title,word", "Title;Word;Clue\n", "word\tclue\n\n", "Pets\ntheme,words"])
@pytest.mark.parametrize("name", ["list.csv", "list.txt"])
@pytest.mark.parametrize("reader", [read_words, read_lists])
def test_headings_with_nothing_under_them_are_refused_by_name(text, name, reader):
    with pytest.raises(WordSearchError, match=r"(?i)No words were found.*Not taken as words.*'words?'"):
        reader(upload(text, name))


@pytest.mark.parametrize(
    "text",
    [
        "title,word,cat",
        "name,title",
        "cat,dog,hen\nowl,word,answer\nfox,pig,ram",
        "\n".join(",".join([first, *(f"{stem}{c}" for c in ascii_letters)]) for first, stem in FIRSTS),
    ],
)
def test_an_entry_may_read_like_a_heading(text):
    assert list(read_words(upload(text, "list.csv")).words) == text.replace("\n", ",").split(",")


def test_a_table_of_thousands_of_columns_is_one_list():
    rows = [[f"{stem}{number}" for number in range(1, 4001)] for stem in ("Week ", "cat", "dog")]
    listed = read_words(upload("\n".join(map(",".join, rows)), "list.csv"))
    assert list(listed.words) == [word for column in zip(*rows[1:], strict=True) for word in column]
