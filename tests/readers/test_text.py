"""Text as people type it: each layout is a row of data."""

import pytest

from wordsearch import WordSearchError, wordlists
from wordsearch.readers import read
from wordsearch.readers.puzzle_files import PuzzleFile
from wordsearch.readers.reading import Upload
from wordsearch.readers.word_lists import read_words

ROWS = ["HERONXQW", "ZICECAPW", "MOTHKJBA", "YWDUCKES", "FLQNEWTP", "OXGRUBLZ"]
WORDS = ["HERON", "MOTH", "DUCK", "NEWT", "WASP", "GRUB"]
PACKED = "\n".join(ROWS)
SPACED = "\n".join(" ".join(row) for row in ROWS)
LIST = "\n".join(WORDS)


def upload(text):
    return Upload("puzzle.txt", text.encode())


def rows_of(text):
    return ["".join(row) for row in read(upload(text)).grid]


def each(pattern, separator=" ", start=1, between="\n"):
    return between.join(pattern.format(separator.join(row), n=n) for n, row in enumerate(ROWS, start))


def beside(pattern, separator=" ", words=WORDS):
    return "\n".join(pattern.format(separator.join(row), word) for row, word in zip(ROWS, words, strict=True))


GRIDS = {
    "packed": PACKED,
    "spaced": SPACED,
    "wide spaces": each("{}", "   "),
    "no-break spaces": each("{}", "\xa0"),
    "tabs": each("{}", "\t"),
    "commas": each("{}", ","),
    "commas and spaces": each("{},", ", "),
    "semicolons, padded": each(";;{};;;", ";"),
    "quoted fields": each('"{}"', '","'),
    "bars": each("|{}|", "|"),
    "spaced bars": each("| {} |", " | "),
    "hyphens": each("{}", "-"),
    "spaced hyphens": each("{}", " - "),
    "python lists": each("['{}']", "', '"),
    "numpy": each(" ['{}']", "' '"),
    "spaced brackets": each("[ {} ]", " ] [ "),
    "quoted rows": each('    "{}",', ""),
    "indented": each("\t{}"),
    "one row indented": " " + SPACED,
    "one packed row indented": " " + PACKED,
    "one row packed": SPACED.replace("M O T H K J B A", "MOTHKJBA"),
    "a stray space": PACKED.replace("MOTH", "MO TH"),
    "a stray space in the first row": PACKED.replace("HERON", "HER ON"),
    "a missing space in the first row": SPACED.replace("H E R", "HE R"),
    "in groups": "\n".join(f"{row[:4]} {row[4:]}" for row in ROWS),
    "one double space": SPACED.replace("T H", "T  H"),
    "double-spaced": each("{}", between="\n\n"),
    "double-spaced, packed": each("{}", "", between="\n\n"),
    "a stray empty line": SPACED.replace("\nY", "\n\nY"),
    "a stray empty line, packed": PACKED.replace("\nY", "\n\nY"),
    "an empty line after the first row": PACKED.replace("\nZ", "\n\nZ"),
    "an empty line before the last row": PACKED.replace("\nO", "\n\nO"),
    "size": f"6 8\n{SPACED}",
    "size by": f"6x8\n{PACKED}",
    "size, columns first": f"8,6\n\n{PACKED}",
    "size on two lines": f"6\n8\n{SPACED}",
    "size with a spaced x": f"6 x 8\n{SPACED}",
    "numbered": "  1 2 3 4 5 6 7 8\n" + each("{n} {}"),
    "numbered from 0": "    0 1 2 3 4 5 6 7\n   ----------------\n" + each("{n} | {}", start=0),
    "numbered rows": each("{n}. {}"),
    "numbered packed rows": each("{n:02} {}", ""),
    "numbered packed columns": "  12345678\n" + each("{n} {}", ""),
    "named rows": each("Row {n}: {}"),
    "numbered on all sides": "  1 2 3 4 5 6 7 8\n" + each("{n} {} {n}") + "\n  1 2 3 4 5 6 7 8",
    "lettered columns": "  A B C D E F G H\n" + each("{n} {}"),
    "lettered rows": ",1,2,3,4,5,6,7,8\n" + "\n".join(",".join(a + row) for a, row in zip("ABCDEF", ROWS, strict=True)),
    "lettered columns alone": "A,B,C,D,E,F,G,H\n" + each("{}", ","),
    "data frame": ",0,1,2,3,4,5,6,7\n" + each("{n},{}", ",", 0),
    "ruled": "+---" * 8 + "+\n" + each("| {} |\n" + "+---" * 8 + "+", " | "),
    "boxed": "╔════════╗\n" + each("║{}║", "") + "\n╚════════╝",
    "framed with stars": "* " * 10 + "\n" + each("* {} *") + "\n" + "* " * 10,
    "framed with hashes": "#" * 10 + "\n" + each("#{}#", "") + "\n" + "#" * 10,
    "between rulers": f"--------\n{PACKED}\n--------",
    "markdown table": "|   " * 8 + "|\n" + "|:-:" * 8 + "|\n" + each("| {} |", " | ").replace(" H ", " **H** "),
    "markdown table with no header": each("|{}|", "|").replace("\n", "\n" + "|-" * 8 + "|\n", 1),
    "fenced": f"# Ponds\n\nA puzzle about the pond, for a rainy day.\n\n```text\n{PACKED}\n```",
    "quoted in a mail": each("> {}"),
    "a nested list on one line": str([list(row) for row in ROWS]),
    "named columns": ",".join(f"C{n}" for n in range(1, 9)) + "\n" + each("{}", ","),
    "title": f"Pond life\n{PACKED}",
    "title as wide as the grid": f"Wetlands\n{PACKED}",
    "title as wide as the grid, then an empty line": f"WETLANDS\n\n{PACKED}",
    "spaced title": f"P O N D   A N I M A L S\n\n{SPACED}",
    "short spaced title": f"P O N D\n\n{SPACED}",
    "name and instructions": f"Name: ______  Date: ____\nCircle each word that you can find.\n{SPACED}",
}


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("grid", GRIDS.values(), ids=GRIDS)
def test_grids(grid, gap):
    puzzle = read(upload(grid + gap + LIST))
    assert (list(puzzle.grid), list(puzzle.words)) == (ROWS, WORDS)


@pytest.mark.parametrize("grid", {name: grid for name, grid in GRIDS.items() if "empty line" not in name}.values())
def test_a_grid_alone_has_no_words(grid):
    puzzle = read(upload(grid))
    assert (list(puzzle.grid), puzzle.words) == (ROWS, ())


MIXED = ["heron", "ice cap", "moth", "red kite", "duck", "toad"]  # the kite and the toad are absent
LISTS = {
    "one a line": "\n".join(MIXED),
    "double-spaced": "\n\n".join(MIXED),
    "commas": ", ".join(MIXED),
    "commas over two lines": "heron, ice cap, moth,\nred kite, duck, toad.",
    "sentence": "Find the words heron, ice cap, moth, red kite, duck and toad.",
    "question": "Can you spot heron, ice cap, moth, red kite, duck and toad?",
    "directions": "\n".join(f"{word};E" for word in MIXED),
    "semicolons": ";".join(MIXED) + ";;;",
    "tabs": "heron\tice cap\tmoth\nred kite\tduck\ttoad",
    "columns": "heron      ice cap    moth\nred kite   duck       toad",
    "dots": " • ".join(MIXED),
    "python": str(MIXED),
    "quoted": ",".join(f'"{word}"' for word in MIXED),
    "count": "6\n" + "\n".join(MIXED),
    "numbered": "\n".join(f"{n}. {word}" for n, word in enumerate(MIXED, 1)),
    "numbered barely": "\n".join(f"{n} {word}" for n, word in enumerate(MIXED, 1)),
    "numbered on one line": " ".join(f"{n}) {word}" for n, word in enumerate(MIXED, 1)),
    "numbered table": "\n".join(f"{n},{word}" for n, word in enumerate(MIXED, 1)),
    "lettered": "\n".join(f"{n}) {word}" for n, word in zip("abcdef", MIXED, strict=True)),
    "bullets": "\n".join(f"- {word}" for word in MIXED),
    "tight bullets": "\n".join(f"-{word}" for word in MIXED),
    "bold bullets": "\n".join(f"* **{word}**" for word in MIXED),
    "task list": "\n".join(f"- [ ] {word}" for word in MIXED),
    "tick boxes": "☐ heron ☐ ice cap ☐ moth\n☐ red kite ☐ duck ☐ toad",
    "lines to tick": "\n".join(f"___ {word}" for word in MIXED),
    "heading": "Words to find:\n" + "\n".join(MIXED),
    "heading with a count": "Word bank (6 words)\n\n" + "\n".join(MIXED),
    "heading on the line": "Mots à trouver : " + ", ".join(MIXED),
    "bare heading": "words\n" + "\n".join(MIXED),
    "underlined heading": "WORD LIST\n---------\n" + "\n".join(MIXED),
    "heading in another language": "Leitarorð:\n" + "\n".join(MIXED),
    "markdown heading": "## Pond life\n\n" + "\n".join(MIXED),
    "markdown table": "| Word | Kind |\n|---|---|\n" + "\n".join(f"| {word} | animal |" for word in MIXED),
    "instruction": "Can you find them all?\n" + "\n".join(MIXED),
    "groups": "First:\nheron\nice cap\nmoth\n\nSecond:\nred kite\nduck",
    "clues": "\n".join(f"{word} - it lives by the water, they say" for word in MIXED),
    "definitions": "\n".join(f"{word}: a thing of the wild" for word in MIXED),
    "translations": "word,french\n" + "\n".join(f"{word},chose" for word in MIXED),
    "footer": "\n".join(MIXED) + "\n\nGood luck!\nMade at www.example.com",
    "key": "\n".join(MIXED) + "\n\nAnswers:\nheron (1, 1) E\nmoth (3, 1) E",
    "key in words": "\n".join(MIXED) + "\n\nSolution\nheron across\nmoth across",
}


@pytest.mark.parametrize(("grid", "where"), [(PACKED, "touching"), (SPACED, "below"), (PACKED, "above")])
@pytest.mark.parametrize("name", LISTS)
def test_lists(name, where, grid):
    listed = LISTS[name]
    text = {"below": f"{grid}\n\n{listed}", "touching": f"{grid}\n{listed}", "above": f"{listed}\n\n{grid}"}
    puzzle = read(upload(text[where]))
    assert list(puzzle.grid) == ROWS
    assert list(puzzle.words) == (MIXED[:-1] if name == "groups" else MIXED)


KEY = "HERON...\n.......W\nMOTH...A\n..DUCK.S\n...NEWTP\n........"
WHOLE = {
    "list beside": beside("{}     {}"),
    "list beside a packed grid": beside("{}   {}", ""),
    "list one space away": beside("{} {}"),
    "list on the left": beside("{1:10}{0}"),
    "list left of a packed grid": beside("{1:10}{0}", ""),
    "list in the next column": beside("{},{}", ","),
    "list two columns on": beside("{};;{}", ";"),
    "bulleted list beside": beside("{}    - {}"),
    "numbered list beside": beside("{}\t\t{}", "\t", [f"{n}\t{word}" for n, word in enumerate(WORDS, 1)]),
    "list beside runs on": beside("{}    {}", words=["Words:", *WORDS[:5]]) + "\n" + " " * 19 + "GRUB",
    "list on the first line": ",".join(WORDS) + "\n" + each("{}", ","),
    "list above, touching": f"6\n8\n6\n{LIST}\n{PACKED}",
    "spaces between words": f"{PACKED}\n{' '.join(WORDS)}",
    "key grid after": f"{PACKED}\n\n{LIST}\n\nSolution\n{KEY}",
    "key grid before": f"{KEY}\n\n{PACKED}\n\n{LIST}",
    "key grid next": f"{SPACED}\n\n" + "\n".join(map(" ".join, KEY.split())) + f"\n\n{LIST}",
    "key grid beside": beside("{}      {}", words=list(map(" ".join, KEY.split()))) + f"\n\n{LIST}",
    "only an answer key": f"{SPACED}\n\n" + "\n".join(f"{word} at row 1, column 2" for word in WORDS),
    "key grid filled with x": f"{SPACED}\n\n{LIST}\n\n" + "\n".join(map(" ".join, KEY.replace(".", "x").split())),
    "key grid of spaces": f"{SPACED}\n\n{LIST}\n\n" + "\n".join(map(" ".join, KEY.split())).replace(".", " "),
    "slashes": f"{SPACED}\n\n" + "/".join(WORDS),
    "a heading for each group": f"{SPACED}\n\nAbove:\nHERON\nMOTH\n\nBelow:\nDUCK\nNEWT\nWASP\nGRUB",
    "an example before the puzzle": f"Say:\n\nA B C\nD E F\nG H I\n\nNow:\n\n{SPACED}\n\n{LIST}",
    "a title that is in the grid": f"ICE\n\n{SPACED}\n\n{LIST}",
    "a sentence that ends in a colon": f"Find {', '.join(WORDS[:-1])} and GRUB in this grid:\n{SPACED}",
    "a sentence in Spanish": f"Busca las palabras {', '.join(WORDS[:-1])} y GRUB en esta sopa:\n\n{PACKED}",
    "a name line and a title over the list": f"Name: ____ Date: ____\n\nIce Ponds\n\n{LIST}\n\n{SPACED}",
    "a size, then a count that touches": f"6 8\n{PACKED}\n6\n{LIST}",
    "readme": f"# Solver\n\n    python solve.py pond.txt\n\n## Input\n\n{PACKED}\n\n{LIST}\n\n## Licence\n\nMIT",
}


@pytest.mark.parametrize("text", WHOLE.values(), ids=WHOLE)
def test_whole_files(text):
    puzzle = read(upload(text))
    assert (list(puzzle.grid), list(puzzle.words)) == (ROWS, WORDS)


@pytest.mark.parametrize(
    ("text", "rows", "words"),
    [
        ("cats\noxxx\nwxxx\n\ncow\ndog", ["cats", "oxxx", "wxxx"], ["cow", "dog"]),
        ("cats\noxxx\nwxxx\n\ndogs\npigs", ["cats", "oxxx", "wxxx"], ["dogs", "pigs"]),
        ("cats\noxxx\nwxxx\n\ndogs", ["cats", "oxxx", "wxxx"], ["dogs"]),
        ("cat\noxx\nwxx\n\ncat\ncow\ndog\npig\nhen", ["cat", "oxx", "wxx"], ["cat", "cow", "dog", "pig", "hen"]),
        ("cat\noxx\nwxx\n\ndog\npig\nhen\nram", ["cat", "oxx", "wxx"], ["dog", "pig", "hen", "ram"]),
        ("CATS\nOXXX\nWXXX\ndogs\npigs\ncow", ["CATS", "OXXX", "WXXX"], ["dogs", "pigs", "cow"]),
        ("3x3\nabc\ndef\nghi\nxyz\naei", ["abc", "def", "ghi"], ["xyz", "aei"]),
        ("ab\ncd\n\nab\nad", ["ab", "cd"], ["ab", "ad"]),
        ("a b\nc d\n\nword", ["ab", "cd"], ["word"]),
        ("xcatx\n\ncat", ["xcatx"], ["cat"]),
        ("c\na\nt\n\ncat", ["c", "a", "t"], ["cat"]),
        ("aaaa\naaaa\naaaa\naaaa\n\naa\naaa\naaaa", ["aaaa"] * 4, ["aa", "aaa", "aaaa"]),
        ("sator\narepo\ntenet\nopera\nrotas", ["sator", "arepo", "tenet", "opera", "rotas"], []),
        ("A B C D\nE F G H\nI J K L\n\nABC", ["ABCD", "EFGH", "IJKL"], ["ABC"]),
        ("1 2 3\n4 5 6\n7 8 9\n\n159\n007", ["123", "456", "789"], ["159", "007"]),
        ("c?t\no#.\nw_-\n\ncat\ncow", ["c?t", "o#.", "w_-"], ["cat", "cow"]),
        ("A,B,C,D\nc,a,t,s\nx,o,x,x\nx,x,w,x\nd,o,g,x\n\ncow", ["cats", "xoxx", "xxwx", "dogx"], ["cow"]),
        (
            "猫 犬 鳥\n山 川 海\n空 星 月\n\n山川、星月、猫山空",
            ["猫犬鳥", "山川海", "空星月"],
            ["山川", "星月", "猫山空"],
        ),
        ("猫犬鳥\n山川海\n空星月\n\n山川 星月 犬鳥", ["猫犬鳥", "山川海", "空星月"], ["山川", "星月", "犬鳥"]),
        ("שלום\nאבגד\nהוזח\n\nשלום\nאב", ["שלום", "אבגד", "הוזח"], ["שלום", "אב"]),
        ("पा नी क\nम ल की\nस र ग\n\nपानी", ["पानीक", "मलकी", "सरग"], ["पानी"]),
        ("पानीक\nमलकी\nसरग\n\nपानी", ["पानीक", "मलकी", "सरग"], ["पानी"]),
        ("e\u0301te\u0301\nabc\ndef\n\nété", ["e\u0301te\u0301", "abc", "def"], ["été"]),
        ("🐱 🐶 🐭\n🐹 🐰 🦊\n🐻 🐼 🐨\n\n🐱🐶", ["🐱🐶🐭", "🐹🐰🦊", "🐻🐼🐨"], ["🐱🐶"]),
        ("  c\n bat\nxytzq\n dog\n  k\n\ncat\ndog", ["  c  ", " bat ", "xytzq", " dog ", "  k  "], ["cat", "dog"]),
        (
            " ab cd\nefghijk\n lmnop\n  qrs\n   t\n\nfgh",
            [" ab cd ", "efghijk", " lmnop ", "  qrs  ", "   t   "],
            ["fgh"],
        ),
        ("    c\n  b a t\nx y t z q\n  d o g\n    k", ["  c  ", " bat ", "xytzq", " dog ", "  k  "], []),
        ("    c\n  b a t\nx y t z q\n\ncat", ["  c  ", " bat ", "xytzq"], ["cat"]),
        (",,c,,\n,b,a,t,\nx,y,t,z,q\n,d,,g,\n\ncat", ["  c  ", " bat ", "xytzq", " d g "], ["cat"]),
        ("S T R A _ E\nQ W X Z V B\n\n1. heron\n2. newt", ["STRA_E", "QWXZVB"], ["heron", "newt"]),
        (
            "Pond:\n\nS,T,R,A,K,E\nQ,W,X,Z,V,B\n\nWords: eel, owl, newt",
            ["STRAKE", "QWXZVB"],
            ["eel", "owl", "newt"],
        ),
        ("abcdef\ngh  ij\nkl  mn\nopqrst\n\nabc", ["abcdef", "gh  ij", "kl  mn", "opqrst"], ["abc"]),
    ],
)
def test_small_and_unusual_puzzles(text, rows, words):
    puzzle = read(upload(text))
    assert (["".join(row) for row in puzzle.grid], list(puzzle.words)) == (rows, words)


@pytest.mark.parametrize("separator", " \t,;|")
def test_cells_of_several_letters(separator):
    rows = [("CH", "A", "T", "Qu"), ("L", "DZS", "E", "S"), ("IJ", "S", "O", "CH")]
    assert list(read(upload("\n".join(map(separator.join, rows)) + "\n\nchat")).grid) == rows


@pytest.mark.parametrize(
    ("listed", "words"),
    [
        ("heron moth", ["heron", "moth"]),
        ("heron ice cap moth toad duck", ["heron", "ice cap", "moth", "toad", "duck"]),
        ("heron moth\nduck newt\ntoad frog", ["heron", "moth", "duck", "newt", "toad", "frog"]),
        ("heron\ntiger moth\nduck", ["heron", "tiger moth", "duck"]),
        ("heron\nthe wind in the tall willows\nduck", ["heron", "the wind in the tall willows", "duck"]),
        ("heron\nice, cap\nduck\nmoth", ["heron", "ice, cap", "duck", "moth"]),
        ("toad\nheron\nheron\nword", ["toad", "heron", "heron", "word"]),
        ("Toad\nHeron\nMoth\nDuck", ["Toad", "Heron", "Moth", "Duck"]),
        ("toad\nfrog\nsea horse", ["toad", "frog", "sea horse"]),
    ],
)
def test_the_grid_settles_doubts_and_absent_words_stay(listed, words):
    assert list(read(upload(f"{SPACED}\n\n{listed}")).words) == words
    assert list(read(upload(SPACED), upload(listed)).words) == words


@pytest.mark.parametrize(
    ("listed", "words"),
    [
        ("ice cream", ["ice", "cream"]),
        ("cat dog pig hen", ["cat", "dog", "pig", "hen"]),
        ("word\nsearch\nice cream\n101 Dalmatians", ["word", "search", "ice cream", "101 Dalmatians"]),
        ("Words:\n1. cat\n2. hot-dog", ["cat", "hot-dog"]),
        ("Paris\ncat\ndog\npig", ["Paris", "cat", "dog", "pig"]),
        ("123\n45\n2024", ["123", "45", "2024"]),
        ("cat - a small pet that purrs\ndog - a pet that likes to bark", ["cat", "dog"]),
        ('["cat", "dog"]', ["cat", "dog"]),
    ],
)
def test_a_list_with_no_grid(listed, words):
    assert list(read_words(upload(listed)).words) == words


@pytest.mark.parametrize(
    ("above", "title"),
    [
        ("", None),
        ("6 8\n", None),
        ("Name: ____\n\n*** Pond Life ***\n\n", "Pond Life"),
        ("Title: Ponds\n", "Ponds"),
        ("Find the words below.\n", None),
    ],
)
def test_titles(above, title):
    assert read(upload(f"{above}{SPACED}\n\n{LIST}")).title == title


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (f"{SPACED}\n\n{LIST}\n\nExtra:\nTOAD", "'TOAD'"),
        (
            f"{SPACED}\n\nHERON,GARZA\nMOTH,POLILLA\nDUCK,PATO",
            "'GARZA', 'POLILLA', 'PATO'",
        ),
        (each("{}", ",").replace("T,H", "T,"), "row 3, column 4"),
        (SPACED.replace("K J", "KK J"), "'KK' at row 3, column 5"),
    ],
    ids=["section", "column", "empty cell", "doubled letter"],
)
def test_what_may_be_a_loss_is_told(text, told):
    assert told in PuzzleFile(upload(text)).chosen().notes[0]


def test_absent_words_above_a_title_are_the_list():
    assert read(upload(f"lion,bear,wolf,lynx,puma\n# Zoo\n{SPACED}")).words == ("lion", "bear", "wolf", "lynx", "puma")


def test_a_list_may_hold_every_row():
    assert read(upload("cat\nare\nten"), upload("cat\nare\nten\nat")).words == ("cat", "are", "ten", "at")


def test_rows_after_an_empty_line_are_rows_if_they_make_a_square_or_hold_the_words():
    square = [row[:6] for row in ROWS]
    assert rows_of("\n".join([*square[:4], "", *square[4:]])) == square
    assert list(read(upload(PACKED.replace("\nY", "\n\nY")), upload(LIST)).grid) == ROWS


def test_a_title_as_wide_as_the_grid_is_no_grid_if_the_words_come_apart():
    puzzle = read(upload(f"WETLANDS\n\n{PACKED}"), upload(LIST))
    assert (puzzle.title, list(puzzle.grid)) == ("WETLANDS", ROWS)


def test_a_table_of_clues_may_have_empty_rows_and_notes():
    listed = "sep=,\n# Exported,today\n\nword,clue\nheron,a tall bird\n,\nmoth,it likes lamps\nduck,it quacks"
    assert read(upload(PACKED), upload(listed)).words == ("heron", "moth", "duck")


@pytest.mark.parametrize("separator", ["", " ", ",", "\t"])
@pytest.mark.parametrize("after", ["", f"\n\n{LIST}"])
@pytest.mark.parametrize("change", [-1, 1])
@pytest.mark.parametrize("at", range(len(ROWS)))
def test_a_row_with_a_typo_is_named_and_shown(at, change, after, separator):
    rows = [separator.join((row + "Z")[: len(row) + change * (number == at)]) for number, row in enumerate(ROWS)]
    with pytest.raises(
        WordSearchError, match=rf"row {at + 1} \(line {at + 1}\) has {8 + change} cells .* have 8"
    ) as error:
        read(upload("\n".join(rows) + after))
    assert rows[at].replace("\t", " ") in str(error.value)


OTHER = "\n".join(map(" ".join, ["QZLIONXV", "KBEARWPJ", "UYTIGERD", "SCVMHFAO", "WOLFBNQE", "JXRUKDYI"]))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n\n", "is empty"),
        ("heron\nmoth\nduck\nnewt\nowl\nkingfisher", "No grid was found.*--words"),
        ("Dear Sam,\n\nI hope that you are well. I am at the sea.\n\nLove, Kim", "No grid was found"),
        ("abc\nde\nfgh\n\nabc", "ragged"),
        ("C A T X Y\nD O G Z\nP I G Q R S\n\ncat\ndog", "ragged"),
        ("CATXY\nDOGZ\nPIGQRS\nABCDE\nFGHIJ\nKLM\nQWERT\nZXCVBN\nASDF\nPOIUY\n\ncat\ndog", "ragged: row 2"),
        ("\n".join(f"{time} {20 + time % 7}" for time in range(10, 23)), "No grid was found"),
        (SPACED[:-12], "row 6"),
        (PACKED[:-5], "row 6"),
        (f"8 8\n{PACKED}", "has 6 rows.*8 by 8"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(WordSearchError, match=message):
        read(upload(text))


@pytest.mark.parametrize(
    "after", ["Enjoy!", "Have fun", "Usage\n-----\nsolve.py pond.txt", "Notes:\n\nread each row twice"]
)
def test_a_remark_is_no_list(after):
    assert read(upload(f"{SPACED}\n\n{after}")).words == ()


@pytest.mark.parametrize("grid", [PACKED, SPACED], ids=["packed", "spaced"])
def test_a_puzzles_file_may_serve_as_its_list(grid):
    whole = upload(f"{grid}\n\n{LIST}")
    assert list(read(whole, whole).words) == WORDS


def test_page_picks_one_of_several_grids():
    text = upload(f"{SPACED}\n\nHERON\nMOTH\n\n{OTHER}\n\nLION\nBEAR")
    assert [read(text, page=page).words for page in (1, 2)] == [("HERON", "MOTH"), ("LION", "BEAR")]
    with pytest.raises(WordSearchError, match="2 puzzles, so there is no number 3"):
        read(text, page=3)


@pytest.mark.parametrize("inside", [True, False])
def test_a_long_list_is_kept_whole_and_in_order(inside):
    words = [f"{word} {word}" if n % 50 == 0 else word for n, word in enumerate(wordlists.english()[::9], 1)]
    listed = "\n".join(words)
    puzzle = read(upload(f"{PACKED}\n\n{listed}")) if inside else read(upload(PACKED), upload(listed))
    assert (list(puzzle.grid), list(puzzle.words)) == (ROWS, words)


@pytest.mark.parametrize("line", ["Words: otter, vole", "Find these words: otter; vole"])
def test_a_line_that_announces_its_words_is_the_list_though_none_is_found(line):
    assert read(upload(f"{PACKED}\n\n{line}")).words == ("otter", "vole")


def test_a_line_of_further_words_joins_the_list_though_none_is_found():
    assert read(upload(f"{SPACED}\n\n{LIST}\n\nChallenge words: otter, vole")).words[-2:] == ("otter", "vole")
