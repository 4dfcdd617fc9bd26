"""The library's results as JSON, in the shapes that the command prints."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

from wordsearch.assist.hints import Hint
from wordsearch.assist.near_misses import NearMiss
from wordsearch.assist.report import Fault, Report
from wordsearch.assist.solution import Solution
from wordsearch.model import Direction, Grid, Match, Matches, Puzzle, WindingMatch, WordList, WordSearchError, quoted
from wordsearch.model.text_form import json_text
from wordsearch.readers.reading import Reading
from wordsearch.writers.data import match_data, puzzle_data


def to_json(result: object) -> str:
    """A result, or a list or dictionary of results, as one line of JSON."""
    return json_text(to_data(result))


def to_data(result: object) -> Any:
    """The same as plain dictionaries, lists, strings and numbers."""
    if isinstance(result, Direction):
        return result.value
    if result is None or isinstance(result, str | int | float):
        return result
    shape = _shape_of(result)
    if isinstance(shape, Mapping):
        return {to_data(key): to_data(value) for key, value in shape.items()}
    if isinstance(shape, list | tuple):
        return list(map(to_data, shape))
    raise WordSearchError(f"{quoted(result)} has no form in JSON. Give a result, such as that of find, solve or check.")


def _shape_of(result: object) -> object:
    """The outermost layer of a result's JSON."""
    match result:
        case Match():
            return match_data(result, with_cells=isinstance(result, WindingMatch))
        case Matches():
            return _by_word(result)
        case Solution(every=True):
            return {word: [] for word in result.answers} | _by_word(result.matches)
        case Solution():
            return result.answers
        case Report():
            faults = [_fault_shape(fault, result.rules.has_paths) for fault in result.faults]
            return {"ok": result.ok, "faults": faults, "directions": result.directions, "spellings": result.spellings}
        case Fault():
            return _fault_shape(result, any(isinstance(match, WindingMatch) for match in result.matches))
        case NearMiss():
            return {"kind": result.kind, "cells": result.cells, "odd": result.odd}
        case Hint():
            return asdict(result) | {"region": result.region and result.region._asdict()}
        case Reading(puzzle) | (Puzzle() as puzzle):
            return puzzle_data(puzzle)
        case Grid():
            return list(map(list, result))
        case WordList():
            return result._asdict()
    return result


def _by_word(matches: Iterable[Match]) -> dict[str, list[Match]]:
    words: dict[str, list[Match]] = {}
    for match in matches:
        words.setdefault(match.word, []).append(match)
    return words


def _fault_shape(fault: Fault, with_cells: bool) -> dict[str, object]:
    return {
        "kind": fault.kind,
        "word": fault.word,
        "message": fault.message,
        "matches": [match_data(match, with_cells) for match in fault.matches],
        "near_miss": fault.near_miss,
    }
