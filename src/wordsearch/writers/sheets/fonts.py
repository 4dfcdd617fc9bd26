"""The fonts that a sheet is set in."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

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
