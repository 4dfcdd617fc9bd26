"""A word list with no grid is taken as written, a line an entry. Whatever is left out is named."""
