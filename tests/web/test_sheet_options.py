"""A sheet option reaches every face under one name. This fails until a new one has been given to each."""

from dataclasses import fields

from wordsearch import SheetOptions
from wordsearch.cli.generate import command
from wordsearch.web.questions import Printing

OPTIONS = {field.name for field in fields(SheetOptions)}
FROM_THE_TITLE = {"book_title"}
NAMING_A_FILE = {"template"}


def test_the_command_has_each():
    assert OPTIONS - {option.name for option in command.params} == FROM_THE_TITLE | {"no_title"}


def test_the_server_has_each():
    assert set(Printing.model_fields) == OPTIONS - NAMING_A_FILE


def test_the_page_has_each(page):
    sent = page.evaluate("async () => Object.keys((await import('/js/make/state.js')).SHEET)")
    shown = page.locator("#recipe [name]").evaluate_all("fields => fields.map(field => field.name)")
    assert set(sent) == OPTIONS.intersection(shown) == OPTIONS - NAMING_A_FILE - FROM_THE_TITLE
