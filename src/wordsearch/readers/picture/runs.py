"""Where a word stands in a grid as seen, and the doubtful cells that it confirms or repairs."""

from dataclasses import replace

import numpy as np

from wordsearch.model import Grid, Rules
from wordsearch.readers.finder.evidence import Evidence
from wordsearch.readers.picture.alphabet import BLANK, plain
from wordsearch.readers.picture.grids import Sighting
from wordsearch.search.alphabet import Speller

CONCEIVABLE = 0.003  # the least chance of the letter that a repair puts in
LETTERS_A_REPAIR = 4


class Runs:
    """Every line of cells in every direction, end to end with blanks between: as `text`, and as flat `cells`."""

    def __init__(self, sighting: Sighting) -> None:
        self.sighting = sighting
        numbers = np.arange(sighting.texts.size).reshape(sighting.texts.shape)
        lines = [*numbers, *numbers.T]
        lines += [view.diagonal(at) for view in (numbers, numbers[::-1]) for at in range(1 - len(view), view.shape[1])]
        forward = np.concatenate([np.append(line, -1) for line in lines])
        cells = np.concatenate([forward, forward[-2::-1], [-1]])
        texts = np.array([*map(plain, sighting.texts.flat), ""])[cells]
        self.cells = np.repeat(cells, np.char.str_len(texts).clip(1))
        self.text = "".join(text or BLANK for text in texts)
        self._letters = np.array(list(self.text))
        self._alphabet = sighting.script.letters
        conceivable = (sighting.chances > CONCEIVABLE).reshape(-1, len(self._alphabet))
        self._conceivable = np.vstack([conceivable, np.zeros(len(self._alphabet), bool)])[self.cells]

    def cells_at(self, start: int, stop: int) -> str:
        """A span of `text` as the cells have it, accents and all."""
        cells = "".join(self.sighting.texts.flat[list(dict.fromkeys(self.cells[start:stop]))])
        return cells if len("".join(map(plain, cells))) == stop - start else self.text[start:stop]

    def place(self, word: str) -> tuple[int, str] | None:
        """Where in `text` the word starts, and in which spelling."""
        spellings = [letters for each in Speller().spellings(word) if (letters := "".join(map(plain, each)))]
        for spelling in spellings:
            if (start := self.text.find(spelling)) >= 0:
                return start, spelling
        return next(filter(None, map(self._place_with_repairs, spellings)), None)

    def _place_with_repairs(self, spelling: str) -> tuple[int, str] | None:
        if len(spelling) < LETTERS_A_REPAIR or not set(spelling) <= set(self._alphabet):
            return None
        starts = np.arange(len(self.text) - len(spelling))
        repairs = np.zeros(len(starts), int)
        for offset, letter in enumerate(spelling):
            differs = self._letters[starts + offset] != letter
            fits = ~differs | self._conceivable[starts + offset, self._alphabet.index(letter)]
            starts, repairs = starts[fits], (repairs + differs)[fits]
        if not len(starts) or repairs.min() > len(spelling) // LETTERS_A_REPAIR:
            return None
        return int(starts[repairs.argmin()]), spelling


class SeenGrid(Evidence):
    """A word counts as found if it would be, were a doubtful cell read otherwise."""

    def __init__(self, runs: Runs, rules: Rules) -> None:
        super().__init__(Grid(runs.sighting.texts.tolist()), rules)
        self.runs = runs

    def found_among(self, texts: list[str]) -> list[str]:
        return [*filter(self.runs.place, texts), *(super().found_among(texts) if self.rules.has_variant else ())]


def confirmed(runs: Runs, words: tuple[str, ...]) -> Sighting:
    """The grid with the cells of these words settled, and repaired where a word needs it and no other objects."""
    texts, sureness = runs.sighting.texts.copy(), runs.sighting.sureness.copy()
    case = str.lower if "".join(texts.flat).islower() else str.upper
    places = [place for word in words if (place := runs.place(word))]
    settled: dict[int, str] = {}
    for start, spelling in sorted(places, key=lambda place: not runs.text.startswith(place[1], place[0])):
        needs = list(zip(runs.cells[start:].tolist(), spelling, runs.text[start:], strict=False))
        if any(settled.get(cell, letter) != letter for cell, letter, _ in needs):
            continue
        for cell, letter, read in needs:
            settled[cell] = letter
            if letter != read:
                texts.flat[cell] = case(letter)
            # Words are matched without their accents, and so cannot vouch for one.
            if len(spelling) >= LETTERS_A_REPAIR and plain(texts.flat[cell]) == texts.flat[cell].lower():
                sureness.flat[cell] = 1
    return replace(runs.sighting, texts=texts, sureness=sureness)
