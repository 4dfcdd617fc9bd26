"""A solution for a person: the grid with its answers marked, each word's place, and what is left to say."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, cycle, islice, pairwise
from math import dist

from wordsearch.assist.solution import Solution
from wordsearch.model import Direction, Match, counted, named
from wordsearch.model.errors import MOST_NAMED
from wordsearch.model.text_form import printable
from wordsearch.writers.capsules import steps_of
from wordsearch.writers.data import batches, remarks
from wordsearch.writers.screen import ALERT, BOLD, DIM, FAULT, HIGHLIGHTS, Marks, Screen, grid_lines, width_of

# The column of words is at most this wide, so that one long word does not widen every line.
WIDEST_WORD = 32
UNSETTLED = "Some answers share cells. There are too many paths to tell whether they need to."
_HEADINGS = {direction: f"{direction.arrow} {direction}" for direction in Direction}
_ARROWS = {direction.step: direction.arrow for direction in Direction}


@dataclass(frozen=True)
class Printout:
    solution: Solution
    leftovers: bool | None = None  # None: show them if they are few enough to be a message
    signs: Marks = field(default_factory=dict)  # on the cells of a picture that were unclear
    doubts: Sequence[str] = ()  # what those mean

    def pieces(self, screen: Screen) -> Iterator[str]:
        answers = self.solution.answers
        styles = dict(zip((word for word in answers if answers[word]), cycle(HIGHLIGHTS)))
        closing = (f"{printable(line)}\n" for line in self._closing())
        return chain(self._picture(screen, styles), _table(self.solution, screen, styles), closing)

    def summary(self) -> Iterator[str]:
        """What a person should hear when the answers themselves go to a file."""
        for word, miss in islice(self.solution.near_misses.items(), MOST_NAMED):
            yield printable(f"{word}: {miss.message}")
        yield from map(printable, self._closing())

    def leftovers_line(self) -> str:
        """The letters that no answer uses, or nothing if they are not to be shown."""
        if not (self.leftovers or (self.leftovers is None and self.solution.has_message)):
            return ""
        readings = self.solution.readings
        caveat = "" if all(self.solution.answers.values()) else " (a missing word's may be among them)"
        if readings.is_single:
            return (
                f"Leftover letters{caveat}: {readings.texts[0]}" if readings.texts[0] else "No letters are left over."
            )
        texts = [text or "none" for text in readings.texts]
        if not readings.is_whole:
            texts.append("perhaps others")
        return f"The leftover letters{caveat} depend on which place a word takes: {', or '.join(texts)}"

    def _picture(self, screen: Screen, styles: dict[str, str]) -> Iterator[str]:
        puzzle = self.solution.puzzle
        if puzzle.title:
            yield f"{screen.styled(printable(puzzle.title), BOLD)}\n\n"
        if screen.fits(puzzle.grid):
            marked = {cell: styles[match.word] for match in self.solution.matches for cell in match.cells}
            if screen.colour:  # without it, a near miss would look like an answer
                misses = self.solution.near_misses.values()
                marked = {cell: ALERT for miss in misses for cell in miss.cells} | marked
                marked |= {cell: FAULT for miss in misses for cell in miss.odd}
            yield "\n".join([*grid_lines(puzzle.grid, screen, marked, self.signs), "", ""])

    def _closing(self) -> Iterator[str]:
        yield _tally(self.solution)
        if not self.solution.is_settled:
            yield UNSETTLED
        yield from self.doubts
        if line := self.leftovers_line():
            yield line


def _table(solution: Solution, screen: Screen, styles: dict[str, str]) -> Iterator[str]:
    if not solution.answers:
        return
    grid, misses, has_paths = solution.puzzle.grid, solution.near_misses, solution.rules.has_paths
    word_width = min(WIDEST_WORD, max(len("Word"), *(width_of(printable(word)) for word in solution.answers)))
    width = len(str((grid.height, grid.width)))
    yield screen.styled(f"{'Word':{word_width}}  {'Start':{width}}  {'End':{width}}  Direction", DIM) + "\n"
    for word, matches in batches(solution):
        text = printable(word)
        name = screen.styled(text, styles.get(word, ALERT)) + " " * (word_width - width_of(text))
        if not matches:
            why = f"; {printable(misses[word].message)}" if word in misses else ""
            yield f"{name}  {screen.styled('not found', ALERT)}{why}\n"
            continue
        for match, remark in zip(matches, remarks(solution, matches), strict=True):
            said = remark and f"  {printable(remark)}"
            start, end = str(match.start).ljust(width), str(match.end).ljust(width)
            yield f"{name}  {start}  {end}  {_route(match) if has_paths else _HEADINGS[match.direction]}{said}\n"
    yield "\n"


def _route(match: Match) -> str:
    """The direction of a match that may bend (an arrow for each step) or wrap."""
    cells = match.cells
    steps = steps_of(cells)
    route = " ".join(_ARROWS[step] for step in steps) if len(set(steps)) > 1 else _HEADINGS[match.direction]
    wraps = any(dist(here, there) >= 2 for here, there in pairwise(cells))
    return f"{route}, over the edge" if wraps else route


def _tally(solution: Solution) -> str:
    missing = [word for word, answer in solution.answers.items() if answer is None]
    words = counted(len(solution.answers), "word")
    places = f", in {counted(len(solution.matches), 'place')}" if solution.every and solution.matches else ""
    if not missing:
        return f"Found {words}{places}."
    return f"Found {len(solution.answers) - len(missing):,} of {words}{places}. Missing: {named(missing)}"
