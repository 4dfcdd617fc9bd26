import re
from pathlib import Path

from wordsearch import read

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"))


def test_the_commands_print_what_the_page_shows(run):
    assert blocks("solving.md", "text") == [Path("farm.txt").read_text()]
    _, *examples = "".join(blocks("solving.md", "console")).split("$ wordsearch ")
    assert len(examples) == 3
    for example in examples:
        command, shown = example.split("\n", 1)
        assert run(*command.split()).output == shown


def test_the_library_example_draws_its_sheet(run):
    (example,) = blocks("sheets.md", "python")
    exec(example, {})
    assert read("farm.pdf").words == ("cow", "cat", "dog")
