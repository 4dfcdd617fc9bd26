"""Sheets and books made at random, and how each reads back otherwise than it was printed."""

import random
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from wordsearch import Puzzle, SheetOptions, WordSearchError, check, draw, generate, wordlists, worksheets
from wordsearch.generator import SHAPES
from wordsearch.languages import bundled
from wordsearch.readers.reading import Reading

WORDS = {
    "ar": "كتاب مدرسة قلم شمس قمر بحر جبل نهر شجرة زهرة حصان طائر سمكة مدينة طريق نافذة حديقة سماء مطر تفاح خبز",
    "de": "Bär Straße Mädchen Vogel Schule Fenster Apfel Gemüse Löwe Kuchen Wolke Brücke Garten Winter Käse Hund Zug",
    "el": "γάτα σκύλος άλογο ψάρι θάλασσα βουνό ήλιος φεγγάρι δέντρο σχολείο βιβλίο νερό ψωμί μήλο σπίτι δρόμος πόλη",
    "es": "niño árbol música perro gato caballo montaña río escuela ventana manzana queso lápiz jardín nube sol playa",
    "fr": "école forêt château chien oiseau fenêtre pomme fromage rivière été garçon nuage jardin cœur plage lune pain",
    "he": "שלום כלב חתול ספרים מורה תלמיד עיפרון שמש ירח פרח חלון שולחן תפוח לחם גשם ענן ציפור סוס מדבר כוכב אריה",
    "it": "città caffè cane gatto cavallo scuola finestra mela formaggio fiume nuvola giardino sole luna pane mare",
    "ja": "さくら ねこ いぬ うさぎ りんご みかん がっこう でんしゃ ひまわり たまご くるま さかな つくえ えんぴつ",
    "nl": "ijsbeer konijn paard school venster appel kaas rivier wolk tuin fiets molen strand brood vlinder maan",
    "pl": "żółw książka szkoła pies kot jabłko rzeka chmura ogród słońce księżyc chleb góra okno ryba drzewo miasto",
    "pt": "coração maçã pão cavalo escola janela queijo nuvem jardim praia lua árvore pássaro cidade livro chuva",
    "ru": "кошка собака лошадь школа окно яблоко сыр река облако сад солнце луна хлеб гора рыба дерево город чай ёжик",
}
LIKE_LABELS = [
    *["answer", "key", "words", "name", "date", "puzzle", "title", "solution", "list", "clues", "grid", "page"],
    *["word search", "answer key", "contents", "find", "message", "class", "letters", "not found", "hint", "score"],
]


class Printing(NamedTuple):
    puzzles: list[Puzzle]
    options: SheetOptions
    format: str
    message: str | None = None
    keys: bool = True

    def file(self) -> bytes:
        return draw(worksheets(self.puzzles, "all", self.message, keys=self.keys), self.format, self.options)

    def shown(self, puzzle: Puzzle) -> dict[str, str]:
        """The words that the file shows, each with its clue if that is shown too."""
        listed = self.options.list or ("clues" if puzzle.clues else "words")
        if not self.keys and listed in ("none", "clues"):  # a word with no clue stands for itself
            return {word: "" for word in puzzle.words if listed == "clues" and word not in puzzle.clues}
        return {word: puzzle.clues.get(word, "") * (self.keys or listed == "both") for word in puzzle.words}

    def misreadings(self, readings: list[Reading]) -> Iterator[str]:
        if len(readings) != len(self.puzzles):
            yield f"count: {len(readings)} for {len(self.puzzles)}"
            return
        for number, (puzzle, reading) in enumerate(zip(self.puzzles, readings, strict=True), 1):
            read, shown = reading.puzzle, self.shown(puzzle)
            title = read.title and re.sub(rf"^{number}\. |^\w+ {number}$", "", read.title)
            if _rows(read) != _rows(puzzle):
                yield f"grid {number}: {_rows(read)} for {_rows(puzzle)}"
            elif sorted(read.words) != sorted(shown):
                extra, lost = Counter(read.words) - Counter([*shown]), {*shown} - {*read.words}
                yield f"words {number}: {[*extra]} for {sorted(lost)}"
            elif wrong := [word for word, clue in shown.items() if read.clues.get(word, "") != clue]:
                yield f"clues {number}: {read.clues.get(wrong[0])!r} for {shown[wrong[0]]!r}"
            elif notes := [note for note in reading.notes if self.keys or "clues" not in note]:
                yield f"notes {number}: {notes}"
            elif (title or None) != puzzle.title:
                yield f"title {number}: {read.title!r} for {puzzle.title!r}"
            elif len(shown) == len(puzzle.words) and not check(read).ok:
                yield f"check {number}: {check(read)}"


def _rows(puzzle: Puzzle) -> list[str]:
    return ["".join(row).replace("_", " ") for row in puzzle.grid]


def random_printing(seed: int, keyless: float = 0) -> tuple[Printing, bytes]:
    """The first for this seed that is not refused, as a list that is too long for its paper is.

    A share may be `keyless`, though nothing then tells clues of one word from a wrong list.
    """
    rng = random.Random(seed)
    while True:
        with suppress(WordSearchError):
            printing = _printing(rng, keyless)
            return printing, printing.file()


def _printing(rng: random.Random, keyless: float) -> Printing:
    language = rng.choice(["en", rng.choice(bundled())])
    pool = WORDS[language].split() if language in WORDS else [word for word in wordlists.common() if len(word) > 2]
    space = "" if language == "ja" else " "
    clue_length = rng.choice([0, 0, 0, 1, 5, 16])
    is_translated = rng.random() < 0.25
    foreign = WORDS[rng.choice(["es", "de", "ru", "he"])].split() if language == "en" else wordlists.common()
    message = " ".join(rng.sample(pool, 2)) if rng.random() < 0.15 else None
    shape = rng.choice(list(SHAPES)) if rng.random() < 0.15 else None

    def some(most: int) -> list[str]:
        return rng.choices(pool, k=rng.randint(1, most))

    def phrase(most: int) -> str:
        return space.join(some(most))

    def clue() -> str:
        if clue_length == 1 or is_translated:
            return " ".join(rng.choices(foreign, k=rng.randint(1, clue_length)))
        # A small pool would fill each clue with the list's own words, so most are made up.
        words = [word + rng.choice(pool)[-2:] * (rng.random() < 0.8) for word in some(clue_length)]
        text = space.join(words).replace(" ", rng.choice([" ", " ", ", "]), 1)
        return text.capitalize() + rng.choice(["", "", "."])

    def puzzle() -> Puzzle:
        words = rng.sample(pool, min(len(pool), rng.randint(5, rng.choice([12, 30]))))
        if language == "en":
            words[: rng.choice([0, 0, 2])] = [" ".join(rng.sample(pool, 2))] * (rng.random() < 0.4)
            words += rng.sample(LIKE_LABELS, rng.choice([0, 0, 1, 3]))
            rng.shuffle(words)
        words = list(dict.fromkeys(map(rng.choice([str, str, str.capitalize, str.upper]), words)))
        title = rng.choice([None, phrase(1).title(), phrase(3).title(), phrase(3).title(), phrase(12).capitalize()])
        clues = {word: clue() for word in words[rng.choice([0, 0, 0, 2]) :] if clue_length}
        return generate(
            words, title=title, clues=clues, language=language, shape=shape, message=message, seed=rng.randrange(999)
        )

    puzzles = [puzzle() for _ in range(rng.choice([1, 1, 2, 5]))]
    options = SheetOptions(
        paper=rng.choice(["a4", "a4", "letter", "a5", "6x9in", "6x9in", "11x8.5in"]),
        layout=rng.choice(["worksheet", "book"]),
        list=rng.choice([None, None, "words", "both", "none"]),
        large_print=rng.random() < 0.25,
        keys_per_page=rng.choice([None, None, 1, 2, 4, 6]),
        font=rng.choice([None, None, None, "Libertinus Serif", "DejaVu Sans Mono"]),
        language=language,
        book_title=phrase(5).title() if rng.random() < 0.25 else None,
        author="Heron Press" if rng.random() < 0.15 else None,
    )
    return Printing(puzzles, options, rng.choice(["pdf", "pdf", "docx"]), message, keys=rng.random() >= keyless)
