"""Arguments that name files. Windows shells leave `~`, `*` and `?` to the program, which knows what is a file."""

import os
from glob import glob

import click

SHELL_EXPANDS = os.name != "nt"


def expanded(name: str) -> list[str]:
    """The files that a name such as `*.txt` stands for, or else the name itself."""
    if SHELL_EXPANDS:
        return [name]
    name = os.path.expanduser(name)  # noqa: PTH111 (a Path would respell the name)
    pattern = name.replace("[", "[[]")  # a bracket is no wildcard on Windows
    return sorted(glob(pattern, recursive=True)) or [name]  # noqa: PTH207 (Path.glob takes no absolute pattern)


class OneFile(click.Path):
    """A file's name. Whoever opens the file says what is wrong with it."""

    def convert(self, value: str | os.PathLike[str], param: click.Parameter | None, ctx: click.Context | None) -> str:
        first, *others = expanded(os.fspath(value))
        if others:
            self.fail(f"{value} stands for {len(others) + 1:,} files. Name one of them.", param, ctx)
        return first


FILE = OneFile()
