"""Find the puzzles on pages of tokens: propose generously, and keep the reading that takes fewest bits."""
