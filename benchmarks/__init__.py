"""Timings with checked answers. `python -m benchmarks` writes them into `docs/benchmarks.md`."""
