"""The fonts that a sheet is set in, and how much room text takes, in sizes of its type."""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import east_asian_width

from wordsearch.model import WordSearchError, quoted

# The last is built into Typst. Any other installed font supplies the letters that these lack.
USUAL = (
    "Noto Sans",
    "Arial",
    "Liberation Sans",
    "Helvetica",
    "Noto Sans Hebrew",
    "Noto Sans Arabic",
    "DejaVu Sans",
    "DejaVu Sans Mono",
)
_FILES = (".ttf", ".otf", ".ttc", ".otc")


class Fonts(NamedTuple):
    families: tuple[str, ...]  # in the order of preference
    store: Any  # Typst's, which holds them


@contextmanager
def fonts_for(font: str | os.PathLike[str] | None) -> Iterator[Fonts]:
    """The usual fonts, after the installed one of this name or the one in this file."""
    if font is None:
        yield Fonts(USUAL, _installed())
    elif not is_font_file(font):
        yield Fonts((_family_named(os.fspath(font)), *USUAL), _installed())
    else:
        from tempfile import TemporaryDirectory

        # Typst takes fonts only by the folder, and the file's own may be vast.
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            yield _with_file(Path(font), folder)


def is_font_file(font: str | os.PathLike[str]) -> bool:
    return os.fspath(font).lower().endswith(_FILES)


def installed_families() -> list[str]:
    return sorted(_installed().families(), key=str.lower)


@cache
def _installed() -> Any:
    import typst

    return typst.Fonts()


def _family_named(name: str) -> str:
    families = {family.lower(): family for family in installed_families()}
    if family := families.get(name.strip().lower()):
        return family
    from difflib import get_close_matches

    alike = get_close_matches(name.lower(), families) or [each.lower() for each in USUAL if each.lower() in families]
    raise WordSearchError(
        f"No font named {quoted(name)} is installed. Give a .ttf or .otf file, "
        f"or an installed font such as {', '.join(quoted(families[each]) for each in alike[:3])}."
    )


def _with_file(file: Path, folder: str) -> Fonts:
    import typst

    try:
        shutil.copyfile(file, Path(folder, file.name))
    except OSError as error:
        raise WordSearchError(f"Cannot read the font {file}: {error.strerror}. Check its path.") from None
    own = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[folder]).families()
    if not own:
        raise WordSearchError(f"{file} holds no font that can be read. Give a TrueType or OpenType file.")
    return Fonts((own[0], *USUAL), typst.Fonts(font_paths=[folder]))


SLACK = 1.01  # so that rounding never breaks a line that was planned whole


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


Text = Sequence[Span]  # with a space between each two
Measure = Callable[[list[Span]], list[float]]


class Ruler:
    """It has each word measured once, in the font that will print it. Those of the `texts` are measured together."""

    def __init__(self, texts: Iterable[Text], measure: Measure) -> None:
        self._measure, self._widths = measure, dict[Span, float]()
        self._learn([Span(" "), *(word for text in texts for word in _words(text))])
        self._space = self._widths[Span(" ")]

    def _learn(self, words: list[Span]) -> None:
        if new := [word for word in dict.fromkeys(words) if word not in self._widths]:
            self._widths |= {word: SLACK * width for word, width in zip(new, self._measure(new), strict=True)}

    def width(self, text: Text) -> float:
        """On one line."""
        return sum(self._widths[word] + self._space for word in _words(text)) - self._space

    def lines(self, text: Text, room: float, hang: float = 0) -> int:
        """How many lines of this width the text takes, if all but the first `hang`. A wider word is broken."""
        lines, used, words = 0, room, _words(text)
        self._learn(words)
        for width in map(self._widths.__getitem__, words):
            used += self._space + width
            if used > room:
                lines, used = lines + max(1, ceil(width / room)), min(width + hang if lines else width, room)
        return lines


def estimated_widths(words: list[Span]) -> list[float]:
    """Widths that need no font, and so are the same on every machine. Ordinary fonts are a little narrower."""
    return [sum(map(_estimated_width, word.text)) * (1.08 if word.bold else 1) for word in words]


def _estimated_width(letter: str) -> float:
    if letter in " .,:'-ijlI":
        return 0.3
    if letter in "frt":
        return 0.42
    if letter in "mwMWжмфшщыюЖМФШЩЫЮ" or east_asian_width(letter) in "WF":
        return 1
    return 0.72 if letter.isupper() else 0.6


def _words(text: Text) -> list[Span]:
    return [Span(word, span.bold) for span in text for word in span.text.split(" ")]
