"""A language's labels, and the habits of its alphabet. Each is a file in this folder, which `en.toml` explains."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from wordsearch.model import OWN_LETTERS, WordSearchError, folded, joined, quoted, unaccented
from wordsearch.wordlists import without_region

FOLDER = Path(__file__).parent


class Language(NamedTuple):
    code: str
    name: str
    names: str
    alphabets: tuple[tuple[str, ...], ...]
    accented: str
    sorted_apart: str
    capital_nouns: bool
    leftwards: bool
    headings: Mapping[str, str]
    labels: Mapping[str, str]
    play: Mapping[str, str]

    def sort_key(self, text: str) -> str:
        """The text's place in a dictionary."""
        # A letter in its own right sorts after every word that has its plain letter there.
        apart = self.sorted_apart + OWN_LETTERS
        return "".join(f"{unaccented(c)}\uffff{c}" if c in apart else unaccented(c) for c in joined(folded(text)))


LanguageLike = Language | str | os.PathLike[str]


@cache
def bundled() -> tuple[str, ...]:
    """The codes of the languages in this folder."""
    return tuple(sorted(path.stem for path in FOLDER.glob("*.toml")))


@cache
def heading_words() -> dict[str, frozenset[str]]:
    """The words of each kind of heading, in all languages together. The kind `language` holds their names."""
    tables = [_table(FOLDER / "others" / "headings.toml")]
    for code in bundled():
        own = _table(FOLDER / f"{code}.toml", until="[labels]")  # The rest is long, and of no use to a reader of lists.
        tables.append({**own["headings"], "language": own["names"]})
    kinds = {kind for table in tables for kind in table}
    return {kind: frozenset(word for table in tables for word in table.get(kind, "").split()) for kind in kinds}


def language_of(language: LanguageLike) -> Language:
    """The language with this code, such as `de` or `pt-BR`, or the one in this `.toml` file."""
    if isinstance(language, Language):
        return language
    if isinstance(language, str | os.PathLike) and os.fspath(language).lower().endswith(".toml"):
        return _loaded(Path(language))
    code = without_region(language)
    if code not in bundled():
        raise WordSearchError(
            f"Unknown language {quoted(language)}. Use {', '.join(bundled())}, or a .toml file of your own."
        )
    return _bundled(code)


@cache
def _bundled(code: str) -> Language:
    return _loaded(FOLDER / f"{code}.toml")


def _loaded(path: Path) -> Language:
    english, own = _english(), _table(path)
    fields = _filled(own, english | {"alphabets": [], "names": ""}, path)
    for table in ("labels", "play"):
        fields[table] = _filled(own.get(table, {}), english[table], path)
    fields["alphabets"] = tuple(tuple(str(letters).split()) for letters in fields["alphabets"])
    return Language(path.stem.lower(), **fields)


@cache
def _english() -> dict[str, Any]:
    return _table(FOLDER / "en.toml")


def _table(path: Path, until: str = "\0") -> dict[str, Any]:
    import tomllib

    try:
        return tomllib.loads(path.read_text("utf-8-sig").partition(until)[0])
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise WordSearchError(f"Cannot read the language in {path}: {cause}. Give a TOML file in UTF-8.") from None


def _filled(own: dict[str, Any], usual: dict[str, Any], path: Path) -> dict[str, Any]:
    """The usual values, with the file's own in their place."""
    for key, value in own.items():
        if type(value) is not type(usual.get(key)):
            raise WordSearchError(f"{path} has an unknown or ill-formed {quoted(key)}. See {FOLDER / 'en.toml'}.")
    return usual | own
