"""Find the puzzles on pages of tokens: propose many readings, and keep the one that takes fewest bits to describe.

`docs/architecture.md` has the terms that are used here: token, block, spot, way, field, group and evidence.
"""
