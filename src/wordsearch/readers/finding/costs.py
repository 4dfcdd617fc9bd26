"""The weights of the score, in bits: a thing that is half as likely costs one bit more.

A reading pays for every token, as a cell or as text, and a little more for each irregularity. The costs lean one way
on purpose: a heading kept as a word shows up as not found, but a lost word or row shows nowhere.
"""

# Cells and text
LETTER = 4.7  # one of 26
DIGIT = 3.3  # one of 10
SIGN = 2.0  # a blank or a mark: the same as a cell and as text, so that dots alone make no grid
WORD_END = 3.0  # for saying where a word stops, in a script that the letter triples do not cover
SPACING = 9.0  # for text that is s p a c e d

# A grid
GRID = 22.0  # a page is not a puzzle merely because some of its lines are of one length
TWIN = 5.0  # the most that a grid costs after another of its size
OBLONG = 5.0  # most grids are square
STRETCH = 6.0  # for one side twice the other, and growing as the square of such doublings
THIN = 16.0  # fewer than three rows or columns, and half as much for fewer than five
GUTTER = 40.0  # a wide gap down a rectangle, which may as well be two grids
GROUPED = 16.0  # the same between letters that are typed with spaces, and so may be in groups of five
FOLD = 42.0  # one run of letters, broken into rows by us
SHAPE = 14.0  # cells that do not fill a rectangle
CORNER = 5.0  # a row of a lopsided shape that is unlike the row before
EMPTY_LINE = 14.0  # a row or a column of a shape with nothing in it
KEY_CELL = 0.2  # the share of its cost that a key pays, since it mostly copies its puzzle
ANNOUNCED = -10.0  # its size, or a word such as "grid", stands above it

# A row
SLIP = 5.0  # a space too many or too few
LONG_CELL = 4.0  # for each further letter of a cell such as CH
HOLE = 6.0  # an empty cell within it
GAP = 9.0  # an empty line before it
DAMAGE = 8.0  # too short or too long
MISCOUNT = 1.5  # for each cell by which it is so
ODD_CELL = 4.0  # a capital among small letters, or a digit among letters
MOST_ODD = 16.0  # for all of a row's odd or miscounted cells: beyond a few, they have one cause
# For A B C D… over letters, or 1 2 3… over digits, as labels. It is little, so one word that needs them keeps them.
LETTERED = -5.0

# The text round a grid
ENTRY = 3.0  # less what the grid saves, if it holds the entry
MOST_SAVED = 20.0  # by one entry: a long word may be in the grid for another reason, such as being the title
MORE_WORDS = 1.5  # for each further word of an absent entry
UNWORDLY = 3.0  # an absent entry that ends a sentence, is one letter, or holds signs that words do not
CUT = 1.0  # a field that is cut into several entries, or into a word and its clue
PLACED = 5.0  # a word with its place, as in an answer key
CHANGE = 8.0  # from one way of cutting to another
UNLIKE = 3.0  # for each of case, size and mark in which an entry differs from the one above
OTHER = 7.0  # a field that is not an entry: so a phrase of up to three words is an entry if it can be
ASIDE = 2.0  # a heading, a title, a clue or a number, which pages are expected to have
TOUCH = 10.0  # other text that touches a list, or a lone line that touches the grid and is set like its rows
COINCIDENCE = 5.0  # a line next to the grid that is as long as its rows, set like them, and not in it
NO_WORD = 8.0  # the same line, if the list is in English and no dictionary has it
FIND = 1.0  # a word that is found in the grid but saves less is as likely as not to be chance
PROOF = 6.0  # what a group of entries must save to be a list wherever it stands
BY_CHANCE = 2.0  # and what it must save besides for each further entry, since short words turn up in any grid
FAR = 6.0  # a list on another page than its grid, or with another grid between them
ABOVE = 1.0  # a list comes before its grid less often than after it

# How many bits worse than the best a rival reading is
DOUBT = 7.0  # a reading with another grid that comes this close is named in a note
TIE = 2.0  # and one that comes this close is a refusal
