import pytest

from wordsearch.cli.compare import duration


@pytest.mark.parametrize(
    ("arguments", "count"), [("cat", 1), ("cat ax car", 2), ("cat --directions NE", 1), ("tca", 0), ("tca --wrap", 1)]
)
def test_perfect(run, arguments, count):
    assert run("perfect", "-", *arguments.split(), input="C A T\nA X Q\nT Q Z\n").stdout == f"{count}\n"


@pytest.mark.parametrize(
    ("seconds", "text"),
    [
        (0, "0 µs"),
        (0.000_257_4, "257 µs"),
        (0.0123, "12.3 ms"),
        (72.44, "72.4 s"),
        (5_700, "95 min"),
        (9e8, "10,400 days"),
    ],
)
def test_duration(seconds, text):
    assert duration(seconds, 3) == text


def test_a_dictionary_says_what_it_left_out(run):
    straight, bent = (run("solve", "-", "--dictionary", *rule, input="PEANUTS\n") for rule in ([], ["--bends"]))
    assert ("Found 1 word." in straight.stdout, "Left out 4 words" in straight.stderr) == (True, True)
    assert ("Found 5 words." in bent.stdout, "Left out" in bent.stderr) == (True, False)


@pytest.mark.parametrize("name", ["solve", "perfect", "compare"])
def test_help_has_examples(run, name):
    assert f"  wordsearch {name} puzzle.txt" in run(name, "--help").stdout


@pytest.mark.parametrize(
    ("arguments", "status", "output"),
    [
        (["PEA", "--level", "2"], 0, "PEA starts at row 5, column 8.\n"),
        (["PEA", "--level", "2", "--directions", "E"], 0, "PEA starts at row 1, column 1.\n"),
        (["\x1b[2Jgnu"], 0, "\\x1b[2Jgnu is not in the grid.\n"),
        (["PEA", "--level", "4"], 2, ""),
    ],
)
def test_hint(run, arguments, status, output):
    puzzle = "PEANUTQZ\nELEPHXNT\nBCDFGJKL\nMQRSVWYZ\nBCDFGAEP\n\nPEANUT\nPEA"
    assert run("hint", "-", *arguments, input=puzzle, status=status).stdout == output
