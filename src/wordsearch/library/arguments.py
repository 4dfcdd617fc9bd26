"""What a caller of the library hands over, checked and turned into the form that the code behind trusts."""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from inspect import signature
from typing import Any, TypeVar, cast

from wordsearch.assist.solution import Solution
from wordsearch.model import GridLike, Matches, Puzzle, Rules, WordList, WordSearchError, quoted
from wordsearch.model.errors import unknown_option
from wordsearch.model.puzzle import words_in
from wordsearch.readers import read
from wordsearch.readers.reading import Reading, Source, is_file
from wordsearch.readers.word_lists import read_words

PuzzleLike = Puzzle | Reading | Solution | Source | GridLike | Mapping[str, Any]
WordsLike = Source | Iterable[str]
Arguments = dict[str, Any]
F = TypeVar("F", bound=Callable[..., Any])

_NOT_RULES = ("algorithm", "steps")  # a search takes these too


def public(function: F, convert: Callable[[Arguments], Arguments], *passes_to: Callable[..., Any]) -> F:
    """The function, with its arguments converted. It also takes the options of those that it `passes_to`."""
    form = signature(function)
    takers: list[Callable[..., Any]] = [function, *passes_to]
    parameters = [parameter for each in takers for parameter in signature(each).parameters.values()]
    known = dict.fromkeys(parameter.name for parameter in parameters if parameter.kind is not parameter.VAR_KEYWORD)

    @wraps(function)
    def checked(*values: Any, **named: Any) -> Any:
        if unknown := named.keys() - known:
            raise unknown_option(min(unknown), f"{function.__name__} takes {', '.join(known)}")
        form.bind(*values, **named)
        return function(**convert(dict(zip(form.parameters, values, strict=False)) | named))

    checked.__module__ = "wordsearch"  # where pickle will look for it
    return cast(F, checked)


def several(given: Any) -> list[Any]:
    """A collection's items, or a lone value as the only one."""
    is_lone = isinstance(given, str | Mapping | Matches | WordList) or is_file(given) or not isinstance(given, Iterable)
    return [given] if is_lone else list(given)


def converted(arguments: Arguments, **conversions: Callable[[Any], Any]) -> Arguments:
    return {name: conversions[name](value) if name in conversions else value for name, value in arguments.items()}


def puzzle_of(given: Any, words: Any = None, options: Mapping[str, Any] | None = None) -> Puzzle:
    """The puzzle, with the `words` in place of its own. The rules among a search's `options` guide the reading."""
    rules = Rules(**{name: value for name, value in (options or {}).items() if name not in _NOT_RULES})
    if isinstance(words, Rules):
        raise WordSearchError("Each rule is an option of its own. To pass Rules, write **rules.")
    if words is not None and not is_file(words):
        words = words_in(words)
    if isinstance(given, str) or is_file(given):
        return read(given, words, **rules)
    puzzle = _in_memory(given)
    if words is None:
        return puzzle
    if not is_file(words):
        return Puzzle(puzzle.grid, words, puzzle.title, puzzle.clues)
    listed = read_words(words, grid=puzzle.grid, **rules)
    return Puzzle(puzzle.grid, listed.words, puzzle.title, {**puzzle.clues, **listed.clues})


def words_of(given: Any) -> tuple[str, ...]:
    """The words as given, or those of a file."""
    return words_in(read_words(given) if is_file(given) else given)


def _in_memory(given: Any) -> Puzzle:
    if isinstance(puzzle := getattr(given, "puzzle", given), Puzzle):
        return puzzle
    if isinstance(given, Mapping) and "grid" in given:  # as `to_data` gives it
        return Puzzle(given["grid"], given.get("words"), given.get("title"), given.get("clues"), given.get("bonus", ()))
    if isinstance(given, list) and given and (hasattr(given[0], "puzzle") or is_file(given[0])):
        raise WordSearchError("This is a list of puzzles, where one is needed. Pass them one at a time.")
    if isinstance(given, Iterable) or hasattr(given, "grid"):
        return Puzzle(given)
    raise WordSearchError(f"{quoted(given)} is not a puzzle. Give a Puzzle, a file's path, or a list of rows.")
