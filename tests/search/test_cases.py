import json
from pathlib import Path

import pytest

from wordsearch import WordSearch, WordSearchError


def cases(name):
    rows = json.loads(Path(__file__).with_name("cases").joinpath(name).read_text(encoding="utf-8"))
    return pytest.mark.parametrize("case", rows, ids=[row["name"] for row in rows])


def answer(case, algorithm):
    try:
        search = WordSearch(case["grid"], algorithm=algorithm, **case.get("rules", {}))
        result = getattr(search, case["call"])(case["words"])
    except WordSearchError:
        return "error"
    if case["call"] == "find":
        return {word: match and [list(match.start), list(match.end)] for word, match in result.items()}
    return result


@cases("rules.json")
def test_rules(case, algorithm):
    assert answer(case, algorithm) == case["expect"]


@cases("variants.json")
@pytest.mark.parametrize("name", ["auto", "backtracking"])
def test_variants(case, name):
    assert answer(case, name) == case["expect"]
