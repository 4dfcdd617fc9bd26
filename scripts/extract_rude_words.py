"""Rebuild the rude words from LDNOOBW, all but `rude/en.txt`, which is edited directly.

npm pack naughty-words && tar xzf naughty-words-*.tgz
python scripts/extract_rude_words.py package
"""

import json
import re
import sys
from collections import defaultdict
from pathlib import Path

from wordsearch import wordlists
from wordsearch.model.letters import folded, has_letter, joined

LIST_NAME = re.compile(r"([a-z]{2,3})(-[A-Z].*)?")  # a region's list joins its language's

# Nearly every grid holds `am` or `sm`, and no reader sees a word in them. In other scripts two cells do make a word,
# and so does `cu` to any Portuguese child.
TOO_SHORT = re.compile(r"(?!cu)[a-z0-9]{1,2}")

# Common swear words and slurs that LDNOOBW lacks. It has no Greek or Hebrew at all.
ADDED = {
    "de": "fotzen kacker muschis pisse scheiß schwanz spast titte wixer",
    "el": "αρχίδι αρχίδια βυζιά γαμήσου γαμώ γαμώτο καριόλα κώλος μαλάκας μαλάκα μουνί πούστης πουτάνα πούτσα πούτσος "
    "σκατά σεξ τσούλα χέσε ψωλή",
    "es": "cagar chinga chocho cojones culero joder marikon ojete pene polla puto teta zorra",
    "fr": "chiant couille niquer nique pétasse",
    "he": "בןזונה דפוק זונה זיון זין חרא כוסאמק כוסית לזיין מזדיין מניאק סקס ציצים קוקסינל שרמוטה",
    "it": "cazzi fanculo tetta",
    "nl": "kanker kloot neuk tering tiet tyfus",
    "pl": "cwel dupy pierdol sperma szmata",
    "pt": "bunda buceta cuzão piroca punheta puto viado xoxota",
    "ru": "бля блядь говно дерьмо ебать жопа мудак пидор пизда сука хер хуй шлюха",
}


def spelt(entries: list[str]) -> set[str]:
    """The entries as a grid would spell them, but with their accents."""
    words = (joined(folded(entry)) for entry in entries)
    return {word for word in words if has_letter(word) and not TOO_SHORT.fullmatch(word)}


def main(folder: str) -> None:
    lists: dict[str, set[str]] = defaultdict(set)
    for path in Path(folder).glob("*.json"):
        if name := LIST_NAME.fullmatch(path.stem):
            lists[name[1]] |= spelt(json.loads(path.read_text("utf-8")))
    if not lists:
        sys.exit(f"No LDNOOBW lists in {folder}.")
    for code, entries in ADDED.items():
        lists[code] |= spelt(entries.split())
    lists[wordlists.BORDERLINE] = lists.pop("en") - set(wordlists.rude())
    for code, words in sorted(lists.items()):
        (wordlists.FOLDER / "rude" / f"{code}.txt").write_text("".join(f"{word}\n" for word in sorted(words)), "utf-8")
        print(f"{code}: {len(words)} words")


if __name__ == "__main__":
    main(*sys.argv[1:])
