"""Words that announce a list or an answer key, in the languages that puzzles mostly come in."""

import re


def _vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


_LIST = _vocabulary("""
    word words wordlist wordbank vocabulary keywords find palabra palabras palavra palavras paraules mot mots
    parola parole wort wörter woerter wortliste wörterliste suchwörter suchbegriffe begriffe woord woorden
    woordenlijst ord orden ordene ordliste ordlista sanat sanoja sõnad słowa slowa wyrazy słów slova slov besede
    riječi reči szavak szólista cuvinte cuvintele kelime kelimeler sözcükler žodžiai vārdi geiriau focail hitzak
    kata từ salita maneno слова слово слов слів думи речи λέξεις λεξεις מילים المفردات كلمات الكلمات کلمات शब्द
    คำศัพท์ 单词 词语 單詞 詞語 単語 言葉 ことば 단어 낱말
""")
_BESIDE = _vocabulary("""
    list lists bank search hidden the these to of clues terms lista liste lijst de di des a à trouver buscar
    encontrar список
""")
_KEY = _vocabulary("""
    answer answers key solution solutions solved output result results found solución solucion soluciones
    respuestas solução soluções respostas gabarito réponses corrigé soluzione soluzioni lösung lösungen
    auflösung oplossing antwoorden lösning løsning facit fasit ratkaisu rozwiązanie řešení riešenie megoldás
    çözüm ответы решение відповіді λύση 答案 答え 정답
""")


def names_a_list(text: str, exactly: bool = False) -> bool:
    """Whether the text speaks of words to find. `exactly`: and of nothing else."""
    tokens = _tokens(text)
    named = not _LIST.isdisjoint(tokens) or (tokens in ({"clues"}, {"terms"}, {"list"}, {"lista"}, {"liste"}))
    return named and (not exactly or tokens <= _LIST | _BESIDE)


def names_a_key(text: str) -> bool:
    tokens = _tokens(text)
    return not _KEY.isdisjoint(tokens) and not (tokens & _KEY == {"key"} and names_a_list(text))


def is_heading(text: str) -> bool:
    """Whether the text says only that a list or a key follows."""
    return names_a_list(text, exactly=True) or (names_a_key(text) and _tokens(text) <= _KEY | _BESIDE)


def case_of(text: str) -> str:
    """How the text is written: upper, lower, mixed, digits, or none for a script without capitals."""
    text = text.replace("ß", "")
    if text.isupper() or text.islower():
        return "upper" if text.isupper() else "lower"
    return "digits" if text.isdigit() else "none" if text.lower() == text else "mixed"


def _tokens(text: str) -> set[str]:
    text = text[:200].lower()
    return {text} if text.isalpha() else set(re.split(r"[\s!-@\[-`{-~：]+", text)) - {""}
