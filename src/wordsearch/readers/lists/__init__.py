"""Word lists, read by the five rules of docs/word-lists.md: file → rows → entries → lists."""
