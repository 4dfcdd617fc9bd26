"""From lines of text to the grid: rows of cells, blocks of rows, and the choice among blocks."""
