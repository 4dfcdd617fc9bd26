"""The manual's examples run, its links lead somewhere, and its limits are the code's."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from wordsearch import check, read
from wordsearch.cli import main
from wordsearch.model import limits

ROOT = Path(__file__).parent.parent
PAGES = {path.name: path for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]}
TEXTS = {name: path.read_text("utf-8") for name, path in PAGES.items()}


@pytest.fixture
def beside_examples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)


@pytest.mark.parametrize("name", sorted(name for name, text in TEXTS.items() if ">>> " in text))
def test_python_examples(name, beside_examples):
    failed, attempted = doctest.testfile(str(PAGES[name]), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


@pytest.mark.parametrize("name", sorted(name for name, text in TEXTS.items() if "```console" in text))
def test_commands_print_what_the_page_shows(name, beside_examples):
    for file, content in re.findall(r"(?s)this(?:\sin|\sfile,)\s`([\w.]+)`:\n\n```text\n(.*?)```", TEXTS[name]):
        Path(file).write_text(content, "utf-8")
    examples = re.findall(r"(?ms)^\$ wordsearch (.*?)\n(.*?)(?=^\$|^```)", TEXTS[name])
    assert examples
    for command, shown in examples:
        result = CliRunner().invoke(main, shlex.split(command), catch_exceptions=False)
        assert (result.output, result.exit_code) == (shown, 1 if re.search(r": \d+ faults?\n", shown) else 0)


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/*")), ids=lambda path: path.name)
def test_the_examples_are_sound(path):
    puzzle = read(path)
    assert puzzle.words
    assert check(puzzle).ok


@pytest.mark.parametrize("name", sorted(PAGES))
def test_links(name):
    for target, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', TEXTS[name]):
        path = PAGES[name].parent / (target or name)
        assert path.exists()
        assert not anchor or anchor in anchors_of(path), (target, anchor)


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_stated_limits_are_the_codes():
    searching = "CELLS WORDS WORD_LETTERS MATCHES STEPS PATH_CELLS"
    reading = "FILE_BYTES LINES DOCUMENT_BYTES SHEET_CELLS PAGES PAGE_LETTERS PIXELS"
    making = "GENERATED_CELLS MADE_PUZZLES BOOK_PUZZLES DRAWN_CELLS DRAWN_SIDE DRAWN_WORDS DRAWN_MATCHES"
    serving = "REQUEST_BYTES REQUEST_CELLS REQUEST_WORDS REQUEST_SECONDS RACE_CELLS RACE_WORDS"
    table = "".join(re.findall(r"(?m)^\|.*", TEXTS["limits.md"]))
    stated = re.findall(r"\d+(?:,\d{3})*\b(?! megapixels)", table)
    assert stated == [f"{getattr(limits, name):,}" for name in f"{searching} {reading} {making} {serving}".split()]
