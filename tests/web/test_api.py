"""The API and its guards, over a real socket."""

import json
import subprocess
import sys

import pypdfium2
import pytest
from click.testing import CliRunner

from wordsearch.cli import main
from wordsearch.model import limits

CATS = {"grid": ["cats", "oxxx", "wxxx"], "words": ["cow", "dog"]}
JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("rules", "flags"),
    [
        ({}, []),
        ({"all": True}, ["--all"]),
        ({"directions": ["E", "W"]}, ["--directions", "E,W"]),
        ({"wrap": True}, ["--wrap"]),
        ({"bends": True, "all": True}, ["--bends", "--all"]),
        ({"wildcard": "x"}, ["--wildcard", "x"]),
        ({"strict": True}, ["--strict"]),
    ],
)
def test_solve_answers_as_the_command_does(client, tmp_path, rules, flags):
    puzzle = {"title": "Cats", "grid": [list("cats"), list("oxxé"), list("wxxx")], "words": ["cow", "sca", "se", "oca"]}
    (path := tmp_path / "cats.json").write_text(json.dumps(puzzle))
    printed = CliRunner().invoke(main, ["solve", str(path), "--format", "json", *flags]).stdout
    assert client.post("/api/solve", json=puzzle | rules).text == printed


def test_a_large_grid_is_solved(client):
    grid = ["x" * 1000] * 999 + ["x" * 997 + "woc"]
    reply = client.post("/api/solve", json={"grid": grid, "words": ["cow"]})
    assert reply.json() == {"cow": {"start": [1000, 1000], "end": [1000, 998]}}


@pytest.mark.parametrize(
    ("path", "changes", "message"),
    [
        ("solve", {"grid": ["abc", "ab", "abc"]}, "ragged: row 2"),
        ("solve", {"grid": []}, "no rows"),
        ("solve", {"words": ["?!"]}, "has no letter"),
        ("solve", {"directions": "up"}, "Unknown direction 'up'"),
        ("solve", {"grid": [["a", 1]]}, "'grid[0][1]'. Input should be a valid string"),
        ("solve", {"words": ["\ud800"]}, "Invalid JSON"),
        ("solve", {"warp": True}, "'warp'. Extra inputs"),
        ("solve", {"grid": ["x" * 1001] * 1000}, "Too many cells"),
        ("solve", {"words": ["x"] * (limits.REQUEST_WORDS + 1)}, "Too many words"),
        ("hint", {"word": "cow", "level": 4}, "no hint of level 4"),
        ("key", {"grid": ["x" * 201] * 200}, "Too many cells to draw"),
        ("read?page=0", {}, "'page'. Input should be greater"),
        ("race", {"pace": "slow"}, "'gentle'"),
    ],
)
def test_bad_input_gets_its_cause(client, path, changes, message):
    reply = client.post(f"/api/{path}", content=json.dumps(CATS | changes), headers=JSON)
    assert reply.status_code == 422
    assert message in reply.json()["detail"]


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff", b"[" * 100_000], ids=len)
def test_a_body_that_is_no_json_object(client, body):
    assert client.post("/api/solve", content=body, headers=JSON).status_code == 422


@pytest.mark.parametrize(
    ("format", "type"), [("pdf", "application/pdf"), ("png", "image/png"), ("svg", "image/svg+xml")]
)
def test_a_key_says_what_it_is(client, format, type):
    assert client.post("/api/key", json=CATS | {"format": format}).headers["Content-Type"] == type


def test_an_answer_tells_what_its_wildcards_stand_for(client):
    reply = client.post("/api/explain", json={"grid": ["O?T?R"], "words": ["otter"], "wildcard": "?"}).json()
    assert reply["answers"][0]["wildcards"] == ["T", "E"]


def test_a_key_gives_the_hidden_message_and_the_worksheet_does_not(client):
    question = {"grid": ["CAT", "HEY"], "words": ["cat"], "message": "Hey!"}
    pages = pypdfium2.PdfDocument(client.post("/api/worksheet", json=question).content)
    worksheet, key = (page.get_textpage().get_text_range() for page in pages)
    assert "spell a message" in worksheet and "Hey!" not in worksheet
    assert "Hey!" in key


def test_the_same_seed_generates_the_same_puzzle(client):
    one, other = (client.post("/api/generate", json={"count": 5, "seed": 3}).json() for _ in range(2))
    assert one == other
    assert len(one["answers"]) == len(one["puzzle"]["words"]) == 5


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "[::1]:1", "Origin": "http://[::1]:1"}, 200),
        ({"Host": "other.example"}, 403),
        ({"Host": "localhost.example"}, 403),
        ({"Host": "192.0.2.1"}, 403),
        ({"Host": "["}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:1", "Origin": "http://localhost:2"}, 403),
    ],
)
def test_foreign_hosts_and_origins_are_refused(client, headers, status):
    assert client.post("/api/solve", json=CATS, headers=headers).status_code == status
    assert client.get("/", headers=headers).status_code == status


@pytest.mark.parametrize("path", ["solve", "read"])
@pytest.mark.parametrize("announced", [True, False])
def test_a_body_past_the_limit_is_refused(client, path, announced):
    body = b" " * (limits.REQUEST_BYTES + 1)
    reply = client.post(f"/api/{path}", content=body if announced else iter([body]), headers=JSON)
    assert reply.status_code == 413
    assert f"{limits.REQUEST_BYTES:,} bytes" in reply.json()["detail"]


@pytest.mark.parametrize(
    ("path", "status"), [("/", 200), ("/js/main.js", 200), ("/docs", 404), ("/%2e%2e/app.py", 404)]
)
def test_only_the_page_is_served_and_under_a_strict_policy(client, path, status):
    reply = client.get(path)
    policy = reply.headers["Content-Security-Policy"]
    assert reply.status_code == status
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_schemathesis_finds_no_server_error(address, tmp_path):
    options = ["--checks", "not_a_server_error,response_schema_conformance", "--seed", "1", "--max-examples", "5"]
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{address}openapi.json", *options]
    run = subprocess.run([*command, "--phases", "examples,fuzzing"], capture_output=True, text=True, cwd=tmp_path)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Tested: 19" in run.stdout


def test_check_and_read_tell_of_faults_and_of_a_files_other_puzzles(client):
    [fault] = client.post("/api/check", json={"grid": ["cat", "xxx", "tac"], "words": ["cat"]}).json()["faults"]
    assert (fault["kind"], fault["places"]) == ("repeated", [[[1, 1], [1, 2], [1, 3]], [[3, 3], [3, 2], [3, 1]]])
    assert client.post("/api/read?puzzle=2", json=[CATS] * 3).json()["puzzles"] == 3


def test_what_needs_no_list_asks_for_none(client):
    grid = {"grid": ["otter", "xqzjk"]}
    assert client.post("/api/discover", json=grid).json()["words"] == ["otter"]
    assert client.post("/api/hint", json=grid | {"word": "otter"}).status_code == 200
    assert len(client.post("/api/generate", json={"words": ["owl"], "size": 6}).json()["puzzle"]["grid"]) == 6


def test_a_file_in_a_form_is_refused(client):
    reply = client.post("/api/read", files={"file": ("farm.txt", b"CATS\nOXXX\nWXXX\n\ncow\n")})
    assert (reply.status_code, "whole body" in reply.json()["detail"]) == (422, True)
