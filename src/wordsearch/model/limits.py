"""Every stated limit. A file's size, unpacked size and pixels are checked before it is loaded."""

from wordsearch.model.errors import WordSearchError

# Searching
CELLS = 500_000_000  # an ASCII grid needs about a byte for each, beyond its own text
WORDS = 10_000_000
WORD_LETTERS = 100_000
MATCHES = 100_000_000  # kept by `find_all`
PATH_CELLS = 10_000_000  # in all the matches that bend or wrap right round, where each match holds its steps
STEPS = 2_000_000  # of one search with `bends`
TILING_STEPS = 10_000_000  # of choosing paths that share no cell
SPLITS = 10_000  # ways to spread one word over cells of several letters

# Reading
FILE_BYTES = 1_100_000_000
LINES = WORDS  # of text. So a file of too many words is refused before it is taken apart
DOCUMENT_BYTES = 200_000_000  # a file that is not plain text, or a pipe
UNPACKED_BYTES = 200_000_000  # a spreadsheet or Word file
PIECES = 2_000_000  # words and cells on a page whose layout has to be worked out
SHEET_CELLS = 20_000_000  # the rectangle that a spreadsheet spans
PARAGRAPHS = 500_000  # in a Word file, where each cell of a table is one
OFFICE_ELEMENTS = 5_000_000  # in one part of a spreadsheet or Word file
MARKUP_ELEMENTS = 1_100_000  # in a web page, an XML file or an SVG
NESTING = 256  # elements within one another. The parser sets this
STYLE_BYTES = 2_000_000  # of the style sheets in a web page or an SVG
STYLE_STEPS = 3_000_000  # comparisons of an element with a style sheet's selector
PAGES = 2_000
PAGE_LETTERS = 200_000  # on a page of a PDF, or in an SVG
PIXELS = 120_000_000

# Making and drawing
GENERATED_CELLS = 1_000_000  # and letters in the words
MADE_PUZZLES = 100_000  # at once
BOOK_PUZZLES = 1_000
DRAWN_CELLS = 40_000  # on a sheet or in the browser, and letters in a sheet's title, list and clues
DRAWN_SIDE = 400  # rows or columns
DRAWN_WORDS = 5_000
DRAWN_MATCHES = 20_000

# The page's server
REQUEST_BYTES = 30_000_000  # also of an answer of `/api/solve`
REQUEST_CELLS = 1_000_000
REQUEST_WORDS = 20_000
REQUEST_SECONDS = 30  # of work on one request
RACE_CELLS = 2_500
RACE_WORDS = 200


def enforce(amount: int, limit: int, what: str, remedy: str) -> None:
    """Refuse an `amount` of `what` (a plural, with its place) that is past the limit."""
    if amount > limit:
        raise WordSearchError(f"Too many {what}: {amount:,}, and the limit is {limit:,}. {remedy}")


class Allowance:
    """A limit that is used up bit by bit, as a file is read."""

    def __init__(self, limit: int, what: str, remedy: str) -> None:
        self._terms, self.spent = (limit, what, remedy), 0

    def spend(self, amount: int) -> None:
        self.spent += amount
        enforce(self.spent, *self._terms)
