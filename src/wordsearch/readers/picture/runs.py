"""A grid as seen, held against a list: where a word stands, or would if a doubtful cell were read otherwise."""

from dataclasses import replace

import numpy as np

from wordsearch.readers.picture.alphabet import BLANK, plain
from wordsearch.readers.picture.cells import LETTERS
from wordsearch.readers.picture.grids import SURE, Sighting
from wordsearch.readers.picture.pixels import Array
from wordsearch.search.spellings import Speller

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
        is_doubtful = (sighting.sureness < SURE)[..., None]
        conceivable = (is_doubtful & (sighting.chances > CONCEIVABLE)).reshape(-1, len(LETTERS))
        self._conceivable = np.vstack([conceivable, np.zeros(len(LETTERS), bool)])[self.cells]

    def place(self, word: str) -> tuple[int, str] | None:
        """Where in `text` the word starts, and in which spelling."""
        spellings = ["".join(map(plain, spelling)) for spelling in Speller().spellings(word)]
        spellings = [spelling for spelling in dict.fromkeys(spellings) if spelling]
        for spelling in spellings:
            if (start := self.text.find(spelling)) >= 0:
                return start, spelling
        return next(filter(None, map(self._place_with_repairs, spellings)), None)

    def _place_with_repairs(self, spelling: str) -> tuple[int, str] | None:
        if len(spelling) < LETTERS_A_REPAIR or not set(spelling) <= set(LETTERS):
            return None
        starts = np.arange(len(self.text) - len(spelling))
        repairs = np.zeros(len(starts), int)
        for offset, letter in enumerate(spelling):
            differs = self._letters[starts + offset] != letter
            fits = ~differs | self._conceivable[starts + offset, LETTERS.index(letter)]
            starts, repairs = starts[fits], (repairs + differs)[fits]
        if not len(starts) or repairs.min() > len(spelling) // LETTERS_A_REPAIR:
            return None
        return int(starts[repairs.argmin()]), spelling

    def confirmed(self, words: list[str]) -> Sighting:
        """The grid with the cells of these words settled, and repaired where a word needs it and no other objects."""
        texts, sureness = self.sighting.texts.copy(), self.sighting.sureness.copy()
        case = str.lower if "".join(texts.flat).islower() else str.upper
        places = [place for word in words if (place := self.place(word))]
        settled: dict[int, str] = {}
        for start, spelling in sorted(places, key=lambda place: not self.text.startswith(place[1], place[0])):
            needs = list(zip(self.cells[start:].tolist(), spelling, self.text[start:], strict=False))
            if any(settled.get(cell, letter) != letter for cell, letter, _ in needs):
                continue
            for cell, letter, read in needs:
                settled[cell] = letter
                if letter != read:
                    texts.flat[cell] = case(letter)
                if len(spelling) >= LETTERS_A_REPAIR and texts.flat[cell].isascii():
                    sureness.flat[cell] = 1
        return replace(self.sighting, texts=texts, sureness=sureness)

    def likeliest(self, chances: Array, letters: str) -> tuple[str, float]:
        """The run that best explains a recogniser's frames, and the log of its odds against their best reading.

        Each frame holds the chance of nothing, then of each of the `letters`.
        """
        scores = np.log(chances + 1e-12)
        scores = np.column_stack([scores - scores.max(1, keepdims=True), np.full(len(scores), -np.inf)])
        column = np.array([letters.find(letter) + 1 or -1 for letter in self.text])
        here, is_double = np.arange(len(column)), column == np.roll(column, 1)
        # The best path that is on each letter, and that is in the gap after it; each with the place where it began.
        on, after = np.full((2, len(column)), -np.inf)
        on_from, after_from, silence = here, here, 0.0
        for frame in scores:
            ways = np.stack(
                [on, np.roll(after, 1), np.where(is_double, -np.inf, np.roll(on, 1)), np.full_like(on, silence)]
            )
            origins = np.stack([on_from, np.roll(after_from, 1), np.roll(on_from, 1), here])
            after, after_from = np.maximum(on, after) + frame[0], np.where(on > after, on_from, after_from)
            on, on_from = ways.max(0) + frame[column], origins[ways.argmax(0), here]
            silence += frame[0]
        end = int(np.maximum(on, after).argmax())
        start = (on_from if on[end] > after[end] else after_from)[end]
        return self.text[start : end + 1], float(max(on[end], after[end]))
