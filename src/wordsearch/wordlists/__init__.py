"""The bundled word lists, in lower case and in alphabetical order. `NOTICES.txt` has their sources and licences."""

from functools import cache
from pathlib import Path

from wordsearch.model import WordSearchError, quoted

FOLDER = Path(__file__).parent
BORDERLINE = "borderline"  # English that is kept out of a new grid, but is no fault in somebody's own

_OTHER_CODES = {"nb": "no", "nn": "no", "tl": "fil"}


def english() -> tuple[str, ...]:
    """A dictionary, with inflections and with both American and British spellings. It holds nothing rude."""
    return _words("english.txt.gz")


def common() -> tuple[str, ...]:
    """Everyday words of 3 to 12 letters, for random puzzles."""
    return _words("common.txt.gz")


def rude(language: str = "en") -> tuple[str, ...]:
    """What a teacher would not want in a grid. The language is a code such as `es` or `pt-BR`."""
    if not has_rude(language):
        raise WordSearchError(
            f"There are no rude words for the language {quoted(language)}. "
            f"Use one of {', '.join(rude_languages())}, or forbid a list of your own."
        )
    return _words(f"rude/{_code(language)}.txt")


def has_rude(language: str) -> bool:
    return _code(language) in rude_languages()


@cache
def rude_languages() -> tuple[str, ...]:
    return tuple(sorted({path.stem for path in (FOLDER / "rude").glob("*.txt")} - {BORDERLINE}))


def all_rude() -> list[str]:
    """The rude words of every language, and the borderline ones."""
    return [word for name in (*rude_languages(), BORDERLINE) for word in _words(f"rude/{name}.txt")]


def without_region(language: object) -> str:
    """`pt` for `pt-BR` or `PT_br`."""
    return str(language).strip().lower().replace("_", "-").partition("-")[0]


def _code(language: str) -> str:
    code = without_region(language)
    return _OTHER_CODES.get(code, code)


@cache
def _words(name: str) -> tuple[str, ...]:
    data = (FOLDER / name).read_bytes()
    if name.endswith(".gz"):
        import gzip

        data = gzip.decompress(data)
    return tuple(data.decode().split())
