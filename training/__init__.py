"""Draws practice puzzles, trains the picture reader's two networks on them, and measures the reader."""
