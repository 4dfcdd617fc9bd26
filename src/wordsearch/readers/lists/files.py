"""The word lists in a file, and the refusal of one that the rules cannot read."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, filterfalse, islice
from typing import Any, NamedTuple

from wordsearch.model import Puzzle, Rules, WordList, WordSearchError, errors_in, folded, has_letter, quoted, some_of
from wordsearch.readers.contents import Contents, contents_of, pages_of
from wordsearch.readers.files import File, Kind
from wordsearch.readers.headings import role_of, says_only
from wordsearch.readers.lists.entries import (
    CLUE_MARK,
    Entry,
    as_meant,
    clues_of,
    masked,
    most,
    with_bracketed_clues,
    without_marks,
)
from wordsearch.readers.lists.lines import entries_in, under_headings
from wordsearch.readers.lists.rows import Row, rows_of, typed
from wordsearch.readers.lists.tables import Columns, table_entries
from wordsearch.readers.page import text_of

_HEAD = 200  # lines, which show what most lines of a longer list are like
_ROWS = re.compile(r"(?:^.*(?:\b\w ){3}\w\b.*\n){3}|^(?:\w{6,}\n){4,}\n\w", re.MULTILINE)
_START = 20_000  # characters of a text, in which its first grid must show
_ODD = re.compile(r"""^\W|[:=\t;|"*]| [-–—\d]""")
_NO_WORD = re.compile(
    rf"{CLUE_MARK.pattern}|[\t;|]|\w[-–—] \w|\w [-–—]\w|,.*,|^(?:\S+ +){{12}}|^(?:\S+ +){{4}}.*[.?!]$"
)


class Lists(NamedTuple):
    """Word lists, with notes on how they were read and the paths that they came from."""

    lists: list[WordList]
    notes: tuple[str, ...] = ()
    files: tuple[str, ...] = ()


def list_contents(file: File) -> Contents:
    if file.kind is Kind.PICTURE:
        raise WordSearchError(f"{file.name} is a picture, and a word list must be text. Type the words, one a line.")
    return contents_of(file)


def lists_in(contents: Contents, name: str, columns: Columns, to_hide: bool = True) -> Lists:
    """Only words that are `to_hide` are refused for being sentences. Others just show as not found."""
    if puzzles := _lists_of(puzzles_in(contents, name)):
        return Lists(puzzles, (f"{name} holds a puzzle or several, so their words were taken and their grids left.",))
    if words := _long_list(contents.text or "", name, columns):
        return Lists([WordList(words, None, {})])
    notes, lists = list[str](), list[WordList]()
    with errors_in(name):
        for entries in _entries(contents, name, columns, notes, to_hide):
            for title, own in _by_title(entries, notes).items():
                if to_hide and columns.word is None:
                    _refuse_unread(own)
                meant = [Entry(as_meant(entry.word), " ".join(entry.clue.split())) for entry in own]
                lists.append(WordList([entry.word for entry in meant], title, clues_of(meant)))
    if not lists:
        raise WordSearchError(f"No words were found in {name}. List them one a line, or parted by commas.")
    return Lists(lists, tuple(f"{name}: {note}" for note in dict.fromkeys(notes)))


def _long_list(text: str, name: str, columns: Columns) -> list[str]:
    """The lines of a long list, if the rules leave its top and its odd lines alone. This keeps a dictionary quick."""
    if len(text) < 100 * _HEAD:
        return []
    is_bare = not any(sign in text for sign in ' :=\t;|"*#')
    lines = text.split() if is_bare else list(filter(None, map(str.strip, text.split("\n"))))
    odd = [] if is_bare else list(islice(filter(_ODD.search, filterfalse(str.isalpha, lines)), _HEAD))
    if len(lines) < 3 * _HEAD or len(odd) == _HEAD:
        return []
    sample = [*lines[:_HEAD], *chain.from_iterable(zip(odd, lines, strict=False))]
    as_read = lists_in(Contents(text="\n".join(sample)), name, columns, to_hide=False)
    return lines if as_read == Lists([WordList(sample, None, {})]) else []


def _entries(
    contents: Contents, name: str, columns: Columns, notes: list[str], to_hide: bool
) -> Iterator[Sequence[Entry]]:
    if contents.json:
        yield from lists_in_json(contents.json if contents.json[1:] else contents.json[0], None, columns, notes, True)
    parts = parts_of(contents)
    for sheet, rows in parts.items():
        is_sheet = sheet is not None or name.lower().endswith((".csv", ".tsv"))
        title = sheet if sheet and len(parts) > 1 and not says_only(sheet, "sheet") else None
        entries = entries_in(under_headings(rows, notes, to_hide), columns, notes, is_sheet)
        yield [entry._replace(title=entry.title or title) for entry in entries]
    notes += [note for page in contents.pages for note in page.notes]


def parts_of(contents: Contents) -> dict[str | None, list[Row]]:
    """The rows of each of a workbook's sheets under its name, or else those of the whole file."""
    lines: dict[str | None, list[str]] = {None: [contents.text]} if contents.text else {}
    for page in contents.pages:
        lines.setdefault(page.sheet, []).extend(typed(page))
    return {sheet: rows for sheet in lines if (rows := rows_of("\n".join(lines[sheet])))}


def _by_title(entries: Sequence[Entry], notes: list[str]) -> dict[str | None, list[Entry]]:
    """Entries with one title are one list, wherever they stand and however it is capitalised."""
    titles = {folded(title): as_meant(title) for *_, title in reversed(entries) if title}
    lists: dict[str | None, list[Entry]] = {}
    for entry, word in zip(entries, without_marks([entry.word for entry in entries]), strict=True):
        own = lists.setdefault(titles[folded(entry.title)] if entry.title else None, [])
        if has_letter(word):
            own.append(entry._replace(word=word))
        elif word or entry.clue:
            notes.append(f"Line {entry.line} was left out, since {quoted(word or entry.clue)} gives no word.")
    notes += [f"{quoted(title)} was left out, as it has no words." for title in lists if title and not lists[title]]
    return {title: with_bracketed_clues(own) for title, own in lists.items() if own}


def _refuse_unread(entries: Sequence[Entry]) -> None:
    """An entry that has a clue is surely a word, unless most of them are no words."""
    texts = [masked(entry.word).rstrip(",;") for entry in entries]
    are_long = most(text.count(" ") > 4 for text in texts)
    faulty = [entry for entry, text in zip(entries, texts, strict=True) if are_long or _NO_WORD.search(text)]
    for entry in faulty:
        if not entry.clue or 2 * len(faulty) > len(entries):
            raise WordSearchError(
                f"Line {entry.line} is a sentence, or holds several things: {quoted(entry.word)}. Put one word on "
                "each line, with any clue after a colon. Or choose a column as it is, as with --word-column "
                f"{2 if entry.clue else 1}."
            )


def puzzles_in(contents: Contents, name: str) -> Sequence[Puzzle]:
    """A list may look like a grid, but then its words are not in that. Most lists are spared the search."""
    lines = (text_of(line)[:200] for page in contents.pages for line in page.lines)
    if contents.stored or not _ROWS.search((contents.text or "\n".join(lines))[:_START]):
        return contents.stored
    from wordsearch.readers.finder.puzzles import Finder

    return Finder(pages_of(contents, name), Rules()).proven()


def _lists_of(puzzles: Sequence[Puzzle]) -> list[WordList]:
    """Each list once, though a class set repeats it, and without the number that a book prints."""
    lists: dict[tuple[str, frozenset[str]], WordList] = {}
    for number, puzzle in enumerate(puzzles, 1):
        title = (puzzle.title or "").removeprefix(f"{number}. ")
        lists.setdefault((title, frozenset(puzzle.words)), WordList(puzzle.words, title or None, puzzle.clues))
    return [listed for listed in lists.values() if listed.words]


def lists_in_json(
    value: Any, title: str | None, chosen: Columns, notes: list[str], holds_words: bool = False
) -> Iterator[list[Entry]]:
    """Only where a value surely `holds_words` are numbers words, and an object's keys. Elsewhere they are settings."""
    if isinstance(value, dict):
        by_role = {role_of(key): item for key, item in reversed(value.items())}
        beside = next((text for text in map(by_role.get, ("title", "name")) if isinstance(text, str)), None)
        nested = {key: item for key, item in value.items() if isinstance(item, list | dict)}
        if "words" in by_role:  # The other keys only describe that list.
            for entries in lists_in_json(by_role["words"], beside or title, chosen, notes, True):
                yield _with_clues(entries, by_role.get("clue"), notes)
        elif holds_words and not nested:
            yield [Entry(word, str(clue or ""), line, title) for line, (word, clue) in enumerate(value.items(), 1)]
        else:
            for key, part in nested.items():
                yield from lists_in_json(part, beside if beside and len(nested) == 1 else key, chosen, notes)
        return
    items: list[Any] = list(filter(None, value)) if isinstance(value, list) else [str(value or "")]
    if all(isinstance(item, str) for item in items):
        if holds_words or not "".join(items).isdecimal():
            yield entries_in(
                [Row([item], at, title) for at, item in enumerate(items, 1) if item.strip()], chosen, notes
            )
    elif all(map(_is_an_entry, items)):
        keys = list(dict.fromkeys(key for item in items for key in item if isinstance(item[key], str)))
        rows = [Row([str(item.get(key) or "") for key in keys], at, title) for at, item in enumerate(items, 1)]
        yield table_entries(Row(keys), rows, chosen, notes)
    else:
        for item in items:
            yield from lists_in_json(item, title, chosen, notes)


def _with_clues(entries: list[Entry], clues: Any, notes: list[str]) -> list[Entry]:
    if isinstance(clues, list):
        clues = dict(zip((entry.word for entry in entries), clues, strict=False))
    if not isinstance(clues, dict):
        return entries
    if strays := sorted(clues.keys() - {entry.word for entry in entries}):
        notes.append(f"These have clues, but are not among the words: {some_of(strays)}.")
    return [entry._replace(clue=str(clues.get(entry.word) or entry.clue)) for entry in entries]


def _is_an_entry(item: Any) -> bool:
    """Whether it is the record of one word, and not that of a list."""
    if not isinstance(item, dict):
        return False
    return "word" in map(role_of, item) or not any(isinstance(part, list | dict) for part in item.values())
