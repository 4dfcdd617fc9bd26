"""Reading back a file that plays offline."""

from tests.web.actions import CLUED
from wordsearch import Puzzle, read
from wordsearch.readers.word_lists import word_lists
from wordsearch.writers.playable import playable


def test_one_in_a_folder_of_lists_is_no_list(tmp_path):
    (tmp_path / "wood.txt").write_text("owl\nfox\n")
    (tmp_path / "pets.html").write_bytes(playable(Puzzle(**CLUED)))
    lists, [note], _ = word_lists(tmp_path)
    assert [each.title for each in lists] == ["wood"]
    assert "pets.html was left out: it holds a puzzle" in note


def test_one_whose_packed_puzzle_is_damaged_is_read_by_its_looks(tmp_path):
    puzzle = Puzzle(CLUED["grid"], CLUED["words"])
    (path := tmp_path / "pets.html").write_bytes(playable(puzzle).replace(b'gzip">H4sI', b'gzip">AAAA'))
    assert read(path).words == puzzle.words
