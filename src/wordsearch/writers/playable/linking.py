"""The page's modules and style sheets, joined for a file that can load nothing.

It knows only the forms that they are written in: named imports with no circle, exports on their declarations, and
no string that spans lines.
"""

import re
from pathlib import Path

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|class|const) ([\w$]+))", re.MULTILINE)
_COMMENT = re.compile(r"^ *(//.*|/\*(?s:.*?)\*/)", re.MULTILINE)


def one_script(entry: Path) -> str:
    """The module and all that it imports, each in a scope of its own."""
    names: dict[Path, str] = {}
    scopes: list[str] = []

    def linked(path: Path) -> str:
        if path not in names:
            source = _IMPORT.sub(
                lambda match: f"const {match[1]} = {linked((path.parent / match[2]).resolve())};", compact(path)
            )
            exported = ", ".join(name for _, name in _EXPORT.findall(source))
            body = _EXPORT.sub(r"\1", source)
            names[path] = f"module{len(names)}"
            scopes.append(f"const {names[path]} = await (async () => {{\n{body}\nreturn {{ {exported} }};\n}})();")
        return names[path]

    linked(entry)
    return "\n".join(scopes)


def without_indents(text: str) -> str:
    return "\n".join(filter(None, map(str.strip, text.split("\n"))))


def compact(path: Path) -> str:
    return without_indents(_COMMENT.sub("", path.read_text("utf-8")))
