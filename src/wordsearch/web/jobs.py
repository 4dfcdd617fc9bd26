"""Each request's work: a question in, a call to the library, a reply out. Workers load this without FastAPI."""

import random
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from wordsearch import generator, languages
from wordsearch.assist.race import PACES, RacePlan, race_plan
from wordsearch.assist.solution import Solution
from wordsearch.assist.solution import solve as solution_of
from wordsearch.generator.puzzles import book
from wordsearch.library import gathering, solving
from wordsearch.library.publishing import Publication
from wordsearch.model import Puzzle, WordList, WordSearchError, directions_named, limits
from wordsearch.readers.lists.files import Lists
from wordsearch.readers.lists.tables import Columns
from wordsearch.readers.puzzle_files import PuzzleFile
from wordsearch.readers.reading import Upload
from wordsearch.readers.word_lists import first_rows, read_words, word_lists
from wordsearch.web import questions, replies
from wordsearch.web.photo import around_grid
from wordsearch.wordlists.themes import THEMES, theme
from wordsearch.writers.data import json_pieces, puzzle_data
from wordsearch.writers.edition import Edition, notes_on_page_count
from wordsearch.writers.playable import playable as playable_file
from wordsearch.writers.playable import texts_of
from wordsearch.writers.printout import UNSETTLED, Printout
from wordsearch.writers.sheet_options import FIT, PAPERS
from wordsearch.writers.sheets import draw, file_of
from wordsearch.writers.sheets.contents import Sheet
from wordsearch.writers.worksheets import Page, key_page, pupils_page, reprinted_page


def answer(job: Callable[[Any], object], kind: type[questions.Question], body: bytes) -> object:
    return job(kind.parse(body))


def warm_up() -> None:
    """Load the code that a first request would wait for."""
    question = questions.Race(grid=["cats", "oxxx", "wxxx"], words=["cow", "dog"])
    explain(question)
    race(question)


def choices() -> replies.Choices:
    return replies.Choices(
        paces=PACES,
        levels=list(generator.LEVELS),
        shapes=list(generator.SHAPES),
        themes={name: theme(name) for name in THEMES},
        request_bytes=limits.REQUEST_BYTES,
        drawn_cells=limits.DRAWN_CELLS,
        languages={code: languages.language_of(code).name for code in languages.bundled()},
        papers=[*PAPERS, FIT],
        texts=texts_of(languages.language_of("en")),
    )


def solve(question: questions.Solve) -> bytes:
    """Each word with its place, or null, as `wordsearch solve --format json` prints them."""
    puzzle, reply = question.puzzle(), bytearray()
    for piece in json_pieces(solution_of(puzzle, every=question.all, **question.rules())):
        reply += piece.encode()
        limits.enforce(len(reply), limits.REQUEST_BYTES, "bytes in the answer", questions.TOO_LARGE)
    return bytes(reply)


def explain(question: questions.Search) -> replies.Explanation:
    """The answers with their cells, the near misses of absent words, and any hidden message."""
    solution = solution_of(question.puzzle(), **question.rules())
    answers, message = [_answer(word, solution) for word in solution.answers], solution.message
    doubts = ["" if solution.is_settled else UNSETTLED, "" if message else Printout(solution).leftovers_line()]
    return replies.Explanation(answers, message, list(filter(None, doubts)))


def _answer(word: str, solution: Solution) -> replies.Answer:
    if match := solution.answers[word]:
        way, letters = match.direction, list(solution.wildcards(match).values())
        return replies.Answer(word, match.cells, way, way.arrow, solution.spellings.get(word), wildcards=letters)
    return replies.Answer(word, near_miss=solution.near_misses.get(word))


def hint(question: questions.Hint) -> replies.Hint:
    """A hint for one word."""
    given = solving.hint(question.puzzle(), question.word, question.level, **question.rules())
    corners = ((part.top, part.left), (part.bottom, part.right)) if (part := given.region) else None
    return replies.Hint(given.message, corners, given.cell, given.direction)


def check(question: questions.Search) -> replies.Report:
    """The faults that `wordsearch check` finds."""
    faults = solving.check(question.puzzle(), **question.rules()).faults
    return replies.Report(
        [replies.Fault(each.kind, each.word, each.message, [match.cells for match in each.matches]) for each in faults]
    )


def discover(question: questions.Discover) -> replies.Words:
    """The English words in the grid, longest first. The list is ignored."""
    found = solving.discover(
        question.puzzle(), min_length=question.min_length, every=question.nested, **question.rules()
    )
    return replies.Words(found.puzzle.words)


def read(upload: Upload, encoding: str, page: int | None, number: int | None) -> replies.Reading:
    file = _opened(upload, encoding, page)
    file.puzzles(is_first_enough=True)  # The page shows how many there are.
    reading = file.chosen(number)
    puzzle = questions.within_limits(reading.puzzle)
    doubts = [
        replies.Doubt(position, "repaired" if position in reading.repaired else "doubtful")
        for position in sorted(reading.signs)
    ]
    photo = around_grid(reading.photo, puzzle.grid) if reading.photo else None
    return replies.Reading(
        puzzle_data(puzzle), reading.notes, doubts, photo, len(file.puzzles(1)), file.unread_pictures
    )


@lru_cache(maxsize=1)
def _opened(upload: Upload, encoding: str, page: int | None) -> PuzzleFile:
    """The last file is kept, since each step through a book sends it again."""
    return PuzzleFile(upload, None, encoding, page)


def words(question: questions.WordList) -> replies.Words:
    """The words in a list, as `--words` reads it."""
    grid = questions.within_limits(Puzzle(question.grid)).grid if question.grid else None
    upload = Upload(question.name, question.content)
    listed, clues, notes, _ = read_words(upload, encoding=question.encoding, grid=grid)
    questions.check_word_count(len(listed))
    return replies.Words(listed, notes, dict(clues))


def lists(question: questions.Files) -> replies.Lists:
    """The word lists in these files, as `generate --words` reads them."""
    found, notes = list[WordList](), list[str]()
    language = languages.language_of(question.language) if question.language else None
    columns = Columns(question.word_column, question.clue_column, question.title_column, language)
    for file in question.files:
        read = _lists_in(Upload(file.name, file.content), question.encoding, columns)
        found += gathering.named_after(file.name, read.lists) if len(question.files) > 1 else read.lists
        notes += read.notes
    questions.check_word_count(sum(len(each.words) for each in found))
    titled = [replies.TitledList(words, title, dict(clues or {})) for words, title, clues in found]
    return replies.Lists(titled, list(dict.fromkeys(notes)), gathering.summary_of(found))


def table(question: questions.ListFile) -> replies.Table:
    """The first rows of a word list that has columns, to choose among."""
    rows = first_rows(Upload(question.name, question.content), question.encoding, 4)
    return replies.Table([[cell[:200] for cell in row[:30]] for row in rows])


def _lists_in(upload: Upload, encoding: str, columns: Columns) -> Lists:
    """An encoding that was named for one of the files must not garble the others."""
    try:
        return word_lists(upload, "utf-8", columns)
    except WordSearchError:
        return word_lists(upload, encoding, columns)


def text(question: questions.PuzzleQuestion) -> replies.Text:
    """The puzzle as plain text that reads back the same."""
    return replies.Text(str(question.puzzle()))


def key(question: questions.Key) -> bytes:
    """The answers, to print."""
    solution = solution_of(question.puzzle(), **question.rules())
    return draw([key_page(Printout(solution))], question.format, question.sheet())


def worksheet(question: questions.Worksheet) -> bytes:
    """The pupil's page and its key, as `wordsearch print` lays them out. A picture holds only the first."""
    rules = question.rules()
    page = reprinted_page(question.puzzle(), question.message, rules)
    return file_of(Edition(question.format, question.sheet(), not question.key_only, rules=rules).proof([page]))


def generate(question: questions.Generate) -> replies.Generated:
    """A new puzzle, with each word's cells."""
    chance, words, title, sample = random.Random(question.seed), question.words, question.title, None
    if words is None:
        name = question.theme or chance.choice(THEMES)
        words, title = list(theme(name)), title or name.capitalize()
        sample = min(question.count, len(words))
    seed = chance.getrandbits(64) if question.seed is None else question.seed
    options = question.model_dump(include={"size", "level", "shape", "message"})
    puzzle = questions.within_limits(*book([WordList(words, title)], sample=sample, seed=seed, **options))
    directions = generator.LEVELS[question.level].directions_for(puzzle.words)
    answers = [match.cells for match in solution_of(puzzle, directions=directions).matches]
    return replies.Generated(puzzle_data(puzzle), directions, answers)


def make(question: questions.Make) -> replies.Made:
    """New puzzles for these lists, at sizes that suit the paper. `sheets` prints them."""
    given = [WordList(each.words, each.title, each.clues) for each in question.lists]
    options = question.model_dump(
        include={"size", "level", "shape", "message", "count", "keep_accents", "forbid", "bonus", "filler", "seed"}
    )
    title = "" if question.no_title else question.title or question.book_title
    proof = Publication(given, Edition("pdf", question.sheet()), options).titled(title, 1).proof()
    sheet = proof.options
    directions = ",".join(directions_named({each for page in proof.pages for each in page.directions}))
    untitled = sheet.label_language.labels["untitled"]
    notes = [*gathering.notes_on_lists(given, question.list), *notes_on_page_count(proof.book.page_count)]
    count = len(proof.pages) // 2  # The pupils' pages come first, and then their keys.
    previews = list(map(_preview, proof.pages, proof.sheets[:count], proof.sheets[count:]))
    return replies.Made(previews, directions, sheet.book_title, untitled, notes)


def _preview(page: Page, pupil: Sheet, key: Sheet) -> replies.Preview:
    texts = (replies.SheetText(each.title, [entry.text for entry in each.entries], each.notes) for each in (pupil, key))
    answers = [answer.cells for answer in key.answers]
    return replies.Preview(puzzle_data(page.puzzle), ",".join(page.directions), answers, *texts)


def sheets(question: questions.Sheets) -> bytes:
    """The pupils' pages and then their keys, as a PDF or a Word file."""
    pages = [
        pupils_page(each.puzzle(), each.directions or question.directions, question.message)
        for each in question.puzzles
    ]
    return file_of(Edition(question.format, question.sheet()).proof(pages))


def race(question: questions.Race) -> RacePlan:
    """Every place that counts for the player, and the computer's search, timed and slowed to the pace."""
    return race_plan(question.puzzle(), question.algorithm, PACES.get(question.pace), **question.rules())


def playable(question: questions.Playable) -> bytes:
    """One HTML file that plays and races offline."""
    challenge = question.model_dump(include={"algorithm", "pace", "friend", "challenger"}) if question.pace else None
    return playable_file(
        question.puzzle(),
        challenge,
        listed=question.list,
        language=question.language,
        message=question.message,
        **question.rules(),
    )
