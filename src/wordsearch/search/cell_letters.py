"""Which letters of its word each cell of a match holds."""

from wordsearch.model import Grid, Match, Position
from wordsearch.model.letters import letters_of
from wordsearch.search.spellings import Speller, ligatures_in

LONGEST_LETTER = 16  # characters


def wildcard_letters(
    match: Match, spelling: str, grid: Grid, speller: Speller, wildcard: str | None
) -> dict[Position, str] | None:
    """What the match's wildcards stand for, if its cells make up this spelling. Otherwise None."""
    wild = wildcard and speller.cell(wildcard)
    cells = {position: speller.cell(grid.at(position)) for position in match.cells}

    def parts(cell: str, at: int) -> list[str]:
        """What the cell could be at this place in the spelling."""
        if cell != wild:
            return [cell] * spelling.startswith(cell, at)
        options = *letters_of(spelling[at : at + LONGEST_LETTER])[:1], *ligatures_in(match.word)
        return [part for part in options if spelling.startswith(part, at) and part[0].isalnum()]

    reached = [{0: ""}]  # after each cell: how far the spelling may have come, and by which part
    for cell in cells.values():
        reached.append({at + len(part): part for at in reached[-1] for part in parts(cell, at)})
    if (end := len(spelling)) not in reached[-1]:
        return None
    letters = {}
    for position in reversed(cells):
        letters[position] = reached.pop()[end]
        end -= len(letters[position])
    return {position: letters[position] for position, cell in cells.items() if cell == wild}
