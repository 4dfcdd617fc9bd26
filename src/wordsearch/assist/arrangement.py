"""A puzzle's answers taken together: paths that share no cell, and the other cells that they could have used."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product, starmap

from wordsearch.assist.tiling import Cells, TooManyWays, first_fit, tilings
from wordsearch.model import Match, WindingMatch, WordSearchError, folded
from wordsearch.search import WordSearch

MOST_PLACES = 100_000  # All the words together may choose among this many places.
MOST_COVERS = 200  # At most this many choices of answers are compared.

Places = dict[str, dict[Cells, Match]]


def apart(search: WordSearch, matches: Sequence[Match]) -> dict[str, Match]:
    """Paths that share no cell, or these answers if there are none. Raises TooManyWays if that cannot be told."""
    leading = leaders(search, matches)
    paths = _apart(search, {match.word: match for match in leading})
    return {own.word: _answer_for(own.word, paths[leader.word]) for own, leader in zip(matches, leading, strict=True)}


def _answer_for(word: str, path: Match) -> Match:
    return path if path.word == word else WindingMatch(word, [(path.direction, path.cells)].__getitem__, 0)


def _apart(search: WordSearch, answers: Mapping[str, Match]) -> Mapping[str, Match]:
    if not _has_room(search, answers):
        return answers
    for most in _widening(answers):
        places, is_whole = _places(search, answers, most)
        options, chosen = list(map(list, places.values())), None
        try:
            chosen = first_fit(options) or next(tilings(options), None)
        except TooManyWays:
            is_whole = False
        if chosen:
            return {word: places[word][cells] for word, cells in zip(places, chosen, strict=True)}
        if is_whole:
            return answers
    raise TooManyWays


def covers(search: WordSearch, matches: Sequence[Match]) -> Iterator[Cells]:
    """Each set of cells that as good a choice of answers would use. Raises TooManyWays where it leaves some out."""
    answers = {match.word: match for match in leaders(search, matches)}
    places, is_whole = _places(search, answers, _widening(answers)[-1] if search.rules.bends else MOST_COVERS)
    cells = [cell for match in answers.values() for cell in match.cells]
    if search.rules.bends and len(set(cells)) == len(cells):
        yield from (Cells().union(*tiling) for tiling in tilings(list(map(list, places.values()))))
    else:
        settled = Cells().union(*(next(iter(own)) for own in places.values() if len(own) == 1))
        extras = [dict.fromkeys(place - settled for place in own) for own in places.values() if len(own) > 1]
        choices = product(*extras)
        yield from starmap(settled.union, islice(choices, MOST_COVERS))
        if next(choices, None) is not None:
            raise TooManyWays
    if not is_whole:
        raise TooManyWays


def _widening(answers: Mapping[str, Match]) -> list[int]:
    """How many places of each word to choose from: a few at first, and more if those do not serve."""
    return sorted({min(most, 1 + MOST_PLACES // (len(answers) or 1)) for most in (1, 64, 1024, MOST_PLACES)})


def _has_room(search: WordSearch, answers: Mapping[str, Match]) -> bool:
    """Whether the grid has as many cells as the answers need. If not they must overlap, and no search is needed."""
    grid = search.grid
    # A cell of several letters, such as ß, may save a word some of the cells that its first path takes.
    most_letters = 1 if grid.is_ascii else max(map(len, map(folded, grid.alphabet)))
    return 0 < sum(len(match.cells) for match in answers.values()) <= grid.height * grid.width * most_letters


def _places(search: WordSearch, answers: Mapping[str, Match], most: int) -> tuple[Places, bool]:
    """Each word's first match on each set of cells, and whether those are all. Its answer comes first."""
    places = {word: {Cells(match.cells): match} for word, match in answers.items()}
    try:
        matches = search.places(answers, most) if most > 1 else list(answers.values())
    except WordSearchError:  # past the search's limits, the answers are all that is known
        return places, False
    for match in matches:
        places[match.word].setdefault(Cells(match.cells), match)
    return places, max(Counter(match.word for match in matches).values(), default=0) < most


def leaders(search: WordSearch, matches: Sequence[Match]) -> list[Match]:
    """Entries such as `cat` and `CAT` are one word to the grid. For each match, this gives the one that stands for
    all on its cells: the first that the grid spells as written, if there is one.
    """
    keys = [(match.cells, *search.wildcards(match).values()) for match in matches]
    kept: dict[object, Match] = {}
    for key, match in zip(keys, matches, strict=True):
        if key not in kept or (search.spelling(kept[key]) and not search.spelling(match)):
            kept[key] = match
    return [kept[key] for key in keys]
