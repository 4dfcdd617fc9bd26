"""Showing a puzzle or its answers: in a terminal, as data, on a sheet or on a photo."""
