"""The puzzles among a file's pages of tokens: each page's grids, and then each grid's list and title."""
