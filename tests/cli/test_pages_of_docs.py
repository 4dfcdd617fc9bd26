import re
from dataclasses import fields
from pathlib import Path

from tests.writers.printed import texts_of
from wordsearch import read
from wordsearch.writers.sheets.contents import Item, Sheet
from wordsearch.writers.sheets.leaves import Margins
from wordsearch.writers.sheets.typesetting import TitlePage

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"))


def test_the_library_example_draws_its_sheet(run):
    (example,) = blocks("library.md", "python")
    exec(example, {})
    assert read("farm.pdf").words == ("cow", "cat", "dog")


def test_the_template_and_the_language_file_work(run):
    Path("mine.typ").write_text(*blocks("printing.md", "typst"))
    Path("cy.toml").write_text(*blocks("making.md", "toml"))
    run("generate", "llaw", "coch", "--template", "mine.typ", "--language", "cy.toml", "-o", "cy.pdf")
    (page,) = texts_of("cy.pdf")
    assert "Chwilair" in page and "llaw" in page and "LL" in page.split()


def test_a_template_gets_the_fields_that_are_listed():
    named = set(re.findall(r"`(\w+)`", (DOCS / "printing.md").read_text("utf-8")))
    assert {field.name for kind in (Sheet, Item, TitlePage, Margins) for field in fields(kind)} <= named
