"""What our networks can tell apart: shapes and their accents. A script says which letter a shape is."""

from dataclasses import dataclass
from functools import cache
from string import ascii_lowercase, digits
from unicodedata import normalize

from wordsearch.model import folded, unaccented

BLANK = " "
FOREIGN = "?"  # a letter of any other script, or letters that share a cell and are none of PAIRS
NUMBER = "#"  # of two digits, as beside a row
PAIRS = ("qu", "ij", "ch", "ll", "rr", "th")  # letters that may share a cell


@dataclass(frozen=True, eq=False)
class Script:
    """The small letters that have a capital, those that also come with an accent, and what else a cell may hold."""

    small: str
    accented: str
    caseless: tuple[str, ...] = ()
    near_twins: tuple[tuple[str, str], ...] = ()  # a letter, and the Latin ones that some fonts print it like

    @property
    def capitals(self) -> str:
        return self.small.upper()

    @property
    def letters(self) -> tuple[str, ...]:
        """All that a cell may hold, once case and accents are set aside."""
        return (*self.small, *self.caseless, *digits, BLANK, FOREIGN, NUMBER)

    @property
    def symbols(self) -> tuple[str, ...]:
        return (*self.capitals, *self.letters)


LATIN = Script(ascii_lowercase + "æøœłđ", "àáâãäåāăąçćčďèéêëēėęěğìíîïīįñńňòóôõöőřśşšţťùúûüūůűųýÿźżž", (*"ßı", *PAIRS))
CYRILLIC = Script("абвгдежзиклмнопрстуфхцчшщъыьэюяієґјљњћђџ", "йёїў")
GREEK = Script(
    "αβγδεζηθικλμνξοπρστυφχψω",
    "άέήίόύώϊϋ",
    ("ς",),
    (("ν", "vV"), ("υ", "uU"), ("γ", "y"), ("η", "n"), ("α", "a"), ("ρ", "p"), ("χ", "x")),
)
SCRIPTS = (LATIN, CYRILLIC, GREEK)

# Letters of different scripts that are printed alike. The first of each group stands for the shape.
LOOK_ALIKES = (
    *("AАΑ", "BВΒ", "CС", "EЕΕ", "HНΗ", "IІΙ", "JЈ", "KКΚ", "MМΜ", "NΝ", "OОΟ", "PРΡ", "TТΤ", "XХΧ", "YΥ", "ZΖ"),
    *("ГΓ", "ПΠ", "ФΦ", "aа", "cс", "eе", "iі", "jј", "oоο", "pр", "xх", "yу", "кκ"),
)
_SHAPE_OF = {letter: group[0] for group in LOOK_ALIKES for letter in group}


def shape_of(letter: str) -> str:
    return _SHAPE_OF.get(letter, letter)


SHAPES = tuple(dict.fromkeys(shape_of(each) for script in SCRIPTS for each in script.symbols))
ACCENTS = ("", *sorted({normalize("NFD", letter)[1] for letter in LATIN.accented}))

# What our own reader of lines knows, after a first sign that stands for nothing.
_IN_LINES = ascii_lowercase + "".join(script.small + script.accented for script in (CYRILLIC, GREEK))
LINE_SHAPES = ("", *dict.fromkeys(map(shape_of, _IN_LINES.upper() + _IN_LINES + "ς" + digits + " .,:-'!?()/•□")))


@cache
def plain(sign: str) -> str:
    """A letter or digit without case or accent; nothing for any other sign."""
    return unaccented(folded(sign)) if sign.isalnum() else ""
