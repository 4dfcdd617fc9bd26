"""Make puzzles that hold each word exactly once, and nothing rude."""

from wordsearch.generator.attempts import LEVELS
from wordsearch.generator.puzzles import generate
from wordsearch.generator.shapes import SHAPES

__all__ = ["LEVELS", "SHAPES", "generate"]
