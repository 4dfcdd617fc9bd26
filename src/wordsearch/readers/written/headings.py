"""What a column's heading says that it holds."""

import re
from enum import IntEnum, auto
from functools import lru_cache

from wordsearch.readers.finding.vocabulary import names_a_language, names_clues, names_remarks, names_words


class Role(IntEnum):
    """Of several columns that could give the titles, the one whose role comes first does."""

    TITLE = auto()
    TOPIC = auto()
    NAME = auto()  # its cells may only be numbers
    GROUP = auto()  # it may only sort the words of one list
    WORD = auto()
    WORDS = auto()
    LANGUAGE = auto()
    CLUE = auto()
    REMARK = auto()
    UNKNOWN = auto()


TITLES = (Role.TITLE, Role.TOPIC, Role.NAME, Role.GROUP)

_HEADINGS = {
    Role.TITLE: "title titles heading título titulo titre titel titolo tytuł tytul заголовок название",
    Role.TOPIC: "theme themes topic topics subject tema thème thema sujet argomento assunto onderwerp temat тема",
    Role.NAME: """
        name nombre nom nome naam nazwa имя list lista liste lijst elenco список
        puzzle puzzel rätsel grille sopa wordsearch woordzoeker wykreślanka łamigłówka головоломка
    """,
    Role.GROUP: """
        category categoría categoria catégorie kategorie categorie kategoria категория
        group grupo groupe gruppe gruppo groep grupa группа
        week semana semaine woche settimana tydzień неделя
        unit unidad unité einheit unità unidade lesson lección leçon lektion lezione lição les lekcja урок
        chapter capítulo chapitre kapitel capitolo hoofdstuk rozdział глава
    """,
    Role.WORD: "word term palabra mot wort begriff parola palavra woord słowo slowo wyraz hasło слово",
    Role.CLUE: "indices définitions definiciones hinweise indizi dicas aanwijzing wskazówka podpowiedź определение",
    Role.REMARK: "nr n nº num número numéro nummer numero numer номер count page",
}
_ROLES = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split()}
_LINKS = frozenset({"of", "the", "de", "del", "la", "du", "da", "do", "della", "der", "des", "van", "списка"})


@lru_cache(maxsize=256)
def role_of(heading: str) -> Role:
    """Case, numbers and punctuation do not count: `Word 1`, `puzzle_title`, `Word(s)`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"(?<=\w)\((\w)\)|\(.*\)", r"\1", heading[:80]))
    names = [name for name in re.findall(r"[^\W\d_]+", spaced.lower()) if name not in _LINKS]
    text = " ".join(names)
    if re.search(r"[#№](?! ?\d)", heading) and (names_words(text) or not text):  # `# of words`, but not `Word #1`
        return Role.REMARK
    if text in _ROLES:
        return _ROLES[text]
    roles = [_ROLES.get(name, Role.REMARK if names_remarks(name) else Role.UNKNOWN) for name in names]
    if roles and min(roles) <= Role.GROUP and set(roles) <= {*TITLES, Role.REMARK}:
        return min(roles)
    if names_words(text):
        return Role.WORDS
    if names_a_language(text):
        return Role.LANGUAGE
    if names_clues(text):
        return Role.CLUE
    return Role.REMARK if names_remarks(text) else Role.UNKNOWN
