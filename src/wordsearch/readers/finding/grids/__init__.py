"""Candidates for a grid. They are proposed from the look of the page alone, and the score chooses among them."""
