"""Timings with checked answers. `python -m benchmarks` writes them into the `README.md` beside them."""
