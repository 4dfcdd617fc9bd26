"""python -m benchmarks [TABLE...]: measure, and rewrite those tables of benchmarks/README.md. Default: all."""

import re
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

PAGE = Path(__file__).with_name("README.md")
TABLE = re.compile(r"<!-- table: (\w+)\.(\w+) -->\n(?:\|.*\n)*")


def lines_of(module: str, function: str) -> Iterator[str]:
    """A function named `rows` gives (what, figure) pairs. Any other starts with its own heading."""
    rows = getattr(import_module(f"benchmarks.{module}"), function)()
    heading = ("What", "Measured") if function == "rows" else next(rows)
    yield f"| {' | '.join(heading)} |"
    yield "|---" * len(heading) + "|"
    for row in rows:
        yield f"| {' | '.join(row)} |"


def main(names: list[str]) -> None:
    for table in list(TABLE.finditer(PAGE.read_text(encoding="utf-8"))):
        if not names or table[1] in names:
            lines = [table[0].splitlines()[0]]
            for line in lines_of(*table.groups()):
                print(line, flush=True)
                lines.append(line)
            page = PAGE.read_text(encoding="utf-8")
            PAGE.write_text(page.replace(table[0], "\n".join([*lines, ""])), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
