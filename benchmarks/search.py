"""The warm library beside its peers, and `auto` beside the named algorithms."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.peers import Recipe, axes_of, hits_of, patterns_of, recipes_for
from benchmarks.timing import best_seconds, median_seconds, shown, warm_up
from benchmarks.workloads import WORKLOADS, Workload, grid_rows, job, named, word_list
from wordsearch import ALGORITHMS, Lexicon, WordSearch

Row = tuple[str, ...]
Times = tuple[float, float, str]  # our seconds, and the best peer's with its name


def ours(load: Workload, rows: list[str], words: list[str], algorithm: str = "auto") -> object:
    return getattr(WordSearch(rows, algorithm=algorithm), load.call)(words)


def theirs(recipe: Recipe, load: Workload, rows: list[str], words: list[str]) -> list[int]:
    return hits_of(recipe(patterns_of(words, load.codec)), axes_of(rows, load.codec))


def counts_of(hits: list[int], words: list[str]) -> Counter[str]:
    return Counter(words[hit % len(words)] for hit in hits)


def _verify(load: Workload, search: WordSearch, answer: object, expected: Counter[str]) -> None:
    if not isinstance(answer, dict):
        # The peers do not go on to look for a missing word without its accents.
        right = Counter(match.word for match in answer if not search.spelling(match)) == expected
    elif load.call == "count":
        right = +Counter(answer) == expected
    else:
        right = {word for word, match in answer.items() if match} == set(expected)
    if not right or not expected:
        raise RuntimeError(f"The answers differ on {load}")


def _against(run: Callable[[], object], peers: dict[str, Callable[[], object]]) -> Times:
    times = {peer: median_seconds(recipe, 0.2, runs=2) for peer, recipe in peers.items()}
    best = min(times, key=times.get)
    return *best_seconds(run, peers[best], turns=3 if times[best] > 0.2 else 15), best


def _row(name: str, load: Workload, call: str, times: Times) -> Row:
    seconds, best, peer = times
    return name, load.shape, f"`{call}`", shown(seconds), f"{shown(best)} ({peer})", f"{best / seconds:.1f}×"


def compared(load: Workload) -> Row:
    warm_up()
    rows, words = job(load)
    recipes = recipes_for(load.height * load.width, load.words)
    peers = {name: partial(theirs, recipe, load, rows, words) for name, recipe in recipes.items()}
    answer = ours(load, rows, words)
    for peer in peers.values():
        _verify(load, WordSearch(rows), answer, counts_of(peer(), words))
    return _row(load.name, load, load.call, _against(partial(ours, load, rows, words), peers))


def beside_peers() -> Iterator[Row]:
    yield "Workload", "Size", "Call", "Ours", "Best peer", "Ratio"
    yield from map(compared, WORKLOADS)
    yield _row("One grid, 20 lists", named("Contest"), "find_all", _one_grid(named("Contest"), 20))


def _one_grid(load: Workload, count: int) -> Times:
    """Each side prepares the grid once."""
    rows, _ = job(load)
    lists = [word_list(load, seed) for seed in range(count)]

    def run() -> list[int]:
        return list(map(len, map(WordSearch(rows).find_all, lists)))

    def peer(recipe: Recipe) -> list[int]:
        axes = list(axes_of(rows, load.codec))
        return [len(hits_of(recipe(patterns_of(words, load.codec)), axes)) for words in lists]

    return _repeated(load, run, peer)


def one_list(load: Workload, count: int) -> Times:
    """Each side prepares the list once."""
    words = word_list(load)
    grids = [grid_rows(load, words, seed) for seed in range(count)]

    def run() -> list[int]:
        lexicon = Lexicon(words)
        return [len(WordSearch(rows).find_all(lexicon)) for rows in grids]

    def peer(recipe: Recipe) -> list[int]:
        scanner = recipe(patterns_of(words, load.codec))
        return [len(hits_of(scanner, axes_of(rows, load.codec))) for rows in grids]

    return _repeated(load, run, peer)


def _repeated(load: Workload, run: Callable[[], list[int]], peer: Callable[[Recipe], list[int]]) -> Times:
    peers = {name: partial(peer, recipe) for name, recipe in recipes_for(load.height * load.width, load.words).items()}
    if any(other() != run() for other in peers.values()):
        raise RuntimeError(f"The answers differ on {load}")
    return _against(run, peers)


def algorithms() -> Iterator[Row]:
    warm_up()
    names = (*ALGORITHMS, "auto")
    yield "Workload", *(f"`{name}`" for name in names)
    for load in map(named, ("Printed puzzle", "Large print", "Poster", "Contest", "Dictionary", "Three words")):
        rows, words = job(load)
        expected, times = ours(load, rows, words), []
        for name in names:
            if load.height > 100 and name not in ("automaton", "hybrid", "auto"):
                times.append("")
            elif ours(load, rows, words, name) == expected:
                times.append(shown(median_seconds(partial(ours, load, rows, words, name), 0.3)))
            else:
                raise RuntimeError(f"{name} differs on {load}")
        yield load.name, *times
